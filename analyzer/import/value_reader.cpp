#include "analyzer/import/value_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/refusal.hpp"

namespace footfall::import {

void ValueReader::learn(const Row& row, const Columns& columns) {
    for (const Role role : {Role::x, Role::y, Role::z, Role::t, Role::yaw, Role::pitch})
        numbers_.learn(row[columns[role]]);
    times_.learn(row[columns[Role::t]]);
    start_dates_.learn(row[columns[Role::started]]);
}

Time ValueReader::with_its_day(Time time, const Row& row, const Columns& columns) {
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

double ValueReader::field_number(std::string_view cell) const {
    const auto lacks = [&](const char* letters) { return cell.find_first_of(letters) == std::string_view::npos; };
    const bool padded = cell.size() > 1 && cell[0] == '0' && is_digit(cell[1]);
    // "12E345" is an id too.
    if (is_letter(cell[0]) || padded || (cell.size() > 15 && lacks(".,")) || (!lacks("eE") && lacks(".,-+")))
        return NAN;
    const bool decimal_comma = numbers_.mark() == DecimalMark::comma && std::ranges::count(cell, ',') == 1;
    return decimal_comma ? NumberReader(DecimalMark::comma).read(cell) : plain_number(cell).value_or(NAN);
}

double ValueReader::start_date(std::string_view cell) {
    NumberReader numbers(DecimalMark::point);
    const Time date = start_dates_.read(cell, {.spreadsheet_days = true}, numbers);
    const bool sure = start_dates_.order() || start_dates_.doubted().empty();
    return date.form == Time::Form::date && sure ? date.seconds : session::unlogged;
}

std::optional<std::string> ValueReader::settle_doubts(Lessons& lessons) const {
    if (doubted_number_line_ != 0) {
        lessons.decimal_mark = numbers_.mark();
        if (!lessons.decimal_mark) {
            throw Refusal(fmt::format("in '{}' the mark could be decimal or between thousands; say which mark is "
                                      "decimal with --decimal comma or --decimal point",
                                      numbers_.doubted()),
                          doubted_number_line_);
        }
    }
    if (doubted_date_line_ == 0) return {};
    lessons.date_order = times_.order();
    if (lessons.date_order) return {};
    const std::string doubt = fmt::format("in '{}' the day or the month could come first", times_.doubted());
    const std::string remedy = "say which with --dates dmy or --dates mdy";
    if (times_.saw_several_dates()) throw Refusal(doubt + "; " + remedy, doubted_date_line_);
    // Within one day, no length of time depends on it.
    return fmt::format("{}, so its sessions have no date; to give them one, {}", doubt, remedy);
}

}  // namespace footfall::import
