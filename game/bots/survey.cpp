#include "game/bots/survey.hpp"

#include <algorithm>
#include <deque>
#include <future>

#include "game/bots/prover.hpp"
#include "game/bots/reach.hpp"

namespace footfall::bots {
namespace {

using sim::across;
using sim::unit;

/// Easiest first, so that a gap gets the easiest link that crosses it.
constexpr std::array leaps{Leap{Move::jump, 0, 0.4F},       Leap{Move::jump, 0.4F, 0.7F},  Leap{Move::jump, 0.7F, 1},
                           Leap{Move::dash_jump, 0.5F, 1},  Leap{Move::wall_run, 0.3F, 1}, Leap{Move::chimney},
                           Leap{Move::rocket_jump, 0, 0.5F}};

/// These don't depend on the number of cores, so that every machine finds the same links.
constexpr std::size_t lanes = 4;
constexpr std::size_t trials_a_batch = 64;

class Survey {
public:
    Survey(Atlas& atlas, const sim::Arena& arena)
        : atlas_(atlas),
          arena_(arena),
          first_(provers_.emplace_back(atlas, arena)),
          rims_(rims_of(atlas, arena, first_.trial().world())),
          stage_of_(rims_.size()) {
        while (provers_.size() < lanes) provers_.emplace_back(atlas, arena);
        throwers_.reserve(atlas.grounds.size());
        for (const Ground& ground : atlas.grounds) throwers_.push_back(throwers_of(arena, ground.stance()));
    }

    void run() {
        std::vector<sim::Spot> spots = arena_.layout.spawns;
        if (arena_.layout.start) spots.push_back(*arena_.layout.start);
        std::vector<AreaId> spawns;
        for (const sim::Spot& spot : spots) {
            if (const auto place = first_.trial().settle(spot)) {
                spawns.push_back(place->area);
            } else if (std::ranges::count(atlas_.bad_spawns, spot.feet) == 0) {
                atlas_.bad_spawns.push_back(spot.feet);
            }
        }
        for (const AreaId spawn : spawns) spread_reach(atlas_, spawn);
        // Whenever new ground is reached, its rims catch up with the easy moves before anyone tries a harder one.
        for (std::size_t stage = 0; stage <= leaps.size();) stage = run_stage(stage) ? 0 : stage + 1;
        drop_needless_links(atlas_, spawns, optional_links_);
        mark_dead_ends(atlas_, spawns);
        mark_traffic(atlas_, spawns, first_.sprint_m_s());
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
            try_leaps(due, leaps[stage - 1]);
            return !due.empty();
        }
        for (const Rim* rim : due) try_throwers(*rim);
        for (const Rim* rim : due) try_rides(*rim);
        prove_and_keep(due.size(), [&](Prover& prover, std::size_t index) { return prover.prove_drop(*due[index]); });
        return !due.empty();
    }

    [[nodiscard]] bool all_landmarks_reached() const {
        return std::ranges::all_of(
            atlas_.landmarks, [&](const Landmark& landmark) { return !landmark.place || reachable(atlas_, landmark); });
    }

    /// Calls `work(prover, index)` for each index, on several threads.
    void in_lanes(std::size_t count, const auto& work) {
        std::array<std::future<void>, lanes> running;
        for (std::size_t lane = 0; lane < std::min(lanes, count); ++lane) {
            running[lane] = std::async(std::launch::async, [&, lane] {
                for (std::size_t index = lane; index < count; index += lanes) work(provers_[lane], index);
            });
        }
        for (std::size_t lane = 0; lane < std::min(lanes, count); ++lane) running[lane].get();
    }

    /// A batch at a time, as each link that is kept makes some later trials needless.
    void prove_and_keep(std::size_t count, const auto& prove) {
        const std::size_t batch = std::clamp(count / 32, lanes, trials_a_batch);
        for (std::size_t first = 0; first < count; first += batch) {
            std::vector<std::optional<Link>> proved(std::min(batch, count - first));
            in_lanes(proved.size(),
                     [&](Prover& prover, std::size_t index) { proved[index] = prove(prover, first + index); });
            for (const auto& link : proved) keep(link);
        }
    }

    bool keep(const std::optional<Link>& link) {
        if (!link || !first_.saves_time(link->start, link->end, link->move, link->seconds)) return false;
        if (last_resort(link->move)) optional_links_.push_back(atlas_.links.size());
        atlas_.areas[link->start.area].links.push_back(atlas_.links.size());
        atlas_.links.push_back(*link);
        spread_reach(atlas_, link->end.area);
        return true;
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
                              move, first_.sprint_m_s() * 0.7F);
                keep(first_.trial().attempt(link));
                if (const auto apex = first_.trial().apex()) {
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
            if (!first_.saves_time(link.start, rim->place, Move::run, 1.3F)) continue;
            link.then_target = landing_on(atlas_, *rim, apex);
            if (!keep(first_.trial().attempt(link)) && ++failures == 4) return;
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
                if (!beside(to, route, leave_at) || !first_.saves_time(rim.place, to.place, Move::ride, seconds))
                    continue;
                Link link =
                    link_from(atlas_, rim, route.bounds.centre() + board_at, Move::ride, first_.sprint_m_s() * 0.7F);
                link.target = landing_on(atlas_, to, middle);
                link.ride = {route.entity, board_at, leave_at};
                if (!keep(first_.trial().attempt(link)) && ++failures == 2) break;
            }
        }
    }

    void try_leaps(std::span<const Rim* const> due, const Leap& leap) {
        std::vector<std::vector<Prover::Candidate>> by_rim(due.size());
        in_lanes(due.size(), [&](Prover& prover, std::size_t index) {
            by_rim[index] = prover.leaps_from(*due[index], leap, rims_);
        });
        std::vector<Prover::Candidate> all;
        for (const auto& some : by_rim) all.insert(all.end(), some.begin(), some.end());
        std::ranges::stable_sort(all, {}, [](const Prover::Candidate& one) {
            return glm::distance(one.from->place.point, one.to->place.point);
        });
        prove_and_keep(all.size(),
                       [&](Prover& prover, std::size_t index) { return prover.prove_leap(all[index], leap); });
    }

    Atlas& atlas_;
    const sim::Arena& arena_;
    std::deque<Prover> provers_;
    Prover& first_;  ///< For all that is done one at a time.
    std::vector<Rim> rims_;
    std::vector<std::size_t> stage_of_;
    std::vector<std::vector<sim::Volume>> throwers_;  ///< For each ground.
    std::vector<std::size_t> optional_links_;
};

}  // namespace

void survey(Atlas& atlas, const sim::Arena& arena) { Survey(atlas, arena).run(); }

}  // namespace footfall::bots
