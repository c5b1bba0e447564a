#include "game/client/screens/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "game/client/drawing/models.hpp"
#include "game/client/screens/canvas.hpp"

namespace footfall::client {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float margin = 20;
constexpr ImU32 armour_ink = IM_COL32(255, 200, 60, 255);
constexpr std::size_t most_score_rows = 9;

void draw_crosshair(const Canvas& canvas, vec2 centre, const HudState& state) {
    const float gap = 4 + state.spread_share * canvas.size().y;
    const auto stroke = [&](vec2 way, float from, float to, ImU32 colour) {
        canvas.line(centre + way * (from - 1), centre + way * (to + 1), ink::panel, 4);
        canvas.line(centre + way * from, centre + way * to, colour, 2);
    };
    if (state.scoped) {
        const float radius = std::min(centre.y, canvas.size().y - centre.y) * 0.9F;
        canvas.arc(centre, radius, 0, 360, ink::dark, 10);
        for (const vec2 way : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)})
            canvas.line(centre + way * 8.0F, centre + way * radius, ink::dark, 1.5F);
    }
    for (const vec2 way : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
        if (!state.scoped) stroke(way, gap, gap + 7, ink::white);
        const vec2 slant = vec2(way.x - way.y, way.x + way.y) * 0.707F;
        if (state.kill > 0 || state.hit > 0)
            stroke(slant, 10, state.kill > 0 ? 24 : 18, state.kill > 0 ? ink::red : ink::white);
    }
    for (const HudState::Threat& threat : state.threats)
        canvas.arc(centre, 95, threat.bearing_deg - 22, threat.bearing_deg + 22,
                   ink::of({1, 0.15, 0.1}, 0.9F * threat.strength), 9);
}

void draw_vitals(const Canvas& canvas, const sim::Match& match, const HudState& state) {
    const sim::Player& player = match.players()[state.seat];
    const sim::Tuning& tuning = match.arena().tuning;
    const float share = player.health / tuning.health.full;
    const ImU32 colour = share < 0.3F ? ink::red : ink::white;
    const vec2 corner(margin, canvas.size().y - margin - 62);
    canvas.box(corner, corner + vec2(220, 62), ink::panel);
    canvas.text(corner + vec2(12, 24), {0, 0.5F}, fmt::format("{:.0f}", std::ceil(player.health)), text_size::large,
                colour);
    canvas.bar(corner + vec2(12, 47), corner + vec2(208, 54), share, colour);
    if (player.armour > 0)
        canvas.text(corner + vec2(208, 26), {1, 0.5F}, fmt::format("{:.0f} armour", std::ceil(player.armour)),
                    text_size::usual, armour_ink);

    vec2 next = corner - vec2(0, 6);
    if (tuning.dash.on) {
        const float charge = player.runner.since_dash_s / std::max(tuning.dash.cooldown_s, 1e-3F);
        canvas.box(next - vec2(0, 26), next + vec2(220, 0), ink::panel);
        canvas.text(next + vec2(12, -13), {0, 0.5F}, fmt::format("Dash  {}", state.dash_key), text_size::small,
                    charge >= 1 ? ink::white : ink::muted, 122);
        canvas.bar(next + vec2(140, -16), next + vec2(208, -10), charge, charge >= 1 ? ink::accent : ink::muted);
        next.y -= 32;
    }
    for (std::size_t power = 0; power < sim::power_names.size(); ++power) {
        if (const std::int64_t left = player.steps_of_power[power]; left > 0)
            next.y -= 6 + canvas
                              .label(next, {0, 1},
                                     fmt::format("{}  {} s", sim::power_names[power], left / sim::steps_per_second + 1),
                                     text_size::small, ink::dark, armour_ink)
                              .y;
    }
}

/// One checkpoint may be several brushes.
std::size_t count_checkpoints(const sim::Layout& layout) {
    std::set<sim::EntityId> entities;
    for (const sim::Volume& volume : layout.volumes) {
        if (std::holds_alternative<sim::effect::Checkpoint>(volume.effect)) entities.insert(volume.entity);
    }
    return entities.size();
}

void draw_status(const Canvas& canvas, const sim::Match& match, const RoundInfo& round, const HudState& state) {
    const vec2 size = canvas.size();
    const bool counts_down = round.seconds && match.rules().mode != sim::Mode::run;
    const double left_s = round.seconds.value_or(1e9) - match.time_s();
    canvas.label({size.x / 2, margin}, {0.5F, 0}, clock_text(counts_down ? std::ceil(left_s) : match.time_s()), 24,
                 left_s < 10 ? ink::red : ink::white);
    const vec2 score = canvas.label({size.x - margin, margin}, {1, 0}, standing(match, state.seat));
    if (state.names_seat)
        canvas.label({size.x - margin, margin + score.y + 6}, {1, 0}, fmt::format("{:.24}", round.names[state.seat]),
                     text_size::usual, ink::dark, ink::of(seat_colour(state.seat)));
    if (!state.notice.empty()) canvas.label({size.x / 2, margin + 78}, {0.5F, 0}, state.notice);
}

}  // namespace

