#include "analyzer/import/mapper.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/study/wording.hpp"

namespace footfall::import {
namespace {

using study::counted;

constexpr std::size_t lines_listed = 5;
/// A longer silence is a pause, not someone standing still.
constexpr double longest_stay_s = 300;

/// A field is a number only if that loses nothing: "007" and 17-digit ids stay text.
std::optional<double> field_number(std::string_view text) {
    const bool padded = text.size() > 1 && text[0] == '0' && text[1] != '.';
    const bool long_id = text.size() > 15 && text.find('.') == std::string_view::npos;
    return padded || long_id ? std::nullopt : plain_number(text);
}

/// The line that a spreadsheet adds under its data.
bool is_totals_label(std::string_view cell) {
    if (cell.size() < 5 || cell.size() > 12 || std::string_view("TtGgAa").find(cell[0]) == std::string_view::npos)
        return false;
    std::string label(cell.substr(0, cell.find(':')));
    lower_case(label);
    return label == "total" || label == "totals" || label == "grand total" || label == "average";
}

}  // namespace

void Mapper::Faults::add(const Row& row, const std::string& cause) {
    if (count++ == 0) first_cause = cause;
    if (first_lines.size() < lines_listed) first_lines.push_back(std::to_string(row.line));
}

Mapper::Mapper(Columns columns, char separator, const Options& options, session::BatchBuilder& builder, Roster& roster,
               Report& report)
    : columns_(std::move(columns)),
      separator_(separator),
      options_(options),
      builder_(builder),
      roster_(roster),
      report_(report),
      numbers_(options.decimal_mark),
      times_(columns_.time_unit, options.date_order),

      field_names_(columns_.fields.size()) {
    const bool y_is_up = report.frame.up_axis == 1;
    if (!columns_.has(Role::y) && !y_is_up)
        throw Refusal("there are x and z columns but no y; if Y is up, say so with --frame unity or godot");
    if (!columns_.has(Role::z) && y_is_up)
        throw Refusal("this frame's ground is X and Z, but there is no z column; a 2D game needs --frame 2d or 2d-up");
}

void Mapper::learn(const Row& row) {
    for (const Role role : {Role::x, Role::y, Role::z, Role::t, Role::yaw, Role::pitch})
        numbers_.learn(row[columns_[role]]);
    times_.learn(row[columns_[Role::t]]);
}

void Mapper::add(const Row& row) {
    check_shape(row);
    if (is_totals_label(row[0]) && columns_[Role::kind] != 0 && row[columns_[Role::kind]].empty()) [[unlikely]] {
        return skip(row, 0, "part of the log");
    }

    // Where Y is up and wasn't logged, everything is at ground level.
    session::Point place{0, 0, session::unlogged};
    const std::size_t bad = read_place(row, {columns_[Role::x], columns_[Role::y], columns_[Role::z]}, place);
    if (bad != no_column) return skip(row, bad, "a number");

    const session::NameId kind = kind_of(row);
    std::optional<Time> time;
    if (const std::string_view text = row[columns_[Role::t]]; columns_.has(Role::t) && (kind == 0 || !text.empty())) {
        time = times_.read(text, numbers_);
        if (!time || !session::storable(time->seconds)) return skip(row, columns_[Role::t], "a time");
    }
    const Roster::Seat seat = roster_.seat(identity(row), time, kind == 0);
    if (kind == 0) {
        add_sample(row, seat, place);
    } else {
        add_event(row, seat, place, kind);
    }
    ++rows_used_;
    ++latest_kind_->second.count;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (!(report_.min[axis] <= place[axis])) report_.min[axis] = std::fmin(report_.min[axis], place[axis]);
        if (!(report_.max[axis] >= place[axis])) report_.max[axis] = std::fmax(report_.max[axis], place[axis]);
    }
}

std::vector<std::string> Mapper::finish() {
    const auto describe = [](const Faults& faults) {
        return fmt::format("line {}: {}", faults.first_lines.front(), faults.first_cause);
    };
    if (rows_used_ == 0)
        throw Refusal(skipped_.count == 0 ? "there are no rows under the header"
                                          : "no row is usable; " + describe(skipped_));
    if (backwards_.count > 2 && backwards_.count * 5 > samples_) {
        throw Refusal(fmt::format(
            "the positions aren't in time order, so the time spent at each can't be told; sort the rows by '{}', or "
            "name a column that tells players apart with --column tester=NAME ({})",
            columns_.names[columns_[Role::t]], describe(backwards_)));
    }
    for (const auto& [spelling, kind] : kinds_) {
        if (kind.count > 0) (kind.id == 0 ? report_.positions : report_.events[kind.name]) += kind.count;
    }
    std::vector<std::string> warnings;
    for (const auto& [faults, fate] :
         {std::pair(&skipped_, "skipped"), std::pair(&backwards_, "kept out of time order"),
          std::pair(&angleless_, "kept without an angle"), std::pair(&after_gaps_, "kept after a long gap")}) {
        if (faults->count == 0) continue;
        std::string& warning =
            warnings.emplace_back(fmt::format("{} {}; {}", counted(faults->count, "row"), fate, describe(*faults)));
        if (faults->count == 1) continue;
        warning += "; then " + study::listed({faults->first_lines.begin() + 1, faults->first_lines.end()});
        if (faults->count > std::ssize(faults->first_lines)) warning += "...";
    }
    return warnings;
}

/// Games often end a row with free text and don't quote it. Decimal points in the position show that it isn't
/// decimal commas that made the row too long.
bool Mapper::last_field_runs_on(const Row& row) const {
    const std::size_t last = columns_.names.size() - 1;
    const auto has_point = [&](Role role) { return row[columns_[role]].find('.') != std::string_view::npos; };
    return !columns_.fields.empty() && columns_.fields.back().first == last && !row[last].empty() &&
           !plain_number(row[last]) && has_point(Role::x) && (has_point(Role::y) || has_point(Role::z));
}

