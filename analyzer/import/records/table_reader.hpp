#pragma once

#include "analyzer/import/records/log_reader.hpp"
#include "analyzer/import/records/text_file.hpp"

namespace footfall::import {

/// Reads delimited text, with or without a header. `start` is what has been read of the file.
std::unique_ptr<LogReader> read_table(std::unique_ptr<TextFile> file, std::string start, const ByRole& known_columns);

}  // namespace footfall::import
