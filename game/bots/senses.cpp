#include "game/bots/senses.hpp"

#include <algorithm>
#include <utility>

namespace footfall::bots {
namespace {

using Kind = sim::Event::Kind;

constexpr std::int64_t steps_between_glances = 6;
/// The cosine of half the angle of view.
constexpr float view_edge = 0.45F;
constexpr float sight_m = 70;
constexpr float sight_of_invisible_m = 4;
constexpr float shot_earshot_m = 35;
constexpr float footstep_earshot_m = 9;

std::span<const Place> spots_near(const Atlas& atlas, vec3 point, float reach_m) {
    const auto x_of = [](const Place& spot) { return spot.point.x; };
    return {std::ranges::lower_bound(atlas.spots, point.x - reach_m, {}, x_of),
            std::ranges::upper_bound(atlas.spots, point.x + reach_m, {}, x_of)};
}

}  // namespace

Senses::Senses(const Atlas& atlas, sim::Seat seat, std::uint64_t seed)
    : atlas_(&atlas),
      seat_(seat),
      random_(seed),
      landmarks_(atlas.landmarks.size()),
      spots_seen_(atlas.spots.size()),
      visits_(atlas.spots.size()) {}

void Senses::take_in(const sim::Match& match) {
    listen(match);
    if (foe_ && !match.players()[foe_->seat].in_play()) forget_foes();
    if ((match.steps() + static_cast<std::int64_t>(seat_)) % steps_between_glances != 0) return;
    look_for_foes(match);
    if (!match.players()[seat_].breed) look_at_landmarks(match);
    look_at_ground(match);
}

void Senses::forget_foes() {
    foe_.reset();
    trace_.reset();
}

bool Senses::sees(const sim::Match& match, vec3 point) const {
    const sim::Runner& self = match.players()[seat_].runner;
    const vec3 direction = sim::unit(point - self.eye());
    const float distance_m = glm::distance(point, self.eye());
    if (distance_m < 1) return true;
    return distance_m < sight_m && glm::dot(direction, self.look()) > view_edge &&
           !match.world().collision().ray(self.eye(), direction, distance_m).entity;
}

void Senses::listen(const sim::Match& match) {
    const vec3 feet = match.players()[seat_].runner.body.feet;
    for (const sim::Event& event : match.events()) {
        const bool heard = event.kind == Kind::shot && glm::distance(event.feet, feet) < shot_earshot_m;
        const bool felt = event.kind == Kind::hit && event.other == seat_;
        const bool nearer = !trace_ || match.steps() - trace_->step > sim::steps_per_second ||
                            glm::distance(event.feet, feet) < glm::distance(trace_->feet, feet);
        if ((felt || (heard && nearer)) && !foe_ && match.hostile(seat_, event.seat))
            trace_ = {event.feet, match.steps()};
    }
}

void Senses::look_for_foes(const sim::Match& match) {
    const vec3 feet = match.players()[seat_].runner.body.feet;
    const auto before = std::exchange(foe_, std::nullopt);
    float nearest_m = sight_m;
    for (sim::Seat seat = 0; seat < match.players().size(); ++seat) {
        const sim::Player& other = match.players()[seat];
        if (!other.in_play() || !match.hostile(seat_, seat)) continue;
        const sim::Body& body = other.runner.body;
        const bool same = before && before->seat == seat;
        // It stays on one foe unless another is much nearer.
        const float distance_m = glm::distance(body.feet, feet) * (same ? 0.6F : 1);
        if (distance_m >= nearest_m || (other.has(sim::Power::invisibility) && distance_m > sight_of_invisible_m))
            continue;
        if (sees(match, body.centre())) {
            nearest_m = distance_m;
            foe_ = same ? *before : Sighting{seat, match.steps()};
            trace_ = {body.feet, match.steps()};
        } else if (!foe_ && distance_m < footstep_earshot_m && body.ground && !other.runner.crouched &&
                   glm::length(body.velocity) > 2) {
            trace_ = {body.feet, match.steps()};
        }
    }
}

void Senses::look_at_landmarks(const sim::Match& match) {
    for (std::size_t left = std::min<std::size_t>(landmarks_.size(), 6); left > 0; --left) {
        next_landmark_ = (next_landmark_ + 1) % landmarks_.size();
        const Landmark& landmark = atlas_->landmarks[next_landmark_];
        Memory& memory = landmarks_[next_landmark_];
        const sim::Item* const item = landmark.item();
        if (memory.seen && item == nullptr) continue;
        // A switch is solid, so it is seen by the air before it.
        const vec3 eye = match.players()[seat_].runner.eye();
        const sim::Bounds around = landmark.bounds.grown(vec3(0.2F));
        if (!sees(match, landmark.volume == nullptr ? glm::clamp(eye, around.min, around.max)
                                                    : landmark.bounds.centre() + vec3(0, 0, 0.2F)))
            continue;
        memory.seen = true;
        if (item != nullptr && !match.world().active(*landmark.volume))
            memory.back_at = std::max(memory.back_at, match.steps() + sim::steps_in(item->return_s / 3));
    }
}

void Senses::look_at_ground(const sim::Match& match) {
    const sim::Body& body = match.players()[seat_].runner.body;
    const bool run = match.rules().mode == sim::Mode::run;
    // Looking for the way on, it has no need to tread every corner of a place that it has passed through.
    const float near_m = run ? 4.5F : 1.4F;
    for (const Place& spot : spots_near(*atlas_, body.feet, near_m)) {
        const vec3 offset = spot.point - body.feet;
        const auto index = static_cast<std::size_t>(&spot - atlas_->spots.data());
        if (glm::length(offset) > near_m || std::abs(glm::dot(offset, body.up)) > 1 || (run && !body.ground)) continue;
        if (!run || visits_[index] ||
            !match.world().collision().ray(body.centre(), sim::unit(offset), glm::length(offset)).entity)
            visits_[index] = match.steps();
    }
    const std::span<const Place> around = spots_near(*atlas_, body.feet, 30);
    for (int look = 0; run && look < 24 && !around.empty(); ++look) {
        const Place& spot = around[random_() % around.size()];
        const auto index = static_cast<std::size_t>(&spot - atlas_->spots.data());
        if (!spots_seen_[index] && sees(match, spot.point + atlas_->ground_of(spot.area).stance().up))
            spots_seen_[index] = true;
    }
}

}  // namespace footfall::bots
