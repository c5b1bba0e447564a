#pragma once

#include "analyzer/import/options.hpp"
#include "schema/session/imported_logs.hpp"

namespace footfall::import {

struct LogFile {
    std::filesystem::path path;
    /// What the names of its folders and its own say of rows that don't say themselves.
    ByRole labels;
    /// Whether it was found in a folder, and so may be left out if it is broken.
    bool found = false;
};

/// The logs that the options mean, each once, with those of a folder in the order of their names. Levels, pictures,
/// session files and hidden files in a folder are passed over. Throws `FileError`.
std::vector<LogFile> find_logs(const Options& options);

/// Whether it is named as no level, picture, session file or engine's sidecar is.
bool may_be_log(const std::filesystem::path& file);

/// Whether it starts as an SQLite file does, whatever it is named.
bool is_database(const std::filesystem::path& file);

/// What "deaths.csv" or "JumpData_2.json" says its rows are, or "". It is believed of one log among several.
std::string kind_in_name(const std::filesystem::path& file);

/// How a log would be noted now, but for its id, records and sessions.
session::ImportedLog identify(const LogFile& log);

/// Whether a log is the earlier one, perhaps with more at its end.
bool continues(const LogFile& log, const session::ImportedLog& now, const session::ImportedLog& earlier);

}  // namespace footfall::import
