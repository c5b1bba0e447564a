#include "analyzer/import/records/table_reader.hpp"

#include <fmt/core.h>

#include <QRegularExpression>
#include <algorithm>
#include <bitset>

#include "analyzer/import/records/flattener.hpp"
#include "analyzer/import/records/names.hpp"
#include "analyzer/import/records/printed_values.hpp"
#include "analyzer/import/records/splitter.hpp"
#include "analyzer/import/records/table_layout.hpp"
#include "analyzer/import/refusal.hpp"

namespace footfall::import {
namespace {

constexpr auto npos = std::string_view::npos;

bool any_cell(const Row& row, auto test) {
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
        if (test(row[cell])) return true;
    }
    return false;
}

/// The digits after a number's decimal mark, or `npos`.
std::size_t decimals(std::string_view number) {
    const std::size_t mark = number.find_last_of(".,");
    return mark == npos || !looks_numeric(number) ? npos : number.size() - mark - 1;
}

/// Some games end each vector with a semicolon, and never a line. Returns that mark, or a line ending.
char record_ending(std::string_view start) {
    start = trimmed(start);
    const std::size_t end = start.find_first_of(";|");
    if (end == npos || start.find_first_of("\r\n") != npos) return '\n';
    const std::string_view rest = start.substr(end + 1);
    return is_printed_place(start.substr(0, end)) && is_printed_place(rest.substr(0, rest.find(start[end])))
               ? start[end]
               : '\n';
}

const std::string& with_lines(std::string& text, char ending) {
    if (ending != '\n') std::ranges::replace(text, ending, '\n');
    return text;
}

class TableReader final : public LogReader {
public:
    TableReader(std::unique_ptr<TextFile> file, std::string start, const ByRole& known_columns)
        : file_(std::move(file)),
          ending_(record_ending(start)),
          layout_(find_layout(with_lines(start, ending_), file_->finished(), known_columns)),
          splitter_(layout_.separator),
          shape_(&flattener_.shape_of(layout_.names)),
          first_shape_(shape_),
          packed_(std::ranges::count(layout_.packed, true) > 0),
          rest_(std::move(start)) {
        static const QRegularExpression unreal(R"(X=-?\d+\.\d{3} Y=-?\d+\.\d{3} Z=-?\d+\.\d{3}\b)");
        if (packed_ && QString::fromStdString(rest_).contains(unreal)) engine_frame_ = session::find_frame("unreal");
    }

    std::optional<Rows> read() override {
        if (finished_) return {};
        Rows rows;
        rows.text = std::move(rest_);
        if (std::exchange(begun_, true)) file_->read(rows.text);
        with_lines(rows.text, ending_);
        finished_ = file_->finished();
        rows.cells.reserve(rows.text.size() / 5);
        rows.records.reserve(rows.text.size() / 40);
        splitter_.split(rows, rest_, finished_);
        check(rows);
        if (packed_ || splitter_.saw_brackets()) rows = unpack(rows);
        rows.progress = file_->progress();
        return rows;
    }

    [[nodiscard]] std::string form() const override {
        static const std::map<char, std::string> marks{
            {',', "comma"}, {';', "semicolon"}, {'\t', "tab"}, {'|', "pipe"}, {' ', "space"}};
        if (layout_.names.size() == 1) return "one record a line";
        return marks.at(layout_.separator) + (layout_.has_header ? "-separated" : "-separated, no header");
    }

    [[nodiscard]] std::optional<session::Frame> engine_frame() const override { return engine_frame_; }

private:
    [[nodiscard]] std::size_t width() const { return shape_->names.size(); }

    /// Leaves only the rows of data, each with the table's shape or with why it can't be read.
    void check(Rows& rows) {
        const bool cut_short = finished_ && ends_mid_row(rows);
        std::size_t kept = 0;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            Row row = rows[i];
            if (row.line < layout_.first_line || takes_header(row)) continue;
            if (splitter_.saw_quoted_lines()) refuse_open_quote(row);
            widths_seen_.set(std::min(row.size(), max_columns));
            Rows::Record& record = rows.records[kept++] = rows.records[i];
            record.shape = shape_;
            while (row[record.cells - 1].empty()) --record.cells;
            row.cells = row.cells.first(record.cells);
            if (record.cells > width()) [[unlikely]]
                record = mend_wide_row(rows, row, record);
            if (cut_short && i + 1 == rows.size()) record = rows.unreadable(row.line, "it is cut short");
        }
        rows.records.resize(kept);
    }

