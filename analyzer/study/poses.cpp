#include "analyzer/study/poses.hpp"

#include <algorithm>
#include <numbers>

namespace footfall::study {
namespace {

using session::Run;
using session::Sample;

/// A sample is shown for this long before a break, so that a paused picture of a death still has its victim.
constexpr double linger_s = 0.25;

/// One sample of a member's track.
class Place {
public:
    /// The last sample at or before `t`, if there is one.
    static std::optional<Place> at(const Member& member, double t) {
        const std::vector<std::size_t>& runs = member.seat->runs;
        const auto after = std::ranges::upper_bound(runs, t, {}, [&](std::size_t run) {
            return static_cast<double>(member.catalog().runs[run].t_ms.min) / 1000;
        });
        if (after == runs.begin()) return {};
        Place place(member, static_cast<std::size_t>(after - runs.begin()) - 1);
        if (place.run_ == nullptr || !place.run_->extent.timed) return {};
        for (std::size_t end = place.run_->extent.count; end - place.k_ > 1;) {
            const std::size_t middle = (place.k_ + end) / 2;
            (place.run_->time_of(middle) <= t ? place.k_ : end) = middle;
        }
        return place;
    }

    [[nodiscard]] Sample sample() const { return run_->sample(k_); }
    [[nodiscard]] double time() const { return run_->time_of(k_); }
    [[nodiscard]] bool breaks() const { return (session::unpack_one(run_->mode, run_->extent.count, k_) & 1U) != 0; }

    [[nodiscard]] std::optional<Sample> next() const {
        if (k_ + 1 < run_->extent.count) return run_->sample(k_ + 1);
        if (index_ + 1 == member_->seat->runs.size()) return {};
        return Place(*member_, index_ + 1).sample();
    }

    /// Returns false at the start of the track.
    bool step_back() {
        if (k_ == 0) {
            if (index_ == 0) return false;
            *this = Place(*member_, index_ - 1);
            k_ = run_->extent.count;
        }
        --k_;
        return true;
    }

private:
    Place(const Member& member, std::size_t index)
        : member_(&member), index_(index), run_(member.source().kept_run(member.seat->runs[index])) {}

    const Member* member_;
    std::size_t index_;
    const Run* run_;
    std::size_t k_ = 0;
};

/// Each engine measures yaw in its own way.
double heading_of(const session::Frame& frame, double yaw_degrees) {
    const double yaw = yaw_degrees * std::numbers::pi / 180;
    if (frame.name == "unity") return std::numbers::pi / 2 - yaw;
    if (frame.name == "godot") return -std::numbers::pi / 2 - yaw;
    return yaw;
}

}  // namespace

std::optional<Pose> pose_at(const Member& member, double time_s) {
    const double t = member.entry->start_s + time_s;
    const auto place = Place::at(member, t);
    if (!place) return {};
    const session::Frame& frame = member.entry->session->frame;
    const Sample sample = place->sample();
    Pose pose{to_ground(frame, sample.place), heading_of(frame, sample.yaw)};
    if (const auto next = place->next(); next && !sample.break_after && next->t > sample.t) {
        const double share = (t - sample.t) / (next->t - sample.t);
        pose.spot = between(pose.spot, to_ground(frame, next->place), share);
        const double turn = std::remainder(heading_of(frame, next->yaw) - pose.heading_rad, 2 * std::numbers::pi);
        if (!std::isnan(turn)) pose.heading_rad += turn * share;
    } else if (t > sample.t + linger_s) {
        return {};
    }
    return std::isnan(pose.spot.y) ? std::nullopt : std::optional(pose);
}

void trail_at(const Member& member, double time_s, double length_s, std::size_t steps, std::vector<Spot>& trail) {
    trail.clear();
    const double t = member.entry->start_s + time_s;
    auto place = Place::at(member, t);
    if (!place || steps == 0) return;
    const double step_s = length_s / static_cast<double>(steps);
    // Steps lie on the game's clock, so that a trail doesn't wriggle as it grows.
    double due = std::floor(t / step_s) * step_s;
    do {
        if (place->time() > due) continue;
        trail.push_back(to_ground(member.entry->session->frame, place->sample().place));
        due = std::min(due - step_s, std::floor(place->time() / step_s) * step_s);
    } while (trail.size() < steps && place->step_back() && !place->breaks() && place->time() >= t - length_s - step_s);
}

}  // namespace footfall::study
