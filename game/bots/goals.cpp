#include "game/bots/goals.hpp"

#include <algorithm>

#include "game/bots/gunner.hpp"

namespace footfall::bots {
namespace {

constexpr float trace_lasts_s = 6;
/// Ground is as good as new after this long.
constexpr float stale_s = 150;
constexpr int spots_considered = 60;

class Chooser {
public:
    Chooser(const Outlook& outlook, std::mt19937_64& random)
        : at_(outlook),
          self_(outlook.match.players()[outlook.seat]),
          run_(outlook.match.rules().mode == sim::Mode::run && !self_.breed),
          random_(random) {}

    std::optional<Goal> choose(const std::optional<Goal>& before) {
        kept_ = before;
        consider_fighting();
        for (std::size_t index = 0; index < at_.atlas.landmarks.size() && !self_.breed; ++index)
            consider_landmark(index);
        if (run_) {
            for (std::size_t spot = 0; spot < at_.atlas.spots.size(); ++spot) consider_way_on(spot);
        } else {
            for (int i = 0; i < spots_considered && !at_.atlas.spots.empty(); ++i)
                consider_roaming(random_() % at_.atlas.spots.size());
            if (before && before->kind == Goal::Kind::explore) consider(*before, 0.55F * at_.persona.curiosity, 3);
            consider_errand();
        }
        return best_;
    }

private:
    [[nodiscard]] float ago_s(std::int64_t step) const {
        return static_cast<float>(at_.match.steps() - step) * sim::step_s;
    }
    float whim() { return std::uniform_real_distribution(0.8F, 1.2F)(random_); }

    /// `patience_s` is how little the first seconds of the way count.
    void consider(Goal goal, float worth, float patience_s) {
        if (at_.atlas.areas[goal.place.area].dead_end && (!self_.breed || goal.kind == Goal::Kind::explore)) return;
        const bool kept = kept_ && kept_->place.point == goal.place.point;
        goal.worth = worth;
        goal.appeal = worth * (kept ? 1.6F : whim()) / (at_.navigator.seconds_to(goal.place) + patience_s);
        if (goal.appeal > (best_ ? best_->appeal : 0)) best_ = goal;
    }

    void consider_fighting() {
        const auto trace = at_.senses.trace();
        const auto here = at_.navigator.place();
        if (!trace || !here || ago_s(trace->step) > trace_lasts_s) return;
        const float hurt = std::max(1 - self_.health / at_.match.arena().tuning.health.full, 0.0F);
        const float worth = 0.6F * at_.persona.aggression / (1 + 3 * at_.persona.caution * hurt);
        const Ground& ground = at_.atlas.ground_of(here->area);
        const vec3 to_foe = sim::across(trace->feet - self_.runner.body.feet, self_.runner.body.up);
        const float range_m = favoured_range_m(at_.match.weapon_of(at_.seat));
        if (at_.senses.foe() && range_m > 1 && glm::length(to_foe) < range_m) {
            // Near enough: it circles, and backs off from someone too near.
            const vec3 aside =
                glm::cross(self_.runner.body.up, sim::unit(to_foe)) * (random_() % 2 == 0 ? 4.0F : -4.0F);
            const Place place =
                ground.walk(*here, aside - sim::unit(to_foe) * (glm::length(to_foe) < range_m / 2 ? 2.5F : 0));
            if (glm::distance(place.point, here->point) > 1.5F)
                consider({Goal::Kind::duel, ground.walk(*here, (place.point - here->point) * 0.8F)}, worth, 2);
        } else if (const auto place = ground.nearest(trace->feet, 2, 4);
                   place && (at_.senses.foe() || glm::distance(place->point, here->point) > 1)) {
            consider({Goal::Kind::hunt, *place}, worth * (at_.senses.foe() ? 1 : 0.6F), 2);
        }
    }

    [[nodiscard]] float worth_of_landmark(const Landmark& landmark) const {
        switch (landmark.kind) {
            case Landmark::Kind::goal: return run_ ? 1000 : 0;
            case Landmark::Kind::checkpoint:
                return run_ && std::ranges::count(self_.checkpoints_passed, landmark.volume->entity) == 0 ? 3 : 0;
            case Landmark::Kind::gate_switch:
                return at_.atlas.gates[landmark.gate].open(at_.match.world())
                           ? 0
                           : (run_ ? 3 : 0.3F) * at_.persona.curiosity;
            case Landmark::Kind::item: break;
        }
        const sim::Item& item = *landmark.item();
        const float worth = at_.persona.greed * worth_of(item, self_, at_.match.arena());
        // On a course, a weapon is there to be used.
        return run_ && item.weapon && self_.hand.find(*item.weapon) == nullptr ? worth + 8 : worth;
    }

