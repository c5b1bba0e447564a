#pragma once

#include "analyzer/compare/numbers.hpp"
#include "analyzer/compare/verdict.hpp"

namespace footfall::compare {

/// All that both fronts show of A against B, but for the table, which `compare_numbers` makes from the groups.
struct Comparison {
    Groups groups;
    Verdict verdict;
};

/// The view must have two sides. Fills in `scene`, which shows the same play that the verdict rests on. Throws as
/// `maps::make_scene` does.
Comparison compare_sides(const study::Study& study, const study::View& view, maps::Atlas& atlas, maps::Scene& scene,
                         const std::stop_token& stop = {});

/// What `footfall compare` prints.
std::vector<std::string> to_lines(const Verdict& verdict, std::span<const Number> numbers);
std::string to_json(const Comparison& comparison, std::span<const Number> numbers, const maps::Scene& scene);

}  // namespace footfall::compare
