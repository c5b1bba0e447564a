#include "analyzer/import/records/time_reader.hpp"

#include <fmt/core.h>

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include "analyzer/import/records/names.hpp"

namespace footfall::import {
namespace {

constexpr double seconds_per_day = 86'400;
/// A number in this range is digits run together, as in 20251217003549.
constexpr double least_packed_date = 1970e10;
constexpr double greatest_packed_date = 2100e10;

/// Spreadsheets count days from the end of 1899.
constexpr double spreadsheet_1970 = 25'569;
constexpr double spreadsheet_2100 = 73'051;

/// The ways that programs count the date. Each is known by the years that it would give.
struct Epoch {
    double per_second;
    double seconds_before_1970;
};
constexpr std::array epochs{Epoch{1, 0},
                            Epoch{1e3, 0},
                            Epoch{1e6, 0},
                            Epoch{1e9, 0},
                            Epoch{1e7, 62'135'596'800}, /* .NET and Unreal */
                            Epoch{1e7, 11'644'473'600} /* Windows */};
constexpr double year_2100_s = 4'102'444'800;

struct DateAndClock {
    std::string date;
    std::optional<double> clock_s;
};

DateAndClock split(std::string_view text) {
    static const QRegularExpression form(
        R"(^\+?(.*?)(?:[\sT_,]|(?<=[\d ])-)*(?<!\d)(?:(\d{1,4}):)?(\d{1,4}):([0-5]\d(?:[.,]\d*)?)[\s\x{202F}]*(?:([AaPp])\.?[Mm]\.?)?\s*(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$)");
    // Unreal writes 2027.03.21-14.05.09:250, and names of files have 2027-03-21_14-05-09.
    static const QRegularExpression dotted(R"((?<=\d[-_ T])(\d\d)[.-](\d\d)[.-](\d\d)(?:[.:-](\d+))?$)");
    static const QRegularExpression colon_before_fraction(R"((\d:\d\d:\d\d):(\d+)$)");
    QString tidy = QString::fromUtf8(text.data(), std::ssize(text)).trimmed();
    QRegularExpressionMatch match = form.match(tidy);
    if (!match.hasMatch() || match.capturedView(1).contains(':') || match.capturedView(1).endsWith('.')) {
        match = form.match(tidy.replace(dotted, R"(\1:\2:\3.\4)").replace(colon_before_fraction, R"(\1.\2)"));
    }
    if (!match.hasMatch()) return {tidy.toStdString(), {}};
    std::array parts{match.captured(2).toDouble(), match.captured(3).toDouble(),
                     match.captured(4).replace(',', '.').toDouble()};
    // Alone, 12:30 is minutes and seconds. After a date or before PM it is hours and minutes.
    if (!match.hasCaptured(2) && (match.capturedLength(1) > 0 || match.hasCaptured(5))) parts = {parts[1], parts[2], 0};
    if (match.hasCaptured(5)) parts[0] = std::fmod(parts[0], 12) + (match.captured(5).toLower() == "p" ? 12 : 0);
    const double offset_s =
        (match.captured(6) == "-" ? -1 : 1) * (match.captured(7).toDouble() * 3600 + match.captured(8).toDouble() * 60);
    return {match.captured(1).toStdString(), parts[0] * 3600 + parts[1] * 60 + parts[2] - offset_s};
}

/// The three numbers of a date whose year comes last.
std::optional<std::array<int, 3>> year_last(std::string_view date) {
    static const QRegularExpression form(R"(^(\d\d?)[./-] ?(\d\d?)[./-] ?(\d{4}|\d\d)$)");
    const QRegularExpressionMatch match = form.match(QString::fromUtf8(date.data(), std::ssize(date)));
    if (!match.hasMatch()) return {};
    const int year = match.captured(3).toInt();
    return std::array{match.captured(1).toInt(), match.captured(2).toInt(), year < 100 ? 2000 + year : year};
}

QDate unambiguous_date(const QString& text) {
    for (const char* format :
         {"yyyy-M-d", "yyyy/M/d", "yyyy.M.d", "yyyy_M_d", "yyyyMMdd", "ddd, d MMM yyyy", "dddd, MMMM d, yyyy",
          "d MMM yyyy", "d-MMM-yyyy", "d MMMM yyyy", "MMM d, yyyy", "MMMM d, yyyy", "MMM d yyyy"}) {
        if (const QDate date = QLocale::c().toDate(text, format); date.isValid()) return date;
    }
    const QDate short_year = QLocale::c().toDate(text, "d-MMM-yy");
    return short_year.addYears(100);
}

}  // namespace

void TimeReader::learn(std::string_view text) {
    if (order_ || text.size() < 6 || text.size() > 64 || plain_number(text)) return;
    const std::string date = split(text).date;
    const auto parts = year_last(date);
    if (!parts) return;
    // Nobody puts the month first with dots.
    if ((*parts)[0] > 12 || date.find('.') != std::string::npos) order_ = DateOrder::day_first;
    if ((*parts)[1] > 12) order_ = DateOrder::month_first;
}

Time TimeReader::read_large(double number, std::string_view text, const TimeUnit& unit) {
    if (number >= least_packed_date && number < greatest_packed_date && text.size() == 14) {
        return read_date_and_clock(
            fmt::format("{} {}:{}:{}", text.substr(0, 8), text.substr(8, 2), text.substr(10, 2), text.substr(12)));
    }
    if (unit.spreadsheet_days && number > spreadsheet_1970 && number < spreadsheet_2100)
        return Time{(number - spreadsheet_1970) * seconds_per_day, Time::Form::date};
    const double counted_s = number / unit.per_second.value_or(1);
    for (const Epoch& epoch : epochs) {
        const double seconds = number / epoch.per_second - epoch.seconds_before_1970;
        if (counted_s >= least_date && seconds >= least_date && seconds < year_2100_s)
            return Time{seconds, Time::Form::date};
    }
    return Time{counted_s};
}

Time TimeReader::read_date_and_clock(std::string_view text) {
    if (text.empty() || text.size() > 64) return {};
    if (text == last_text_) return last_time_;
    if (const auto seconds = plain_number(trimmed(text.substr(0, text.size() - 1))); seconds && text.ends_with('s'))
        return Time{*seconds};
    const auto [date, clock_s] = split(text);
    last_time_ = {};
    if (date.empty() && clock_s) {
        last_time_ = {*clock_s, Time::Form::clock};
    } else if (const auto midnight_s = read_date(date)) {
        last_time_ = {*midnight_s + clock_s.value_or(0), Time::Form::date};
    }
    last_text_ = text;
    return last_time_;
}

std::optional<double> TimeReader::read_date(std::string_view text) {
    if (text == last_date_) return last_date_s_;
    QDate date;
    if (const auto parts = year_last(text)) {
        learn(text);
        const auto [first, second, year] = *parts;
        if (!order_ && first != second && doubted_.empty()) doubted_ = text;
        date = order_ == DateOrder::month_first ? QDate(year, first, second) : QDate(year, second, first);
    } else {
        date = unambiguous_date(QString::fromUtf8(text.data(), std::ssize(text)));
    }
    if (!date.isValid()) return {};
    several_dates_ = last_date_s_.has_value();
    last_date_ = text;
    last_date_s_ = static_cast<double>(QDate(1970, 1, 1).daysTo(date)) * seconds_per_day;
    return last_date_s_;
}

}  // namespace footfall::import
