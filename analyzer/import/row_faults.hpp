#pragma once

#include "analyzer/import/records/rows.hpp"

namespace footfall::import {

/// Counts a log's rows that have one kind of fault, and keeps enough of the first few to tell of them.
class RowFaults {
public:
    /// `cause` is called only for the first.
    void add(const Row& row, const auto& cause) {
        if (count_++ == 0) first_cause_ = cause();
        if (first_lines_.size() < lines_listed) first_lines_.push_back(row.line);
    }

    [[nodiscard]] std::int64_t count() const { return count_; }

    /// "line 5: it has no position". There must be a row, here and below.
    [[nodiscard]] std::string first() const;
    /// "3 rows skipped; line 5: it has no position; then 6, 9", for a "row" that was "skipped".
    [[nodiscard]] std::string text(const char* what, const char* fate) const;

private:
    static constexpr std::size_t lines_listed = 5;

    std::int64_t count_ = 0;
    std::vector<std::size_t> first_lines_;
    std::string first_cause_;
};

/// Says that a cell is empty, or isn't what is `wanted`.
std::string complaint(const Row& row, std::size_t column, const char* wanted);

}  // namespace footfall::import
