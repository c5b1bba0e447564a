#include "analyzer/import/records/table_layout.hpp"

#include <algorithm>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/records/printed_values.hpp"
#include "analyzer/import/records/splitter.hpp"
#include "analyzer/import/refusal.hpp"

namespace footfall::import {
namespace {

constexpr std::size_t most_title_rows = 30;
constexpr std::size_t rows_looked_at = 200;

/// How many values a cell packs, or 0. Bare numbers count one less, as they may as well be cells of their own.
std::size_t packed_values(std::string_view cell) {
    if (cell.ends_with('}') && cell.find("\":") != std::string_view::npos) return 3;
    if (const auto vector = printed_vector(cell)) {
        if (vector->bracketed) return vector->size;
        return vector->size == 3 ? 2 : 0;
    }
    // Cells before the first name show that this is a row, wrongly taken for one cell.
    const bool whole_row = cell.find_first_of(",;|") < std::min({cell.find_first_of("=({"), cell.find(": ")});
    return whole_row ? 0 : named_values(cell).size();
}

std::size_t values_in(const Row& row) {
    std::size_t values = 0;
    for (std::size_t cell = 0; cell < std::min(row.size(), max_columns); ++cell) {
        const bool number = looks_numeric(row[cell]) && std::ranges::count(row[cell], ',') < 2;
        values += number ? 1 : packed_values(row[cell]);
    }
    return values;
}

std::size_t width_of(const Row& row) {
    std::size_t width = row.size();
    while (row[width - 1].empty()) --width;
    return width;
}

/// One way to split the file.
struct Trial {
    char separator = ',';
    Rows rows;
    std::vector<std::size_t> values;  ///< In each row.
    std::optional<std::size_t> header;

