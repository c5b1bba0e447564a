#pragma once

#include "analyzer/maps/place_names.hpp"
#include "analyzer/study/selection.hpp"

namespace footfall::findings {

using study::Member;
using study::Spot;

enum class Kind : std::uint8_t {
    hard_jump,
    death_trap,
    spawn_kill,
    stuck,
    lost,
    quit_spot,
    unvisited,
    out_of_bounds,
    shortcut,
    camping_spot,
    dominant_weapon,
    ignored_weapon,
    slow_frames,
    notes
};
inline constexpr std::array kind_names{"hard_jump",       "death_trap",     "spawn_kill",    "stuck",    "lost",
                                       "quit_spot",       "unvisited",      "out_of_bounds", "shortcut", "camping_spot",
                                       "dominant_weapon", "ignored_weapon", "slow_frames",   "notes"};

inline const char* name_of(Kind kind) { return kind_names[static_cast<std::size_t>(kind)]; }
/// "Hard jump"
std::string title_of(Kind kind);

/// Against the build before. `untracked` is for a level that has only one.
enum class Status : std::uint8_t { untracked, is_new, still_there, not_retested, mended };
inline constexpr std::array status_names{"", "new", "still there", "not retested", "mended"};

inline const char* name_of(Status status) { return status_names[static_cast<std::size_t>(status)]; }

/// Something that one actor did, or that befell them.
struct Incident {
    const Member* member = nullptr;
    Spot spot;
    double t = 0;       ///< When it ended, on the game's clock. NaN if the log has no times.
    double lead_s = 5;  ///< How much of the play before that shows it.
    double amount = 0;  ///< Its detector's own measure, such as seconds lost.
};

/// How many different testers these are.
std::int64_t testers_in(std::span<const Incident> incidents);

struct Finding {
    Kind kind = Kind::notes;
    std::string subject;  ///< The weapon, checkpoint or zone that it is about, if that matters more than its place.
    Spot spot;
    double radius_m = 3;
    maps::PlaceName place;
    std::string summary;
    std::int64_t testers = 0;     ///< Whom it touched,
    std::int64_t of_testers = 0;  ///< of all who played the build.
    double severity = 1;          ///< For each of those, from 0 to 1.
    double weight = 1;            ///< Less than 1 only for a scrap of ground, which everyone misses and nobody minds.
    std::vector<Incident> moments;
    std::optional<std::size_t> gap;  ///< For a hard jump, which of its audit's.

    std::size_t age = 0;  ///< How many builds before the latest it was found in.
    Status status = Status::untracked;
    std::string status_reason;  ///< A sentence, for one of an earlier build.
    study::Decision decision = study::Decision::none;
    std::string comment;
    study::Anchor ruled_at;  ///< Where it was when those were given.

    /// The share of testers counts for most, so what one tester met never outranks what most did.
    [[nodiscard]] double score() const {
        return static_cast<double>(testers) / static_cast<double>(of_testers) * (0.6 + 0.4 * severity) * weight;
    }
    /// Whether it is an earlier build's.
    [[nodiscard]] bool is_past() const { return age > 0; }
    /// Whether it still wants attention.
    [[nodiscard]] bool is_open() const { return status < Status::not_retested && decision <= study::Decision::fix; }
    /// "6 of 12 testers"
    [[nodiscard]] std::string evidence() const;
};

/// Its status and its mark: "still there, to fix". It may be empty.
std::string tags_of(const Finding& finding);

}  // namespace footfall::findings
