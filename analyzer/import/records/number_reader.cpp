#include "analyzer/import/records/number_reader.hpp"

#include <QLocale>
#include <algorithm>

#include "analyzer/import/records/names.hpp"

namespace footfall::import {
namespace {

/// The decimal mark that a number shows by itself, if any.
std::optional<DecimalMark> mark_shown(std::string_view text) {
    const std::size_t last = text.find_last_of(".,");
    if (last == std::string_view::npos) return {};
    const bool comma = text[last] == ',';
    if (text.find(text[last]) != last) return comma ? DecimalMark::point : DecimalMark::comma;
    const std::string_view whole = text.substr(0, last).substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const std::string_view rest = text.substr(last + 1);
    const bool could_be_thousands = !whole.empty() && whole.size() <= 3 && whole[0] != '0' && rest.size() == 3 &&
                                    std::ranges::all_of(whole, is_digit) && std::ranges::all_of(rest, is_digit);
    if (could_be_thousands) return {};
    return comma ? DecimalMark::comma : DecimalMark::point;
}

/// Qt checks that marks between thousands are where they belong.
std::optional<double> read_with(std::string_view text, DecimalMark mark) {
    std::string swapped(text);
    for (char& letter : swapped) {
        if (mark == DecimalMark::comma && (letter == ',' || letter == '.')) letter = letter == ',' ? '.' : ',';
    }
    if (const auto value = plain_number(swapped)) return value;
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    QString tidy = QString::fromStdString(swapped).trimmed();
    for (const char16_t gap : {u' ', u'\u00A0', u'\u202F', u'\'', u'\u2019'}) tidy.replace(gap, u',');
    tidy.replace(u'\u2212', u'-');
    bool valid = false;
    const double value = english.toDouble(tidy, &valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace

void NumberReader::learn(std::string_view text) {
    const auto mark = mark_shown(text);
    if (!mark) return;
    bool& seen = *mark == DecimalMark::comma ? seen_comma_ : seen_point_;
    seen = seen || read_with(text, *mark).has_value();
}

std::optional<double> NumberReader::read_marked(std::string_view text) {
    // As C# and C++ write a float, and as some loggers end a line.
    text = trimmed(text, " \t;");
    if (text.ends_with('f')) text.remove_suffix(1);
    if (text.empty() || text.size() > 400 || is_letter(text[0])) return {};
    if (text.find_first_of(".,") == std::string_view::npos) return read_with(text, DecimalMark::point);
    learn(text);
    const auto shown = mark_shown(text);
    const auto known = shown ? shown : mark();
    const auto value = read_with(text, known.value_or(DecimalMark::point));
    if (!known && value && doubted_.empty()) doubted_ = text;
    return value;
}

std::optional<DecimalMark> NumberReader::mark() const {
    if (chosen_ || seen_point_ == seen_comma_) return chosen_;
    return seen_point_ ? DecimalMark::point : DecimalMark::comma;
}

}  // namespace footfall::import
