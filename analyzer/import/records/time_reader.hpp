#pragma once

#include "analyzer/import/records/number_reader.hpp"

namespace footfall::import {

struct Time {
    enum class Form : std::uint8_t {
        count,  ///< Seconds from whenever the game's clock began.
        clock,  ///< The same, written 00:01:05. It may be the time of day, which wraps at midnight.
        date,   ///< Seconds since 1970, taken as UTC unless it has an offset. It never restarts.
    };

    double seconds = NAN;
    Form form = Form::count;

    [[nodiscard]] bool known() const { return !std::isnan(seconds); }
};

/// What a plain number in a time column counts.
struct TimeUnit {
    /// Empty for seconds or, if the number is as large as a date, for whatever makes it one.
    std::optional<double> per_second;
    bool spreadsheet_days = false;
};

/// Reads one log's times: numbers, clocks, or dates with or without a clock.
class TimeReader {
public:
    explicit TimeReader(std::optional<DateOrder> order) : order_(order) {}

    /// Notes whether the day or the month comes first, if this time shows it.
    void learn(std::string_view text);

    /// Not `known` if it isn't a time. A date that could be two is read day first, until the log shows.
    Time read(std::string_view text, const TimeUnit& unit, NumberReader& numbers) {
        const double number = text.size() > 4 && text.find(':') != std::string_view::npos ? NAN : numbers.read(text);
        if (number < least_date && !unit.spreadsheet_days) [[likely]]
            return {unit.per_second ? number / *unit.per_second : number};
        return std::isnan(number) ? read_date_and_clock(text) : read_large(number, text, unit);
    }

    /// The first date that was read without knowing the order, and whether any other date was read too.
    [[nodiscard]] const std::string& doubted() const { return doubted_; }
    [[nodiscard]] bool saw_several_dates() const { return several_dates_; }
    [[nodiscard]] std::optional<DateOrder> order() const { return order_; }

private:
    /// A number this large is no game's clock in seconds.
    static constexpr double least_date = 1e9;

    Time read_large(double number, std::string_view text, const TimeUnit& unit);
    Time read_date_and_clock(std::string_view text);
    std::optional<double> read_date(std::string_view text);

    std::optional<DateOrder> order_;
    std::string doubted_;
    bool several_dates_ = false;
    /// Row after row has the same date, and often the same whole text.
    std::string last_date_;
    std::optional<double> last_date_s_;
    std::string last_text_;
    Time last_time_;
};

}  // namespace footfall::import
