#include "analyzer/import/tables/table_writer.hpp"

#include <charconv>
#include <cmath>

#include "analyzer/import/records/names.hpp"
#include "schema/session/error.hpp"

namespace footfall::import {
namespace {

constexpr auto npos = std::string_view::npos;

void append_number(std::string& text, auto number) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr) += ',';
}

}  // namespace

CellText& CellText::operator<<(std::string_view text) {
    // Spreadsheets look past spaces for the start of a formula.
    const std::string_view start = trimmed(text);
    if (!text.empty() &&
        (start.data() != text.data() || start.empty() || std::string_view("=+-@'").find(start[0]) != npos))
        return marked(text);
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
    text_.append(1, '"').append(1, table::text_mark);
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

TableWriter::TableWriter(const std::filesystem::path& folder, const table::Layout& layout,
                         std::filesystem::path shown_as, const CellText& more_header)
    : shown_as_(std::move(shown_as)), out_(folder / layout.file, std::ios::binary) {
    text_.append(layout.header) += ',';
    *this << more_header;
    end_row();
    flush();
}

void TableWriter::end_row() {
    text_.back() = '\n';
    if (text_.size() > 1U << 20U) flush();
}

void TableWriter::flush() {
    out_.write(text_.data(), std::ssize(text_)).flush();
    text_.clear();
    if (!out_)
        throw session::FileError(shown_as_, "a table can't be written: " + std::generic_category().message(errno));
}

void TableWriter::close() {
    flush();
    out_.close();
}

}  // namespace footfall::import
