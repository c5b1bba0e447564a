#pragma once

#include <filesystem>
#include <functional>

#include "analyzer/import/records/rows.hpp"
#include "analyzer/import/tables/layout.hpp"
#include "schema/session/frame.hpp"

namespace footfall::import {

/// One row of an exported table. Each call reads the next cell, and throws `Refusal` if it isn't what is asked for.
class TableCells {
public:
    TableCells(const Row& row, const std::vector<std::string>& header) : row_(row), header_(header) {}

    /// As it was before it was marked.
    std::string_view text();
    /// Of any size. Empty is NaN.
    double any_number();
    /// Of a size that can be stored. For the second, empty is NaN.
    double number();
    double optional_number();
    /// Empty is 0.
    std::int64_t whole_number(std::int64_t greatest = UINT32_MAX);
    /// With an optional z, or with every axis optional.
    session::Point place();
    session::Point optional_place();

    /// As it stands.
    [[nodiscard]] std::string_view peek() const { return row_[next_]; }
    [[nodiscard]] const std::string& column() const { return header_[next_]; }
    [[nodiscard]] bool at_end() const { return next_ >= header_.size(); }
    void pass(std::size_t cells) { next_ += cells; }

    /// About the cell just read.
    [[noreturn]] void refuse(const char* wanted) const;

private:
    const Row& row_;
    const std::vector<std::string>& header_;
    std::size_t next_ = 0;
};

/// Whether the file starts with the table's header.
bool is_table(const std::filesystem::path& file, const table::Layout& layout);

/// Visits each row under the header. `progress` is told the share read now and then, and stops the reading by
/// returning false. Throws `FileError`.
void read_table_rows(const std::filesystem::path& folder, const table::Layout& layout,
                     const std::function<void(TableCells&)>& visit, const std::function<bool(double)>& progress = {});

}  // namespace footfall::import
