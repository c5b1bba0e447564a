#pragma once

#include <filesystem>
#include <memory>
#include <string>

class QString;

namespace footfall::import {

QString qt_path(const std::filesystem::path& path);

/// In lower case, with its dot: ".map" for "DM4.MAP".
std::string ending_of(const std::filesystem::path& file);

/// Streams a file as UTF-8. The file is UTF-8 too, or what its byte-order mark says. It throws `FileError`.
class TextFile {
public:
    explicit TextFile(const std::filesystem::path& file);
    TextFile(const TextFile&) = delete;
    TextFile& operator=(const TextFile&) = delete;
    ~TextFile();

    /// Appends the next stretch, which is a few hundred kilobytes.
    void read(std::string& text);

    [[nodiscard]] bool finished() const;
    /// From 0 to 1.
    [[nodiscard]] double progress() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// All of a file that can only be small, such as a saved mapping.
std::string read_small_text(const std::filesystem::path& file);

}  // namespace footfall::import
