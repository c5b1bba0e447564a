#include "analyzer/maps/visits.hpp"

#include "analyzer/maps/vicinity.hpp"
#include "analyzer/study/tracks.hpp"

namespace footfall::maps {
namespace {

/// Anything faster between two samples is a teleport that the game didn't mark.
constexpr double fastest_m_s = 60;
constexpr double most_steps = 1000;

/// Visits the cells that a stretch passes through, between samples too. An empty cell means that the way was left.
void follow(const study::Stretch& stretch, const Vicinity& vicinity, const Grid& grid, const auto& visit) {
    const double step_m = std::max(grid.lattice.cell_m / 2, grid.vicinity_m() / 3);
    for (std::size_t k = 0; k < stretch.count; ++k) {
        const Spot here = stretch.spot(k);
        visit(stretch.kept[k] != 0 ? vicinity.cell_of(here) : std::nullopt);
        if (stretch.kept[k] == 0 || !stretch.timed) continue;
        if (!stretch.joined(k)) {
            // Two samples at one time are still one visit.
            if (k + 1 == stretch.count || stretch.t[k + 1] != stretch.t[k]) visit(std::nullopt);
            continue;
        }
        const double length_m = study::distance(here, stretch.spot(k + 1));
        if (length_m > fastest_m_s * stretch.gap_s[k]) continue;
        const auto steps = static_cast<int>(std::min(std::ceil(length_m / step_m), most_steps));
        for (int step = 1; step < steps; ++step)
            visit(vicinity.cell_of(study::between(here, stretch.spot(k + 1), static_cast<double>(step) / steps)));
    }
}

std::vector<std::uint32_t> count_visits(const study::Selection& selection, Vicinity& vicinity, const Grid& grid) {
    // A visit ends after this many moves away from it, so that dithering at its edge doesn't count as coming again.
    const auto patience = static_cast<std::uint32_t>(1 + grid.radius_m / grid.lattice.cell_m);
    std::vector<std::uint32_t> visits(vicinity.cells());
    std::vector<std::uint32_t> last_seen(vicinity.cells());
    std::uint32_t moves = patience;
    std::optional<std::size_t> current;
    const auto move_to = [&](std::optional<std::size_t> cell) {
        if (std::exchange(current, cell) == cell) return;
        moves += cell ? 1 : patience;
        if (!cell) return;
        vicinity.for_each_near(*cell, [&, now = moves](std::size_t near) {
            visits[near] += now - std::exchange(last_seen[near], now) > patience ? 1U : 0U;
        });
    };
    study::TrackReader reader(selection, {.motion = true});
    for (const study::Member& member : selection.members) {
        reader.read(member, [&](const study::Stretch& stretch) { follow(stretch, vicinity, grid, move_to); });
        move_to({});
    }
    return visits;
}

}  // namespace

std::vector<Heat> measure_risk(const study::Selection& selection, std::span<const Dot> deaths, const Stack& stack,
                               const Grid& grid) {
    Vicinity vicinity(stack, grid);
    std::vector<std::uint32_t> visits = count_visits(selection, vicinity, grid);
    std::vector<std::uint32_t> died(vicinity.cells());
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
    Vicinity vicinity(stack, grid);
    std::vector<const study::Member*> members;
    members.reserve(selection.members.size());
    for (const study::Member& member : selection.members) members.push_back(&member);
    std::ranges::stable_sort(members, {}, &study::Member::tester);

    std::vector<std::uint32_t> testers(vicinity.cells());
    // The last tester, counted from 1, to have been near each cell and to have been in it.
    std::vector<std::size_t> last_near(vicinity.cells());
    std::vector<std::size_t> last_in(vicinity.cells());
    study::TrackReader reader(selection, {.motion = true});
    for (const study::Member* member : members) {
        const std::size_t tester = member->tester + 1;
        const auto touch = [&](std::optional<std::size_t> cell) {
            if (!cell || std::exchange(last_in[*cell], tester) == tester) return;
            vicinity.for_each_near(*cell, [&](std::size_t near) {
                testers[near] += std::exchange(last_near[near], tester) != tester ? 1U : 0U;
            });
        };
        reader.read(*member, [&](const study::Stretch& stretch) { follow(stretch, vicinity, grid, touch); });
    }
    const auto all = static_cast<double>(std::max<std::size_t>(selection.testers, 1));
    return vicinity.heats([&](std::size_t cell) { return testers[cell] / all; },
                          [&](std::size_t cell) { return testers[cell] == 0 && vicinity.walkable(cell); });
}

}  // namespace footfall::maps
