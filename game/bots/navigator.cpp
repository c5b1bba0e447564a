#include "game/bots/navigator.hpp"

#include <algorithm>

namespace footfall::bots {
namespace {

using sim::across;
using sim::unit;

constexpr float arrived_m = 0.35F;
constexpr float corner_berth_m = 0.4F;
/// Sideways, for each metre ahead.
constexpr float most_swerve = 0.75F;
constexpr int steps_between_corners = 5;
/// A body that has stayed this near one point for this long is stuck, and after much longer gives its life up.
constexpr float stuck_m = 0.7F;
constexpr int stuck_steps = 40;
constexpr int hopeless_steps = 6 * sim::steps_per_second;

}  // namespace

Navigator::Navigator(const Atlas& atlas, const sim::Tuning& tuning, sim::Seat seat, Traits traits, std::uint64_t seed)
    : atlas_(&atlas),
      seat_(seat),
      traits_(std::move(traits)),
      random_(seed),
      search_(atlas, tuning.ground.sprint_speed_m_s),
      link_grudges_s_(atlas.links.size()),
      area_grudges_s_(atlas.areas.size()) {}

float Navigator::price_of_link(const sim::Player& self, const sim::Match& match, std::size_t index) const {
    const Link& link = atlas_->links[index];
    if (link.move == Move::rocket_jump) {
        const auto weapon = jump_weapon(match.arena().armoury);
        const sim::Hand::Card* const card = weapon ? self.hand.find(*weapon) : nullptr;
        if (card == nullptr || card->dry() || self.health < match.arena().tuning.health.full * 0.4F) return never_s;
    }
    const float tightness = traits_.skill.timing_error_s / link.leeway_s;
    return link_grudges_s_[index] + 0.15F + tightness * tightness * (1 + 3 * traits_.persona.caution);
}

bool Navigator::look_for_ways(const sim::Match& match, float most_s) {
    const sim::Player& self = match.players()[seat_];
    place_ = atlas_->locate(self.runner, match.world().collision(), 3);
    if (!place_) return false;
    const auto price_of_area = [&](AreaId id) {
        const auto gate = atlas_->areas[id].gate;
        return gate && !atlas_->gates[*gate].open(match.world()) ? never_s : area_grudges_s_[id];
    };
    search_.run(*place_, most_s, {price_of_area, [&](std::size_t link) { return price_of_link(self, match, link); }});
    return true;
}

void Navigator::go_to(const Place& place, bool directly) {
    swerve_ = directly ? 0 : std::uniform_real_distribution(-most_swerve, most_swerve)(random_);
    legs_ = search_.way_to(place);
    steps_to_corner_ = 0;
}

void Navigator::stop() {
    if (manoeuvre_) link_grudges_s_[static_cast<std::size_t>(&manoeuvre_->link() - atlas_->links.data())] += 1;
    legs_.clear();
    manoeuvre_.reset();
    wriggle_steps_ = 0;
    steps_near_mark_ = 0;
}

Intent Navigator::step(const sim::Match& match) {
    if (manoeuvre_) {
        if (const auto intent = manoeuvre_->step(match, seat_)) return *intent;
        finish_manoeuvre(match);
    }
    notice_being_stuck(match);
    return wriggle_steps_ > 0 ? wriggle(match) : walk(match);
}

void Navigator::finish_manoeuvre(const sim::Match& match) {
    if (!manoeuvre_ || glm::distance(match.players()[seat_].runner.body.feet, manoeuvre_->link().end.point) > 3) {
        const int steps = steps_near_mark_;
        stop();
        steps_near_mark_ = steps + stuck_steps / 2;
        return;
    }
    manoeuvre_.reset();
    legs_.erase(legs_.begin());
    steps_to_corner_ = 0;
}

bool Navigator::keep_to_corridor(const sim::Match& match) {
    const sim::Runner& runner = match.players()[seat_].runner;
    const auto here = atlas_->locate(runner, match.world().collision(), 3);
    if (!here) return false;
    place_ = here;
    std::vector<AreaId>& corridor = legs_.front().corridor;
    auto at = std::ranges::find(corridor, here->area);
    if (at == corridor.end()) {
        // A step to one side is mended here, and anything more by a new plan.
        const auto adjoins = [&](AreaId area) {
            return std::ranges::count(atlas_->areas[here->area].edges, area, &Area::Edge::beyond) > 0;
        };
        const auto last = std::find_if(corridor.rbegin(), corridor.rend(), adjoins);
        if (last == corridor.rend()) return false;
        at = corridor.insert(std::prev(last.base()), here->area);
    }
    corridor.erase(corridor.begin(), at);
    choose_corner(runner, *here);
    return true;
}

void Navigator::choose_corner(const sim::Runner& runner, const Place& here) {
    const Ground& ground = atlas_->ground_of(here.area);
    const vec3 up = runner.body.up;
    const auto [corner, next] = ground.corners(here.point, legs_.front().corridor, legs_.front().end);
    corner_ = corner;
    steps_to_corner_ = steps_between_corners;
    // People use the width of a room, and don't all keep to its shortest line.
    if (const vec3 ahead = across(corner - here.point, up); swerve_ != 0 && glm::length(ahead) > 3) {
        const vec3 stride = (unit(ahead) + glm::cross(up, unit(ahead)) * swerve_) * 2.0F;
        if (glm::length(across(ground.walk(here, stride).point - here.point - stride, up)) < 0.05F) {
            corner_ = here.point + stride;
            return;
        }
    }
    if (corner == next) return;
    // A corner is an edge or a wall, so the body rounds it with some room, if there is some.
    const vec3 in = unit(across(corner - here.point, up));
    const vec3 out = unit(across(next - corner, up));
    const vec3 aside = unit(glm::cross(up, in + out));
    const vec3 wide = corner + aside * (glm::dot(aside, in - out) > 0 ? corner_berth_m : -corner_berth_m) + out * 0.15F;
    if (ground.nearest(wide, 0.05F, 0.7F)) corner_ = wide;
}

Intent Navigator::walk(const sim::Match& match) {
    const sim::Runner& runner = match.players()[seat_].runner;
    const sim::Tuning& tuning = match.arena().tuning;
    const sim::Body& body = runner.body;
    const bool swimming = runner.state == sim::State::swim;
    Intent intent{.wish = body.ground ? wish_for(runner, {}, tuning) : vec3(), .look = vec3()};
    intent.buttons.jump = swimming && swims_up(match.steps());
    if (legs_.empty()) return intent;

    const Search::Leg& leg = legs_.front();
    const vec3 to_end = leg.end - body.feet;
    const float left_m = glm::length(across(to_end, body.up));
    if (left_m < arrived_m && (swimming || (body.ground && std::abs(glm::dot(to_end, body.up)) < 1))) {
        if (!leg.link) {
            legs_.clear();
            return intent;
        }
        manoeuvre_.emplace(atlas_->links[*leg.link],
                           std::normal_distribution<float>()(random_) * traits_.skill.timing_error_s);
        return manoeuvre_->step(match, seat_).value_or(intent);
    }
    const bool due = --steps_to_corner_ <= 0 || glm::length(across(corner_ - body.feet, body.up)) < 0.3F;
    if (due && !keep_to_corridor(match) && (body.ground || swimming)) {
        legs_.clear();
        return intent;
    }

    float speed_m_s = tuning.ground.sprint_speed_m_s * traits_.persona.pace_share;
    const vec3 heading = unit(across(corner_ - body.feet, body.up));
    if (leg.link && leg.corridor.size() < 3) {
        // It comes into a run-up only as fast as it can turn into it.
        const Link& link = atlas_->links[*leg.link];
        const float straightness =
            std::max(glm::dot(heading, unit(across(link.take_off - link.start.point, body.up))), 0.0F);
        speed_m_s = std::min(speed_m_s, 2 + left_m * 5 + link.speed_m_s * straightness * straightness * 0.6F);
    }
    intent.wish = wish_for(runner, heading * speed_m_s, tuning);
    intent.look = heading;
    intent.buttons.crouch =
        !swimming && std::ranges::any_of(
                         std::span(leg.corridor).first(std::min<std::size_t>(leg.corridor.size(), 3)), [&](AreaId id) {
                             const auto near = [&](const Area::Edge& edge) {
                                 return glm::distance((edge.from + edge.to) / 2.0F, body.feet) <
                                        1.5F + glm::distance(edge.from, edge.to) / 2;
                             };
                             return atlas_->areas[id].low &&
                                    (id == leg.corridor.front() || std::ranges::any_of(atlas_->areas[id].edges, near));
                         });
    return intent;
}

void Navigator::notice_being_stuck(const sim::Match& match) {
    const sim::Runner& runner = match.players()[seat_].runner;
    // Height counts for less, or jumping on the spot would pass for progress.
    const vec3 moved = runner.body.feet - marked_at_;
    if (glm::length(across(moved, runner.body.up)) > stuck_m || glm::length(moved) > 3 * stuck_m) {
        marked_at_ = runner.body.feet;
        steps_near_mark_ = 0;
    }
    // An enemy with nowhere to go is only standing there.
    if (legs_.empty() && place_ && wriggle_steps_ == 0 && match.players()[seat_].breed) return;
    if (++steps_near_mark_ < stuck_steps || wriggle_steps_ > 0 || steps_near_mark_ % (stuck_steps / 2) != 0) return;
    const vec3 meant = unit(across(corner_ - runner.body.feet, runner.body.up));
    const float angle = std::uniform_real_distribution(-180.0F, 180.0F)(random_);
    wriggle_way_ =
        steps_near_mark_ == stuck_steps && !legs_.empty() ? meant : runner.frame * sim::Aim{angle, 0}.direction();
    wriggle_steps_ = 18;
    if (!legs_.empty())
        area_grudges_s_[legs_.front().corridor[std::min<std::size_t>(1, legs_.front().corridor.size() - 1)]] += 0.7F;
    legs_.clear();
}

Intent Navigator::wriggle(const sim::Match& match) {
    const sim::Body& body = match.players()[seat_].runner.body;
    --wriggle_steps_;
    // Until it is desperate, it won't throw itself off a ledge.
    const bool floor_ahead =
        match.world().collision().ray(body.centre() + wriggle_way_ * 1.2F, -body.up, 3).entity.has_value();
    Intent intent{.wish = floor_ahead || steps_near_mark_ > hopeless_steps / 3 ? wriggle_way_ * 0.5F
                                                                               : -wriggle_way_ * 0.5F};
    intent.buttons.jump = wriggle_steps_ == 15;
    intent.buttons.restart = steps_near_mark_ > hopeless_steps;
    return intent;
}

}  // namespace footfall::bots
