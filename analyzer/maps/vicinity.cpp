#include "analyzer/maps/vicinity.hpp"

namespace footfall::maps {

Vicinity::Vicinity(const Stack& stack, const Grid& grid)
    : stack_(&stack),
      lattice_(grid.lattice),
      inner_(grid.lattice.area().grown(-grid.vicinity_m() - grid.lattice.cell_m)),
      cells_a_metre_(1 / grid.lattice.cell_m),
      whole_(stack.whole()),
      shapes_(1) {
    const bool walled = grid.radius_m > 0 && stack.canvas.from_above() && stack.plan->has_geometry();
    const bool stacked = stack.whole() && stack.plan->floors() > 1;
    walls_.reserve(stack.slices.size());
    for (const Stack::Slice& slice : stack.slices)
        walls_.push_back(walled ? Walls(lattice_, *slice.sheet, !stacked) : Walls(lattice_));
    for (const auto& [column, row] : disc_of(grid.vicinity_m() / grid.lattice.cell_m))
        shapes_.front().push_back(row * static_cast<std::int32_t>(lattice_.columns) + column);
    std::ranges::sort(shapes_.front());
    crescents_.resize(2 * static_cast<std::size_t>(shapes_.front().back()) + 1);
    shape_of_.assign(cells(), walled ? -1 : 0);
}

/// Spreads out from the cell, within the disc. No link leads off the lattice.
const std::vector<std::int32_t>& Vicinity::offsets_at(std::size_t cell) {
    if (shape_of_[cell] >= 0) return shapes_[static_cast<std::size_t>(shape_of_[cell])];
    const std::vector<std::int32_t>& disc = shapes_.front();
    const std::vector<std::uint8_t>& links = walls_[cell / lattice_.cells()].links();
    const auto middle = static_cast<int>(cell % lattice_.cells());
    const auto columns = static_cast<int>(lattice_.columns);
    const auto linked = [&](int offset, std::uint8_t ways) {
        const int at = middle + offset;
        return at >= 0 && (links[static_cast<std::size_t>(at)] & ways) == ways;
    };
    if (std::ranges::all_of(disc, [&](int offset) { return linked(offset, Walls::next_column | Walls::next_row); })) {
        shape_of_[cell] = 0;
        return disc;
    }
    const int rim = disc.back() + columns;
    unreached_.resize(2 * static_cast<std::size_t>(rim) + 1);
    std::uint8_t* const unreached = unreached_.data() + rim;
    for (const int offset : disc) unreached[offset] = 1;
    std::vector<std::int32_t> offsets(disc.size());
    std::size_t found = 0;
    const auto enter = [&](int offset, bool open) {
        if (open && std::exchange(unreached[offset], 0) != 0) offsets[found++] = offset;
    };
    enter(0, true);
    for (std::size_t next = 0; next < found; ++next) {
        const int at = offsets[next];
        enter(at + 1, linked(at, Walls::next_column));
        enter(at - 1, linked(at - 1, Walls::next_column));
        enter(at + columns, linked(at, Walls::next_row));
        enter(at - columns, linked(at - columns, Walls::next_row));
    }
    offsets.erase(std::ranges::copy_if(disc, offsets.begin(), [&](int offset) { return unreached[offset] == 0; }).out,
                  offsets.end());
    const bool whole = found == disc.size();
    shape_of_[cell] = whole ? 0 : static_cast<std::int32_t>(shapes_.size());
    return whole ? disc : shapes_.emplace_back(std::move(offsets));
}

const std::vector<std::int32_t>& Vicinity::offsets_gained(std::size_t before, std::size_t cell) {
    const std::ptrdiff_t back = static_cast<std::ptrdiff_t>(before) - static_cast<std::ptrdiff_t>(cell);
    const auto move = static_cast<std::size_t>(back + std::ssize(crescents_) / 2);
    const bool in_the_open = shape_of_[before] == 0 && shape_of_[cell] == 0 && move < crescents_.size();
    if (in_the_open && !crescents_[move].empty()) return crescents_[move];
    // Finding one shape may move the other.
    offsets_at(before);
    const std::vector<std::int32_t>& now = offsets_at(cell);
    std::vector<std::int32_t>& gained = in_the_open ? crescents_[move] : gained_;
    gained.clear();
    const std::vector<std::int32_t>& then = offsets_at(before);
    auto old = then.begin();
    for (const std::int32_t offset : now) {
        while (old != then.end() && *old + back < offset) ++old;
        if (old == then.end() || *old + back != offset) gained.push_back(offset);
    }
    return gained;
}

std::vector<Heat> Vicinity::heats(const std::function<double(std::size_t)>& value,
                                  const std::function<bool(std::size_t)>& marked) const {
    constexpr std::size_t most_typical = 200'000;
    std::vector<Heat> heats(walls_.size(), Heat{.lattice = lattice_, .values = std::vector<float>(lattice_.cells())});
    const std::size_t stride = 1 + lattice_.cells() / most_typical;
    std::size_t cell = 0;
    for (Heat& heat : heats) {
        if (marked) heat.marked.resize(lattice_.cells());
        for (std::size_t own = 0; own < lattice_.cells(); ++own, ++cell) {
            heat.values[own] = static_cast<float>(value(cell));
            if (marked && marked(cell)) {
                heat.marked[own] = true;
            } else if (own % stride == 0 && !std::isnan(heat.values[own])) {
                heat.typical.push_back(heat.values[own]);
            }
        }
    }
    return heats;
}

bool Vicinity::walkable(std::size_t cell) const {
    return stack_->slices[cell / lattice_.cells()].sheet->at(lattice_.middle_of(cell % lattice_.cells())).walkable;
}

}  // namespace footfall::maps
