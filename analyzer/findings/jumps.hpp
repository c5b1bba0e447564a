#pragma once

#include "analyzer/findings/flights.hpp"

namespace footfall::findings {

/// A gap seen from the side. Its places have `x` as metres along the jump and `y` as metres up, both from the mean
/// take-off.
struct Section {
    struct Arc {
        std::vector<Spot> points;
        bool missed = false;
    };
    struct Block {
        study::Rect area;
        session::Surface surface = session::Surface::solid;
    };

    study::Rect bounds;
    std::vector<Block> blocks;  ///< The level, where it is known.
    std::vector<Arc> arcs;      ///< All of them, up to some hundreds.
    std::optional<Spot> far_edge;
};

/// The jumps that people made from one ledge, one way.
struct Gap {
    Spot from;
    Spot heading;
    maps::PlaceName place;
    std::vector<Attempt> attempts;  ///< In the order played.
    std::int64_t made = 0;
    std::int64_t ran_off = 0;  ///< Misses with no jump.
    std::int64_t testers = 0;
    std::int64_t testers_who_missed = 0;
    std::int64_t testers_who_never_made_it = 0;
    study::Range success_interval;              ///< 95%. It allows for one tester's tries being alike.
    double median_tries = session::unlogged;    ///< Up to and with the first success, of those who had one.
    double median_short_m = session::unlogged;  ///< Of the misses that came down before the far edge.
    bool inferred = false;
    Section section;

    [[nodiscard]] std::int64_t missed() const { return std::ssize(attempts) - made; }
    [[nodiscard]] double success_rate() const {
        return static_cast<double>(made) / static_cast<double>(attempts.size());
    }
};

/// Groups attempts by take-off and direction. The gaps with most misses come first.
std::vector<Gap> find_gaps(const Play& play, std::span<const Attempt> attempts);

/// Wilson's 95% interval for a rate, from each tester's successes and attempts.
study::Range success_interval(std::span<const std::pair<double, double>> made_and_tried);

/// The way that a heading points, in the game's axes: "+X", "−X +Y".
std::string heading_text(const Spot& heading, const session::Frame& frame);

}  // namespace footfall::findings
