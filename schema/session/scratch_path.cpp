#include "schema/session/scratch_path.hpp"

#include <random>

#include "schema/session/content_hash.hpp"

namespace footfall::session {

ScratchPath::ScratchPath(const std::filesystem::path& folder) {
    std::random_device device;
    path_ = folder / (".footfall-" + ContentHash::hex_digits(std::uniform_int_distribution<std::uint64_t>()(device)));
}

ScratchPath::~ScratchPath() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace footfall::session