std::string standing(const sim::Match& match, sim::Seat seat) {
    const sim::Player& player = match.players()[seat];
    if (match.rules().mode == sim::Mode::run) {
        const std::size_t checkpoints = count_checkpoints(match.arena().layout);
        return checkpoints == 0 ? "To the goal"
                                : fmt::format("Checkpoint {} of {}", player.checkpoints_passed.size(), checkpoints);
    }
    if (match.rules().mode == sim::Mode::deathmatch || match.waves().number() == 0)
        return fmt::format("Score {}", player.score);
    const auto alive = std::ranges::count_if(match.players().subspan(match.first_enemy_seat()), &sim::Player::alive);
    return fmt::format("Wave {}, {} left     Score {}", match.waves().number(),
                       static_cast<std::size_t>(alive) + match.waves().waiting(), player.score);
}

void draw_hud(const Canvas& canvas, const sim::Match& match, const RoundInfo& round, const HudState& state) {
    const sim::Player& player = match.players()[state.seat];
    const vec2 size = canvas.size();
    if (player.submerged_s > 0 && player.runner.state == sim::State::swim)
        canvas.box({}, size, ink::of({0.08, 0.30, 0.45}, 0.45F), 0);
    if (!player.alive()) canvas.box({}, size, ink::of({0.3, 0.02, 0.02}, 0.45F), 0);
    if (player.alive() && state.pain > 0)
        canvas.outline(vec2(7), size - 7.0F, ink::of({0.9, 0.05, 0}, 0.5F * state.pain), 14);
    if (player.in_play() && state.crosshair_down)
        draw_crosshair(canvas, glm::round(size * vec2(0.5F, *state.crosshair_down)), state);
    if (!player.in_play() && !state.shows_scores)
        canvas.label(size * vec2(0.5F, 0.45F), vec2(0.5F), state.headline, 30);
    draw_vitals(canvas, match, state);
    draw_cards(canvas, match, state);
    draw_status(canvas, match, round, state);
    if (state.shows_scores) draw_scores(canvas, size / 2.0F, match, round);
}

void draw_scores(const Canvas& canvas, vec2 centre, const sim::Match& match, const RoundInfo& round) {
    const bool run = match.rules().mode == sim::Mode::run;
    std::vector<sim::Seat> order(round.names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](sim::Seat seat) {
        const sim::Player& player = match.players()[seat];
        return run ? player.goal_s.value_or(1e7F - static_cast<float>(player.checkpoints_passed.size()))
                   : static_cast<float>(-player.score);
    });
    order.resize(std::min(order.size(), most_score_rows));
    const vec2 extent(460, 50 + 28 * static_cast<float>(order.size()));
    vec2 row = centre - extent / 2.0F;
    canvas.box(row, row + extent, IM_COL32(16, 20, 28, 230), 10);
    const auto write = [&](const std::array<std::string, 4>& cells, float size, ImU32 colour) {
        canvas.text(row + vec2(40, 0), {0, 0.5F}, cells[0], size, colour, 180);
        for (std::size_t cell = 1; cell < cells.size(); ++cell)
            canvas.text(row + vec2(220 + 73 * static_cast<float>(cell), 0), {1, 0.5F}, cells[cell], size, colour);
    };
    row.y += 24;
    write({"", run ? "Time" : "Score", "Kills", "Deaths"}, text_size::small, ink::muted);
    for (const sim::Seat seat : order) {
        const sim::Player& player = match.players()[seat];
        const std::string time = player.goal_s ? fmt::format("{:.1f} s", *player.goal_s) : "\u2013";
        row.y += 28;
        canvas.dot(row + vec2(24, 0), 6, ink::of(seat_colour(seat)));
        write({round.names[seat], run ? time : std::to_string(player.score), std::to_string(player.kills),
               std::to_string(player.deaths)},
              text_size::usual, ink::white);
    }
}

void draw_recording_sign(const Canvas& canvas, bool fails) {
    if (fails) {
        canvas.label(vec2(margin), {}, "NOT RECORDING: the session file can't be written", text_size::usual, ink::white,
                     ink::red);
        return;
    }
    const vec2 extent = canvas.label(vec2(margin - 4), {}, "    Recording", text_size::small, ink::muted);
    canvas.dot(vec2(margin - 4) + vec2(14, extent.y / 2), 4, ink::red);
}

}  // namespace footfall::client
