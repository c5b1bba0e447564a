#include "analyzer/maps/play_space.hpp"

#include <deque>

namespace footfall::maps {
namespace {

using session::Surface;

constexpr float jump_height_m = 1.45F;
constexpr float step_height_m = 0.6F;
/// Indoors, what lies this far above all walked ground is a beam, a roof or the top of a wall.
constexpr float roof_margin_m = 2.5F;
/// A marker or a sample may sit a little inside its floor.
constexpr double seed_lift_m = 0.5;
/// A floor that can't be walked to needs this much room to count, measured as twice its area over its perimeter.
constexpr double least_breadth_m = 1.3;

/// In rising order of preference.
enum class Reach : std::uint8_t { outdoors, same_air, on_foot };

struct Place {
    std::uint32_t cell;
    std::uint32_t gap;
};

bool share_air(const Gap& a, const Gap& b) {
    return std::min(a.ceiling_m, b.ceiling_m) - std::max(a.floor_m, b.floor_m) >= min_headroom_m;
}

bool is_liquid(const Gap& gap) { return gap.surface == Surface::hazard || gap.surface == Surface::water; }

void for_each_neighbour(const Gaps& gaps, std::uint32_t cell, const auto& visit) {
    const auto columns = static_cast<std::uint32_t>(gaps.lattice.columns);
    const auto visit_cell = [&](std::uint32_t other) {
        for (std::uint32_t gap = gaps.starts[other]; gap < gaps.starts[other + 1]; ++gap) visit(Place{other, gap});
    };
    const std::uint32_t column = cell % columns;
    if (column > 0) visit_cell(cell - 1);
    if (column + 1 < columns) visit_cell(cell + 1);
    if (cell >= columns) visit_cell(cell - columns);
    if (cell + columns < gaps.lattice.cells()) visit_cell(cell + columns);
}

void for_each_place(const Gaps& gaps, const auto& visit) {
    for (std::uint32_t cell = 0; cell < gaps.lattice.cells(); ++cell) {
        for (std::uint32_t gap = gaps.starts[cell]; gap < gaps.starts[cell + 1]; ++gap) visit(Place{cell, gap});
    }
}

/// Finds how each gap is reached from the places that are known to be in play.
class Flood {
public:
    explicit Flood(const Gaps& gaps) : gaps_(&gaps), reach_(gaps.all.size(), Reach::outdoors) {}

    void seed(const Spot& at) {
        const auto cell = gaps_->lattice.cell_at(at);
        if (!cell) return;
        for (std::uint32_t gap = gaps_->starts[*cell]; gap < gaps_->starts[*cell + 1]; ++gap) {
            if (at.height + seed_lift_m >= gaps_->all[gap].floor_m && at.height < gaps_->all[gap].ceiling_m)
                seed(Place{static_cast<std::uint32_t>(*cell), gap});
        }
    }
    void seed(Place place) { enter(place, Reach::on_foot); }

    /// Everything within walking reach is found before anything else, so no gap is expanded twice.
    void spread() {
        for (const Reach reach : {Reach::on_foot, Reach::same_air}) {
            for (auto& waiting = queue_of(reach); !waiting.empty(); waiting.pop_front()) {
                const Place from = waiting.front();
                if (reach_[from.gap] == reach) for_each_neighbour(*gaps_, from.cell, [&](Place to) { step(from, to); });
            }
        }
    }

    [[nodiscard]] bool seeded() const { return highest_walked_m_.has_value(); }
    [[nodiscard]] bool on_foot(std::uint32_t gap) const { return reach_[gap] == Reach::on_foot; }

    /// Whether nearly all the ground that can be walked to lies under the open sky, as on a course of platforms.
    [[nodiscard]] bool open_air() const { return 6 * walked_covered_ < walked_; }

    /// Whether a gap that can't be walked to is at least not outside the level. Where there are roofs, it mustn't be
    /// far above the level either.
    [[nodiscard]] bool near_play(std::uint32_t index) const {
        const Gap& gap = gaps_->all[index];
        if (gap.surface == Surface::sky) return false;
        if (open_air()) return true;
        if (reach_[index] == Reach::same_air) return gap.floor_m <= highest_walked_m_.value_or(0) + roof_margin_m;
        return walked_covered_ < walked_ &&
               gap.floor_m <= walked_heights_m_ / static_cast<double>(walked_) + roof_margin_m;
    }

private:
    std::deque<Place>& queue_of(Reach reach) { return reach == Reach::on_foot ? walking_ : drifting_; }

    void enter(Place place, Reach reach) {
        const Gap& gap = gaps_->all[place.gap];
        if (gap.surface == Surface::sky) reach = Reach::same_air;
        if (reach_[place.gap] >= reach || (reach == Reach::same_air && !gap.covered())) return;
        reach_[place.gap] = reach;
        queue_of(reach).push_back(place);
        if (reach != Reach::on_foot) return;
        highest_walked_m_ = std::max(highest_walked_m_.value_or(gap.floor_m), gap.floor_m);
        ++walked_;
        walked_heights_m_ += gap.floor_m;
        walked_covered_ += gap.covered() ? 1U : 0U;
    }

    void step(Place from, Place to) {
        const Reach reach = reach_[from.gap];
        const Gap& here = gaps_->all[from.gap];
        const Gap& there = gaps_->all[to.gap];
        if (reach_[to.gap] >= reach || !share_air(here, there)) return;
        const float most_rise_m = here.steep || there.steep ? 0 : jump_height_m;
        enter(to, there.floor_m - here.floor_m <= most_rise_m ? reach : Reach::same_air);
    }

