// Any bytes give sound counts or a FileError as a log, and a sound box or a FileError as an overview.
#include <cstdlib>
#include <fstream>

#include "analyzer/import/importer.hpp"
#include "analyzer/import/levels/overview.hpp"
#include "analyzer/import/levels/shelf.hpp"
#include "schema/session/error.hpp"
#include "schema/session/scratch_path.hpp"

namespace {

using namespace footfall;

void read_as_log(std::string_view text) try {
    static const session::ScratchPath log;
    std::ofstream(log.path(), std::ios::binary).write(text.data(), std::ssize(text));
    import::LevelShelf shelf;
    const import::Report report = import::rehearse({.logs = {log.path()}}, shelf);
    const bool sound = report.sessions > 0 && (report.positions > 0 || !report.events.empty()) &&
                       session::storable(report.min[0]) && session::storable(report.max[1]);
    if (!sound || import::describe_result(report).empty()) std::abort();
} catch (const session::FileError&) {  // NOLINT(bugprone-empty-catch): a report is the right answer
}

void read_as_overview(const std::string& text) try {
    for (const import::OverviewFloor& floor : import::parse_overview(text, "fuzz.txt").floors) {
        if (session::level_fault({.pictures = {{{}, floor.min, floor.max}}}) != nullptr) std::abort();
    }
} catch (const session::FileError&) {  // NOLINT(bugprone-empty-catch): a report is the right answer
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    read_as_log({data, size});
    read_as_overview({data, size});
    return 0;
}
