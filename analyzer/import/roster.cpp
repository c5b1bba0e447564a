#include "analyzer/import/roster.hpp"

#include <algorithm>
#include <numeric>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/refusal.hpp"
#include "analyzer/study/study.hpp"

namespace footfall::import {
namespace {

/// A clock may step back this far without it meaning anything: games log some events late.
constexpr double slack_s = 1;
/// Someone whose dated rows stop for this long has gone away.
constexpr double absence_s = 1800;
constexpr double day_s = 86'400;
constexpr double near_midnight_s = 3600;
/// Rows in a session of more players than this, or of a player with more visits, aren't matched against them all.
constexpr std::size_t most_compared = 256;

constexpr std::size_t max_import_actors = 100'000;
constexpr const char* too_many_actors =
    "one import may hold at most 100,000 actors; check the session and tester columns";
constexpr std::size_t longest_identity = 500;

enum Part : std::uint8_t { named, build, level, tester, role, team, body };

/// Rows that name no session are joined only within their file.
void make_key(std::string& key, std::span<const std::string_view> parts, std::size_t file) {
    key = parts[named].empty() ? std::to_string(file) : std::string();
    for (const std::string_view part : parts) key.append(1, '\0').append(part);
}

Identity viewed(const std::array<std::string, identity_roles.size()>& identity) {
    Identity who;
    std::ranges::copy(identity, who.begin());
    return who;
}

/// Whether `whole` has all that `who` says, from part `first` up to part `end`.
bool agrees(const Identity& who, const Identity& whole, std::size_t first, std::size_t end) {
    while (first < end && (who[first].empty() || who[first] == whole[first])) ++first;
    return first == end;
}

std::uint64_t bit_of(session::NameId kind) { return std::uint64_t{1} << (kind == 0 ? 0 : kind % 63 + 1); }

/// A restart goes most of the way back. A clock that never went forward is a log in the wrong order.
bool restarts(double first_t, double latest_t, double t) {
    return t < latest_t - slack_s && latest_t > first_t && t < std::midpoint(first_t, latest_t);
}

}  // namespace

Roster::Roster(session::BatchBuilder& builder, const session::Frame& frame, const session::Catalog& earlier)
    : builder_(builder), frame_(frame), earlier_(earlier) {
    for (const auto& [id, row] : earlier.sessions)
        earlier_matches_[id] =
            &matches_.emplace_back(Match{.id = id, .build = row.build, .level = row.level, .is_new = false});
    for (const auto& [id, actor] : earlier.actors) {
        earlier_actors_.emplace(actor.session_id, &actor);
        const session::Session& row = earlier.sessions.at(actor.session_id);
        const auto name = row.tags.find(study::session_name_tag);
        if (name == row.tags.end() || name->second.empty()) continue;
        const Identity who{name->second,
                           row.build,
                           row.level,
                           actor.tester,
                           actor.role,
                           actor.team,
                           actor.name == actor.tester ? std::string_view() : actor.name};
        player_for(who).visits.push_back({earlier_matches_[row.id], id});
        make_key(key_, std::span(who).first(tester), file_);
        current_matches_[key_] = earlier_matches_[row.id];
    }
}

void Roster::begin_file(std::span<const session::SessionId> earlier_sessions) {
    ++file_;
    latest_ = nullptr;
    latest_match_ = nullptr;
    matches_of_file_.clear();
    sessions_to_resume_.clear();
    for (const session::SessionId id : earlier_sessions) {
        const auto found = earlier_.sessions.find(id);
        if (found != earlier_.sessions.end() && !found->second.tags.contains(study::session_name_tag))
            sessions_to_resume_.push_back(id);
    }
}

Roster::Seat Roster::seat(const Identity& who, Time time, session::NameId kind) {
    if (latest_ == nullptr || !std::ranges::equal(who, latest_->identity)) latest_ = &player_for(who);
    double t = time.seconds;
    Player& player = latest_->visits.empty() ? fuller_player(*latest_, t, kind == 0) : *latest_;

    bool seated = !player.visits.empty();
    if (seated && time.known() && time.form == Time::Form::clock) {
        const double before_s = player.visits[player.current].latest_t - player.midnights_s;
        if (t < near_midnight_s && before_s < day_s && before_s > day_s - near_midnight_s) player.midnights_s += day_s;
        t += player.midnights_s;
    }
    if (seated && time.known() && who[named].empty())
        seated = time.form == Time::Form::date ? follow_calendar(player, t) : follow_clock(player, t, kind);
    if (!seated) begin_visit(player, t, kind);
    note_row(player, time, t, kind);

    const Visit& visit = player.visits[player.current];
    Seat seat{visit.match, visit.actor, t};
    if (kind == 0 && *player.testers_track != visit.actor)
        seat.left = std::exchange(*player.testers_track, visit.actor);
    return seat;
}

inline void Roster::note_row(Player& player, Time time, double t, session::NameId kind) {
    Visit& visit = player.visits[player.current];
    Match& match = *visit.match;
    const std::uint64_t bit = bit_of(kind);
    if (kind != player.latest_kind) {
        player.kinds_recur = player.kinds_recur || (player.kinds & bit) != 0;
        visit.interleaved = visit.interleaved || (kind == 0 && (visit.kinds & bit) != 0);
        player.latest_kind = kind;
    }
    player.kinds |= bit;
    visit.kinds |= bit;
    match.kinds |= bit;
    if (&match != latest_match_) {
        latest_match_ = &match;
        if (std::exchange(match.file, file_) != file_) matches_of_file_.push_back(&match);
    }
    if (!time.known()) return;
    if (!(visit.first_t <= t) && (std::isnan(visit.first_t) || time.form == Time::Form::date)) visit.first_t = t;
    if (!(visit.last_t >= t)) visit.last_t = t;
    visit.latest_t = match.latest_t = t;
    if (kind == 0) visit.position_t = t;
    if (time.form == Time::Form::date && !(match.earliest_date <= t)) match.earliest_date = t;
}

bool Roster::follow_clock(Player& player, double t, session::NameId kind) {
    const Visit& visit = player.visits[player.current];
    const bool has_next = player.current + 1 < player.visits.size();
    const double before_t = kind == 0 && visit.position_t > visit.latest_t ? visit.position_t : visit.latest_t;
    if (has_next ? !(t < before_t - slack_s) : !restarts(visit.first_t, before_t, t)) return true;
    // In a log that is grouped by kind, the clock goes back for each kind: to the first session, if all of the
    // last kind came before.
    if ((visit.kinds & bit_of(kind)) == 0 && !visit.interleaved) {
        if ((player.kinds & bit_of(kind)) == 0 && !player.kinds_recur) player.current = 0;
        return true;
    }
    player.current += has_next ? 1 : 0;
    return has_next;
}

bool Roster::follow_calendar(Player& player, double t) {
    const auto covers = [t](const Visit& visit) {
        return !(t < visit.first_t - absence_s || t > visit.last_t + absence_s);
    };
    if (covers(player.visits[player.current])) return true;
    const auto recent = std::span(player.visits).last(std::min(player.visits.size(), most_compared));
    const auto found = std::ranges::find_if(recent, covers);
    if (found == recent.end()) return false;
    player.current = static_cast<std::size_t>(&*found - player.visits.data());
    return true;
}

Roster::Player& Roster::player_for(const Identity& who) {
    make_key(key_, who, file_);
    const auto [found, added] = players_.try_emplace(key_);
    Player& player = found->second;
    if (!added) return player;
    if (players_.size() > earlier_.actors.size() + 2 * max_import_actors) throw Refusal(too_many_actors);
    if (file_ > 0 && key_.size() > longest_identity)
        throw Refusal(
            "the names of a session, its tester, build and level may be at most 500 bytes together; check those "
            "columns");
    std::ranges::copy(who, player.identity.begin());
    player.file = file_;
    // With no name, only the role and the team tell one body from another.
    const bool nameless = who[tester].empty() && who[body].empty();
    make_key(key_, std::array{who[named], who[build], who[nameless ? role : tester], who[nameless ? team : body]},
             file_);
    player.testers_track = &testers_tracks_[key_];
    if (!who[named].empty()) {
        player.company = &companies_[std::string(who[named])];
        player.company->push_back(&player);
    }
    return player;
}

/// A file of deaths may name only the session, and leave the tester, the build and the level to the positions' file.
Roster::Player& Roster::fuller_player(Player& player, double t, bool is_position) {
    if (player.company == nullptr || player.company->size() > most_compared) return player;
    Identity who = viewed(player.identity);
    // The nearest in time, and of those the briefest.
    const auto distance = [t](const Player* other) {
        const Visit& visit = other->visits[0];
        const double away_s = std::max({visit.first_t - t, t - visit.last_t, 0.0});
        return std::isnan(away_s) ? std::pair(HUGE_VAL, 0.0) : std::pair(away_s, visit.last_t - visit.first_t);
    };
    Player* in_match = nullptr;
    Player* same = nullptr;
    bool several = false;
    for (Player* const other : *player.company) {
        const Identity whole = viewed(other->identity);
        if (other->visits.empty() || (is_position && other->file == file_) || !agrees(who, whole, build, tester))
            continue;
        if (in_match == nullptr || distance(other) < distance(in_match)) in_match = other;
        if (!agrees(who, whole, tester, who.size())) continue;
        several = several || (same != nullptr && (same->identity[tester] != whole[tester] ||
                                                  (who[tester].empty() && same->identity[body] != whole[body])));
        if (same == nullptr || distance(other) < distance(same)) same = other;
    }
    if (same != nullptr && !several) return *same;
    if (in_match == nullptr) return player;
    who[build] = in_match->identity[build];
    who[level] = in_match->identity[level];
    return player_for(who);
}

void Roster::begin_visit(Player& player, double t, session::NameId kind) {
    if (++actors_ > max_import_actors) throw Refusal(too_many_actors);
    const Identity who = viewed(player.identity);
    make_key(key_, std::span(who).first(tester), file_);
    Match*& current = current_matches_[key_];
    bool joins = current != nullptr && (player.visits.empty() || current != player.visits.back().match);
    if (joins && who[named].empty()) {
        const bool new_kind = (current->kinds & bit_of(kind)) == 0;
        joins = !(t > current->latest_t + absence_s || t < current->latest_t - (new_kind ? absence_s : slack_s));
    }
    if (!joins) current = &add_match(who);
    player.current = player.visits.size();
    player.visits.push_back({current, add_actor(*current, who)});
}

Roster::Match& Roster::add_match(const Identity& who) {
    if (who[named].empty() && !sessions_to_resume_.empty()) {
        Match& resumed = *earlier_matches_.at(sessions_to_resume_.front());
        sessions_to_resume_.pop_front();
        return resumed;
    }
    Match& match = matches_.emplace_back(
        Match{.id = builder_.add_session(frame_), .build = std::string(who[build]), .level = std::string(who[level])});
    session::Session& row = builder_.edit_session(match.id);
    row.level = match.level;
    row.build = match.build;
    if (!who[named].empty()) row.tags[study::session_name_tag] = who[named];
    return match;
}

session::ActorId Roster::add_actor(const Match& match, const Identity& who) {
    const session::Actor wanted{.name = std::string(who[who[body].empty() ? tester : body]),
                                .tester = std::string(who[tester]),
                                .role = lower_cased(who[role]),
                                .team = std::string(who[team])};
    if (!wanted.tester.empty()) testers_.insert(wanted.tester);
    const auto parts = [](const session::Actor& actor) {
        return std::tie(actor.name, actor.tester, actor.role, actor.team);
    };
    for (auto [each, end] = earlier_actors_.equal_range(match.id); each != end; ++each) {
        if (parts(*each->second) == parts(wanted)) return each->second->id;
    }
    session::Actor& actor = builder_.edit_actor(builder_.add_actor(match.id, wanted.name));
    std::tie(actor.name, actor.tester, actor.role, actor.team) = parts(wanted);
    return actor.id;
}

void Roster::finish() {
    for (const Match& match : matches_) {
        if (match.file == 0) continue;
        session::Session& row = builder_.edit_session(match.id);
        row.finished = true;
        row.skipped += match.skipped + std::exchange(skipped_before_any_, 0);
        if (row.started_at.empty() && match.earliest_date >= 0 && match.earliest_date < 1e11) {
            row.started_at = session::iso_utc(
                std::chrono::sys_seconds(std::chrono::seconds(static_cast<std::int64_t>(match.earliest_date))));
        }
    }
}

}  // namespace footfall::import
