#pragma once

#include "analyzer/import/number_reader.hpp"

namespace footfall::import {

struct Time {
    enum class Form : std::uint8_t {
        count,  ///< Seconds from whenever the game's clock began.
        clock,  ///< The same, written 00:01:05. It may be the time of day, which wraps at midnight.
        date,   ///< Seconds since 1970, taken as UTC unless it has an offset. It never restarts.
    };

    double seconds = 0;
    Form form = Form::count;
};

/// Reads one log's time column: numbers, clocks, or dates with or without a clock.
class TimeReader {
public:
    TimeReader(TimeUnit unit, std::optional<DateOrder> order) : unit_(unit), order_(order) {}

    /// Notes whether the day or the month comes first, if this time shows it.
    void learn(std::string_view text);

    /// Empty if it isn't a time. Throws `Refusal` if day and month could be either way round.
    std::optional<Time> read(std::string_view text, NumberReader& numbers);

private:
    std::optional<Time> read_date_and_clock(std::string_view text);
    std::optional<double> read_date(std::string_view text);

    TimeUnit unit_;
    std::optional<DateOrder> order_;
    /// Row after row has the same date, and often the same whole text.
    std::string last_date_;
    std::optional<double> last_date_s_;
    std::string last_text_;
    std::optional<Time> last_time_;
};

}  // namespace footfall::import
