#pragma once

#include "analyzer/import/log.hpp"
#include "schema/session/records.hpp"

namespace footfall::import {

/// Reads the places, times and numbers in one log's rows, and notes the first that could be read two ways.
class ValueReader {
public:
    explicit ValueReader(const Lessons& lessons)
        : numbers_(lessons.decimal_mark), times_(lessons.date_order), start_dates_(lessons.date_order) {}

    /// Looks ahead at a row for how this log writes numbers and dates.
    void learn(const Row& row, const Columns& columns);

    /// Returns the column that holds no number, or `no_column`.
    std::size_t read_place(const Row& row, const Axes& axes, session::Point& place) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (axes[axis] == no_column) continue;
            place[axis] = numbers_.read(row[axes[axis]]);
            if (!session::storable(place[axis])) return axes[axis];
        }
        return no_column;
    }

    Time time(const Row& row, const Columns& columns) {
        const Time read = times_.read(row[columns[Role::t]], columns.time_unit, numbers_);
        if (read.form == Time::Form::count) [[likely]]
            return read;
        return with_its_day(read, row, columns);
    }

    // These three give NaN for a cell that isn't one.
    double angle(std::string_view cell) { return numbers_.read(cell); }
    /// A field is a number only if that loses nothing: "007" and 17-digit ids stay text.
    [[nodiscard]] double field_number(std::string_view cell) const;
    /// Seconds since 1970.
    double start_date(std::string_view cell);

    /// Call it once a row's place and time are read.
    void note_doubts(const Row& row) {
        if (doubted_number_line_ == 0 && !numbers_.doubted().empty()) doubted_number_line_ = row.line;
    }

    /// Whether any time was a date.
    [[nodiscard]] bool dated() const { return dated_; }

    /// Adds what the whole log showed of the values in doubt, or throws `Refusal` if it showed nothing. A doubt that
    /// costs only the sessions' dates is returned as a warning instead.
    std::optional<std::string> settle_doubts(Lessons& lessons) const;

private:
    Time with_its_day(Time time, const Row& row, const Columns& columns);

    NumberReader numbers_;
    TimeReader times_;
    TimeReader start_dates_;
    std::size_t doubted_number_line_ = 0;
    std::size_t doubted_date_line_ = 0;
    bool dated_ = false;
};

}  // namespace footfall::import
