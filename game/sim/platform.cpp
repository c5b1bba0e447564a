#include "game/sim/platform.hpp"

namespace footfall::sim {

Platform::Platform(const Route& route) : route_(&route), offset_(route.stops.front().offset) {
    if (route.starts == Route::Starts::at_once) wait_s_ = std::max(route.stops.front().wait_s, 0.0F);
}

bool Platform::trigger() {
    const bool at_rest = !moving_ && wait_s_ < 0;
    if (route_->loops ? at_rest : goal_ == 0 || route_->toggles) {
        leave();
        return at_rest;
    }
    // Someone is still in the doorway, or on the lift.
    if (!moving_ && !route_->loops && route_->starts != Route::Starts::when_touched)
        wait_s_ = route_->stops[goal_].wait_s;
    return false;
}

vec3 Platform::next_offset() const {
    const vec3 goal = route_->stops[goal_].offset;
    const float stride_m = route_->speed_m_s * step_s;
    return glm::distance(goal, offset_) <= stride_m ? goal : offset_ + unit(goal - offset_) * stride_m;
}

void Platform::step(bool blocked) {
    velocity_ = {};
    if (!moving_) {
        if (wait_s_ >= 0 && (wait_s_ -= step_s) < 0) leave();
    } else if (!blocked) {
        velocity_ = (next_offset() - offset_) / step_s;
        offset_ = next_offset();
        moving_ = offset_ != route_->stops[goal_].offset;
        wait_s_ = route_->stops[goal_].wait_s;
    } else if (!route_->loops && route_->stops.back().wait_s >= 0) {
        leave();  // One that would never come back keeps pressing instead.
    }
}

void Platform::leave() {
    goal_ = (goal_ + 1) % route_->stops.size();
    moving_ = true;
}

}  // namespace footfall::sim
