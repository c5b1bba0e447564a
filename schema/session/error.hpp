#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace footfall::session {

/// Footfall keeps all text, paths included, as UTF-8. These two convert at the edge.
inline std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

/// A file can't be read or written. `what()` is the whole message for a user: "FILE: cause".
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& file, const std::string& cause)
        : std::runtime_error(to_utf8(file) + ": " + cause), file_(file) {}

    FileError(const std::filesystem::path& file, std::size_t line, const std::string& cause)
        : FileError(file, "line " + std::to_string(line) + ": " + cause) {}

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

private:
    std::filesystem::path file_;
};

/// Throws unless `file` is a regular file that holds something.
void require_content(const std::filesystem::path& file);

}  // namespace footfall::session
