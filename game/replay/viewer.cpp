#include "game/replay/viewer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/client/display.hpp"
#include "game/client/drawing/cameras.hpp"
#include "game/client/drawing/models.hpp"
#include "game/client/input/seats.hpp"
#include "game/replay/transport.hpp"
#include "schema/session/error.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::replay {
namespace {

using client::Action;
using glm::vec3;

constexpr float flying_m_s = 12;
/// The analyzer asks for a few seconds before an event, which may be before the start.
constexpr double slack_s = 10;

class Viewer {
public:
    Viewer(const Recording& recording, const Playhead& head, const client::Settings& settings)
        : recording_(recording),
          settings_(settings),
          head_(head),
          display_("Footfall replay: " + recording.session.level) {
        display_.renderer.set_level(recording.level);
        display_.restart_clock();
    }

    /// Returns false once it has been closed.
    bool show_frame() {
        display_.begin_frame(true, settings_);
        const auto frame_s = static_cast<float>(std::min(display_.frame_s, 0.25));
        seats_.update(display_.devices, settings_, frame_s);
        if (head_.playing) head_.t += frame_s * speeds[head_.speed];
        head_.playing = head_.playing && head_.t < recording_.last_s;
        const bool was_free = head_.free_camera;
        show_transport(recording_, head_);
        move_camera(frame_s, was_free);
        pose_cast();
        display_.renderer.begin_frame(display_.pixels, settings_.quality, cast_,
                                      static_cast<float>(head_.t - recording_.first_s));
        display_.renderer.draw(client::first_person_camera(eye_, display_.whole(), {settings_.field_of_view_deg}),
                               {.unseen = head_.free_camera ? std::nullopt : std::optional(head_.track)});
        display_.renderer.end_frame();
        show_captions(client::Canvas(display_.whole(), display_.gui.scale()), recording_, head_);
        display_.end_frame();
        return !display_.window.closed() && !seats_.anyone_pressed(Action::pause);
    }

private:
    void move_camera(float frame_s, bool was_free) {
        const client::Hands hands = seats_.take_hands(0);
        if (!head_.free_camera) {
            // While the actor is dead, the view stays where they last were.
            const std::vector<Track::Moment>& moments = recording_.tracks[head_.track].moments;
            const auto next = std::ranges::upper_bound(moments, head_.t, {}, &Track::Moment::t);
            for (const double t : {(next == moments.begin() ? next : std::prev(next))->t, head_.t}) {
                if (const auto pose = recording_.pose(head_.track, t)) eye_ = pose->runner;
            }
            return;
        }
        // It starts over their shoulder, and not inside their head.
        if (!was_free) eye_.body.feet += vec3(0, 0, 0.7F) - eye_.ahead() * 2.0F;
        if (hands.buttons.aim || seats_.pad_of(0)) eye_.aim = eye_.aim.turned(client::Controls::turn_for(hands.mouse));
        const bool seeking = ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_LeftArrow)) ||
                             ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_RightArrow)) ||
                             ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_UpArrow)) ||
                             ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_DownArrow));
        const vec3 way = eye_.look() * hands.keys.y + eye_.right() * hands.keys.x + vec3(0, 0, hands.buttons.lean);
        if (!seeking) eye_.body.feet += way * (flying_m_s * (hands.buttons.sprint ? 3.0F : 1.0F) * frame_s);
    }

    void pose_cast() {
        cast_.moving.clear();
        cast_.translucent.clear();
        cast_.figures.resize(recording_.tracks.size());
        for (std::size_t track = 0; track < recording_.tracks.size(); ++track) {
            cast_.figures[track].first = static_cast<int>(cast_.moving.size());
            if (const auto pose = recording_.pose(track, head_.t)) {
                const sim::Weapon::Look gun;
                client::add_figure(cast_.moving, client::figure_pose(pose->runner, pose->stride_m),
                                   colour_of(recording_, track),
                                   recording_.tracks[track].weapons.empty() ? nullptr : &gun,
                                   recording_.tracks[track].actor.role == session::role::enemy);
            }
            cast_.figures[track].second = static_cast<int>(cast_.moving.size());
        }
        const bool dead = !head_.free_camera && !recording_.pose(head_.track, head_.t);
        const std::vector<client::Effect>& effects = recording_.effects;
        for (auto effect =
                 std::ranges::lower_bound(effects, head_.t - client::longest_effect_s, {}, &client::Effect::at_s);
             effect != effects.end() && effect->at_s <= head_.t; ++effect) {
            // The burst of one's own death would fill the screen.
            if (!dead || glm::distance(effect->place, eye_.body.centre()) > 2)
                client::add_effect(cast_, *effect, head_.t);
        }
    }

    const Recording& recording_;
    const client::Settings& settings_;
    Playhead head_;
    client::Display display_;
    client::Seats seats_;
    client::Cast cast_;
    sim::Runner eye_;
};

}  // namespace

void watch(const Request& request, const client::Settings& settings, const std::function<bool()>& interrupted) {
    const Recording recording = load_recording(request.file, request.session);
    const double at_s = request.at_s.value_or(recording.first_s);
    if (at_s < recording.first_s - slack_s || at_s > recording.last_s + slack_s)
        throw session::FileError(request.file,
                                 fmt::format("the session runs from {:.1f} to {:.1f} s, and has no second {}",
                                             recording.first_s, recording.last_s, at_s));
    Viewer viewer(recording, {.t = at_s, .track = recording.find_track(request.actor)}, settings);
    while (!interrupted() && viewer.show_frame()) {
    }
}

}  // namespace footfall::replay
