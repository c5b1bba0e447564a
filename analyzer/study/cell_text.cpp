#include "analyzer/study/cell_text.hpp"

#include <fmt/compile.h>

#include <cmath>

namespace footfall::study {
namespace {

constexpr auto npos = std::string_view::npos;

void append_number(std::string& text, auto number) {
    std::array<char, 32> digits{};
    text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number)) += ',';
}

}  // namespace

CellText& CellText::operator<<(std::string_view text) {
    // Spreadsheets look past spaces for the start of a formula.
    if (!text.empty() && std::string_view(" \t\r\n=+-@'").find(text[0]) != npos) return marked(text);
    if (text.find_first_of("\",;\t\r\n([{") == npos && !text.ends_with(' ')) {
        text_.append(text) += ',';
        return *this;
    }
    text_ += '"';
    for (const char letter : text) text_.append(letter == '"' ? 2 : 1, letter);
    text_ += "\",";
    return *this;
}

CellText& CellText::marked(std::string_view text) {
    text_.append(1, '"').append(1, text_mark);
    for (const char letter : text) text_.append(letter == '"' ? 2 : 1, letter);
    text_ += "\",";
    return *this;
}

CellText& CellText::operator<<(double number) {
    if (std::isnan(number)) return *this << "";
    append_number(text_, number);
    return *this;
}

CellText& CellText::operator<<(float number) {
    append_number(text_, number);
    return *this;
}

CellText& CellText::operator<<(std::int64_t number) {
    append_number(text_, number);
    return *this;
}

CellText& CellText::operator<<(const CellText& cells) {
    text_ += cells.text_;
    return *this;
}

}  // namespace footfall::study
