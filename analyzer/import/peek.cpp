#include "analyzer/import/peek.hpp"

#include <algorithm>

#include "analyzer/import/survey.hpp"
#include "analyzer/import/tables/tables.hpp"

namespace footfall::import {
namespace {

constexpr std::size_t rows_shown = 100;
constexpr std::size_t longest_cell = 200;

void add_row(const Row& row, Peek& peek) {
    std::vector<std::string>& cells = peek.rows.emplace_back();
    for (std::size_t cell = 0; cell < row.shape->names.size(); ++cell) {
        const auto column =
            static_cast<std::size_t>(std::ranges::find(peek.names, row.shape->names[cell]) - peek.names.begin());
        if (column == peek.names.size()) peek.names.push_back(row.shape->names[cell]);
        cells.resize(std::max(cells.size(), column + 1));
        if (cells[column].empty()) cells[column] = row[cell].substr(0, longest_cell);
    }
}

Peek peek_at(const LogFile& log, const Mapping& mapping) {
    const std::unique_ptr<LogReader> reader = open_log(log.path, mapping.columns);
    const Rows rows = first_rows(*reader);
    Peek peek{.log = log.path, .form = reader->form()};
    std::set<const Shape*> shapes;
    std::set<std::string> places;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Row row = rows[i];
        if (row.shape == nullptr) continue;
        // The first record of each shape is shown, wherever it is.
        const bool novel = shapes.size() < rows_shown && shapes.insert(row.shape).second;
        if (novel || i < rows_shown) add_row(row, peek);
        if (novel) std::ranges::copy(place_owners(*row.shape), std::inserter(places, places.end()));
    }
    peek.places.assign(places.begin(), places.end());
    return peek;
}

}  // namespace

Peek peek_at(const Options& options) {
    if (exported_folder(options.logs)) return {};
    const std::vector<LogFile> logs = find_logs(options);
    for (const LogFile& log : logs) {
        try {
            Peek peek = peek_at(log, options.mapping);
            peek.logs = logs.size();
            if (peek.names.size() > 1 || logs.size() == 1) return peek;
        } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): importing it gives the cause
        }
    }
    return {};
}

bool holds_logs(const std::filesystem::path& path) try {
    return may_be_log(path) && !find_logs({.logs = {path}}).empty();
} catch (const session::FileError&) {
    return false;
}

}  // namespace footfall::import
