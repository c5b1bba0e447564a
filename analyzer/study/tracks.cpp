#include "analyzer/study/tracks.hpp"

#include <algorithm>

#include "analyzer/study/workers.hpp"

namespace footfall::study {
namespace {

using session::Run;

constexpr std::size_t runs_worth_a_thread = 400;

std::size_t run_count(const Selection& selection) {
    std::size_t count = 0;
    for (const Member& member : selection.members) count += member.seat->runs.size();
    return count;
}

FOOTFALL_WIDE_LOOPS void unpack_metres(const session::Column& column, std::size_t count, double origin_ticks,
                                       double metres_per_tick, double* __restrict metres) {
    const std::uint8_t* const bytes = column.data();
    const std::size_t width = column.size() / count;
    if (width != 2 && width != 3) {
        for (std::size_t k = 0; k < count; ++k)
            metres[k] = (origin_ticks + session::unpack_one(column, count, k)) * metres_per_tick;
        return;
    }
    // With two planes, the second stands in for the third, and counts for nothing.
    const std::uint8_t* const top = bytes + (width - 1) * count;
    const int top_mask = width == 3 ? 0xFF : 0;
    for (std::size_t k = 0; k < count; ++k)
        metres[k] = (origin_ticks + (bytes[k] | bytes[count + k] << 8 | (top[k] & top_mask) << 16)) * metres_per_tick;
}

FOOTFALL_WIDE_LOOPS void keep_within(const Range& range, const double* __restrict values, std::size_t count,
                                     std::uint8_t* __restrict kept) {
    const auto [min, max] = range;
    for (std::size_t k = 0; k < count; ++k)
        kept[k] &= static_cast<std::uint8_t>(static_cast<int>(values[k] >= min) & static_cast<int>(values[k] <= max));
}

FOOTFALL_WIDE_LOOPS void weigh_kept(const std::uint8_t* __restrict kept, std::size_t count,
                                    double* __restrict weights) {
    for (std::size_t k = 0; k < count; ++k) weights[k] *= kept[k];
}

/// A study is far larger than the cache, and a column is too short for the processor to see it coming.
void fetch_ahead([[maybe_unused]] const Run& run) {
#ifdef __GNUC__
    constexpr std::size_t cache_line = 64;
    const auto& [x, y, z] = run.place;
    for (const session::Column* column : {&x, &y, &z, &run.mode}) {
        for (std::size_t at = 0; at < column->size(); at += cache_line) __builtin_prefetch(&(*column)[at], 0, 2);
    }
#endif
}

void keep_if(Stretch& stretch, const auto& test) {
    for (std::size_t k = 0; k < stretch.count; ++k) {
        if (stretch.kept[k] != 0 && !test(k)) stretch.kept[k] = 0;
    }
}

/// A pass for each allowed state is quicker than a look-up for each sample, as long as they are few.
FOOTFALL_WIDE_LOOPS void keep_states(std::span<const std::uint8_t> allowed, const session::StateId* __restrict states,
                                     std::size_t count, std::uint8_t* __restrict kept) {
    std::fill_n(kept, count, 0);
    for (session::StateId state = 0; state < allowed.size(); ++state) {
        if (allowed[state] == 0) continue;
        for (std::size_t k = 0; k < count; ++k) kept[k] |= static_cast<std::uint8_t>(states[k] == state);
    }
}

}  // namespace

TrackReader::TrackReader(const Selection& selection, Detail detail) : selection_(&selection), detail_(detail) {
    const Rules& rules = selection.rules;
    const auto has_times = [](const Member& member) { return member.track_times.has_value(); };
    detail_.states = detail.states || !rules.states.empty();
    detail_.motion = detail.motion || rules.idle.has_value() || std::ranges::any_of(selection.members, has_times);
    detail_.heights = detail.heights || detail_.motion || rules.axes[2].has_value() || rules.has_shapes();
}

void TrackReader::read(const Member& member, const std::function<void(const Stretch&)>& visit, std::size_t first,
                       std::size_t end) {
    const Source& source = member.source();
    if (std::exchange(source_, &source) != &source)
        allowed_states_ = allowed_states(selection_->rules, source.catalog().states);
    const std::vector<std::size_t>& runs = member.seat->runs;
    stretch_->member = &member;
    for (std::size_t i = first; i < std::min(end, runs.size()); ++i) {
        check(selection_->stop);
        if (!may_pass(member, source.catalog().runs[runs[i]])) continue;
        const Run& run = cursor_.fetch(source, runs[i]);
        const Run* following = i + 1 < runs.size() ? source.kept_run(runs[i + 1]) : nullptr;
        unpack(run);
        if (following != nullptr) fetch_ahead(*following);
        if (detail_.motion) add_motion(run, i + 1 < runs.size() ? &cursor_.fetch(source, runs[i + 1]) : nullptr);
        sift();
        visit(*stretch_);
    }
}

bool TrackReader::may_pass(const Member& member, const session::RunExtent& extent) const {
    const Spot low = to_ground(selection_->frame(), extent.min_corner());
    const Spot high = to_ground(selection_->frame(), extent.max_corner());
    if (std::isnan(low.y)) return false;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto& spans = selection_->rules.axes[axis];
        if (spans && !spans->touches({low.along(axis), high.along(axis)})) return false;
    }
    // The last sample's weight reaches past the run's last time, but no further than all the weights do.
    const Range time{static_cast<double>(extent.t_ms.min) / 1000,
                     static_cast<double>(extent.t_ms.max + extent.weight_ms) / 1000};
    return !member.track_times || (extent.timed && member.track_times->touches(time));
}

