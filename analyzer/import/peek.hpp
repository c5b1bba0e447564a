#pragma once

#include "analyzer/import/options.hpp"

namespace footfall::import {

/// The first records of the first readable log, as one table, for a person to look at.
struct Peek {
    std::filesystem::path log;
    std::size_t logs = 0;  ///< In all.
    std::string form;
    std::vector<std::string> names;
    std::vector<std::vector<std::string>> rows;
    std::vector<std::string> places;  ///< As `--position` takes them.
};

/// It has no rows if no log can be read, or if they are an export's tables.
Peek peek_at(const Options& options);

/// Whether the path is a log, or a folder with logs in it.
bool holds_logs(const std::filesystem::path& path);

}  // namespace footfall::import
