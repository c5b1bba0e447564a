#pragma once

#include <filesystem>
#include <fstream>
#include <span>

#include "analyzer/import/tables/layout.hpp"
#include "schema/session/frame.hpp"

namespace footfall::import {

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

protected:
    std::string text_;
};

/// Writes one table. It throws `FileError`.
class TableWriter : public CellText {
public:
    /// Errors name `shown_as`.
    TableWriter(const std::filesystem::path& folder, const table::Layout& layout, std::filesystem::path shown_as,
                const CellText& more_header = {});

    void end_row();
    void close();

private:
    void flush();

    std::filesystem::path shown_as_;
    std::ofstream out_;
};

}  // namespace footfall::import
