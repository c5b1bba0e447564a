#include "analyzer/maps/visits.hpp"

#include "analyzer/maps/vicinity.hpp"
#include "analyzer/study/tracks.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::maps {
namespace {

/// Anything faster between two samples is a teleport that the game didn't mark.
constexpr double fastest_m_s = 60;
constexpr double most_steps = 1000;

using Counts = std::vector<std::uint32_t>;

/// Follows tracks in strides, and tells of the cells that each stride comes near. Dithering within a stride brings
/// no cell near again.
template <class Arrive>
class Walker {
public:
    Walker(Vicinity vicinity, const Grid& grid, Arrive arrive)
        : vicinity_(std::move(vicinity)),
          stride_m_(std::max(grid.lattice.cell_m / 2, 0.6 * grid.radius_m)),
          arrive_(std::move(arrive)) {}

    void follow(const study::Stretch& stretch) {
        for (std::size_t k = 0; k < stretch.count; ++k) {
            if (stretch.kept[k] == 0) {
                stop();
                continue;
            }
            pass(stretch.spot(k));
            if (stretch.joined(k)) {
                pass_between(stretch.spot(k), stretch.spot(k + 1), stretch.gap_s[k]);
            } else if (stretch.timed && (k + 1 == stretch.count || stretch.t[k + 1] != stretch.t[k])) {
                // Two samples at one time are still one visit.
                stop();
            }
        }
    }

    /// The way ends where it was last, however short that stride.
    void stop() {
        if (!walking_) return;
        stride_to(last_);
        walking_ = false;
        cell_.reset();
    }

private:
    void pass(const Spot& spot) {
        last_ = spot;
        if (!std::exchange(walking_, true) || squared_distance(spot, foot_) >= stride_m_ * stride_m_) stride_to(spot);
    }

    void pass_between(const Spot& from, const Spot& to, double seconds) {
        if (squared_distance(from, to) <= stride_m_ * stride_m_) return;
        const double length_m = distance(from, to);
        const int steps = length_m > fastest_m_s * seconds
                              ? 0
                              : static_cast<int>(std::min(std::ceil(2 * length_m / stride_m_), most_steps));
        for (int step = 1; step < steps; ++step) pass(study::between(from, to, static_cast<double>(step) / steps));
    }

    void stride_to(const Spot& spot) {
        foot_ = spot;
        const auto cell = vicinity_.cell_of(spot);
        if (const auto before = std::exchange(cell_, cell); cell && cell != before)
            vicinity_.for_each_newly_near(before, *cell, arrive_);
    }

    Vicinity vicinity_;
    double stride_m_;
    Arrive arrive_;
    bool walking_ = false;
    Spot foot_;
    Spot last_;
    std::optional<std::size_t> cell_;
};

/// Each thread takes whole testers, one after another, and counts into cells of its own. `counter_for` gets those
/// cells and the tester being walked, and gives what to do as a cell comes near.
Counts count_arrivals(const study::Selection& selection, const Vicinity& vicinity, const Grid& grid,
                      const auto& counter_for) {
    std::vector<Counts> shares(study::track_workers(selection));
    const auto members = study::share_by_tester(selection, shares.size());
    study::in_parallel(shares.size(), [&](std::size_t share) {
        shares[share].resize(vicinity.cells());
        std::uint32_t tester = 0;
        Walker walker(vicinity, grid, counter_for(shares[share], tester));
        study::TrackReader reader(selection, {.motion = true});
        for (const study::Member* member : members[share]) {
            tester = static_cast<std::uint32_t>(member->tester);
            reader.read(*member, [&](const study::Stretch& stretch) { walker.follow(stretch); });
            walker.stop();
        }
    });
    for (; shares.size() > 1; shares.pop_back())
        std::ranges::transform(shares.front(), shares.back(), shares.front().begin(), std::plus{});
    return std::move(shares.front());
}

}  // namespace

std::vector<Heat> measure_risk(const study::Selection& selection, std::span<const Dot> deaths, const Stack& stack,
                               const Grid& grid) {
    Vicinity vicinity(stack, grid);
    Counts visits = count_arrivals(selection, vicinity, grid, [](Counts& counts, const std::uint32_t& /*tester*/) {
        return [cells = counts.data()](std::size_t cell) { ++cells[cell]; };
    });
    Counts died(vicinity.cells());
    std::vector<double> totals(stack.slices.size());
    for (const Dot& death : deaths) {
        const auto cell = vicinity.cell_of(death.spot);
        if (!cell) continue;
        ++totals[*cell / grid.lattice.cells()];
        // Whoever died here was here, whatever their track says.
        vicinity.for_each_near(*cell, [&](std::size_t near) { visits[near] = std::max(visits[near], ++died[near]); });
    }
    std::vector<Heat> heats = vicinity.heats(
        [&](std::size_t cell) { return died[cell] == 0 ? 0 : static_cast<double>(died[cell]) / visits[cell]; },
        [&](std::size_t cell) { return visits[cell] > 0 && visits[cell] < least_visits; });
    for (std::size_t slice = 0; slice < heats.size(); ++slice) heats[slice].total = totals[slice];
    return heats;
}

std::vector<Heat> measure_reach(const study::Selection& selection, const Stack& stack, const Grid& grid) {
    const Vicinity vicinity(stack, grid);
    const Counts testers = count_arrivals(selection, vicinity, grid, [](Counts& counts, const std::uint32_t& tester) {
        return
            [cells = counts.data(), &tester, last_near = Counts(counts.size(), UINT32_MAX)](std::size_t cell) mutable {
                cells[cell] += std::exchange(last_near[cell], tester) != tester ? 1U : 0U;
            };
    });
    const auto all = static_cast<double>(std::max<std::size_t>(selection.testers, 1));
    return vicinity.heats([&](std::size_t cell) { return testers[cell] / all; },
                          [&](std::size_t cell) { return testers[cell] == 0 && vicinity.walkable(cell); });
}

}  // namespace footfall::maps
