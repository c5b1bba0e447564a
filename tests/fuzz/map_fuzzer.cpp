// Any text gives a sound level or a FileError.
#include <cstdlib>

#include "schema/map/stored_level.hpp"
#include "schema/session/error.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace footfall;
    try {
        const session::Level level = map::stored_level(map::make_blockout(map::parse_map({data, size}, "fuzz.map")));
        if (session::level_fault(level) != nullptr) std::abort();
    } catch (const session::FileError&) {  // NOLINT(bugprone-empty-catch): a report is the right answer
    }
    return 0;
}
