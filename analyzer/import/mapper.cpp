#include "analyzer/import/mapper.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/refusal.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/content_hash.hpp"

namespace footfall::import {
namespace {

constexpr std::size_t lines_listed = 5;
constexpr std::size_t longest_word = 255;
constexpr std::size_t most_scatters = 500;
constexpr std::size_t events_remembered = 1U << 17U;

/// A field is a number only if that loses nothing: "007" and 17-digit ids stay text.
double field_number(std::string_view text, const NumberReader& numbers) {
    const auto lacks = [&](const char* letters) { return text.find_first_of(letters) == std::string_view::npos; };
    const bool padded = text.size() > 1 && text[0] == '0' && is_digit(text[1]);
    // "12E345" is an id too.
    if (is_letter(text[0]) || padded || (text.size() > 15 && lacks(".,")) || (!lacks("eE") && lacks(".,-+")))
        return NAN;
    const bool decimal_comma = numbers.mark() == DecimalMark::comma && std::ranges::count(text, ',') == 1;
    return decimal_comma ? NumberReader(DecimalMark::comma).read(text) : plain_number(text).value_or(NAN);
}

/// The line that a spreadsheet adds under its data.
bool is_totals_label(std::string_view cell) {
    if (cell.size() < 5 || cell.size() > 12 || std::string_view("TtGgAa").find(cell[0]) == std::string_view::npos)
        return false;
    const auto reads = [&](std::string_view label) {
        return std::ranges::equal(cell.substr(0, cell.find(':')), label, [](char a, char b) { return (a | ' ') == b; });
    };
    return reads("total") || reads("totals") || reads("grand total") || reads("average");
}

std::string complaint(const Row& row, std::size_t column, const char* wanted) {
    if (row[column].empty()) return fmt::format("'{}' is empty", row.shape->names[column]);
    return fmt::format("'{}' holds '{:.40}', which is not {}", row.shape->names[column], row[column], wanted);
}

/// Whether a kind ends a life, begins one, or neither.
std::optional<bool> arrival_of(const std::string& kind) {
    std::string word = meaning_of(kind).plain;
    for (const std::string_view prefix : {"on", "player"}) word.erase(0, word.starts_with(prefix) ? prefix.size() : 0);
    if (among(word, "spawn spawned respawn respawned teleport teleported")) return true;
    return among(word, "death died die dead") ? std::optional(false) : std::nullopt;
}

}  // namespace

void Mapper::Faults::add(const Row& row, auto cause) {
    if (count++ == 0) first_cause = cause();
    if (first_lines.size() < lines_listed) first_lines.push_back(std::to_string(row.line));
}

std::string Mapper::Faults::text(const char* what, const char* fate) const {
    std::string text =
        fmt::format("{} {}; line {}: {}", study::counted(count, what), fate, first_lines[0], first_cause);
    if (count > 1) text += "; then " + study::listed({first_lines.begin() + 1, first_lines.end()});
    return count > std::ssize(first_lines) ? text + "..." : text;
}

Mapper::Mapper(const Log& log, const Mapping& mapping, const Destination& to)
    : log_(log),
      mapping_(mapping),
      to_(to),
      numbers_(log.lessons.decimal_mark),
      times_(log.lessons.date_order),
      start_dates_(log.lessons.date_order) {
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
        if (row.shape == nullptr) continue;
        const Columns& columns = plan_for(*row.shape).columns;
        for (const Role role : {Role::x, Role::y, Role::z, Role::t, Role::yaw, Role::pitch})
            numbers_.learn(row[columns[role]]);
        times_.learn(row[columns[Role::t]]);
        start_dates_.learn(row[columns[Role::started]]);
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
    if (is_totals_label(row[0]) && row[columns[Role::kind]].size() == (columns[Role::kind] == 0 ? row[0].size() : 0))
        [[unlikely]] {
        return skip(row, [&] { return complaint(row, 0, "part of the log"); });
    }

    // Where Y is up and wasn't logged, everything is at ground level.
    session::Point place{0, 0, session::unlogged};
    const std::size_t bad = read_place(row, columns.position(), place);
    if (bad != no_column)
        return skip(row,
                    [&] { return complaint(row, bad, plain_number(row[bad]) ? "a number up to 1e12" : "a number"); });

    Kind& kind = kind_for(row, plan);
    Time time;
    if (columns.has(Role::t) && (kind.id == 0 || !row[columns[Role::t]].empty())) {
        time = read_time(row, columns);
        if (!session::storable(time.seconds))
            return skip(row, [&] { return complaint(row, columns[Role::t], "a time"); });
    }
    if (doubted_number_line_ == 0 && !numbers_.doubted().empty()) doubted_number_line_ = row.line;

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
    to_.report.include(place);
    to_.report.scatter.add(place, kind.id != 0);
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

inline std::size_t Mapper::read_place(const Row& row, const Axes& axes, session::Point& place) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (axes[axis] == no_column) continue;
        place[axis] = numbers_.read(row[axes[axis]]);
        if (!session::storable(place[axis])) return axes[axis];
    }
    return no_column;
}

