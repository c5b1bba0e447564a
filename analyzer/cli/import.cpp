#include <fmt/format.h>

#include <chrono>
#include <csignal>

#include "analyzer/cli/commands.hpp"
#include "analyzer/cli/console.hpp"
#include "analyzer/import/importer.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::cli {
namespace {

using namespace std::chrono_literals;
using study::counted;

volatile std::sig_atomic_t interrupted = 0;

void print_report(const import::Options& options, const import::Report& report) {
    for (std::size_t log = 0; log < options.logs.size(); ++log) {
        say(fmt::format("Read {}: {}", session::to_utf8(options.logs[log]), fmt::join(report.roles[log], ", ")));
    }
    say(fmt::format("Frame: {}, {:g} m a unit", report.frame.name, report.frame.metres_per_unit));
    std::vector<std::string> extents;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (!std::isnan(report.min[axis]))
            extents.push_back(
                fmt::format("{} {:.7g} to {:.7g}", import::role_names[axis], report.min[axis], report.max[axis]));
    }
    say("Extent: " + study::listed(extents));
    say(fmt::format("{}, {}, {}", counted(static_cast<std::int64_t>(report.sessions), "session"),
                    counted(static_cast<std::int64_t>(report.testers), "named tester"),
                    counted(report.positions, "position")));
    say("Events: " + study::counts_text(report.events));
    say("Wrote " + session::to_utf8(options.out));
    for (const std::string& warning : report.warnings) complain(warning);
}

}  // namespace

int run_import(const import::Options& options) {
    // Stopping by an exception lets the unfinished file be removed.
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { interrupted = 1; });
    auto next_news = std::chrono::steady_clock::now() + 2s;
    const auto progress = [&](const std::filesystem::path& log, double share) {
        if (interrupted != 0) throw session::FileError(log, "the import was cancelled, and nothing was written");
        if (std::chrono::steady_clock::now() < next_news) return;
        next_news += 2s;
        complain(fmt::format("{}: {:.0f}%", session::to_utf8(log), 100 * share));
    };
    print_report(options, import::import_logs(options, progress));
    return 0;
}

}  // namespace footfall::cli
