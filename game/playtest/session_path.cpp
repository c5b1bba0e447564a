#include "game/playtest/session_path.hpp"

#include <fmt/chrono.h>

#include <random>

#include "schema/session/error.hpp"

namespace footfall::playtest {
namespace {

namespace fs = std::filesystem;

/// Keeps letters of any script, digits and hyphens, so that a name can't steer the path or upset Windows.
std::string file_safe(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 48);
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80) ++length;
    std::string safe(text.substr(0, length));
    for (char& letter : safe) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < 0x80 && std::isalnum(code) == 0 && letter != '_') letter = '-';
    }
    return safe;
}

void create_folder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    if (error) throw session::FileError(folder, "the folder can't be made: " + error.message());
}

}  // namespace

bool names_a_file(const fs::path& out) {
    return !fs::is_directory(out) && (fs::exists(out) || out.extension() == ".db" || out.extension() == ".DB");
}

fs::path session_path(const fs::path& out, std::string_view level, std::string_view player) {
    if (names_a_file(out)) {
        create_folder(out.parent_path());
        return out;
    }
    create_folder(out);
    std::random_device device;
    fs::path file;
    do {
        // The random ending keeps names apart when several machines' folders are put together.
        file = out / session::path_from_utf8(fmt::format("{}_{:%Y-%m-%d_%H-%M-%S}_{}_{:04x}.db", file_safe(level),
                                                         fmt::localtime(std::time(nullptr)), file_safe(player),
                                                         device() % 0x10000));
    } while (fs::exists(file));
    return file;
}

}  // namespace footfall::playtest
