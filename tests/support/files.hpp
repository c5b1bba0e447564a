#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "schema/session/scratch_path.hpp"

namespace footfall::test {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// An empty folder that goes away with its contents.
class Folder {
public:
    Folder() { fs::create_directory(scratch_.path()); }

    [[nodiscard]] const fs::path& path() const { return scratch_.path(); }
    fs::path operator/(const std::string& name) const { return path() / name; }

    // NOLINTNEXTLINE(modernize-use-nodiscard): some files are only there to be found
    fs::path write(const std::string& name, std::string_view content) const;

    /// Each file's name and bytes.
    [[nodiscard]] std::map<std::string, std::string> contents() const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    session::ScratchPath scratch_;
};

std::string read_file(const fs::path& file);

/// Runs SQL as any other program would, with an untrusted schema. Gives rows as the sqlite3 shell prints them,
/// but with NULL spelt out and no final newline.
std::string sql(const fs::path& file, const std::string& statements);

/// The message of what `work` throws, or "no error".
std::string error_of(const std::function<void()>& work);

/// A file of the repository.
inline fs::path source_file(const std::string& name) { return fs::path(FOOTFALL_SOURCE_DIR) / name; }

/// One of other people's files, which lie outside the repository and may be absent.
inline fs::path real_file(const std::string& name) { return source_file("../shared/real") / name; }

}  // namespace footfall::test
