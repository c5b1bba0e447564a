#include "game/bots/survey.hpp"

#include <utility>

#include <algorithm>

#include "game/bots/leaps.hpp"
#include "game/bots/reach.hpp"
#include "game/bots/search.hpp"
#include "game/bots/trial.hpp"

namespace footfall::bots {
namespace {

using sim::across;
using sim::unit;

/// Easiest first, so that a gap gets the easiest link that crosses it.
constexpr std::array leaps{Leap{Move::jump, 0, 0.4F},       Leap{Move::jump, 0.4F, 0.7F},  Leap{Move::jump, 0.7F, 1},
                           Leap{Move::dash_jump, 0.5F, 1},  Leap{Move::wall_run, 0.3F, 1}, Leap{Move::chimney},
                           Leap{Move::rocket_jump, 0, 0.5F}};

constexpr std::size_t targets_a_rim = 3;
constexpr float furthest_walk_s = 9;

/// These two are kept only where a landmark can't be reached without them.
bool last_resort(Move move) { return move == Move::chimney || move == Move::rocket_jump; }

class Survey {
public:
    Survey(Atlas& atlas, const sim::Arena& arena)
        : atlas_(atlas),
          arena_(arena),
          sprint_m_s_(std::max(arena.tuning.ground.sprint_speed_m_s, 0.1F)),
          trial_(atlas, arena),
          planner_(atlas, arena, trial_.world()),
          rims_(rims_of(atlas, arena, trial_.world())),
          search_(atlas, sprint_m_s_),
          stage_of_(rims_.size()) {
        throwers_.reserve(atlas.grounds.size());
        for (const Ground& ground : atlas.grounds) throwers_.push_back(throwers_of(arena, ground.stance()));
    }

    void run() {
        std::vector<sim::Spot> spots = arena_.layout.spawns;
        if (arena_.layout.start) spots.push_back(*arena_.layout.start);
        std::vector<AreaId> spawns;
        for (const sim::Spot& spot : spots) {
            if (const auto place = trial_.settle(spot)) spawns.push_back(place->area);
        }
        for (const AreaId spawn : spawns) spread_reach(atlas_, spawn);
        // Whenever new ground is reached, its rims catch up with the easy moves before anyone tries a harder one.
        for (std::size_t stage = 0; stage <= leaps.size();) stage = run_stage(stage) ? 0 : stage + 1;
        drop_needless_links(atlas_, spawns, optional_links_);
        mark_dead_ends(atlas_, spawns);
        mark_traffic(atlas_, spawns, sprint_m_s_);
    }

private:
    /// Stage 0 is all that needs no leap. Returns whether any rim was due for it.
    bool run_stage(std::size_t stage) {
        if (stage > 0 && last_resort(leaps[stage - 1].move) && all_landmarks_reached()) return false;
        std::vector<const Rim*> due;
        for (std::size_t index = 0; index < rims_.size(); ++index) {
            if (stage_of_[index] != stage || !atlas_.areas[rims_[index].place.area].reachable) continue;
            ++stage_of_[index];
            due.push_back(&rims_[index]);
        }
        if (stage > 0) {
            if (planner_.allowed(leaps[stage - 1].move)) try_leaps(due, leaps[stage - 1]);
            return !due.empty();
        }
        for (const Rim* rim : due) try_throwers(*rim);
        for (const Rim* rim : due) try_rides(*rim);
        for (const Rim* rim : due) try_drop(*rim);
        return !due.empty();
    }

    [[nodiscard]] bool all_landmarks_reached() const {
        return std::ranges::all_of(
            atlas_.landmarks, [&](const Landmark& landmark) { return !landmark.place || reachable(atlas_, landmark); });
    }

    /// Whether a link of this length would save enough over the ways that there already are.
    bool saves_time(const Place& from, const Place& to, Move move, float seconds) {
        if (last_resort(move)) return !atlas_.areas[to.area].reachable;
        if (std::exchange(searched_, {from.point, atlas_.links.size()}) != std::pair(from.point, atlas_.links.size()))
            search_.run(from, furthest_walk_s, {});
        return search_.seconds_to(to) > (move > Move::jump && move != Move::ride ? 2.2F : 1.4F) * seconds + 0.7F;
    }

    bool keep(const std::optional<Link>& link) {
        if (!link || !saves_time(link->start, link->end, link->move, link->seconds)) return false;
        if (last_resort(link->move)) optional_links_.push_back(atlas_.links.size());
        atlas_.areas[link->start.area].links.push_back(atlas_.links.size());
        atlas_.links.push_back(*link);
        spread_reach(atlas_, link->end.area);
        return true;
    }

