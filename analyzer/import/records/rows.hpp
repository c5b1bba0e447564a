#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace footfall::import {

inline constexpr std::size_t max_columns = 1000;
inline constexpr const char* too_many_columns = "a log may have at most 1,000 columns";
inline constexpr std::size_t max_row_bytes = 1U << 20U;

/// The names of a record's cells. A plain table has one shape; JSON has one for each set of keys.
struct Shape {
    std::size_t number = 0;  ///< From 0, within one log.
    /// Nested names are joined by dots. A table with no header has "column 1" and so on.
    std::vector<std::string> names;
    /// How many names are the record's own. The rest come from the objects around it.
    std::size_t own = 0;
    std::string array;  ///< The name of the array that holds the record, if any.
};

struct Cell {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
};

/// One flat record of a log.
struct Row {
    std::size_t line = 0;  ///< Where it starts, from 1.
    /// Null for a record that couldn't be read, whose first cell then says why.
    const Shape* shape = nullptr;
    const char* text = nullptr;
    std::span<const Cell> cells;

    [[nodiscard]] std::size_t size() const { return cells.size(); }

    /// Empty past the end of the row.
    std::string_view operator[](std::size_t cell) const {
        return cell < size() ? std::string_view(text + cells[cell].start, cells[cell].size) : std::string_view();
    }
};

/// A stretch of a log's records in one piece of memory. Their shapes live as long as their reader.
struct Rows {
    struct Record {
        std::size_t line = 0;
        const Shape* shape = nullptr;
        std::uint32_t first_cell = 0;
        std::uint32_t cells = 0;
    };

    std::string text;
    std::vector<Cell> cells;
    std::vector<Record> records;
    double progress = 0;  ///< How far through the log these reach, from 0 to 1.

    [[nodiscard]] std::size_t size() const { return records.size(); }

    Row operator[](std::size_t row) const {
        const Record& record = records[row];
        return {record.line, record.shape, text.data(), std::span(cells).subspan(record.first_cell, record.cells)};
    }

    /// Views of earlier cells don't outlive this.
    Cell store(std::string_view more) {
        const Cell cell{static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(more.size())};
        text.append(more);
        return cell;
    }

    Record unreadable(std::size_t line, std::string_view cause) {
        cells.push_back(store(cause));
        return {line, nullptr, static_cast<std::uint32_t>(cells.size() - 1), 1};
    }
};

}  // namespace footfall::import
