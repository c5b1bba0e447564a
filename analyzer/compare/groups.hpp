#pragma once

#include "analyzer/compare/permutation.hpp"
#include "analyzer/study/selection.hpp"

namespace footfall::compare {

/// One tester's part in one side. Someone who is on both sides has two.
struct Tester {
    std::size_t side = 0;
    std::string name;
    study::Selection own;
    double played_s = 0;  ///< All of it, dead or alive. 0 if nothing has a time.
};

/// A and B, made fair to compare. They point into the study.
struct Groups {
    /// The side that played longer is cut short.
    std::array<study::Selection, 2> sides;
    std::vector<Tester> testers;
    std::array<std::vector<std::size_t>, 2> tester_of;  ///< For each side's members.
    std::vector<Unit> units;
    bool ends_at_goal = false;
    /// A tester's mean play on each side, before any cut.
    std::array<double, 2> played_s{};
    std::optional<std::size_t> cut_side;
    /// Of the testers and the play time: all that the verdict must own up to.
    std::vector<std::string> notes;

    [[nodiscard]] std::size_t count(std::size_t side) const { return sides[side].testers; }
};

Groups make_groups(std::span<const study::Selection> sides);

/// That its members were in the game, dead or alive, within the times that count.
double minutes_of(const study::Selection& selection);

/// Just these members, by their indices.
study::Selection part_of(const study::Selection& selection, std::span<const std::size_t> members);

}  // namespace footfall::compare
