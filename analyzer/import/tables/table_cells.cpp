#include "analyzer/import/tables/table_cells.hpp"

#include <fmt/format.h>

#include <QFile>
#include <utility>

#include "analyzer/import/records/number_reader.hpp"
#include "analyzer/import/records/splitter.hpp"
#include "analyzer/import/records/text_file.hpp"
#include "analyzer/import/refusal.hpp"
#include "analyzer/study/cell_text.hpp"
#include "schema/session/records.hpp"

namespace footfall::import {
namespace {

std::string_view unmarked(std::string_view text) { return text.substr(text.starts_with(study::text_mark) ? 1 : 0); }

std::vector<std::string> read_header(const Row& row, const table::Layout& layout) {
    std::vector<std::string> header;
    header.reserve(row.size());
    for (std::size_t cell = 0; cell < row.size(); ++cell) header.emplace_back(unmarked(row[cell]));
    if (!fmt::format("{},", fmt::join(header, ",")).starts_with(fmt::format("{},", layout.header)))
        throw Refusal(fmt::format("in an export, this table's header is {}", layout.header), row.line);
    return header;
}

}  // namespace

std::string_view TableCells::text() { return unmarked(row_[next_++]); }

double TableCells::any_number() {
    const std::string_view cell = row_[next_++];
    if (cell.empty()) return session::unlogged;
    const auto value = exact_number(cell);
    if (!value) refuse("a number");
    return *value;
}

double TableCells::number() {
    const double value = any_number();
    if (!session::storable(value)) refuse("a number up to 1e12");
    return value;
}

double TableCells::optional_number() { return peek().empty() ? any_number() : number(); }

std::int64_t TableCells::whole_number(std::int64_t greatest) {
    const double value = any_number();
    if (std::isnan(value)) return 0;
    if (value < 0 || value > static_cast<double>(greatest) || value != std::floor(value))
        refuse("a whole number in range");
    return static_cast<std::int64_t>(value);
}

session::Point TableCells::place() { return {number(), number(), optional_number()}; }

session::Point TableCells::optional_place() { return {optional_number(), optional_number(), optional_number()}; }

void TableCells::refuse(const char* wanted) const {
    throw Refusal(misfit(header_[next_ - 1], row_[next_ - 1], wanted), row_.line);
}

bool is_table(const std::filesystem::path& file, const table::Layout& layout) {
    QFile source(qt_path(file));
    std::error_code missing;
    return std::filesystem::is_regular_file(file, missing) && source.open(QIODevice::ReadOnly) &&
           source.readLine(1024).contains(QByteArrayView(layout.header.data(), std::ssize(layout.header)));
}

void read_table_rows(const std::filesystem::path& folder, const table::Layout& layout,
                     const std::function<void(TableCells&)>& visit, const std::function<bool(double)>& progress) {
    blaming(folder / layout.file, [&] {
        TextFile file(folder / layout.file);
        Splitter splitter(',');
        std::vector<std::string> header;
        std::string rest;
        while (!file.finished() && (!progress || progress(file.progress()))) {
            Rows rows{.text = std::exchange(rest, {})};
            file.read(rows.text);
            splitter.split(rows, rest, file.finished());
            for (std::size_t i = 0; i < rows.size(); ++i) {
                const Row row = rows[i];
                if (header.empty()) {
                    header = read_header(row, layout);
                    continue;
                }
                if (row.size() != header.size())
                    throw Refusal(
                        fmt::format("this row has {} values, but the header names {}", row.size(), header.size()),
                        row.line);
                TableCells cells(row, header);
                visit(cells);
            }
        }
    });
}

}  // namespace footfall::import
