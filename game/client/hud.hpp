#pragma once

#include <glm/vec2.hpp>
#include <string>

#include "game/sim/match.hpp"

namespace footfall::client {

struct HudState {
    const sim::Player* player = nullptr;
    double time_s = 0;
    float health_share = 1;
    float pain = 0;  ///< From 1 at a hit to 0.
    bool hit_someone = false;
    bool recording_fails = false;
    std::string death_message;
};

/// Everything drawn flat over the view, through Dear ImGui. It must not outlive the window.
class Hud {
public:
    Hud();
    Hud(const Hud&) = delete;
    Hud& operator=(const Hud&) = delete;
    ~Hud();

    static void draw(const HudState& state, glm::ivec2 pixels);
};

}  // namespace footfall::client
