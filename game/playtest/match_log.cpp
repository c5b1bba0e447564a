#include "game/playtest/match_log.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "schema/session/vocabulary.hpp"

namespace footfall::playtest {
namespace {

using Kind = sim::Event::Kind;

constexpr int steps_per_number = 4 * steps_per_sample;

}  // namespace

void MatchLog::record(const sim::Match& match) {
    for (const sim::Event& event : match.events()) record_event(match, event);
    for (sim::Seat seat = 0; seat < match.players().size(); ++seat) {
        const sim::Player& player = match.players()[seat];
        if (!player.in_play()) continue;
        const bool arrived = std::ranges::any_of(match.events(), [&](const sim::Event& event) {
            return event.seat == seat && (event.kind == Kind::spawn || event.kind == Kind::teleport);
        });
        if (arrived || match.steps() % steps_per_sample == 0) record_pose(match, seat, player.runner.body.feet);
        if (match.steps() % steps_per_number != 0) continue;
        const float push = std::min(std::hypot(player.last_command.forward, player.last_command.right), 1.0F);
        entries.emplace_back(entry::Number{seat, match.time_s(), "health", player.health});
        entries.emplace_back(entry::Number{seat, match.time_s(), "push", std::round(push * 10) / 10.0});
    }
}

void MatchLog::finish(const sim::Match& match) {
    for (const sim::Event& event : match.events()) record_event(match, event);
    for (sim::Seat seat = 0; seat < match.players().size() && match.steps() % steps_per_sample != 0; ++seat) {
        if (match.players()[seat].in_play()) record_pose(match, seat, match.players()[seat].runner.body.feet);
    }
}

void MatchLog::record_event(const sim::Match& match, const sim::Event& event) {
    if (const auto breed = match.players()[event.seat].breed; breed && event.kind == Kind::spawn) {
        entries.emplace_back(entry::Join{event.seat,
                                         fmt::format("{} {}", match.arena().armoury.breeds[*breed].name, ++enemies_),
                                         "", session::role::enemy, "enemies"});
    }
    entries.emplace_back(
        entry::Happening{static_cast<double>(match.steps() - event.steps_ago) / sim::steps_per_second, event});
    if (event.kind == Kind::death || event.kind == Kind::teleport || event.kind == Kind::goal)
        record_pose(match, event.seat, event.feet, true);
}

void MatchLog::record_pose(const sim::Match& match, sim::Seat seat, glm::vec3 feet, bool ends_track) {
    const sim::Runner& runner = match.players()[seat].runner;
    // Angles are the world's, whichever way is up for this body.
    entries.emplace_back(
        entry::Pose{seat, match.time_s(), feet, sim::Aim::along(runner.look()), sim::state_name(runner), ends_track});
}

}  // namespace footfall::playtest
