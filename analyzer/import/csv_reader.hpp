#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "analyzer/import/rows.hpp"

namespace footfall::import {

inline constexpr std::size_t max_row_bytes = 1U << 20U;

/// Streams delimited text: UTF-8, or what a byte-order mark says. It throws `FileError`.
class CsvReader {
public:
    CsvReader(const std::filesystem::path& file, char separator);
    CsvReader(const CsvReader&) = delete;
    CsvReader& operator=(const CsvReader&) = delete;
    ~CsvReader();

    /// The rows that end in the next `bytes` of the file, which may be none. Empty after the last.
    std::optional<Rows> read(std::int64_t bytes);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace footfall::import
