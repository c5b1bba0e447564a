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
    bool under_water = false;
    std::optional<bool> dash_ready;       ///< Empty where there is no dash.
    std::optional<float> crosshair_down;  ///< As a share of the window's height.
    std::optional<float> divider_down;
    std::string headline;  ///< Why the player is out of play.
    std::string notice;
    const char* hint = "";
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