    void try_drop(const Rim& rim) {
        if (!rim.open) return;
        const vec3 beyond = rim.place.point + rim.outwards * 1.6F;
        const float fall_m = trial_.world().collision().ray(beyond + rim.up, -rim.up, 60).distance_m - 1;
        const vec3 target = beyond - rim.up * fall_m;
        const auto below = atlas_.ground_of(rim.place.area).nearest(target, 0.6F, 0.6F);
        if (below && !saves_time(rim.place, *below, Move::run, 0.3F + 0.25F * std::sqrt(std::max(fall_m, 0.0F))))
            return;
        keep(trial_.attempt(link_from(atlas_, rim, target, Move::run, sprint_m_s_ * 0.7F)));
    }

    void try_throwers(const Rim& rim) {
        const sim::Capsule body{rim.place.point, rim.up, arena_.tuning.body.radius_m + 0.9F,
                                arena_.tuning.body.height_m + 1.3F};
        for (const sim::Volume& thrower : throwers_[atlas_.areas[rim.place.area].ground]) {
            if (!thrower.bounds.touches(body.bounds())) continue;
            const vec3 middle = thrower.bounds.centre();
            const vec3 inwards = unit(across(middle - rim.place.point, rim.up));
            if (glm::dot(inwards, rim.outwards) < 0.5F) continue;
            for (const Move move : {Move::run, Move::jump}) {
                const Link link =
                    link_from(atlas_, rim, rim.place.point + across(middle - rim.place.point, rim.up) + inwards * 0.5F,
                              move, sprint_m_s_ * 0.7F);
                keep(trial_.attempt(link));
                if (const auto apex = trial_.apex()) {
                    if (std::holds_alternative<sim::effect::Push>(thrower.effect)) try_steering(link, *apex);
                    break;
                }
            }
        }
    }

    /// From the top of a throw, a body can steer onto the ledges around it.
    void try_steering(Link link, vec3 apex) {
        std::vector<const Rim*> near;
        for (const Rim& rim : rims_near(rims_, apex, 7)) {
            const vec3 offset = rim.place.point - apex;
            if (rim.open && glm::length(offset) < 7 && glm::dot(offset, rim.up) < 1.5F &&
                glm::dot(offset, rim.outwards) < 0)
                near.push_back(&rim);
        }
        std::ranges::stable_sort(near, {}, [&](const Rim* rim) { return glm::distance(rim->place.point, apex); });
        for (int failures = 0; const Rim* rim : near) {
            if (!saves_time(link.start, rim->place, Move::run, 1.3F)) continue;
            link.then_target = landing_on(atlas_, *rim, apex);
            if (!keep(trial_.attempt(link)) && ++failures == 4) return;
        }
    }

    /// Whether a rim is level with a platform's top at one of its stops, and a stride from it.
    [[nodiscard]] bool beside(const Rim& rim, const sim::Route& route, vec3 offset) const {
        sim::Bounds top = route.bounds.moved(offset);
        top.min.z = top.max.z;
        return rim.up.z > 0.99F &&
               top.grown({1.1F, 1.1F, arena_.tuning.body.step_height_m + 0.1F})
                   .touches({rim.place.point, rim.place.point}) &&
               glm::dot(unit(top.centre() - rim.place.point), rim.outwards) > 0.75F;
    }

    void try_rides(const Rim& rim) {
        for (const sim::Route& route : arena_.layout.routes) {
            if (!can_be_ridden(arena_, route)) continue;
            for (std::size_t stop = 0; stop < (route.loops ? route.stops.size() : 1); ++stop) {
                if (beside(rim, route, route.stops[stop].offset)) try_ride(rim, route, stop);
            }
        }
    }

    void try_ride(const Rim& rim, const sim::Route& route, std::size_t stop) {
        const vec3 board_at = route.stops[stop].offset;
        for (std::size_t ahead = 1; ahead < std::min<std::size_t>(route.stops.size(), 8); ++ahead) {
            const vec3 leave_at = route.stops[(stop + ahead) % route.stops.size()].offset;
            const vec3 middle = route.bounds.centre() + leave_at;
            const float seconds = glm::distance(board_at, leave_at) / route.speed_m_s + 1;
            for (int failures = 0;
                 const Rim& to : rims_near(rims_, middle, route.bounds.max.x - route.bounds.min.x + 2)) {
                if (!beside(to, route, leave_at) || !saves_time(rim.place, to.place, Move::ride, seconds)) continue;
                Link link = link_from(atlas_, rim, route.bounds.centre() + board_at, Move::ride, sprint_m_s_ * 0.7F);
                link.target = landing_on(atlas_, to, middle);
                link.ride = {route.entity, board_at, leave_at};
                if (!keep(trial_.attempt(link)) && ++failures == 2) break;
            }
        }
    }

