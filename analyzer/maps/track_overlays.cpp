#include "analyzer/maps/track_overlays.hpp"

#include <fmt/core.h>

#include <numbers>

#include "analyzer/study/tracks.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::maps {
namespace {

using study::PathColour;
using study::Selection;
using study::Stretch;
using Palette = Tone::Palette;

/// More than this is a solid blot, and slow to paint.
constexpr std::int64_t most_path_samples = 150'000;
constexpr std::int64_t most_flow_samples = 1'000'000;
constexpr double arrows_across = 36;

std::int64_t samples_of(const Selection& selection) {
    std::int64_t samples = 0;
    for (const study::Member& member : selection.members) {
        for (const std::size_t run : member.seat->runs) samples += member.catalog().runs[run].count;
    }
    return samples;
}

/// Chooses the tone of each step of a path, and says what the tones mean.
class PathTones {
public:
    PathTones(const Selection& selection, PathColour colour) : selection_(&selection), colour_(colour) {}

    /// Must see every stretch before any tone is asked for.
    void observe(const Stretch& stretch) {
        for (std::size_t k = 0; k < stretch.count; ++k) {
            if (stretch.kept[k] == 0 || !stretch.joined(k)) continue;
            if (colour_ == PathColour::speed) speeds_.push_back(stretch.speed(k));
            if (colour_ == PathColour::state) state_s_[state_of(stretch, k)] += stretch.weight[k];
        }
    }

    std::vector<Key> settle() {
        if (colour_ == PathColour::tester) return tester_keys();
        if (colour_ == PathColour::state) return state_keys();
        std::ranges::sort(speeds_);
        const double fast = speeds_.empty() ? 1 : std::max(speeds_[speeds_.size() * 98 / 100], 1e-3);
        const double step = round_step_up(fast / 10);
        top_speed_ = std::ceil(fast / step) * step;
        return {{Shape::path, {Palette::ramp, 0}, "still"},
                {Shape::path, {Palette::ramp, Tone::ramp_steps / 2}, study::short_number(top_speed_ / 2) + " m/s"},
                {Shape::path, {Palette::ramp, Tone::ramp_steps - 1}, study::short_number(top_speed_) + " m/s or more"}};
    }

    [[nodiscard]] Tone of(const Stretch& stretch, std::size_t k) const {
        if (colour_ == PathColour::tester) return {Palette::categories, stretch.member->tester % Tone::categories};
        if (colour_ == PathColour::speed) {
            const double share = stretch.joined(k) ? stretch.speed(k) / top_speed_ : 0;
            return {Palette::ramp,
                    static_cast<std::size_t>(std::min(share * Tone::ramp_steps, Tone::ramp_steps - 1.0))};
        }
        const auto found = std::ranges::find(states_, state_of(stretch, k));
        return found == states_.end() ? Tone()
                                      : Tone{Palette::categories, static_cast<std::size_t>(found - states_.begin())};
    }

private:
    static const std::string& state_of(const Stretch& stretch, std::size_t k) {
        const session::Dictionary& states = stretch.member->catalog().states;
        return states[stretch.state[k] <= states.size() ? stretch.state[k] : 0];
    }

    [[nodiscard]] std::vector<Key> tester_keys() const {
        if (selection_->testers > Tone::categories)
            return {{Shape::path, {Palette::categories, 0}, "paths, coloured by tester"}};
        std::vector<Key> keys(selection_->testers);
        for (const study::Member& member : selection_->members)
            keys[member.tester] = {
                Shape::path, {Palette::categories, member.tester}, study::or_unnamed(member.seat->name())};
        return keys;
    }

    /// The commonest states get the colours.
    std::vector<Key> state_keys() {
        for (const auto& [state, seconds] : state_s_) {
            if (!state.empty()) states_.push_back(state);
        }
        std::ranges::stable_sort(states_, std::greater{}, [&](const std::string& state) { return state_s_[state]; });
        states_.resize(std::min(states_.size(), Tone::categories));
        std::vector<Key> keys;
        keys.reserve(states_.size() + 1);
        for (const std::string& state : states_)
            keys.push_back({Shape::path, {Palette::categories, keys.size()}, state});
        if (states_.size() < state_s_.size())
            keys.push_back({Shape::path, {}, states_.empty() ? "no state logged" : "other states"});
        return keys;
    }

