#include "analyzer/findings/flights.hpp"

namespace footfall::findings {
namespace {

constexpr double longest_flight_s = 8;
constexpr double least_fall_m = 1.5;
constexpr double least_length_m = 1;

double over_ground(const Spot& a, const Spot& b) { return std::hypot(a.x - b.x, a.y - b.y); }

struct Fall {
    std::size_t ledge = 0;  ///< The last step on the ground.
    std::size_t end = 0;
};

std::optional<Fall> fall_before(const Deed& death, const Track& track) {
    const bool untold = death.name.empty() && !death.by_another;
    const auto end = untold || is_pit(death.name) ? track.locate(death.t, death.spot) : std::nullopt;
    if (!end) return {};
    std::size_t k = *end;
    const auto back_while = [&](double most_s, const auto& test) {
        while (k > 0 && track[k - 1].joined && track[*end].t - track[k].t < most_s && test()) --k;
    };
    // A body may lie or wade at the bottom for a moment.
    back_while(untold ? 1.5 : 3, [&] { return std::abs(track[k].spot.height - death.spot.height) < 0.3; });
    back_while(longest_flight_s, [&] { return !track.stands(k); });
    const double drop_m = track[k].spot.height - death.spot.height;
    if (death.name != "fall" && drop_m < (untold ? least_fall_m : 0.5)) return {};
    return Fall{k, *end};
}

/// The first step back on the ground, or the last before the next take-off or a break.
std::size_t landing_after(std::size_t take_off, double next_jump_t, const Track& track) {
    constexpr double leaving_s = 0.2;
    std::size_t k = take_off;
    while (track[k].joined && track[k + 1].t <= next_jump_t && track[k].t - track[take_off].t < longest_flight_s &&
           (track[k].t - track[take_off].t < leaving_s || !track.stands(k)))
        ++k;
    return k;
}

/// Empty for a hop that only crossed ground.
std::optional<Attempt::Over> what_lay_under(const Attempt& attempt, const maps::Solids& solids) {
    const bool dropped = attempt.to.height < attempt.from.height - least_fall_m;
    const auto start = solids.ground_under({attempt.from.x, attempt.from.y, attempt.from.height + 0.5});
    const double low_m = std::min(attempt.from.height, attempt.to.height);
    const double high_m = std::max(attempt.from.height, attempt.to.height);
    const auto ground_at = [&](double share) {
        const Spot at = study::between(attempt.from, attempt.to, share);
        return solids.ground_under({at.x, at.y, high_m + 0.5});
    };
    const auto is_low = [&](const std::optional<double>& ground, double by_m) {
        return !ground || *ground < low_m - by_m;
    };
    // With no ground at either end it was on a platform, or upside down, or the level isn't known.
    if (is_low(start, 1) && is_low(ground_at(1), 1)) return Attempt::Over::unknown;
    if (std::ranges::any_of(std::array{0.25, 0.4, 0.5, 0.6, 0.75},
                            [&](double share) { return is_low(ground_at(share), 1); }))
        return Attempt::Over::gap;
    return dropped ? std::optional(Attempt::Over::drop) : std::nullopt;
}

class Follower {
public:
    Follower(const Story& story, const Track& track) : story_(&story), track_(&track) {
        for (const Deed& deed : story.deeds) {
            // A kick off a wall or out of water is part of a flight that began elsewhere.
            if (deed.kind != Deed::Kind::jump || deed.name == "wall" || deed.name == "water" || std::isnan(deed.t))
                continue;
            const auto step = track.locate(deed.t, deed.spot);
            leaps_.push_back({&deed, step, step && deed.detail.empty() ? track[*step].t : deed.t});
        }
        std::ranges::stable_sort(leaps_, {}, &Leap::t);
    }

