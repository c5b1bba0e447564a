#pragma once

#include <functional>

#include "analyzer/import/options.hpp"
#include "analyzer/import/report.hpp"

namespace footfall::import {

/// Is told how far through a log the import is, from 0 to 1. It may throw to cancel.
using Progress = std::function<void(const std::filesystem::path& log, double share)>;

/// Streams logs into one new session file, which appears whole or not at all. Throws `FileError`.
Report import_logs(const Options& options, const Progress& progress = {});

}  // namespace footfall::import
