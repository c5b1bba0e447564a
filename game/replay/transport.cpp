#include "game/replay/transport.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/client/drawing/models.hpp"
#include "game/client/screens/widgets.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::replay {
namespace {

using glm::vec2;
namespace ink = client::ink;

constexpr double skip_s = 5;
constexpr double caption_s = 4;

bool pressed(ImGuiKey key) { return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key)); }

void take_keys(const Recording& recording, Playhead& head) {
    if (pressed(ImGuiKey_LeftArrow)) head.t -= skip_s;
    if (pressed(ImGuiKey_RightArrow)) head.t += skip_s;
    if (pressed(ImGuiKey_Home)) head.t = recording.first_s;
    if (pressed(ImGuiKey_UpArrow)) head.speed = std::min(head.speed + 1, speeds.size() - 1);
    if (pressed(ImGuiKey_DownArrow) && head.speed > 0) --head.speed;
    if (pressed(ImGuiKey_Tab)) head.track = (head.track + 1) % recording.tracks.size();
}

void show_timeline(const Recording& recording, Playhead& head) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::SliderScalar("##time", ImGuiDataType_Double, &head.t, &recording.first_s, &recording.last_s, "",
                        ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    const float inset = ImGui::GetStyle().GrabMinSize / 2 + 2;
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    for (const Caption& caption : recording.captions) {
        if (caption.track != head.track) continue;
        const auto share =
            static_cast<float>((caption.t - recording.first_s) / std::max(recording.last_s - recording.first_s, 1e-3));
        const float x = glm::mix(from.x + inset, to.x - inset, share);
        ImGui::GetWindowDrawList()->AddLine({x, from.y + 7}, {x, to.y - 7},
                                            caption.kind == "death" ? ink::red : ink::muted, 2);
    }
}

template <class Value>
const Value* latest(const std::map<double, Value>& values, double t) {
    const auto next = values.upper_bound(t);
    return next == values.begin() ? nullptr : &std::prev(next)->second;
}

}  // namespace

glm::vec3 colour_of(const Recording& recording, std::size_t track) {
    return recording.tracks[track].actor.role == session::role::enemy ? glm::vec3(0.85, 0.15, 0.12)
                                                                      : client::seat_colour(track);
}

void show_transport(const Recording& recording, Playhead& head) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y - 12}, ImGuiCond_Always, {0.5F, 1});
    ImGui::SetNextWindowSize({screen.x - 24, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(14, 10));
    ImGui::Begin("transport", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar();
    take_keys(recording, head);
    if (client::button(head.playing ? "Pause###play" : "Play###play", 80, true) || pressed(ImGuiKey_Space)) {
        head.playing = !head.playing;
        if (head.t >= recording.last_s) head.t = recording.first_s;
    }
    ImGui::SameLine();
    if (client::button(fmt::format("{}\u00d7###speed", speeds[head.speed]).c_str(), 68))
        head.speed = (head.speed + 1) % speeds.size();
    ImGui::SameLine();
    if (client::button(head.free_camera ? "Their eyes###camera" : "Free camera###camera", 124) ||
        ImGui::IsKeyPressed('F', false))
        head.free_camera = !head.free_camera;
    ImGui::SameLine();
    if (client::button("Next actor", 110)) head.track = (head.track + 1) % recording.tracks.size();
    ImGui::SameLine();
    ImGui::Text("%.1f of %.0f s", head.t, recording.last_s);
    ImGui::SameLine(560);
    show_timeline(recording, head);
    client::paragraph(
        head.free_camera
            ? "W A S D move, E and Q rise and sink, the right button looks.   F their eyes   Space pause   Left, Right "
              "seek   Esc quit"
            : "Space pause   Left, Right seek   Up, Down speed   Tab next actor   F free camera   Esc quit");
    ImGui::End();
    head.t = std::clamp(head.t, recording.first_s, recording.last_s);
}

void show_captions(const client::Canvas& canvas, const Recording& recording, const Playhead& head) {
    const Track& track = recording.tracks[head.track];
    const bool there = recording.pose(head.track, head.t).has_value();
    canvas.label({canvas.size().x - 20, 20}, {1, 0},
                 fmt::format("Replay of {:.40}, build {:.20}", recording.session.level, recording.session.build),
                 client::text_size::small, ink::muted);
    const float width = canvas
                            .label({20, 20}, {}, fmt::format("{:.40}", track.actor.name), client::text_size::usual,
                                   ink::dark, ink::of(colour_of(recording, head.track)))
                            .x;
    std::string status = there ? "" : "not in play  ";
    if (const double* health = there ? latest(track.health, head.t) : nullptr)
        status += fmt::format("health {:.0f}  ", std::ceil(*health));
    if (const std::string* weapon = there ? latest(track.weapons, head.t) : nullptr)
        status += fmt::format("{:.30}  ", *weapon);
    if (!status.empty()) canvas.label({26 + width, 20}, {}, status.substr(0, status.size() - 2));
    if (there && !head.free_camera) {
        canvas.dot(canvas.size() / 2.0F, 3.5F, ink::panel);
        canvas.dot(canvas.size() / 2.0F, 2, ink::white);
    }
    float down = 62;
    for (auto caption = std::ranges::upper_bound(recording.captions, head.t, {}, &Caption::t);
         caption != recording.captions.begin() && down < 260;) {
        if (head.t - (--caption)->t > caption_s) break;
        down += 4 + canvas
                        .label({20, down}, {}, caption->text, client::text_size::small,
                               caption->track == head.track ? ink::white : ink::muted)
                        .y;
    }
}

}  // namespace footfall::replay
