#include "analyzer/import/mapper.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/refusal.hpp"
#include "analyzer/import/time_order.hpp"
#include "schema/session/content_hash.hpp"

namespace footfall::import {
namespace {

constexpr std::size_t longest_word = 255;
constexpr std::size_t most_scatters = 500;
constexpr std::size_t events_remembered = 1U << 17U;

/// The line that a spreadsheet adds under its data.
bool is_totals_label(std::string_view cell) {
    if (cell.size() < 5 || cell.size() > 12 || std::string_view("TtGgAa").find(cell[0]) == std::string_view::npos)
        return false;
    const auto reads = [&](std::string_view label) {
        return std::ranges::equal(cell.substr(0, cell.find(':')), label, [](char a, char b) { return (a | ' ') == b; });
    };
    return reads("total") || reads("totals") || reads("grand total") || reads("average");
}

std::optional<LifeChange> life_change_of(const std::string& kind) {
    std::string word = meaning_of(kind).plain;
    for (const std::string_view prefix : {"on", "player"}) word.erase(0, word.starts_with(prefix) ? prefix.size() : 0);
    if (among(word, "spawn spawned respawn respawned teleport teleported")) return LifeChange::arrives;
    return among(word, "death died die dead") ? std::optional(LifeChange::dies) : std::nullopt;
}

}  // namespace

Mapper::Mapper(const Log& log, const Mapping& mapping, const Destination& to)
    : log_(log), mapping_(mapping), to_(to), values_(log.lessons) {
    const bool y_is_up = to.report.frame.up_axis == 1;
    if (!log.survey.habits.axes[1] && !y_is_up)
        throw Refusal("there are x and z columns but no y; if Y is up, say so with --frame unity or godot");
    if (!log.survey.habits.axes[2] && y_is_up)
        throw Refusal("this frame's ground is X and Z, but there is no z column; a 2D game needs --frame 2d or 2d-up");
    for (std::size_t part = 0; part < identity_roles.size(); ++part) {
        if (const auto label = log.file.labels.find(identity_roles[part]); label != log.file.labels.end())
            usual_identity_[part] = label->second;
    }
    to_.roster.begin_file(log.entry.sessions);
    to_.tracks.begin_file(log.lessons.sorted);
}

inline Mapper::Plan& Mapper::plan_for(const Shape& shape) {
    if (shape.number >= plans_.size()) plans_.resize(shape.number + 1);
    std::unique_ptr<Plan>& plan = plans_[shape.number];
    if (!plan) [[unlikely]] {
        plan = std::make_unique<Plan>(Plan{.columns = find_columns(shape, log_.survey.habits)});
        plan->field_names.resize(plan->columns.fields.size());
        plan->usable =
            std::ranges::equal(plan->columns.position(), log_.survey.habits.axes,
                               [](std::size_t column, bool needed) { return column != no_column || !needed; });
    }
    return *plan;
}

void Mapper::learn(const Rows& rows) {
    for (std::size_t i = 0; i < rows.size(); i += i < 200 ? 1 : 20) {
        const Row row = rows[i];
        if (row.shape != nullptr) values_.learn(row, plan_for(*row.shape).columns);
    }
}

void Mapper::skip(const Row& row, auto cause) {
    if (records_ <= log_.entry.records) return;
    to_.roster.count_skipped();
    skipped_.add(row, cause);
}

void Mapper::add(const Row& row) {
    ++records_;
    if (row.shape == nullptr) return skip(row, [&] { return std::string(row[0]); });
    Plan& plan = plan_for(*row.shape);
    const Columns& columns = plan.columns;
    if (!plan.usable) return pass_over(row, plan);
    if (is_totals_label(row[0]) && (columns[Role::kind] == 0 || row[columns[Role::kind]].empty())) [[unlikely]] {
        return skip(row, [&] { return complaint(row, 0, "part of the log"); });
    }

    // Where Y is up and wasn't logged, everything is at ground level.
    session::Point place{0, 0, session::unlogged};
    const std::size_t bad = values_.read_place(row, columns.position(), place);
    if (bad != no_column)
        return skip(row,
                    [&] { return complaint(row, bad, plain_number(row[bad]) ? "a number up to 1e12" : "a number"); });

    Kind& kind = kind_for(row, plan);
    Time time;
    if (columns.has(Role::t) && (kind.id == 0 || !row[columns[Role::t]].empty())) {
        time = values_.time(row, columns);
        if (!session::storable(time.seconds)) {
            if (skipped_.count() == 0) skipped_first_for_time_ = true;
            return skip(row, [&] { return complaint(row, columns[Role::t], "a time"); });
        }
    }
    values_.note_doubts(row);

    Identity who;
    for (std::size_t part = 0; part < who.size(); ++part) {
        who[part] = row[columns[identity_roles[part]]];
        if (who[part].empty()) who[part] = usual_identity_[part];
    }
    const Roster::Seat seat = to_.roster.seat(who, time, kind.id);
    last_used_record_ = records_;
    if (records_ <= log_.entry.records) return;

    if (seat.match != match_) enter(*seat.match, row, columns);
    if (kind.id == 0) {
        add_sample(row, columns, seat, place);
    } else {
        add_event(row, plan, seat, place, kind);
    }
    ++kind.count;
    to_.report.include(place, kind.id != 0);
    scatter_->add(place, kind.id != 0);
}

/// A record with no place may announce the session, the level or the tester of those that follow.
void Mapper::pass_over(const Row& row, const Plan& plan) {
    for (std::size_t part = 0; part < identity_roles.size(); ++part) {
        const Role role = identity_roles[part];
        if (!log_.survey.roles.contains(role) && role <= Role::level && !row[plan.columns[role]].empty())
            usual_identity_[part] = row[plan.columns[role]];
    }
    skip(row, [&] { return plan.columns.has(Role::x) ? "its position lacks an axis" : "it has no position"; });
}

inline Mapper::Kind& Mapper::kind_for(const Row& row, Plan& plan) {
    const std::size_t column = plan.columns[Role::kind];
    const std::string_view spelling = row[column];
    if (plan.latest_kind != nullptr && plan.latest_kind->first == spelling) return *plan.latest_kind->second;
    auto found = plan.kinds.find(spelling);
    if (found == plan.kinds.end()) {
        // The "type" of a whole document is seldom that of its records.
        const bool overruled = column >= row.shape->own && column != no_column && !sounds_like_a_kind(spelling) &&
                               is_vague_kind(row.shape->names[column]);
        const std::string kind = kind_of(overruled ? "" : spelling, *row.shape, log_.file, mapping_);
        Kind& known = kinds_.try_emplace(kind, Kind{kind, name(kind), life_change_of(kind)}).first->second;
        if (plan.kinds.size() > session::Dictionary::capacity) plan.kinds.clear();
        found = plan.kinds.emplace(spelling, &known).first;
    }
    plan.latest_kind = &*found;
    return *found->second;
}

void Mapper::enter(Roster::Match& match, const Row& row, const Columns& columns) {
    match_ = &match;
    auto found = to_.scatters.find({match.build, match.level});
    if (found == to_.scatters.end()) {
        const bool room = to_.scatters.size() < most_scatters;
        found = room ? to_.scatters.try_emplace({match.build, match.level}).first : to_.scatters.begin();
    }
    scatter_ = &found->second;
    if (std::isnan(match.earliest_date)) match.earliest_date = values_.start_date(row[columns[Role::started]]);
}

inline void Mapper::add_sample(const Row& row, const Columns& columns, const Roster::Seat& seat,
                               const session::Point& place) {
    const auto angle = [&](Role role) {
        const std::string_view text = row[columns[role]];
        const double degrees = text.empty() ? session::unlogged : values_.angle(text);
        if (std::isnan(degrees) && !text.empty())
            angleless_.add(row, [&] { return complaint(row, columns[role], "a number"); });
        return degrees;
    };
    const std::string_view state = row[columns[Role::state]];
    const session::Sample sample{log_.lessons.untimed ? session::unlogged : seat.t, place, angle(Role::yaw),
                                 angle(Role::pitch), to_.builder.state(state)};
    if ((sample.state == 0 && !state.empty()) || state.size() > longest_word)
        throw Refusal("there may be 65,535 different states, of 255 bytes each; check the state column");
    if (seat.left != 0 && !log_.lessons.sorted) to_.tracks.cut(seat.left);
    to_.tracks.add(seat.actor, sample, row.line);
}

void Mapper::add_event(const Row& row, Plan& plan, const Roster::Seat& seat, const session::Point& place,
                       const Kind& kind) {
    const Columns& columns = plan.columns;
    session::Event event{
        .actor = seat.actor, .kind = kind.id, .weapon = name(row[columns[Role::weapon]]), .t = seat.t, .place = place};
    if (columns.other_place[0] != no_column) {
        event.other_place = {0, 0, session::unlogged};
        if (values_.read_place(row, columns.other_place, event.other_place) != no_column)
            event.other_place = session::nowhere;
    }
    add_fields(row, plan, event);
    if (!std::isnan(seat.t)) {
        // The first position after a spawn may have had its time rounded down.
        if (kind.life)
            to_.tracks.note(seat.actor, {seat.t - (kind.life == LifeChange::arrives ? 0.001 : 0), *kind.life});
        session::ContentHash hash;
        for (const std::uint32_t id : {event.actor, event.kind, event.weapon}) hash.add_word(id);
        for (const double value : {seat.t, place[0], place[1], place[2], event.other_place[0]}) hash.add_number(value);
        if (recent_events_.empty()) recent_events_.resize(events_remembered);
        if (std::exchange(recent_events_[hash.value() % events_remembered], hash.value()) == hash.value())
            repeats_.add(row,
                         [&] { return fmt::format("an earlier '{}' has the same actor, time and place", kind.name); });
    }
    to_.builder.add_event(std::move(event));
}

void Mapper::add_fields(const Row& row, Plan& plan, session::Event& event) {
    const Columns& columns = plan.columns;
    event.fields.reserve(columns.fields.size());
    for (std::size_t i = 0; i < columns.fields.size(); ++i) {
        const auto& [column, field_name] = columns.fields[i];
        const std::string_view text = row[column];
        if (text.empty()) continue;
        if (plan.field_names[i] == 0) plan.field_names[i] = to_.builder.name(field_name);
        if (plan.field_names[i] == 0) throw Refusal("there are over 65,535 different kinds, weapons and fields");
        session::Field& field = event.fields.emplace_back();
        field.name = plan.field_names[i];
        const bool is_angle = column == columns[Role::yaw] || column == columns[Role::pitch];
        if (const double number = is_angle ? values_.angle(text) : values_.field_number(text); !std::isnan(number)) {
            field.value = number;
        } else {
            field.value.emplace<std::string>(text);
        }
    }
}

session::NameId Mapper::name(std::string_view text) {
    const session::NameId id = to_.builder.name(text);
    if ((id == 0 && !text.empty()) || text.size() > longest_word)
        throw Refusal("there may be 65,535 different kinds and weapons, of 255 bytes each; check those columns");
    return id;
}

Lessons Mapper::finish() {
    const Tracks::Tally tally = to_.tracks.end_file();
    if (last_used_record_ == 0 && skipped_.count() == 0) throw Refusal("there are no rows of data");
    if (last_used_record_ == 0) {
        throw Refusal(
            "no row is usable; " + skipped_.first() +
            (skipped_first_for_time_ ? "; name the time with --column t=NAME, or do without with --column t=" : ""));
    }
    Lessons lessons = log_.lessons;
    const std::vector<Roster::Match*>& matches = to_.roster.matches_of_file();
    if (const auto undated = values_.settle_doubts(lessons)) {
        for (Roster::Match* const match : matches) match->earliest_date = session::unlogged;
        warn(*undated);
    }
    if (lessons == log_.lessons) {
        for (const std::string& warning : settle_order(log_, {tally, std::ssize(matches), values_.dated()}, lessons))
            warn(warning);
    }

    Report& report = to_.report;
    for (const auto& [spelling, kind] : kinds_) {
        if (kind.count > 0) (kind.id == 0 ? report.positions : report.events[kind.name]) += kind.count;
    }
    report.skipped += skipped_.count();
    report.spread += tally.spread;
    report.gaps += tally.gaps;
    report.respawns += tally.respawns;
    for (const std::string& note : log_.survey.notes) warn(note);
    if (skipped_.count() > 0) warn(skipped_.text("row", "skipped"));
    if (angleless_.count() > 0) warn(angleless_.text("row", "kept without an angle"));
    if (repeats_.count() > 0) warn(repeats_.text("event", "kept, though perhaps logged twice"));
    return lessons;
}

void Mapper::warn(const std::string& warning) {
    to_.report.warnings.emplace_back(session::FileError(log_.file.path, warning).what());
}

}  // namespace footfall::import