    void consider_landmark(std::size_t index) {
        const Landmark& landmark = at_.atlas.landmarks[index];
        const Senses::Memory& memory = at_.senses.landmark(index);
        if (!landmark.place || !memory.seen ||
            -ago_s(memory.back_at) > std::min(at_.navigator.seconds_to(*landmark.place), 3.0F))
            return;
        consider({Goal::Kind::landmark, *landmark.place, index}, worth_of_landmark(landmark), 1.5F);
    }

    void consider_roaming(std::size_t index) {
        const Place& spot = at_.atlas.spots[index];
        // Not every few strides in a new direction.
        const float far_enough = std::min(at_.navigator.seconds_to(spot) / 1.5F, 1.0F);
        consider(
            {Goal::Kind::explore, spot},
            1.3F * at_.persona.curiosity * novelty_of(index, at_.atlas, at_.senses, at_.match.steps()) * far_enough, 3);
    }

    /// However far off it is, so that remote corners get their visits too.
    void consider_errand() {
        if (!at_.errand) return;
        const Place& spot = at_.atlas.spots[*at_.errand];
        const float seconds = at_.navigator.seconds_to(spot);
        if (seconds != never_s) consider({Goal::Kind::explore, spot}, 0.24F * at_.persona.curiosity * (seconds + 4), 4);
    }

    /// It makes for the furthest new ground that it has seen, and searches the rest only when that runs out.
    void consider_way_on(std::size_t index) {
        const Place& spot = at_.atlas.spots[index];
        const auto here = at_.navigator.place();
        if (!here || at_.navigator.seconds_to(spot) == never_s) return;
        const float gain_s = at_.from_start.seconds_to(spot) - at_.from_start.seconds_to(*here);
        const float onward = std::isfinite(gain_s) ? glm::clamp(gain_s, 0.0F, 2.5F) : 0;
        float worth =
            (at_.senses.has_seen_spot(index) ? 1 : 0.2F) * std::exp(onward * 1.2F / std::sqrt(at_.persona.curiosity));
        if (const auto visit = at_.senses.visit(index)) {
            // With nothing new in reach, it goes over old ground again.
            worth = 0.002F * std::min(ago_s(*visit) / 20, 1.0F);
        }
        // What it has set out for is worth no less from further along, or it would dither between two ends of a
        // passage.
        const bool set_out = kept_ && kept_->place.point == spot.point && !at_.senses.visit(index);
        consider({Goal::Kind::explore, spot}, std::max(0.3F * worth, set_out ? kept_->worth : 0), 2);
    }

    const Outlook& at_;
    const sim::Player& self_;
    bool run_;
    std::mt19937_64& random_;
    std::optional<Goal> kept_;
    std::optional<Goal> best_;
};

}  // namespace

float worth_of(const sim::Item& item, const sim::Player& player, const sim::Arena& arena) {
    const sim::Armoury& armoury = arena.armoury;
    const float full = arena.tuning.health.full;
    if (!sim::wants(player, item, armoury, full)) return 0;
    const float healed = glm::clamp(full * item.most_health_share - player.health, 0.0F, item.health);
    float worth = 0.03F + healed / std::max(player.health, full / 5) +
                  std::min(item.armour, armoury.placed.most_armour - player.armour) / full * 0.8F;
    if (item.power) worth += 2.5F;
    if (item.weapon)
        worth +=
            player.hand.find(*item.weapon) == nullptr ? 2 / static_cast<float>(player.hand.cards().size() + 1) : 0.1F;
    for (const sim::WeaponId weapon : item.ammunition) {
        const sim::Hand::Card* const card = player.hand.find(weapon);
        if (card != nullptr) worth += card->rounds < armoury.weapons[weapon].ammunition / 2 ? 0.5F : 0.1F;
    }
    return worth;
}

float novelty_of(std::size_t spot, const Atlas& atlas, const Senses& senses, std::int64_t now) {
    const auto visit = senses.visit(spot);
    const float freshness =
        visit ? 0.02F + 0.3F * std::min(static_cast<float>(now - *visit) * sim::step_s / stale_s, 1.0F) : 1;
    return freshness * (0.15F + 0.85F / (1 + 150 * atlas.areas[atlas.spots[spot].area].traffic));
}

std::optional<Goal> choose_goal(const Outlook& outlook, const std::optional<Goal>& before, std::mt19937_64& random) {
    return Chooser(outlook, random).choose(before);
}

}  // namespace footfall::bots
