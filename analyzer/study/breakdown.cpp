#include "analyzer/study/breakdown.hpp"

#include <algorithm>
#include <numeric>

#include "analyzer/study/hits.hpp"
#include "analyzer/study/moments.hpp"
#include "analyzer/study/zones.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::study {
namespace {

namespace kind = session::kind;

class Counter {
public:
    Counter(const Selection& selection, std::string timed_kind)
        : selection_(&selection),
          timed_kind_(std::move(timed_kind)),
          histories_(histories_of(selection)),
          kills_(killers_of(selection).kind.value_or("")),
          present_(selection.testers),
          zones_(zones_of(selection)) {}

    void add(const Happening& happening) {
        const std::string& name = happening.kind();
        present_[happening.member->tester] = true;
        if (name == timed_kind_) counts_.times_s.push_back(happening.time_s());
        ++counts_.kinds[name];
        if (happening.event->weapon != 0) add_weapon_use(happening, name);
        if (name != kind::death) return;
        const std::string cause = happening.field("cause");
        if (!cause.empty()) ++counts_.causes[cause];
        const double lifetime_s =
            happening.event->t - histories_[index_of(happening.member)].spawn_before(happening.event->t);
        if (std::isfinite(lifetime_s)) counts_.lifetimes_s.push_back(lifetime_s);
    }

    void add(const Stretch& stretch) {
        const auto kept = std::span(stretch.kept).first(stretch.count);
        if (std::ranges::find(kept, 1) == kept.end()) return;
        present_[stretch.member->tester] = true;
        if (!stretch.timed) return;
        const session::Dictionary& states = stretch.member->catalog().states;
        by_state_.assign(states.size() + 1, 0);
        for (std::size_t k = 0; k < stretch.count; ++k)
            by_state_[stretch.state[k] < by_state_.size() ? stretch.state[k] : 0] += stretch.weight[k];
        counts_.seconds += std::reduce(by_state_.begin(), by_state_.end());
        for (session::StateId state = 1; state < by_state_.size(); ++state) {
            if (by_state_[state] > 0) counts_.state_s[states[state]] += by_state_[state];
        }
        for (const auto& [name, boxes] : zones_) {
            if (const double seconds = seconds_within(boxes, stretch); seconds > 0) counts_.zone_s[name] += seconds;
        }
        add_time_held(stretch);
    }

    Breakdown finish() {
        counts_.testers = static_cast<std::size_t>(std::ranges::count(present_, true));
        return std::move(counts_);
    }

private:
    [[nodiscard]] std::size_t index_of(const Member* member) const {
        return static_cast<std::size_t>(member - selection_->members.data());
    }

    void add_weapon_use(const Happening& happening, const std::string& name) {
        const session::Event& event = *happening.event;
        if (name == kind::shot) ++counts_.weapons[happening.weapon()].shots;
        if (name == kind::hit && event.other_actor != event.actor) {
            WeaponUse& use = counts_.weapons[happening.weapon()];
            if (hits_.is_new_shot(happening)) ++use.hits;
            if (std::isfinite(event.value)) use.damage += event.value;
        }
        if (name != kills_) return;
        WeaponUse& use = counts_.weapons[happening.weapon()];
        ++use.kills;
        if (const auto metres = happening.number("distance")) use.kill_distances_m.push_back(*metres);
    }

    void add_time_held(const Stretch& stretch) {
        const auto& times = stretch.member->track_times;
        const auto starts = std::span(stretch.t).first(stretch.count);
        for (const Holding& holding : histories_[index_of(stretch.member)].holdings) {
            double seconds = 0;
            const auto after = std::ranges::upper_bound(starts, holding.time.min) - starts.begin();
            for (auto k = static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - 1, 0));
                 k < stretch.count && stretch.t[k] < holding.time.max; ++k) {
                const Range held{std::max(stretch.t[k], holding.time.min),
                                 std::min(stretch.t[k] + stretch.gap_s[k], holding.time.max)};
                if (stretch.kept[k] != 0 && held.length() > 0) seconds += times ? times->overlap(held) : held.length();
            }
            if (seconds > 1e-6) counts_.weapons[stretch.member->catalog().names[holding.weapon]].held_s += seconds;
        }
    }

    const Selection* selection_;
    std::string timed_kind_;
    std::vector<History> histories_;
    std::string kills_;
    Hits hits_;
    std::vector<bool> present_;
    Zones zones_;
    std::vector<double> by_state_;
    Breakdown counts_;
};

}  // namespace

Breakdown break_down(const Selection& selection, const EventQuery& drawn,
                     const std::function<void(const Happening&)>& visit) {
    Counter counter(selection, drawn.kind.value_or(kind::death));
    const auto count = [&](const Happening& happening) {
        counter.add(happening);
        if (visit) visit(happening);
    };
    const bool moved = drawn.kind && drawn.end != End::actor;
    for_each_event(selection, {.lenient = true}, [&](const Happening& happening) {
        if (!moved || happening.kind() != drawn.kind) count(happening);
    });
    if (moved) for_each_event(selection, drawn, count);
    for_each_stretch(selection, {.states = true, .motion = true},
                     [&](const Stretch& stretch) { counter.add(stretch); });
    return counter.finish();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

}  // namespace footfall::study
