#pragma once

#include "analyzer/maps/heat.hpp"
#include "analyzer/maps/stack.hpp"
#include "analyzer/study/selection.hpp"

/// The layers that add up, each as one smoothed heat for each slice of the stack.
namespace footfall::maps {

/// An amount at a place in ground space, such as 1 for an event.
struct Dot {
    Spot spot;
    double amount = 1;
    const study::Member* member = nullptr;
};

std::vector<Heat> tally_presence(const study::Selection& selection, const Stack& stack, const Grid& grid);

std::vector<Heat> tally_dots(std::span<const Dot> dots, const Stack& stack, const Grid& grid);

}  // namespace footfall::maps
