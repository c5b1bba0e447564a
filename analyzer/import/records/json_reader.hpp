#pragma once

#include "analyzer/import/records/log_reader.hpp"
#include "analyzer/import/records/text_file.hpp"

namespace footfall::import {

/// Finds the records in JSON, at any depth. Each also gets the plain values of the objects around it.
/// `start` is what has been read of the file, from the first value on, which is at `line`.
std::unique_ptr<LogReader> read_json(std::unique_ptr<TextFile> file, std::string start, std::size_t line);

}  // namespace footfall::import
