#include <fmt/core.h>

#include "analyzer/maps/track_overlays.hpp"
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

}  // namespace

void add_paths(Overlays& overlays, const Selection& selection, PathColour colour, const Stack& stack,
               const Rect& region) {
    const std::int64_t samples = study::samples_of(selection);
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

}  // namespace footfall::maps
