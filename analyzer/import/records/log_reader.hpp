#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "analyzer/import/options.hpp"
#include "analyzer/import/records/rows.hpp"

namespace footfall::import {

/// Streams a log as flat records. It knows nothing of their roles. It throws `Refusal` and `FileError`.
class LogReader {
public:
    LogReader() = default;
    LogReader(const LogReader&) = delete;
    LogReader& operator=(const LogReader&) = delete;
    virtual ~LogReader() = default;

    /// The next few thousand records, which may be none. Empty after the last.
    virtual std::optional<Rows> read() = 0;

    /// Such as "semicolon-separated, with no header".
    [[nodiscard]] virtual std::string form() const = 0;

    /// The frame of the engine that prints vectors as this log does, if only one does.
    [[nodiscard]] virtual std::optional<session::Frame> engine_frame() const { return {}; }
};

/// Tells the log's form by its content. A row that holds one of the `known_columns` is a header.
std::unique_ptr<LogReader> open_log(const std::filesystem::path& file, const ByRole& known_columns = {});

}  // namespace footfall::import
