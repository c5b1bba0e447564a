#include "analyzer/study/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analyzer/study/cell_text.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::study {

bool Table::is_numeric(std::size_t column) const {
    return std::ranges::any_of(rows, [&](const Row& row) { return row[column].number.has_value(); });
}

void Table::drop_empty_columns() {
    for (auto column = std::ssize(headings) - 1; column >= 0; --column) {
        if (!std::ranges::all_of(rows, [&](const Row& row) { return row.begin()[column].text.empty(); })) continue;
        headings.erase(headings.begin() + column);
        for (Row& row : rows) row.erase(row.begin() + column);
    }
}

Table::Cell count_cell(std::int64_t count) { return {with_commas(count), static_cast<double>(count)}; }

Table::Cell number_cell(double number, int decimals) {
    if (!std::isfinite(number)) return {};
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(number * scale) / scale + 0.0;
    return {fmt::format("{:.{}f}", rounded, decimals), rounded};
}

std::string to_csv(const Table& table) {
    CellText csv;
    for (const std::string& heading : table.headings) csv << heading;
    csv.end_row();
    for (const Table::Row& row : table.rows) {
        for (const Table::Cell& cell : row) cell.number ? csv << *cell.number : csv << cell.text;
        csv.end_row();
    }
    return csv.text();
}

std::vector<std::string> to_lines(Table table) {
    table.drop_empty_columns();
    std::vector<std::string> lines(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        std::size_t width = table.headings[column].size();
        for (const Table::Row& row : table.rows) width = std::max(width, row[column].text.size());
        const bool numeric = table.is_numeric(column);
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const std::string& text = line == 0 ? table.headings[column] : table.rows[line - 1][column].text;
            lines[line] += numeric ? fmt::format("{:>{}}  ", text, width) : fmt::format("{:{}}  ", text, width);
        }
    }
    for (std::string& line : lines) line.resize(line.find_last_not_of(' ') + 1);
    return lines;
}

}  // namespace footfall::study