    struct Candidate {
        float length_m;
        const Rim* from;
        const Rim* to;
        Link link;
    };

    bool worth_trying(const Rim& from, const Rim& to, Move move) {
        return saves_time(from.place, to.place, move,
                          glm::distance(from.place.point, to.place.point) / sprint_m_s_ + 0.45F);
    }

    void try_leaps(std::span<const Rim* const> due, const Leap& leap) {
        std::vector<Candidate> candidates;
        for (const Rim* from : due) {
            const std::size_t first = candidates.size();
            for (const Rim* to : planner_.in_reach(*from, leap, rims_)) {
                const auto near = [&](const Candidate& other) {
                    return glm::distance(other.to->place.point, to->place.point) < 2.5F;
                };
                if (std::ranges::any_of(std::span(candidates).subspan(first), near) ||
                    !worth_trying(*from, *to, leap.move))
                    continue;
                if (const auto link = planner_.plan(*from, *to, leap.move))
                    candidates.push_back({glm::distance(from->place.point, to->place.point), from, to, *link});
                if (candidates.size() == first + targets_a_rim) break;
            }
        }
        std::ranges::stable_sort(candidates, {}, &Candidate::length_m);
        for (const Candidate& candidate : candidates) {
            if (worth_trying(*candidate.from, *candidate.to, leap.move)) keep(prove(candidate.link, leap));
        }
    }

    /// A leap must work over a spread of take-offs. The link gets the middle of it.
    std::optional<Link> prove(const Link& link, const Leap& leap) {
        const vec3 up = atlas_.ground_of(link.start.area).stance().up;
        const auto lands = [&](float late_s) {
            auto result = trial_.attempt(link, late_s);
            // A chimney may be left on either side.
            const float near_m = leap.move == Move::chimney ? 6 : 2.5F;
            const bool near = result && glm::distance(result->end.point, link.target) < near_m &&
                              std::abs(glm::dot(result->end.point - link.target, up)) < 1.5F;
            return result && (result->thrown || near) ? result : std::nullopt;
        };
        constexpr float tick_s = 0.035F;
        float middle_s = 0;
        auto proved = lands(middle_s);
        // The longest jumps leave from thin air, just past the edge.
        for (const float late_s : {2 * tick_s, 3.5F * tick_s}) {
            if (!proved && leap.most_share == 1 && leap.move == Move::jump) proved = lands(middle_s = late_s);
        }
        if (!proved || leap.most_share < 0.5F || !saves_time(proved->start, proved->end, leap.move, proved->seconds))
            return proved;
        const auto furthest_s = [&](float direction) {
            float late_s = middle_s;
            for (const float stride : {0.5F, 0.5F, 1.0F, 2.0F, 2.0F}) {
                if (!lands(late_s + direction * stride * tick_s)) break;
                late_s += direction * stride * tick_s;
            }
            return late_s;
        };
        const float earliest_s = furthest_s(-1);
        const float latest_s = furthest_s(1);
        if (earliest_s == latest_s) return {};
        proved->leeway_s = (latest_s - earliest_s + sim::step_s) / 2;
        const vec3 along = unit(across(link.target - link.take_off, up));
        proved->take_off += along * (link.speed_m_s * (earliest_s + latest_s) / 2);
        return proved;
    }

    Atlas& atlas_;
    const sim::Arena& arena_;
    float sprint_m_s_;
    Trial trial_;
    LeapPlanner planner_;
    std::vector<Rim> rims_;
    Search search_;
    std::vector<std::size_t> stage_of_;
    std::vector<std::vector<sim::Volume>> throwers_;  ///< For each ground.
    std::vector<std::size_t> optional_links_;
    /// Where the search was last run from, and with how many links.
    std::pair<vec3, std::size_t> searched_{vec3(never_s), 0};
};

}  // namespace

void survey(Atlas& atlas, const sim::Arena& arena) { Survey(atlas, arena).run(); }

}  // namespace footfall::bots
