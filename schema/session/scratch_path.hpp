#pragma once

#include <filesystem>

namespace footfall::session {

/// An unused name for a file or folder. Whatever has that name at the end is removed.
class ScratchPath {
public:
    /// The name lies in `folder`.
    explicit ScratchPath(const std::filesystem::path& folder = std::filesystem::temp_directory_path());
    ScratchPath(const ScratchPath&) = delete;
    ScratchPath& operator=(const ScratchPath&) = delete;
    ~ScratchPath();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace footfall::session