void Mapper::check_shape(const Row& row) const {
    const std::size_t width = columns_.names.size();
    if (row.size() > width && !last_field_runs_on(row)) [[unlikely]] {
        throw Refusal(fmt::format(
            "this row has {} values, but the header names {} columns; {}", row.size(), width,
            separator_ == ',' ? "decimal commas in a comma-separated file can't be told from its separators, so "
                                "save the log with semicolons or with decimal points"
                              : "put text that holds the separator in quotes"));
    }
    const std::string_view text(row.text + row.bounds.front(), row.bounds.back() - row.bounds.front());
    if (text.find('\n') != std::string_view::npos &&
        std::ranges::count(text, separator_) >= std::ssize(columns_.names) - 1) [[unlikely]] {
        throw Refusal("a quote here isn't closed, so it swallows the rows below");
    }
}

std::size_t Mapper::read_place(const Row& row, const std::array<std::size_t, 3>& axes, session::Point& place) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (axes[axis] == no_column) continue;
        const auto value = numbers_.read(row[axes[axis]]);
        if (!value || !session::storable(*value)) return axes[axis];
        place[axis] = *value;
    }
    return no_column;
}

Identity Mapper::identity(const Row& row) const {
    const auto cell = [&](Role role, std::string_view otherwise = {}) {
        const std::string_view text = row[columns_[role]];
        return text.empty() ? otherwise : text;
    };
    return {cell(Role::session), cell(Role::build, options_.build),
            cell(Role::level),   cell(Role::tester),
            cell(Role::role),    cell(Role::team)};
}

session::NameId Mapper::kind_of(const Row& row) {
    const std::string_view spelling = row[columns_[Role::kind]];
    if (latest_kind_ != nullptr && latest_kind_->first == spelling) return latest_kind_->second.id;
    auto found = kinds_.find(spelling);
    if (found == kinds_.end()) {
        std::string lower = spelling.empty() ? options_.kind : std::string(spelling);
        lower_case(lower);
        const session::NameId id = lower == "position" ? 0 : name(lower);
        found = kinds_.emplace(spelling, Kind{lower, id}).first;
    }
    latest_kind_ = &*found;
    return found->second.id;
}

std::string Mapper::complaint(const Row& row, std::size_t column, const char* wanted) const {
    if (row[column].empty()) return fmt::format("'{}' is empty", columns_.names[column]);
    return fmt::format("'{}' holds '{:.40}', which is not {}", columns_.names[column], row[column], wanted);
}

void Mapper::skip(const Row& row, std::size_t column, const char* wanted) {
    roster_.count_skipped();
    skipped_.add(row, complaint(row, column, wanted));
}

void Mapper::add_sample(const Row& row, const Roster::Seat& seat, const session::Point& place) {
    const auto angle = [&](Role role) {
        const std::string_view text = row[columns_[role]];
        const auto degrees = text.empty() ? std::nullopt : numbers_.read(text);
        if (!degrees && !text.empty()) angleless_.add(row, complaint(row, columns_[role], "a number"));
        return degrees.value_or(session::unlogged);
    };
    const std::string_view state = row[columns_[Role::state]];
    const session::Sample sample{seat.t, place, angle(Role::yaw), angle(Role::pitch), builder_.state(state)};
    if (sample.state == 0 && !state.empty())
        throw Refusal("there are over 65,535 different states; check the state column");
    if (latest_sample_t_.size() <= seat.actor) latest_sample_t_.resize(seat.actor + 1, session::unlogged);
    const double gap_s = seat.t - std::exchange(latest_sample_t_[seat.actor], seat.t);
    if (gap_s < 0) backwards_.add(row, "its time is before the position above");
    if (gap_s > longest_stay_s) {
        builder_.add_break(seat.actor);
        after_gaps_.add(row, "the " + study::duration_text(gap_s) + " before it aren't counted as presence");
    }
    builder_.add_sample(seat.actor, sample);
    ++samples_;
}

void Mapper::add_event(const Row& row, const Roster::Seat& seat, const session::Point& place, session::NameId kind) {
    session::Event event{
        .actor = seat.actor, .kind = kind, .weapon = name(row[columns_[Role::weapon]]), .t = seat.t, .place = place};
    if (read_place(row, columns_.other_place, event.other_place) != no_column) event.other_place = session::nowhere;
    for (std::size_t i = 0; i < field_names_.size(); ++i) {
        const auto& [column, field_name] = columns_.fields[i];
        const std::string_view text = row[column];
        if (text.empty()) continue;
        if (field_names_[i] == 0) field_names_[i] = name(field_name);
        session::Field& field = event.fields.emplace_back();
        field.name = field_names_[i];
        const bool is_angle = column == columns_[Role::yaw] || column == columns_[Role::pitch];
        if (const auto number = is_angle ? numbers_.read(text) : field_number(text)) {
            field.value = *number;
        } else {
            std::string& whole = field.value.emplace<std::string>(text);
            for (std::size_t extra = columns_.names.size(); column + 1 == columns_.names.size() && extra < row.size();
                 ++extra) {
                whole.append(1, separator_).append(row[extra]);
            }
        }
    }
    builder_.add_event(std::move(event));
}

session::NameId Mapper::name(std::string_view text) {
    const session::NameId id = builder_.name(text);
    if (id == 0 && !text.empty())
        throw Refusal("there are over 65,535 different kinds and weapons; check those columns");
    return id;
}

}  // namespace footfall::import