    /// A last line with no ending is whole, unless it is shorter than every row before it: in cells, or in the
    /// decimals of a number that always has as many.
    [[nodiscard]] bool ends_mid_row(const Rows& rows) const {
        if (splitter_.ended_in_quotes()) return true;
        if (!splitter_.ended_mid_line() || rows.size() == 0) return false;
        const Row last = rows[rows.size() - 1];
        std::bitset widths = widths_seen_;
        std::map<std::size_t, std::size_t> rows_by_decimals;
        for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
            if (rows[i].line < layout_.first_line) continue;
            widths.set(std::min(rows[i].size(), max_columns));
            ++rows_by_decimals[decimals(rows[i][last.size() - 1])];
        }
        if (last.size() < width()) return !widths[last.size()];
        if (rows_by_decimals.size() != 1) return false;
        const auto [usual, count] = *rows_by_decimals.begin();
        const std::size_t own = decimals(last[last.size() - 1]);
        return count >= 20 && usual != npos && usual >= 2 && (own == npos || own < usual);
    }

    /// Games that append to a log write its header again, and a later build may write another.
    bool takes_header(const Row& row) {
        const auto has_value = [](std::string_view cell) {
            return !cell.empty() && (is_digit(cell[0]) || is_digit(cell.back()) || cell.back() == ')');
        };
        const bool repeats =
            row.size() >= width() && row[width() - 1] == shape_->names.back() && row[0] == shape_->names[0];
        if (repeats && names_in(row, layout_.separator) == shape_->names) return true;
        if (!layout_.has_header || any_cell(row, has_value) || row.size() < 2 || !names_a_position(row, {}))
            return false;
        const std::vector<std::string> names = names_in(row, layout_.separator);
        // "ann,position,NULL" is a row with its place missing.
        if (std::ranges::count_if(
                names, [&](const std::string& name) { return std::ranges::count(shape_->names, name) > 0; }) < 2)
            return false;
        shape_ = &flattener_.shape_of(names);
        return true;
    }

    void refuse_open_quote(const Row& row) const {
        const auto swallows_rows = [&](std::string_view cell) {
            return cell.find('\n') != npos && !opens_group(cell[0]) &&
                   std::ranges::count(cell, layout_.separator) >= std::ssize(shape_->names) - 1;
        };
        if (any_cell(row, swallows_rows))
            throw Refusal("a quote here isn't closed, so it swallows the rows below", row.line);
    }

    /// Decimal points in the position rule out decimal commas, and so do words in the cell after it.
    [[nodiscard]] bool may_have_decimal_commas(const Row& row) const {
        const auto has_point = [](std::string_view cell) {
            return cell.find('.') != npos && (looks_numeric(cell) || opens_group(cell[0]));
        };
        const auto is_digits = [](std::string_view cell) {
            return !cell.empty() && std::ranges::all_of(cell, is_digit);
        };
        if (layout_.separator != ',' || !any_cell(row, is_digits)) return false;
        std::size_t after = 0;
        for (std::size_t column = 0; column < width(); ++column) {
            if (!meaning_of(shape_->names[column]).axis) continue;
            if (has_point(row[column])) return false;
            after = column + 1;
        }
        return after == 0 ? !any_cell(row, has_point) : row[after].empty() || looks_numeric(row[after]);
    }

    /// Games often end a row with free text and don't quote it.
    Rows::Record mend_wide_row(Rows& rows, const Row& row, Rows::Record record) const {
        const std::string cause = fmt::format("this row has {} values, but the {} {} columns", row.size(),
                                              layout_.has_header ? "header names" : "first rows have", width());
        if (may_have_decimal_commas(row)) {
            throw Refusal(cause +
                              "; decimal commas in a comma-separated file can't be told from its separators, so "
                              "save the log with semicolons or with decimal points",
                          row.line);
        }
        const std::string_view last = row[width() - 1];
        if (last.empty() || looks_numeric(last) || (!layout_.has_header && width() > 1))
            return rows.unreadable(row.line, cause);
        std::string whole(last);
        for (std::size_t cell = width(); cell < row.size(); ++cell)
            whole.append(1, layout_.separator).append(row[cell]);
        record.cells = static_cast<std::uint32_t>(width());
        rows.cells[record.first_cell + record.cells - 1] = rows.store(whole);
        return record;
    }

    Rows unpack(const Rows& rows) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Row row = rows[i];
            if (row.shape == nullptr) {
                flattener_.add_unreadable(row.line, row[0]);
                continue;
            }
            for (std::size_t cell = 0, column = 0; column < row.shape->names.size(); ++cell)
                column += unpack_cell(row, cell, column);
            flattener_.end_record(row.line);
        }
        return flattener_.take();
    }

    /// Returns how many columns the cell fills: a vector printed under a header's x, y and z fills them all.
    std::size_t unpack_cell(const Row& row, std::size_t cell, std::size_t column) {
        const std::vector<std::string>& names = row.shape->names;
        const std::string& name = names[column];
        const std::string_view text = row[cell];
        if (text.starts_with('(') && meaning_of(name).axis == 0) {
            if (const auto vector = printed_vector(text); vector && column + vector->size <= names.size()) {
                for (std::size_t axis = 0; axis < vector->size; ++axis)
                    flattener_.add_plain(names[column + axis], vector->axes[axis]);
                return vector->size;
            }
        }
        flattener_.add_text(name, text,
                            row.shape == first_shape_ && layout_.packed[column] ? Flattener::Look::closely
                                                                                : Flattener::Look::at_brackets);
        return 1;
    }

    std::unique_ptr<TextFile> file_;
    char ending_;
    TableLayout layout_;
    Splitter splitter_;
    Flattener flattener_;
    const Shape* shape_;  ///< Of the latest header.
    const Shape* first_shape_;
    bool packed_;
    std::string rest_;
    std::optional<session::Frame> engine_frame_;
    std::bitset<max_columns + 1> widths_seen_;
    bool begun_ = false;
    bool finished_ = false;
};

}  // namespace

std::unique_ptr<LogReader> read_table(std::unique_ptr<TextFile> file, std::string start, const ByRole& known_columns) {
    return std::make_unique<TableReader>(std::move(file), std::move(start), known_columns);
}

}  // namespace footfall::import
