#include "analyzer/import/importer.hpp"

#include <fmt/core.h>

#include <future>

#include "analyzer/import/csv_reader.hpp"
#include "analyzer/import/mapper.hpp"
#include "analyzer/import/read_ahead.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/map/stored_level.hpp"
#include "schema/session/bulk_writer.hpp"

namespace footfall::import {
namespace {

namespace fs = std::filesystem;
using session::FileError;

constexpr std::int64_t head_bytes = 64 << 10;
constexpr std::int64_t chunk_bytes = 512 << 10;
constexpr std::size_t most_title_rows = 30;
constexpr std::size_t batch_bytes = 8U << 20U;

struct Header {
    char separator;
    std::size_t line;
    Columns columns;
};

/// The header is the first row that names a position, and the separator is the one that makes it do so.
Header find_header(const fs::path& log, const Options& options) {
    std::optional<Header> best;
    std::vector<std::string> widest;
    for (const char separator : {',', ';', '\t', '|'}) {
        const Rows rows = CsvReader(log, separator).read(head_bytes).value_or(Rows());
        for (std::size_t i = 0; i < std::min(rows.size(), most_title_rows); ++i) {
            const Row row = rows[i];
            try {
                auto columns = find_columns(row, options);
                if (columns && (!best || columns->names.size() > best->columns.names.size()))
                    best = {separator, row.line, std::move(*columns)};
                if (columns) break;
            } catch (const Refusal& refusal) {
                throw FileError(log, row.line, refusal.what());
            }
            if (i > 0 || row.size() <= widest.size()) continue;
            widest.clear();
            for (std::size_t cell = 0; cell < row.size(); ++cell) widest.push_back(fmt::format("'{:.30}'", row[cell]));
        }
    }
    if (best) return *best;
    if (widest.empty()) throw FileError(log, "the file has no rows");
    throw FileError(log, "found no CSV header that names a position's x and y; the first row has " +
                             study::listed(widest) +
                             ". If those are columns, name them with --column x=NAME --column y=NAME");
}

std::vector<std::string> describe_roles(const Columns& columns) {
    std::vector<std::string> roles;
    for (std::size_t role = 0; role < role_names.size(); ++role) {
        if (columns.by_role[role] != no_column)
            roles.push_back(fmt::format("{} = {}", role_names[role], columns.names[columns.by_role[role]]));
    }
    return roles;
}

GivenLevel read_level(const fs::path& file, std::vector<std::string>& warnings) {
    if (file.empty()) return {};
    const map::Blockout blockout = map::make_blockout(map::read_map(file));
    warnings.insert(warnings.end(), blockout.warnings.begin(), blockout.warnings.end());
    return {map::level_name(blockout.map), std::make_shared<session::Level>(map::stored_level(blockout))};
}

class Import {
public:
    Import(const Options& options, const Progress& progress)
        : options_(options),
          progress_(progress),
          report_{.frame = options.frame.value_or(options.level.empty() ? session::Frame{} : session::quake_frame)},
          roster_(builder_, report_.frame, read_level(options.level, report_.warnings)),
          writer_(options.out) {}

    void add(const fs::path& log) {
        const Header header = find_header(log, options_);
        report_.roles.push_back(describe_roles(header.columns));
        roster_.begin_file();
        std::size_t line = header.line;
        try {
            Mapper mapper(header.columns, header.separator, options_, builder_, roster_, report_);
            map_rows(log, header, mapper, line);
            line = 0;
            for (const std::string& warning : mapper.finish())
                report_.warnings.emplace_back(FileError(log, warning).what());
        } catch (const Refusal& refusal) {
            throw line == 0 ? FileError(log, refusal.what()) : FileError(log, line, refusal.what());
        }
    }

    Report finish() {
        roster_.finish();
        store(builder_.take_all());
        storing_.get();
        writer_.finish();
        report_.sessions = roster_.sessions();
        report_.testers = roster_.testers();
        const auto extent = [&](std::size_t axis) { return report_.max[axis] - report_.min[axis]; };
        if (!options_.frame && options_.level.empty() && 3 * extent(1) < extent(2) && 3 * extent(1) < extent(0)) {
            report_.warnings.emplace_back(
                "the data is flat along Y, but Z was taken as up, so maps will be side-on; "
                "if Y is up, import again with --frame unity or --frame godot");
        }
        return report_;
    }

private:
    void store(session::Batch batch) {
        if (storing_.valid()) storing_.get();
        storing_ = std::async(std::launch::async, [this, batch = std::move(batch)] { writer_.write(batch); });
    }

    /// While this thread maps one stretch of text, another splits the next and a third stores the last.
    void map_rows(const fs::path& log, const Header& header, Mapper& mapper, std::size_t& line) {
        CsvReader reader(log, header.separator);
        std::optional<Rows> rows = reader.read(chunk_bytes);
        for (std::size_t i = 0; rows && i < rows->size(); ++i) mapper.learn((*rows)[i]);
        ReadAhead<Rows> ahead([&] { return reader.read(chunk_bytes); });
        for (; rows; rows = ahead.next()) {
            if (progress_) progress_(log, rows->progress);
            for (std::size_t i = 0; i < rows->size(); ++i) {
                const Row row = (*rows)[i];
                line = row.line;
                if (line > header.line) mapper.add(row);
            }
            if (builder_.waiting_bytes() > batch_bytes) store(builder_.take_finished());
        }
    }

    const Options& options_;
    const Progress& progress_;
    Report report_;
    session::BatchBuilder builder_{{}};
    Roster roster_;
    session::BulkWriter writer_;
    std::future<void> storing_;
};

}  // namespace

Report import_logs(const Options& options, const Progress& progress) {
    Import import(options, progress);
    for (const fs::path& log : options.logs) import.add(log);
    return import.finish();
}

}  // namespace footfall::import