    const Selection* selection_;
    PathColour colour_;
    std::vector<double> speeds_;
    double top_speed_ = 1;
    std::map<std::string, double> state_s_;
    std::vector<std::string> states_;
};

void trace_path(Overlays& overlays, const Stretch& stretch, const PathTones& tones, const Stack& stack,
                double least_step_m) {
    Mark* open = nullptr;
    std::optional<std::size_t> open_slice;
    for (std::size_t k = 0; k < stretch.count; ++k) {
        const bool goes_on = stretch.timed ? stretch.joined(k) : k + 1 < stretch.count;
        const auto slice = stretch.kept[k] != 0 && goes_on ? stack.slice_of(stretch.spot(k)) : std::nullopt;
        if (std::exchange(open_slice, slice) != slice) open = nullptr;
        if (!slice) continue;
        if (const Tone tone = tones.of(stretch, k); open == nullptr || open->tone != tone)
            open = &overlays.slices[*slice].emplace_back(
                Mark{.tone = tone, .points = {stack.canvas.flatten(stretch.spot(k))}});
        Polyline& points = open->points;
        if (points.size() > 1 && study::distance(points.back(), points[points.size() - 2]) < least_step_m)
            points.pop_back();
        points.push_back(stack.canvas.flatten(stretch.spot(k + 1)));
    }
}

/// The way travelled through one square, in each of eight directions.
struct Traffic {
    static constexpr std::size_t directions = 8;

    void add(const Spot& from, const Spot& to) {
        const Spot step{to.x - from.x, to.y - from.y};
        const double turns = std::atan2(step.y, step.x) / (2 * std::numbers::pi) + 1;
        Spot& way = ways[static_cast<std::size_t>(std::lround(turns * directions)) % directions];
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

}  // namespace

void add_paths(Overlays& overlays, const Selection& selection, PathColour colour, const Stack& stack,
               const Rect& region) {
    const std::int64_t samples = samples_of(selection);
    study::TrackReader reader(selection, {.states = true, .motion = true});
    const auto read = [&](std::size_t stride, const std::function<void(const Stretch&)>& visit) {
        for (std::size_t member = 0; member < selection.members.size(); member += stride)
            reader.read(selection.members[member], visit);
    };
    // The filter may keep far fewer samples than there are.
    std::int64_t kept = 0;
    const auto sampled = static_cast<std::size_t>(1 + samples / (10 * most_path_samples));
    read(sampled, [&](const Stretch& stretch) {
        kept += std::count(stretch.kept.data(), stretch.kept.data() + stretch.count, 1);
    });
    const std::size_t stride = 1 + static_cast<std::size_t>(kept) * sampled / most_path_samples;

    PathTones tones(selection, colour);
    read(stride, [&](const Stretch& stretch) { tones.observe(stretch); });
    std::ranges::copy(tones.settle(), std::back_inserter(overlays.keys));
    read(stride,
         [&](const Stretch& stretch) { trace_path(overlays, stretch, tones, stack, region.longer_side() / 400); });
    if (const std::size_t all = selection.members.size(); stride > 1 && all > 1)
        overlays.cautions.push_back(fmt::format("paths of {} of the {} actors", (all + stride - 1) / stride, all));
}

void add_flow(Overlays& overlays, const Selection& selection, const Stack& stack, const Rect& region) {
    const Lattice lattice = Lattice::covering(region, region.longer_side() / arrows_across);
    // An arrow stands for thousands of steps, so in a large study it needs only some of each run's.
    const std::size_t stride = 1 + static_cast<std::size_t>(samples_of(selection) / most_flow_samples);
    std::vector<std::vector<Traffic>> traffic(stack.slices.size(), std::vector<Traffic>(lattice.cells()));
    std::size_t passed = 0;
    study::for_each_stretch(selection, {.motion = true}, [&](const Stretch& stretch) {
        const bool all_kept = std::ranges::count(std::span(stretch.kept).first(stretch.count), 1) ==
                              static_cast<std::ptrdiff_t>(stretch.count);
        const std::size_t step = all_kept ? stride : 1;
        for (std::size_t k = passed++ % step; k < stretch.count; k += step) {
            if (stretch.kept[k] == 0 || !stretch.joined(k)) continue;
            const Spot from = stack.canvas.flatten(stretch.spot(k));
            const Spot to = stack.canvas.flatten(stretch.spot(k + 1));
            const auto slice = stack.slice_of(stretch.spot(k));
            const auto cell = lattice.cell_at(from);
            if (slice && cell && lattice.cell_at(to))
                traffic[*slice][*cell].add(from, study::between(from, to, static_cast<double>(step)));
        }
    });
    std::vector<std::vector<Mark>> arrows(traffic.size());
    std::vector<double> strengths;
    for (std::size_t slice = 0; slice < traffic.size(); ++slice) {
        for (std::size_t cell = 0; cell < lattice.cells(); ++cell) {
            if (traffic[slice][cell].length_m > lattice.cell_m / 2)
                add_arrows(arrows[slice], traffic[slice][cell], lattice.middle_of(cell), lattice.cell_m);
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