inline Time Mapper::read_time(const Row& row, const Columns& columns) {
    Time time = times_.read(row[columns[Role::t]], columns.time_unit, numbers_);
    if (time.form == Time::Form::count) [[likely]]
        return time;
    // A clock in one column, and its day in another.
    const std::string_view day = row[columns[Role::started]];
    if (time.form == Time::Form::clock && !day.empty() && day.find(':') == std::string_view::npos) {
        const Time midnight = times_.read(day, {.spreadsheet_days = true}, numbers_);
        if (midnight.form == Time::Form::date && std::fmod(midnight.seconds, 86'400) == 0 &&
            meaning_of(row.shape->names[columns[Role::t]]).plain == "time")
            time = {midnight.seconds + time.seconds, Time::Form::date};
    }
    dated_ = dated_ || time.form == Time::Form::date;
    if (doubted_date_line_ == 0 && !times_.doubted().empty()) doubted_date_line_ = row.line;
    return time;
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
        Kind& known = kinds_.try_emplace(kind, Kind{kind, name(kind), arrival_of(kind)}).first->second;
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
    if (!std::isnan(match.earliest_date) || !columns.has(Role::started)) return;
    NumberReader numbers(DecimalMark::point);
    const auto date = start_dates_.read(row[columns[Role::started]], {.spreadsheet_days = true}, numbers);
    if (date.form == Time::Form::date && (start_dates_.order() || start_dates_.doubted().empty()))
        match.earliest_date = date.seconds;
}

inline void Mapper::add_sample(const Row& row, const Columns& columns, const Roster::Seat& seat,
                               const session::Point& place) {
    const auto angle = [&](Role role) {
        const std::string_view text = row[columns[role]];
        const double degrees = text.empty() ? session::unlogged : numbers_.read(text);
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
        if (read_place(row, columns.other_place, event.other_place) != no_column) event.other_place = session::nowhere;
    }
    add_fields(row, plan, event);
    if (!std::isnan(seat.t)) {
        // The first position after a spawn may have had its time rounded down.
        if (kind.arrives) to_.tracks.note(seat.actor, {seat.t - (*kind.arrives ? 0.001 : 0), *kind.arrives});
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
        if (const double number = is_angle ? numbers_.read(text) : field_number(text, numbers_); !std::isnan(number)) {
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
    if (last_used_record_ == 0) {
        const bool timeless = skipped_.first_cause.ends_with("a time");
        throw Refusal(fmt::format(
            "no row is usable; line {}: {}{}", skipped_.count > 0 ? skipped_.first_lines[0] : "1", skipped_.first_cause,
            timeless ? "; name the time with --column t=NAME, or do without with --column t=" : ""));
    }
    Lessons lessons = log_.lessons;
    settle_doubts(lessons);
    if (lessons == log_.lessons) settle_order(tally, lessons);

    Report& report = to_.report;
    for (const auto& [spelling, kind] : kinds_) {
        if (kind.count > 0) (kind.id == 0 ? report.positions : report.events[kind.name]) += kind.count;
    }
    report.skipped += skipped_.count;
    report.spread += tally.spread;
    report.gaps += tally.gaps;
    report.respawns += tally.respawns;
    for (const std::string& note : log_.survey.notes) warn(note);
    if (skipped_.count > 0) warn(skipped_.text("row", "skipped"));
    if (angleless_.count > 0) warn(angleless_.text("row", "kept without an angle"));
    if (repeats_.count > 0) warn(repeats_.text("event", "kept, though perhaps logged twice"));
    return lessons;
}

void Mapper::settle_doubts(Lessons& lessons) {
    if (doubted_number_line_ != 0) {
        lessons.decimal_mark = numbers_.mark();
        if (!lessons.decimal_mark) {
            throw Refusal(fmt::format("in '{}' the mark could be decimal or between thousands; say which mark is "
                                      "decimal with --decimal comma or --decimal point",
                                      numbers_.doubted()),
                          doubted_number_line_);
        }
    }
    if (doubted_date_line_ == 0) return;
    lessons.date_order = times_.order();
    if (lessons.date_order) return;
    const std::string doubt = fmt::format("in '{}' the day or the month could come first", times_.doubted());
    const std::string remedy = "say which with --dates dmy or --dates mdy";
    if (times_.saw_several_dates()) throw Refusal(doubt + "; " + remedy, doubted_date_line_);
    // Within one day, no length of time depends on it.
    for (Roster::Match* const match : to_.roster.matches_of_file()) match->earliest_date = session::unlogged;
    warn(fmt::format("{}, so its sessions have no date; to give them one, {}", doubt, remedy));
}

void Mapper::settle_order(const Tracks::Tally& tally, Lessons& lessons) {
    if (tally.steps == 0 && tally.backwards == 0 && tally.spread > 0 && log_.entry.records == 0) lessons.untimed = true;
    if (log_.lessons.untimed) warn("the time never moves on, so presence counts samples");
    if (log_.lessons.sorted) warn("the positions weren't in time order, and were sorted");
    if (tally.backwards == 0) return;
    // In a shuffled log, many of the steps back pass for new sessions.
    const bool jumbled =
        tally.backwards > 2 && (tally.backwards + std::ssize(to_.roster.matches_of_file())) * 5 > tally.samples;
    // A clock that starts again within a named session, as at each round, must keep its order.
    const bool named = log_.survey.roles.contains(Role::session) || log_.file.labels.contains(Role::session);
    const bool sortable = dated_ || (named && (jumbled || tally.restarts == 0));
    if (sortable && tally.samples <= max_sorted_samples) {
        lessons.sorted = true;
    } else if (jumbled) {
        throw Refusal(
            "the positions aren't in time order, so the time spent at each can't be told; sort the rows by "
            "time, or name a column that tells players or sessions apart with --column tester=NAME or "
            "--column session=NAME",
            tally.first_backwards_line);
    } else {
        warn(fmt::format("the clock goes back {}, first at line {}; the tracks break there",
                         study::counted(tally.backwards, "time"), tally.first_backwards_line));
    }
}

void Mapper::warn(const std::string& warning) {
    to_.report.warnings.emplace_back(session::FileError(log_.file.path, warning).what());
}

}  // namespace footfall::import
