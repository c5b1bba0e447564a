#include "schema/session/error.hpp"

namespace footfall::session {

void require_content(const std::filesystem::path& file) {
    std::error_code error;
    const auto status = std::filesystem::status(file, error);
    if (status.type() == std::filesystem::file_type::not_found) throw FileError(file, "no such file");
    if (error) throw FileError(file, error.message());
    if (std::filesystem::is_directory(status)) throw FileError(file, "this is a folder, not a file");
    if (!std::filesystem::is_regular_file(status)) throw FileError(file, "this is not an ordinary file");
    if (std::filesystem::file_size(file, error) == 0) throw FileError(file, "the file is empty");
}

}  // namespace footfall::session
