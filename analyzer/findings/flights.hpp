#pragma once

#include "analyzer/findings/play.hpp"
#include "analyzer/findings/track.hpp"

/// Follows an actor through the air: to where each jump ended, and back to where each fall began.
namespace footfall::findings {

/// A leap from a ledge, or a run off it.
struct Attempt {
    /// What lay under it. A `drop` came down well below where it began.
    enum class Over : std::uint8_t { gap, drop, unknown };

    const Member* member = nullptr;
    study::Range time;
    Spot from;
    Spot to;
    Over over = Over::unknown;
    bool missed = false;
    bool jumped = true;
    bool inferred = false;  ///< Its landing wasn't logged.

    /// Over the ground, of length 1.
    [[nodiscard]] Spot heading() const;
};

struct Death {
    Incident incident;  ///< A fall's is at the ledge where it began.
    bool fell = false;
    bool by_another = false;
    std::string_view cause;
    std::string_view weapon;
};

struct Flights {
    std::vector<Attempt> attempts;  ///< Less the hops that only crossed ground.
    std::vector<Death> deaths;
};

Flights follow_flights(const Story& story, const Track& track, const maps::Solids& solids);

}  // namespace footfall::findings
