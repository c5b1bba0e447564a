#include "analyzer/import/report.hpp"

#include <fmt/format.h>

#include "analyzer/study/wording.hpp"
#include "schema/session/error.hpp"

namespace footfall::import {
namespace {

using study::counted;

constexpr std::size_t most_dots = 4000;

std::string extent_line(const Report& report) {
    std::vector<std::string> extents;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (!std::isnan(report.min[axis]))
            extents.push_back(fmt::format("{} {:.7g} to {:.7g}", role_names[axis], report.min[axis], report.max[axis]));
    }
    return "Extent: " + study::listed(extents);
}

}  // namespace

void Scatter::keep(const Dot& dot) {
    dots_.push_back(dot);
    if (dots_.size() == most_dots) {
        for (std::size_t i = 0; i < most_dots / 2; ++i) dots_[i] = dots_[2 * i + 1];
        dots_.resize(most_dots / 2);
        stride_ *= 2;
    }
    // An even stride would always land on the same one of two players whose rows take turns.
    countdown_ = stride_ + (stride_ > 1 && dots_.size() % 3 == 0 ? 1 : 0);
}

std::vector<std::string> describe_readings(const Report& report) {
    std::vector<std::string> lines;
    lines.reserve(report.readings.size() + 1);
    for (const Reading& reading : report.readings) {
        std::vector<std::string> parts;
        parts.reserve(reading.roles.size() + reading.details.size());
        for (const auto& [role, name] : reading.roles) parts.push_back(fmt::format("{} = {}", name_of(role), name));
        parts.insert(parts.end(), reading.details.begin(), reading.details.end());
        const auto others = std::ssize(reading.logs) - 1;
        lines.push_back(fmt::format("Read {}{} ({}): {}", session::to_utf8(reading.logs[0]),
                                    others > 0 ? " and " + counted(others, "more log") : "", reading.form,
                                    fmt::join(parts, ", ")));
    }
    if (report.logs_seen_before > 0)
        lines.push_back("Already imported: " + counted(static_cast<std::int64_t>(report.logs_seen_before), "log"));
    return lines;
}

std::vector<std::string> describe_result(const Report& report) {
    std::vector<std::string> lines;
    if (report.positions > 0 || !report.events.empty()) {
        lines = {fmt::format("Frame: {}, {:g} m a unit{}", report.frame.name, report.frame.metres_per_unit,
                             report.frame_reason.empty() ? "" : " (" + report.frame_reason + ")"),
                 extent_line(report),
                 fmt::format("{}, {}, {}{}", counted(static_cast<std::int64_t>(report.sessions), "session"),
                             counted(static_cast<std::int64_t>(report.testers), "named tester"),
                             counted(report.positions, "position"),
                             report.skipped > 0 ? "; " + counted(report.skipped, "row") + " skipped" : ""),
                 "Events: " + study::counts_text(report.events)};
    }
    std::vector<std::string> changes;
    if (report.spread > 0)
        changes.push_back(counted(report.spread, "position") + " spread over times that they shared");
    if (report.respawns > 0) changes.push_back(counted(report.respawns, "break") + " for a respawn or teleport");
    if (report.gaps > 0) changes.push_back(counted(report.gaps, "break") + " for a long gap");
    if (!changes.empty()) lines.push_back("Tracks: " + study::listed(changes));
    lines.reserve(lines.size() + report.levels.size());
    for (const LevelFit& fit : report.levels) {
        lines.push_back(fmt::format("Level: {} ({}); {:.0f}% of the points land on it", session::to_utf8(fit.file),
                                    fit.contents, std::floor(100 * fit.share)));
    }
    return lines;
}

}  // namespace footfall::import
