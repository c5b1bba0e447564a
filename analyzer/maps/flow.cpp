#include <numbers>

#include "analyzer/maps/track_overlays.hpp"
#include "analyzer/study/tracks.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::maps {
namespace {

using study::Selection;
using study::Stretch;

constexpr std::int64_t most_flow_samples = 1'000'000;
constexpr double arrows_across = 36;

/// The way travelled through one square, in each of eight directions.
struct Traffic {
    static constexpr std::size_t directions = 8;

    /// Anticlockwise from +X, to the nearest eighth of a turn.
    static std::size_t direction_of(const Spot& step) {
        constexpr double sixteenth_slope = std::numbers::sqrt2 - 1;
        constexpr std::array<std::array<std::uint8_t, 3>, 3> by_signs{{{5, 6, 7}, {4, 0, 0}, {3, 2, 1}}};
        const auto sign = [](double along, double across) {
            const double least = sixteenth_slope * std::abs(across);
            return std::size_t{along > least} + std::size_t{along >= -least};
        };
        return by_signs[sign(step.y, step.x)][sign(step.x, step.y)];
    }

    void add(const Traffic& other) {
        for (std::size_t direction = 0; direction < directions; ++direction)
            ways[direction] = {ways[direction].x + other.ways[direction].x,
                               ways[direction].y + other.ways[direction].y};
        moment = {moment.x + other.moment.x, moment.y + other.moment.y};
        length_m += other.length_m;
    }

    void add(const Spot& from, const Spot& to) {
        const Spot step{to.x - from.x, to.y - from.y};
        Spot& way = ways[direction_of(step)];
        way = {way.x + step.x, way.y + step.y};
        const double length = std::sqrt(step.x * step.x + step.y * step.y);
        moment = {moment.x + from.x * length, moment.y + from.y * length};
        length_m += length;
    }

    /// A direction together with its neighbours.
    [[nodiscard]] Spot around(std::size_t direction) const {
        const Spot& left = ways[(direction + 1) % directions];
        const Spot& right = ways[(direction + directions - 1) % directions];
        return {ways[direction].x + (left.x + right.x) / 2, ways[direction].y + (left.y + right.y) / 2};
    }

    std::array<Spot, directions> ways{};
    Spot moment;
    double length_m = 0;
};

/// An arrow's strength is left as the metres that it stands for.
void add_arrows(std::vector<Mark>& marks, const Traffic& traffic, const Spot& middle, double cell_m) {
    const auto size_of = [&](std::size_t direction) { return study::distance(traffic.around(direction), {}); };
    std::size_t best = 0;
    for (std::size_t direction = 1; direction < Traffic::directions; ++direction)
        best = size_of(direction) > size_of(best) ? direction : best;
    std::size_t second = (best + 3) % Traffic::directions;
    for (const std::size_t turn : {4U, 5U}) {
        if (const std::size_t other = (best + turn) % Traffic::directions; size_of(other) > size_of(second))
            second = other;
    }
    // Drawn towards where the traffic really was, which keeps arrows out of walls.
    const Spot from =
        study::between(middle, {traffic.moment.x / traffic.length_m, traffic.moment.y / traffic.length_m}, 0.7);
    const bool two_way = size_of(second) > 0.6 * size_of(best);
    for (const std::size_t direction : {best, second}) {
        if (direction == second && !two_way) break;
        const Spot way = traffic.around(direction);
        const double scale = 0.42 * cell_m / size_of(direction);
        const Spot tip{from.x + way.x * scale, from.y + way.y * scale};
        marks.push_back({.shape = Shape::arrow,
                         .points = {two_way ? from : study::between(from, tip, -1), tip},
                         .strength = size_of(direction)});
    }
}

/// For each cell of each slice in turn.
std::vector<Traffic> measure_traffic(const Selection& selection, const Stack& stack, const Lattice& lattice) {
    // An arrow stands for thousands of steps, so in a large study it needs only some of each run's.
    const std::size_t stride = 1 + static_cast<std::size_t>(study::samples_of(selection) / most_flow_samples);
    std::vector shares(study::track_workers(selection), std::vector<Traffic>(stack.slices.size() * lattice.cells()));
    study::in_parallel(shares.size(), [&](std::size_t share) {
        std::size_t passed = 0;
        study::for_each_stretch(selection, {.motion = true}, share, shares.size(), [&](const Stretch& stretch) {
            const auto kept = std::span(stretch.kept).first(stretch.count);
            const std::size_t step = std::ranges::count(kept, 1) == std::ssize(kept) ? stride : 1;
            for (std::size_t k = passed++ % step; k < stretch.count; k += step) {
                if (kept[k] == 0 || !stretch.joined(k)) continue;
                const Spot from = stack.canvas.flatten(stretch.spot(k));
                const Spot to = stack.canvas.flatten(stretch.spot(k + 1));
                const auto slice = stack.slice_of(stretch.spot(k));
                const auto cell = lattice.cell_at(from);
                if (slice && cell && lattice.cell_at(to))
                    shares[share][*slice * lattice.cells() + *cell].add(
                        from, study::between(from, to, static_cast<double>(step)));
            }
        });
    });
    for (; shares.size() > 1; shares.pop_back()) {
        for (std::size_t cell = 0; cell < shares.front().size(); ++cell) shares.front()[cell].add(shares.back()[cell]);
    }
    return std::move(shares.front());
}

}  // namespace

void add_flow(Overlays& overlays, const Selection& selection, const Stack& stack, const Rect& region) {
    const Lattice lattice = Lattice::covering(region, region.longer_side() / arrows_across);
    const std::vector<Traffic> traffic = measure_traffic(selection, stack, lattice);
    std::vector<std::vector<Mark>> arrows(stack.slices.size());
    std::vector<double> strengths;
    for (std::size_t slice = 0; slice < arrows.size(); ++slice) {
        for (std::size_t cell = 0; cell < lattice.cells(); ++cell) {
            if (const Traffic& here = traffic[slice * lattice.cells() + cell]; here.length_m > lattice.cell_m / 2)
                add_arrows(arrows[slice], here, lattice.middle_of(cell), lattice.cell_m);
        }
        std::ranges::transform(arrows[slice], std::back_inserter(strengths), &Mark::strength);
    }
    std::ranges::sort(strengths);
    for (std::size_t slice = 0; slice < arrows.size(); ++slice) {
        for (Mark& arrow : arrows[slice]) {
            arrow.strength = std::min(arrow.strength / strengths[strengths.size() * 95 / 100], 1.0);
            if (arrow.strength > 0.08) overlays.slices[slice].push_back(std::move(arrow));
        }
    }
    overlays.keys.push_back({Shape::arrow, {}, "flow, bolder with more traffic"});
}

}  // namespace footfall::maps
