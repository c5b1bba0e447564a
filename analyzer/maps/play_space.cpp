#include "analyzer/maps/play_space.hpp"

#include <deque>

namespace footfall::maps {
namespace {

constexpr float jump_height_m = 1.45F;
/// Indoors, what lies this far above all walked ground is a beam, a roof or the top of a wall.
constexpr float roof_margin_m = 2.5F;
/// A marker or a sample may sit a little inside its floor.
constexpr double seed_lift_m = 0.5;

/// In rising order of preference.
enum class Reach : std::uint8_t { none, outdoors, same_air, on_foot };

struct Place {
    std::uint32_t cell;
    std::uint32_t gap;
};

class Flood {
public:
    explicit Flood(const Gaps& gaps) : gaps_(gaps), reach_(gaps.all.size(), Reach::none) {}

    void seed(const Spot& at) {
        const auto cell = gaps_.lattice.cell_at(at);
        if (!cell) return;
        const double height = at.height + seed_lift_m;
        for (std::uint32_t gap = gaps_.starts[*cell]; gap < gaps_.starts[*cell + 1]; ++gap) {
            if (height >= gaps_.all[gap].floor_m && at.height < gaps_.all[gap].ceiling_m) {
                enter({static_cast<std::uint32_t>(*cell), gap}, Reach::on_foot);
            }
        }
    }

    /// Everything within walking reach is found before anything else, so no gap is expanded twice.
    void spread() {
        for (const Reach reach : {Reach::on_foot, Reach::same_air}) {
            for (auto& waiting = queue_of(reach); !waiting.empty(); waiting.pop_front()) {
                if (reach_[waiting.front().gap] == reach) expand(waiting.front());
            }
        }
    }

    [[nodiscard]] Patch choose(std::size_t cell) const {
        Reach best = walked_outdoors_ || !highest_walked_m_ ? Reach::outdoors : Reach::same_air;
        Patch patch;
        for (std::uint32_t index = gaps_.starts[cell]; index < gaps_.starts[cell + 1]; ++index) {
            const Gap& gap = gaps_.all[index];
            const Reach reach = std::max(reach_[index], Reach::outdoors);
            if (reach < best || gap.surface == session::Surface::sky) continue;
            if (reach == Reach::same_air && !walked_outdoors_ &&
                gap.floor_m > highest_walked_m_.value_or(0) + roof_margin_m)
                continue;
            best = reach;
            patch = {gap.floor_m, gap.surface, patch.over_hazard || patch.surface == session::Surface::hazard};
        }
        return patch;
    }

private:
    std::deque<Place>& queue_of(Reach reach) { return reach == Reach::on_foot ? walking_ : drifting_; }

    void enter(Place place, Reach reach) {
        const Gap& gap = gaps_.all[place.gap];
        if (gap.surface == session::Surface::sky) reach = Reach::same_air;
        if (reach_[place.gap] >= reach || (reach == Reach::same_air && !gap.covered())) return;
        reach_[place.gap] = reach;
        queue_of(reach).push_back(place);
        if (reach == Reach::on_foot) highest_walked_m_ = std::max(highest_walked_m_.value_or(gap.floor_m), gap.floor_m);
        walked_outdoors_ = walked_outdoors_ || !gap.covered();
    }

    void expand(Place from) {
        const auto columns = static_cast<std::uint32_t>(gaps_.lattice.columns);
        const std::uint32_t column = from.cell % columns;
        if (column > 0) step(from, from.cell - 1);
        if (column + 1 < columns) step(from, from.cell + 1);
        if (from.cell >= columns) step(from, from.cell - columns);
        if (from.cell + columns < gaps_.lattice.cells()) step(from, from.cell + columns);
    }

    void step(Place from, std::uint32_t cell) {
        const Gap& here = gaps_.all[from.gap];
        const Reach reach = reach_[from.gap];
        for (std::uint32_t index = gaps_.starts[cell]; index < gaps_.starts[cell + 1]; ++index) {
            if (reach_[index] >= reach) continue;
            const Gap& there = gaps_.all[index];
            if (std::min(here.ceiling_m, there.ceiling_m) - std::max(here.floor_m, there.floor_m) < min_headroom_m)
                continue;
            const float most_rise_m = here.steep || there.steep ? 0 : jump_height_m;
            enter({cell, index}, there.floor_m - here.floor_m <= most_rise_m ? reach : Reach::same_air);
        }
    }

    const Gaps& gaps_;
    std::vector<Reach> reach_;
    std::deque<Place> walking_;
    std::deque<Place> drifting_;
    std::optional<float> highest_walked_m_;
    bool walked_outdoors_ = false;
};

}  // namespace

std::vector<Patch> find_play_space(const Gaps& gaps, std::span<const Spot> in_play) {
    Flood flood(gaps);
    for (const Spot& spot : in_play) flood.seed(spot);
    flood.spread();
    std::vector<Patch> patches(gaps.lattice.cells());
    for (std::size_t cell = 0; cell < patches.size(); ++cell) patches[cell] = flood.choose(cell);
    return patches;
}

}  // namespace footfall::maps
