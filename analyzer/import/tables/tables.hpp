#pragma once

#include <set>
#include <span>

#include "analyzer/import/importer.hpp"

/// Sessions as a folder of CSV tables, and back again with nothing lost. docs/importing.md has the columns.
namespace footfall::import {

/// Some of the sessions of one file, by their UUIDs.
struct ExportSource {
    std::filesystem::path file;
    std::set<std::string> sessions;
};

struct ExportCounts {
    std::int64_t sessions = 0;
    std::int64_t positions = 0;
    std::int64_t events = 0;
};

/// The tables appear only when all are written. They replace those of an earlier export, and nothing else.
/// Throws `FileError`.
ExportCounts export_tables(std::span<const ExportSource> sources, const std::filesystem::path& folder,
                           const Progress& progress = {});

/// The export that these paths are the folder of, or all tables of.
std::optional<std::filesystem::path> exported_folder(std::span<const std::filesystem::path> paths);

/// Takes the tables as they are: no name is guessed at, and no track is changed. Of positions, events and numbers, it
/// takes those that `options.logs` has. Sessions that `options.out` already holds are passed over.
Report import_tables(const std::filesystem::path& folder, const Options& options, const Progress& progress,
                     bool rehearsing);

}  // namespace footfall::import
