#pragma once

#include "game/client/drawing/feel.hpp"
#include "game/client/drawing/stagehand.hpp"
#include "game/client/input/controls.hpp"
#include "game/client/screens/hud.hpp"

namespace footfall::client {

/// One person's part of the screen: their cameras, and what their HUD remembers.
class SeatView {
public:
    /// What a frame is drawn from.
    struct Frame {
        const sim::Match& match;
        const Stagehand& stagehand;
        const Settings& settings;
        float between;
        glm::vec2 pending_look;

        [[nodiscard]] double now_s() const { return match.time_s() + static_cast<double>(between * sim::step_s); }
    };

    SeatView(const sim::Match& match, sim::Seat seat, ViewMode view);

    sim::Command command(Hands hands, const sim::Match& match);

    /// Call after every step.
    void observe(const sim::Match& match, std::span<const std::string> names);

    void next_view() { view_ = static_cast<ViewMode>((static_cast<std::size_t>(view_) + 1) % view_names.size()); }
    [[nodiscard]] ViewMode view() const { return view_; }

    /// Shows a line of text for a few seconds of play.
    void announce(std::string notice, double now_s);

    void draw(Renderer& renderer, glm::ivec4 viewport, const Frame& frame) const;
    [[nodiscard]] HudState hud(glm::ivec4 viewport, const Frame& frame) const;

private:
    struct Blow {
        glm::vec3 from{};
        double at_s = 0;
    };

    void observe(const sim::Match& match, const sim::Event& event, std::span<const std::string> names);
    [[nodiscard]] float side_share() const;
    [[nodiscard]] Camera eye_camera(glm::ivec4 viewport, const Frame& frame) const;
    void draw_side(Renderer& renderer, glm::ivec4 viewport, const Frame& frame) const;

    sim::Seat seat_;
    ViewMode view_;
    Controls controls_;
    Feel feel_;
    std::array<glm::vec3, 2> side_focus_{};  ///< At the last two steps.
    double hit_s_ = -1;
    double killed_s_ = -1;
    std::map<sim::Seat, Blow> blows_;
    std::string headline_;
    std::string notice_;
    double notice_ends_s_ = 0;
};

}  // namespace footfall::client