    /// A header that names a position decides it. Otherwise the right separator lays bare the most numbers.
    [[nodiscard]] auto merit() const {
        std::size_t total = 0;
        for (const std::size_t count : values) total += count;
        const std::size_t first = header && *header + 1 < rows.size() ? *header + 1 : 0;
        const auto split_rows = std::ranges::count_if(std::span(rows.records).subspan(first),
                                                      [](const Rows::Record& record) { return record.cells > 1; });
        const bool splits =
            separator != ' ' && split_rows > 0 && 3 * static_cast<std::size_t>(split_rows) >= rows.size() - first;
        // "Player position, day 2" is a title, if what is under it isn't split.
        const bool headed =
            header &&
            (separator == ' ' ? total > 0 && rows[*header].size() <= rows[rows.size() - 1].size() + 1 : splits);
        return std::tuple(headed, total, splits);
    }
};

Trial try_separator(char separator, const std::string& start, bool whole, const ByRole& known_columns) {
    Trial trial{.separator = separator, .rows = {.text = start}};
    std::string rest;
    Splitter(separator).split(trial.rows, rest, whole);
    if (trial.rows.size() > rows_looked_at) {
        trial.rows.cells.resize(trial.rows.records[rows_looked_at].first_cell);
        trial.rows.records.resize(rows_looked_at);
    }
    trial.values.reserve(trial.rows.size());
    bool data_begun = false;
    for (std::size_t row = 0; row < trial.rows.size(); ++row) {
        trial.values.push_back(values_in(trial.rows[row]));
        data_begun = data_begun || (trial.header && trial.values[row] >= 2);
        // A comment above the header may speak of x and y too.
        if (!data_begun && row <= most_title_rows && names_a_position(trial.rows[row], known_columns) &&
            (!trial.header || trial.rows[row].size() >= trial.rows[*trial.header].size()))
            trial.header = row;
    }
    return trial;
}

/// The width that most rows with values in them have.
std::size_t usual_width(const Trial& trial) {
    std::map<std::size_t, std::size_t> rows_by_width{{1, 0}};
    for (std::size_t row = 0; row < trial.rows.size(); ++row) {
        if (trial.values[row] >= 2) ++rows_by_width[width_of(trial.rows[row])];
    }
    return std::max_element(rows_by_width.rbegin(), rows_by_width.rend(),
                            [](const auto& a, const auto& b) { return a.second < b.second; })
        ->first;
}

/// Where no row names x and y, the header is the last row of words, as wide as the data, above the data.
void find_plain_header(Trial& trial, TableLayout& layout) {
    const std::size_t width = usual_width(trial);
    std::size_t first_data = 0;
    while (first_data < trial.rows.size() && (trial.values[first_data] < 2 || width_of(trial.rows[first_data]) < width))
        ++first_data;
    if (first_data == trial.rows.size()) {
        trial.header = 0;
        return;
    }
    std::size_t first = first_data;
    // Rows just above may be data with a value missing.
    while (first > 0 && trial.values[first - 1] > 0 && 2 * width_of(trial.rows[first - 1]) > width && width > 1)
        --first;
    layout.first_line = first > most_title_rows ? 1 : trial.rows[first].line;
    if (first == 0 || first > most_title_rows || trial.values[first - 1] > 0) return;
    const Row above = trial.rows[first - 1];
    if (width == 1 ? above.size() == 1 && meaning_of(above[0]).whole_place : width_of(above) >= width)
        trial.header = first - 1;
}

void name_columns(const Trial& trial, TableLayout& layout) {
    layout.has_header = trial.header.has_value();
    if (trial.header) {
        layout.first_line = trial.rows[*trial.header].line + 1;
        layout.names = names_in(trial.rows[*trial.header], trial.separator);
    }
    for (std::size_t row = 0; !layout.has_header && row < trial.rows.size(); ++row) {
        while (trial.rows[row].line >= layout.first_line && layout.names.size() < width_of(trial.rows[row]))
            layout.names.push_back("column " + std::to_string(layout.names.size() + 1));
    }
    if (layout.names.empty()) throw Refusal("there are no rows of data");
    if (layout.names.size() > max_columns) throw Refusal(too_many_columns);
}

void find_packed_columns(const Trial& trial, TableLayout& layout) {
    layout.packed.resize(layout.names.size());
    for (std::size_t column = 0; column < layout.names.size(); ++column) {
        const Meaning meaning = meaning_of(layout.names[column]);
        for (std::size_t row = 0; row < trial.rows.size() && !layout.packed[column]; ++row) {
            const std::string_view cell = trial.rows[row][column];
            const auto vector = printed_vector(cell);
            // "1 234 567" is as likely a score as a place.
            const bool doubtful = vector && !vector->bracketed && layout.has_header && !meaning.whole_place;
            layout.packed[column] = trial.rows[row].line >= layout.first_line && !doubtful && packed_values(cell) > 0;
        }
    }
}

}  // namespace

bool names_a_position(const Row& row, const ByRole& known_columns) {
    std::array<bool, 3> axes{};
    bool whole = false;
    bool numbers = false;
    for (std::size_t cell = 0; cell < std::min(row.size(), 2 * max_columns); ++cell) {
        const std::string_view name = row[cell];
        numbers = numbers || looks_numeric(name) || packed_values(name) > 0;
        if (name.empty() || name.find_first_of(",;|\t={") != std::string_view::npos ||
            name.find(": ") != std::string_view::npos)
            continue;
        const Meaning meaning = meaning_of(name);
        if (meaning.axis) axes[*meaning.axis] = true;
        whole = whole || meaning.whole_place;
        for (const auto& [role, known] : known_columns) {
            if (role <= Role::z && known == name && !looks_numeric(name)) axes[static_cast<std::size_t>(role)] = true;
        }
    }
    return (axes[0] && (axes[1] || axes[2])) || (whole && !numbers && row.size() > 1);
}

std::vector<std::string> names_in(const Row& header, char separator) {
    std::vector<std::string> names;
    names.reserve(header.size());
    // In "# t x y", the mark of a comment is no column.
    const bool marked = separator == ' ' && among(header[0], "# //");
    for (std::size_t cell = marked ? 1 : 0; cell < width_of(header); ++cell) {
        const std::string_view name = trimmed(header[cell]);
        names.push_back(name.empty() ? "unnamed " + std::to_string(names.size() + 1) : std::string(name));
    }
    return names;
}

TableLayout find_layout(const std::string& start, bool whole, const ByRole& known_columns) {
    // Commas come late, as they may be decimal.
    Trial best = try_separator('\t', start, whole, known_columns);
    for (const char separator : {'|', ';', ',', ' '}) {
        if (start.find(separator) == std::string::npos) continue;
        Trial trial = try_separator(separator, start, whole, known_columns);
        if (trial.merit() > best.merit()) best = std::move(trial);
    }
    if (best.rows.size() == 0) throw Refusal(whole ? "the file has no rows" : "the first row runs on for over 256 KB");
    TableLayout layout{.separator = best.separator};
    if (!std::get<0>(best.merit())) best.header.reset();
    if (!best.header) find_plain_header(best, layout);
    name_columns(best, layout);
    find_packed_columns(best, layout);
    return layout;
}

}  // namespace footfall::import
