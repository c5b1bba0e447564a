#include "analyzer/import/roster.hpp"

#include <algorithm>
#include <numeric>

#include "analyzer/import/columns.hpp"
#include "analyzer/study/study.hpp"

namespace footfall::import {
namespace {

/// A clock may step back this far without it meaning anything: games log some events late.
constexpr double slack_s = 1;
/// Someone whose dated rows stop for this long has gone away.
constexpr double absence_s = 1800;
constexpr double day_s = 86'400;
constexpr double near_midnight_s = 3600;

std::array<std::string_view, 6> parts_of(const Identity& who) {
    return {who.session, who.build, who.level, who.tester, who.role, who.team};
}

/// Rows that name no session are joined only within their file.
void make_key(std::string& key, std::span<const std::string_view> parts, std::size_t file) {
    key = parts[0].empty() ? std::to_string(file) : std::string();
    for (const std::string_view part : parts) key.append(1, '\0').append(part);
}

}  // namespace

void Roster::begin_file() {
    ++file_;
    latest_ = nullptr;
}

Roster::Seat Roster::seat(const Identity& who, std::optional<Time> time, bool is_position) {
    Player& player = player_for(who);
    double t = time ? time->seconds + player.midnights_s : session::unlogged;
    const double clock_before_s = player.latest_t - player.midnights_s;
    if (time && time->form == Time::Form::clock && time->seconds < near_midnight_s && clock_before_s < day_s &&
        clock_before_s > day_s - near_midnight_s) {
        player.midnights_s += day_s;
        t += day_s;
    }
    // A restart goes most of the way back. A clock that never went forward is a log in the wrong order.
    const bool restarted = time && time->form != Time::Form::date && who.session.empty() &&
                           t < player.latest_t - slack_s && player.latest_t > player.first_t &&
                           t < std::midpoint(player.first_t, player.latest_t);
    const bool came_back =
        time && time->form == Time::Form::date && who.session.empty() && t > player.latest_t + absence_s;
    if (player.match == nullptr || restarted || came_back) enter_session(player, who, t);
    if (is_position) {
        const session::ActorId before = std::exchange(*player.testers_track, player.actor);
        if (before != 0 && before != player.actor) builder_.add_break(before);
    }
    if (time) {
        if (std::isnan(player.first_t)) player.first_t = t;
        player.latest_t = player.match->latest_t = t;
        if (time->form == Time::Form::date) player.match->earliest_date = std::fmin(player.match->earliest_date, t);
    }
    return {player.actor, t};
}

void Roster::finish() {
    for (const Match& match : matches_) {
        session::Session& row = builder_.edit_session(match.id);
        row.finished = true;
        row.skipped = match.skipped + std::exchange(skipped_before_any_, 0);
        if (!std::isnan(match.earliest_date)) {
            row.started_at = session::iso_utc(
                std::chrono::sys_seconds(std::chrono::seconds(static_cast<std::int64_t>(match.earliest_date))));
        }
        if (level_.geometry) builder_.set_level(match.id, level_.geometry);
    }
}

Roster::Player& Roster::player_for(const Identity& who) {
    const auto parts = parts_of(who);
    if (latest_ != nullptr && std::ranges::equal(parts, latest_->identity)) [[likely]]
        return *latest_;
    make_key(key_, parts, file_);
    latest_ = &players_[key_];
    if (latest_->match == nullptr) {
        std::ranges::copy(parts, latest_->identity.begin());
        // With no name, only the role and the team tell one body from another.
        make_key(key_,
                 who.tester.empty() ? std::array{who.session, who.build, who.role, who.team}
                                    : std::array{who.session, who.build, who.tester, who.tester},
                 file_);
        latest_->testers_track = &testers_tracks_[key_];
    }
    return *latest_;
}

void Roster::enter_session(Player& player, const Identity& who, double t) {
    if (++actors_ > max_import_actors)
        throw Refusal("one import may hold at most 500,000 actors; check the session and tester columns");
    make_key(key_, std::array{who.session, who.build, who.level}, file_);
    Match*& current = current_matches_[key_];
    const bool elsewhen = current != nullptr && (t < current->latest_t - slack_s || t > current->latest_t + absence_s);
    const bool joins = current != nullptr && current != player.match && (!who.session.empty() || !elsewhen);
    if (!joins) current = &add_match(who);

    player.match = current;
    player.first_t = session::unlogged;
    player.actor = builder_.add_actor(current->id, std::string(who.tester));
    session::Actor& actor = builder_.edit_actor(player.actor);
    actor.tester = who.tester;
    actor.role = who.role;
    actor.team = who.team;
    lower_case(actor.role);
    if (!who.tester.empty()) testers_.emplace(who.tester);
}

Roster::Match& Roster::add_match(const Identity& who) {
    Match& match = matches_.emplace_back(Match{.id = builder_.add_session(frame_)});
    session::Session& row = builder_.edit_session(match.id);
    row.level = who.level.empty() ? level_.name : who.level;
    row.build = who.build;
    if (!who.session.empty()) row.tags[study::session_name_tag] = who.session;
    return match;
}

}  // namespace footfall::import