void TrackReader::unpack(const Run& run) {
    Stretch& stretch = *stretch_;
    const session::Frame& frame = selection_->frame();
    stretch.count = run.extent.count;
    stretch.timed = run.extent.timed;
    for (std::size_t axis = 0; axis < (detail_.heights ? 3 : 2); ++axis) {
        const std::size_t own = swap_axis(frame, axis);
        const double scale = own == 2 && !run.extent.has_z ? 0 : frame.metres_per_unit;
        unpack_metres(run.place[own], stretch.count, static_cast<double>(run.extent.box[own].min),
                      scale / static_cast<double>(run.extent.ticks_per_unit), stretch.axes[axis].data());
    }
    run.unpack_weights(stretch.weight);
    if (detail_.states) run.unpack_states(stretch.state);
}

void TrackReader::add_motion(const Run& run, const Run* next) {
    Stretch& stretch = *stretch_;
    const std::size_t count = stretch.count;
    session::unpack_times(run.t, std::span(stretch.t).first(count));
    for (std::size_t k = 0; k < count; ++k) {
        stretch.t[k] /= 1000;
        stretch.gap_s[k] = stretch.timed ? stretch.weight[k] : 0;
    }
    const Spot after =
        next == nullptr ? stretch.spot(count - 1) : to_ground(selection_->frame(), next->sample(0).place);
    for (std::size_t axis = 0; axis < 3; ++axis) stretch.axes[axis][count] = after.along(axis);
    stretch.t[count] = stretch.t[count - 1] + stretch.gap_s[count - 1];
    if (std::isnan(after.y)) stretch.gap_s[count - 1] = 0;
}

/// A sample keeps the part of its weight that falls within the times, so that the sampling rate doesn't matter.
void TrackReader::sift_times(const Spans& times) {
    Stretch& stretch = *stretch_;
    keep_if(stretch, [&](std::size_t k) {
        if (!stretch.joined(k)) return times.contains(stretch.t[k]);
        stretch.weight[k] = times.overlap({stretch.t[k], stretch.t[k] + stretch.gap_s[k]});
        return stretch.weight[k] > 1e-9;
    });
}

void TrackReader::sift() {
    Stretch& stretch = *stretch_;
    const Rules& rules = selection_->rules;
    if (rules.states.empty()) {
        std::fill_n(stretch.kept.begin(), stretch.count, 1);
    } else {
        keep_states(allowed_states_, stretch.state.data(), stretch.count, stretch.kept.data());
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto& spans = rules.axes[axis];
        if (!spans) continue;
        if (spans->ranges().size() == 1) {
            keep_within(spans->ranges().front(), stretch.axes[axis].data(), stretch.count, stretch.kept.data());
        } else {
            keep_if(stretch, [&spans = *spans, &values = stretch.axes[axis]](std::size_t k) {
                return spans.contains(values[k]);
            });
        }
    }
    if (const auto& times = stretch.member->track_times) sift_times(*times);
    if (rules.idle) {
        keep_if(stretch, [&](std::size_t k) {
            return rules.idle == (distance(stretch.spot(k), stretch.spot(k + 1)) < idle_speed_m_s * stretch.gap_s[k]);
        });
    }
    if (rules.has_shapes()) keep_if(stretch, [&](std::size_t k) { return rules.within_shapes(stretch.spot(k)); });
    weigh_kept(stretch.kept.data(), stretch.count, stretch.weight.data());
}

void for_each_stretch(const Selection& selection, Detail detail, const std::function<void(const Stretch&)>& visit) {
    for_each_stretch(selection, detail, 0, 1, visit);
}

std::int64_t samples_of(const Selection& selection) {
    std::int64_t samples = 0;
    for (const Member& member : selection.members) {
        for (const std::size_t run : member.seat->runs) samples += member.catalog().runs[run].count;
    }
    return samples;
}

std::size_t track_workers(const Selection& selection) { return workers_for(run_count(selection), runs_worth_a_thread); }

void for_each_stretch(const Selection& selection, Detail detail, std::size_t share, std::size_t shares,
                      const std::function<void(const Stretch&)>& visit) {
    const std::size_t total = run_count(selection);
    const std::size_t first = total * share / shares;
    const std::size_t end = total * (share + 1) / shares;
    TrackReader reader(selection, detail);
    std::size_t passed = 0;
    for (const Member& member : selection.members) {
        if (passed >= end) break;
        reader.read(member, visit, std::max(first, passed) - passed, end - passed);
        passed += member.seat->runs.size();
    }
}

std::vector<std::vector<const Member*>> share_by_tester(const Selection& selection, std::size_t shares) {
    std::vector<std::vector<const Member*>> lists(shares);
    for (const Member& member : selection.members) lists[member.tester % shares].push_back(&member);
    for (std::vector<const Member*>& list : lists) std::ranges::stable_sort(list, {}, &Member::tester);
    return lists;
}

bool is_timed(const Selection& selection) {
    std::array<bool, 2> seen{};
    for (const Member& member : selection.members) {
        for (const std::size_t run : member.seat->runs) seen[member.catalog().runs[run].timed ? 1 : 0] = true;
    }
    if (seen[0] && seen[1])
        throw ViewError("some of these sessions have no times, so their samples can't be added to the others' seconds");
    return !seen[0];
}

std::vector<std::uint8_t> allowed_states(const Rules& rules, const session::Dictionary& states) {
    std::vector<std::uint8_t> allowed(states.size() + 1);
    for (session::StateId state = 0; state <= states.size(); ++state)
        allowed[state] = rules.allows_state(states[state]) ? 1 : 0;
    return allowed;
}

}  // namespace footfall::study
