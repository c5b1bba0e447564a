#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace footfall::study {

/// Rows for a terminal, a page or a spreadsheet. All text is plain.
struct Table {
    struct Cell {
        std::string text;
        std::optional<double> number;  ///< What a spreadsheet gets in place of the text.
    };
    using Row = std::vector<Cell>;

    std::vector<std::string> headings;
    std::vector<Row> rows;

    /// Whether it holds numbers, which line up on the right.
    [[nodiscard]] bool is_numeric(std::size_t column) const;
    /// Takes out the columns that are empty under their headings.
    void drop_empty_columns();
};

Table::Cell count_cell(std::int64_t count);
/// Empty for NaN.
Table::Cell number_cell(double number, int decimals);

std::string to_csv(const Table& table);

/// In columns of a fixed-width font, less any that are empty.
std::vector<std::string> to_lines(Table table);

}  // namespace footfall::study
