#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace footfall::import {

/// One flat record of a log.
struct Row {
    std::size_t line = 0;  ///< Where it starts, from 1.
    const char* text = nullptr;
    std::span<const std::uint32_t> bounds;  ///< Cell i is `text` from `bounds[i]` up to `bounds[i + 1]`.

    [[nodiscard]] std::size_t size() const { return bounds.size() - 1; }

    /// Empty past the end of the row.
    std::string_view operator[](std::size_t cell) const {
        return cell < size() ? std::string_view(text + bounds[cell], bounds[cell + 1] - bounds[cell])
                             : std::string_view();
    }
};

/// A stretch of a log's records in one piece of memory. None is empty, or ends in an empty cell.
struct Rows {
    struct End {
        std::size_t line;
        std::size_t cell;
    };

    std::string text;
    std::vector<std::uint32_t> bounds{0};
    std::vector<End> ends;
    double progress = 0;  ///< How far through the log these reach, from 0 to 1.

    [[nodiscard]] std::size_t size() const { return ends.size(); }

    Row operator[](std::size_t row) const {
        const std::size_t first = row == 0 ? 0 : ends[row - 1].cell;
        return {ends[row].line, text.data(), std::span(bounds).subspan(first, ends[row].cell - first + 1)};
    }
};

}  // namespace footfall::import