    const Gaps* gaps_;
    std::vector<Reach> reach_;
    std::deque<Place> walking_;
    std::deque<Place> drifting_;
    std::optional<float> highest_walked_m_;
    double walked_heights_m_ = 0;
    std::size_t walked_ = 0;
    std::size_t walked_covered_ = 0;
};

/// Gaps that are joined by no more than steps.
struct Platform {
    std::vector<Place> places;
    std::size_t edges = 0;

    [[nodiscard]] double breadth_in_cells() const {
        return 2 * static_cast<double>(places.size()) / static_cast<double>(std::max<std::size_t>(edges, 1));
    }
};

void for_each_platform(const Gaps& gaps, const auto& wanted, const auto& visit) {
    std::vector<bool> seen(gaps.all.size());
    Platform platform;
    const auto grow_from = [&](Place from) {
        std::size_t joined = 0;
        for_each_neighbour(gaps, from.cell, [&](Place to) {
            const Gap& here = gaps.all[from.gap];
            const Gap& there = gaps.all[to.gap];
            if (std::abs(there.floor_m - here.floor_m) > step_height_m || !share_air(here, there) || !wanted(to.gap))
                return;
            ++joined;
            if (!seen[to.gap]) platform.places.push_back(to);
            seen[to.gap] = true;
        });
        platform.edges += 4 - std::min<std::size_t>(joined, 4);
    };
    for_each_place(gaps, [&](Place first) {
        if (seen[first.gap] || !wanted(first.gap)) return;
        seen[first.gap] = true;
        platform.places.assign(1, first);
        platform.edges = 0;
        for (std::size_t next = 0; next < platform.places.size();) grow_from(platform.places[next++]);
        visit(platform);
    });
}

/// With nothing to go by, the largest floor is in play. Its roof is as large or a little larger, so cover counts.
void seed_largest_floor(const Gaps& gaps, Flood& flood) {
    std::size_t best = 0;
    std::optional<Place> largest;
    const auto is_floor = [&](std::uint32_t gap) {
        return gaps.all[gap].surface != Surface::sky && !gaps.all[gap].steep;
    };
    for_each_platform(gaps, is_floor, [&](const Platform& platform) {
        std::size_t score = 0;
        for (const Place& place : platform.places) score += gaps.all[place.gap].covered() ? 4U : 1U;
        if (score <= best) return;
        best = score;
        largest = platform.places.front();
    });
    if (largest) flood.seed(*largest);
}

/// Which gaps belong on the plan.
std::vector<bool> choose(const Gaps& gaps, const Flood& flood, bool knows_reach) {
    std::vector<bool> kept(gaps.all.size());
    for (std::uint32_t gap = 0; gap < kept.size(); ++gap) kept[gap] = flood.on_foot(gap);
    const auto over_walked_ground = [&](const Place& place) {
        for (std::uint32_t gap = gaps.starts[place.cell]; gap < place.gap; ++gap) {
            if (flood.on_foot(gap) && !is_liquid(gaps.all[gap])) return true;
        }
        return false;
    };
    const auto doubtful = [&](std::uint32_t gap) { return !flood.on_foot(gap) && flood.near_play(gap); };
    for_each_platform(gaps, doubtful, [&](const Platform& platform) {
        const bool broad = platform.breadth_in_cells() * gaps.lattice.cell_m >= least_breadth_m;
        const auto share = [&](const auto& test) {
            return static_cast<double>(std::ranges::count_if(platform.places, test)) /
                   static_cast<double>(platform.places.size());
        };
        const bool indoors = share([&](const Place& place) { return gaps.all[place.gap].covered(); }) > 0.5;
        const bool roof = (knows_reach || !indoors) && share(over_walked_ground) > 0.25;
        for (const Place& place : platform.places) kept[place.gap] = (broad && !roof) || is_liquid(gaps.all[place.gap]);
    });
    return kept;
}

}  // namespace

Gaps find_play_space(const Gaps& gaps, std::span<const Spot> in_play) {
    Flood flood(gaps);
    for_each_place(gaps, [&](Place place) {
        if (gaps.all[place.gap].reachable) flood.seed(place);
    });
    const bool knows_reach = flood.seeded();
    for (const Spot& spot : in_play) flood.seed(spot);
    if (!flood.seeded()) seed_largest_floor(gaps, flood);
    flood.spread();
    const std::vector<bool> kept = choose(gaps, flood, knows_reach);

    Gaps space{
        gaps.lattice, {}, std::vector<std::uint32_t>(gaps.starts.size()), std::vector<bool>(gaps.lattice.cells())};
    space.all.reserve(static_cast<std::size_t>(std::count(kept.begin(), kept.end(), true)));
    for (std::size_t cell = 0; cell < gaps.lattice.cells(); ++cell) {
        for (std::uint32_t index = gaps.starts[cell]; index < gaps.starts[cell + 1]; ++index) {
            if (!kept[index]) continue;
            Gap& gap = space.all.emplace_back(gaps.all[index]);
            gap.walkable =
                knows_reach ? gap.reachable : flood.on_foot(index) && !gap.steep && gap.surface != Surface::hazard;
        }
        space.starts[cell + 1] = static_cast<std::uint32_t>(space.all.size());
        space.masonry[cell] = flood.open_air() && space.in(cell).empty() && !gaps.in(cell).empty() &&
                              !gaps.in(cell).back().covered() && flood.near_play(gaps.starts[cell + 1] - 1);
    }
    return space;
}

}  // namespace footfall::maps