    Flights follow(const maps::Solids& solids) {
        for (const Deed& deed : story_->deeds) {
            if (deed.kind == Deed::Kind::death) add_death(deed);
        }
        for (std::size_t index = 0; index < leaps_.size(); ++index) {
            auto attempt = attempt_of(leaps_[index], index + 1 < leaps_.size() ? leaps_[index + 1].t : study::endless);
            if (!attempt || over_ground(attempt->from, attempt->to) < least_length_m) continue;
            const auto over = attempt->missed ? Attempt::Over::gap : what_lay_under(*attempt, solids);
            if (!over) continue;
            attempt->over = *over;
            flights_.attempts.push_back(*attempt);
        }
        std::ranges::stable_sort(flights_.attempts, {}, [](const Attempt& attempt) { return attempt.time.min; });
        return std::move(flights_);
    }

private:
    struct Leap {
        const Deed* deed = nullptr;
        std::optional<std::size_t> step;
        double t = 0;
        const Deed* death = nullptr;  ///< That it ended in.
        double death_t = 0;
    };

    /// The last take-off of a fall.
    Leap* leap_of(const Fall& fall) {
        const Track& track = *track_;
        const double left_t = track[fall.ledge].t - 0.1;
        const auto after = std::ranges::lower_bound(leaps_, track[fall.end].t, {}, &Leap::t);
        return after == leaps_.begin() || (after - 1)->t < left_t ? nullptr : &*(after - 1);
    }

    void add_death(const Deed& deed) {
        Death& death = flights_.deaths.emplace_back(
            Death{{story_->member, deed.spot, deed.t}, false, deed.by_another, deed.name, deed.weapon});
        const auto fall = fall_before(deed, *track_);
        if (!fall) return;
        const Track::Step& ledge = (*track_)[fall->ledge];
        const double end_t = (*track_)[fall->end].t;
        death.fell = true;
        death.incident = {story_->member, ledge.spot, end_t, std::max(5.0, end_t - ledge.t + 2)};
        Leap* leap = leap_of(*fall);
        if (leap != nullptr && leap->deed->detail == "landed") {
            // It touched down between two samples.
            death.incident.spot = leap->deed->other_end.value_or(ledge.spot);
        } else if (leap != nullptr) {
            death.incident.spot = leap->deed->spot;
            leap->death = &deed;
            leap->death_t = end_t;
        } else if (!deed.by_another && over_ground(ledge.spot, deed.spot) >= least_length_m) {
            flights_.attempts.push_back(
                {story_->member, {ledge.t, end_t}, ledge.spot, deed.spot, Attempt::Over::gap, true, false});
        }
    }

    [[nodiscard]] std::optional<Attempt> attempt_of(const Leap& leap, double next_t) const {
        const Deed& jump = *leap.deed;
        const std::string_view outcome = jump.detail;
        // These say nothing of the jump.
        if (outcome == "killed" || outcome == "unfinished" || (leap.death != nullptr && leap.death->by_another))
            return {};
        Attempt attempt{.member = story_->member,
                        .time = {leap.t, leap.t},
                        .from = jump.spot,
                        .missed = leap.death != nullptr || outcome == "fell",
                        .inferred = outcome.empty() && !jump.other_end};
        if (leap.death != nullptr) {
            attempt.to = leap.death->spot;
            attempt.time.max = leap.death_t;
        } else if (jump.other_end && outcome != "wall") {
            attempt.to = *jump.other_end;
            attempt.time.max += std::isfinite(jump.value) ? std::clamp(jump.value, 0.0, longest_flight_s) : 1;
        } else if (leap.step) {
            const Track::Step& landing = (*track_)[landing_after(*leap.step, next_t, *track_)];
            if (!landing.joined) return {};
            attempt.to = landing.spot;
            attempt.time.max = landing.t;
        } else {
            return {};
        }
        return attempt;
    }

    const Story* story_;
    const Track* track_;
    std::vector<Leap> leaps_;
    Flights flights_;
};

}  // namespace

Spot Attempt::heading() const {
    const double length_m = over_ground(from, to);
    return {(to.x - from.x) / length_m, (to.y - from.y) / length_m};
}

Flights follow_flights(const Story& story, const Track& track, const maps::Solids& solids) {
    return Follower(story, track).follow(solids);
}

}  // namespace footfall::findings
