#pragma once

#include <functional>

#include "analyzer/import/report.hpp"

namespace footfall::import {

/// Is told how far through all the logs the import is, from 0 to 1, and which it is reading. It may throw to
/// cancel. The share starts again if the end of a log shows that its start was misread.
using Progress = std::function<void(const std::filesystem::path& log, double share)>;

/// Streams logs into a session file, which gains all of them or nothing. A broken log that was found in a folder is
/// left out and reported; any other fault throws `FileError`.
Report import_logs(const Options& options, const Progress& progress = {});

class LevelShelf;

/// How many stretches of a few hundred kilobytes a rehearsal reads of each log.
inline constexpr int rehearsed_stretches = 8;

/// What importing the start of the logs would give. It writes nothing. `shelf` keeps the levels for the next call.
Report rehearse(const Options& options, LevelShelf& shelf, const Progress& progress = {});

}  // namespace footfall::import
