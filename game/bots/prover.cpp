#include "game/bots/prover.hpp"

#include <algorithm>
#include <utility>

namespace footfall::bots {
namespace {

constexpr std::size_t targets_a_rim = 3;
/// With this much to spare either way, a take-off is as good as safe.
constexpr int ample_steps = 14;

}  // namespace

Prover::Prover(const Atlas& atlas, const sim::Arena& arena)
    : atlas_(atlas),
      sprint_m_s_(std::max(arena.tuning.ground.sprint_speed_m_s, 0.1F)),
      trial_(atlas, arena),
      planner_(atlas, arena, trial_.world()),
      search_(atlas, sprint_m_s_) {}

bool Prover::saves_time(const Place& from, const Place& to, Move move, float seconds) {
    if (!atlas_.areas[to.area].reachable) return true;
    if (last_resort(move)) return false;
    if (std::exchange(searched_, {from.point, atlas_.links.size()}) != std::pair(from.point, atlas_.links.size()))
        search_.begin(from);
    return !search_.reaches(to, (move > Move::jump && move != Move::ride ? 2.2F : 1.4F) * seconds + 0.7F);
}

bool Prover::worth_trying(const Rim& from, const Rim& to, Move move) {
    return saves_time(from.place, to.place, move,
                      glm::distance(from.place.point, to.place.point) / sprint_m_s_ + 0.55F);
}

std::vector<Prover::Candidate> Prover::leaps_from(const Rim& from, const Leap& leap, std::span<const Rim> rims) {
    std::vector<Candidate> candidates;
    if (!planner_.allowed(leap.move)) return candidates;
    for (const Rim* to : planner_.in_reach(from, leap, rims)) {
        const auto near = [&](const Candidate& other) {
            return glm::distance(other.to->place.point, to->place.point) < 2.5F;
        };
        if (std::ranges::any_of(candidates, near) || !worth_trying(from, *to, leap.move)) continue;
        if (const auto link = planner_.plan(from, *to, leap.move)) candidates.push_back({&from, to, *link});
        if (candidates.size() == targets_a_rim) break;
    }
    return candidates;
}

std::optional<Link> Prover::prove_drop(const Rim& rim) {
    if (!rim.open) return {};
    const vec3 beyond = rim.place.point + rim.outwards * 1.6F;
    const float fall_m = trial_.world().collision().ray(beyond + rim.up, -rim.up, 60).distance_m - 1;
    const vec3 target = beyond - rim.up * fall_m;
    const auto below = atlas_.ground_of(rim.place.area).nearest(target, 0.6F, 0.6F);
    if (below && !saves_time(rim.place, *below, Move::run, 0.3F + 0.25F * std::sqrt(std::max(fall_m, 0.0F)))) return {};
    return trial_.attempt(link_from(atlas_, rim, target, Move::run, sprint_m_s_ * 0.7F));
}

std::optional<Link> Prover::lands(const Link& link, vec3 up, float late_s) {
    const auto result = trial_.attempt(link, late_s);
    if (!result || result->thrown) return result;
    // A chimney may be left on either side.
    const vec3 miss = result->end.point - link.target;
    return glm::length(miss) < (link.move == Move::chimney ? 6 : 2.5F) && std::abs(glm::dot(miss, up)) < 1.5F
               ? result
               : std::nullopt;
}

float Prover::limit_s(const Link& link, vec3 up, float from_s, float direction) {
    int good = 0;
    int bad = ample_steps + 1;
    // Only a tight jump needs its limit to the step.
    for (int steps = ample_steps / 2; bad - good > 1 + good / 2; steps = (good + bad) / 2)
        (lands(link, up, from_s + direction * static_cast<float>(steps) * sim::step_s) ? good : bad) = steps;
    return from_s + direction * static_cast<float>(good) * sim::step_s;
}

std::optional<Link> Prover::prove_leap(const Candidate& candidate, const Leap& leap) {
    if (!worth_trying(*candidate.from, *candidate.to, leap.move)) return {};
    const Link& link = candidate.link;
    const vec3 up = candidate.from->up;
    float middle_s = 0;
    auto proved = lands(link, up, middle_s);
    // The longest jumps leave from thin air, just past the edge.
    for (const float steps : {4.0F, 7.0F}) {
        if (proved || leap.most_share < 1 || leap.move != Move::jump) break;
        middle_s = steps * sim::step_s;
        proved = lands(link, up, middle_s);
    }
    if (!proved || leap.most_share < 0.5F || !saves_time(proved->start, proved->end, leap.move, proved->seconds))
        return proved;
    const float earliest_s = limit_s(link, up, middle_s, -1);
    const float latest_s = limit_s(link, up, middle_s, 1);
    if (earliest_s == latest_s) return {};
    proved->leeway_s = (latest_s - earliest_s + sim::step_s) / 2;
    proved->take_off +=
        sim::unit(sim::across(link.target - link.take_off, up)) * (link.speed_m_s * (earliest_s + latest_s) / 2);
    return proved;
}

}  // namespace footfall::bots
