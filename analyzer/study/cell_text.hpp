#pragma once

#include <cstdint>
#include <string>

#include "schema/session/frame.hpp"

namespace footfall::study {

/// Before text that a spreadsheet would take for a formula or a number. It is not part of the text.
inline constexpr char text_mark = '\'';

/// Cells of CSV, each followed by a comma. Text is never a formula, and numbers read back to the same bits.
class CellText {
public:
    CellText& operator<<(std::string_view text);
    CellText& operator<<(double number);  ///< NaN is an empty cell.
    CellText& operator<<(float number);
    CellText& operator<<(std::int64_t number);
    CellText& operator<<(std::uint32_t number) { return *this << std::int64_t{number}; }
    CellText& operator<<(const session::Point& place) { return *this << place[0] << place[1] << place[2]; }
    CellText& operator<<(const CellText& cells);

    /// Text that must not read back as a number or as nothing.
    CellText& marked(std::string_view text);

    /// There must be a cell in it.
    void end_row() { text_.back() = '\n'; }
    [[nodiscard]] const std::string& text() const { return text_; }

protected:
    std::string text_;
};

}  // namespace footfall::study
