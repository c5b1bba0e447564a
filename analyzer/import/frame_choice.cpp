#include "analyzer/import/frame_choice.hpp"

#include <algorithm>

namespace footfall::import {
namespace {

enum class Flatness : std::uint8_t { not_along_y, perhaps_along_y, plainly_along_y };

/// With fewer, values repeat by chance.
constexpr std::size_t enough_to_show_floors = 200;

/// How many bins of this width the sorted values fill, if they were spread evenly over them.
double bins_filled(const std::vector<double>& values, double width) {
    double entropy = 0;
    for (auto first = values.begin(); first != values.end();) {
        const auto end = std::upper_bound(first, values.end(), *first + width);
        const double share = static_cast<double>(end - first) / static_cast<double>(values.size());
        entropy -= share * std::log(share);
        first = end;
    }
    return std::exp(entropy);
}

bool y_is_least(const std::array<double, 3>& sizes) { return 3 * sizes[1] < sizes[2] && 2 * sizes[1] <= sizes[0]; }

/// Whether the points lie flat along Y, as they do where Y is up. Those who fell off the level don't count.
Flatness flatness_of(const Scatter& scatter) {
    std::array<std::vector<double>, 3> values;
    std::array<double, 3> spread{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::vector<double>& own = values[axis];
        for (const Scatter::Dot& dot : scatter.dots()) {
            if (!std::isnan(dot.place[axis])) own.push_back(dot.place[axis]);
        }
        if (own.empty()) return Flatness::not_along_y;
        std::ranges::sort(own);
        const std::size_t outliers = own.size() / 20;
        spread[axis] = own[own.size() - 1 - outliers] - own[outliers];
    }
    if (y_is_least(spread)) return Flatness::plainly_along_y;
    // In a tall level, heights still keep to a few floors.
    const auto filled = [&](std::size_t axis) { return bins_filled(values[axis], std::ranges::max(spread) / 500); };
    const bool floors = values[2].size() >= enough_to_show_floors && y_is_least({filled(0), filled(1), filled(2)});
    if (floors && spread[1] < spread[2]) return Flatness::plainly_along_y;
    return floors || 1.5 * spread[1] < spread[2] ? Flatness::perhaps_along_y : Flatness::not_along_y;
}

/// The frame that the level or the lie of the points shows, where nothing else did.
std::optional<session::Frame> frame_shown(const Mapping& mapping, Flatness flatness, LevelShelf& shelf,
                                          Report& report) {
    const bool y_is_up = flatness == Flatness::plainly_along_y;
    std::optional<session::Frame> best;
    double best_share = y_is_up ? 0 : std::max(0.7, shelf.share_on_level(mapping, report.frame, report.scatter));
    for (const char* name : {"unity", "godot", "unreal"}) {
        const auto frame = session::find_frame(name, mapping.metres_per_unit);
        if (!frame || (y_is_up && frame->up_axis != 1) || std::isnan(report.min[2])) continue;
        const double share = shelf.share_on_level(mapping, *frame, report.scatter);
        if (share > best_share + 0.05) std::tie(best, best_share) = std::tuple(frame, share);
    }
    if (best) report.frame_reason = "the level fits it best";
    if (best || !y_is_up) return best;
    report.frame_reason = "the data is flat along Y";
    report.warnings.emplace_back(
        "the data is flat along Y, so Y was taken as up, as with --frame unity; if maps are mirrored, give --frame "
        "godot");
    return session::find_frame("unity", mapping.metres_per_unit);
}

FrameChoice known_frame(const Mapping& mapping, const session::Catalog& earlier, std::span<const Log> logs,
                        LevelShelf& shelf) {
    const std::optional<session::Frame> of_level = shelf.load(mapping);
    if (mapping.frame) return {*mapping.frame, ""};
    if (!earlier.sessions.empty()) return {earlier.sessions.rbegin()->second.frame, "as before"};
    for (const Log& log : logs) {
        if (log.survey.frame) return {*log.survey.frame, "as the log shows"};
    }
    if (of_level) return {*of_level, "as the level has"};
    if (const auto unity = session::find_frame("unity"); unity && !logs.empty() && !logs[0].survey.habits.axes[1])
        return {*unity, "there is no y, so Y is up; for Godot, give --frame godot"};
    return {.reason = "the default; --frame gives another", .is_guess = true};
}

}  // namespace

FrameChoice choose_frame(const Mapping& mapping, const session::Catalog& earlier, std::span<const Log> logs,
                         LevelShelf& shelf) {
    FrameChoice choice = known_frame(mapping, earlier, logs, shelf);
    choice.frame.metres_per_unit = mapping.metres_per_unit.value_or(choice.frame.metres_per_unit);
    return choice;
}

void reconsider_frame(const Mapping& mapping, bool is_guess, LevelShelf& shelf, Report& report) {
    const Flatness flatness = flatness_of(report.scatter);
    if (const auto frame = is_guess ? frame_shown(mapping, flatness, shelf, report) : std::nullopt) {
        report.frame = *frame;
    } else if (!mapping.frame && report.frame.up_axis != 1 && flatness != Flatness::not_along_y) {
        report.warnings.emplace_back(
            "the data is flatter along Y than along Z, but Z was taken as up; if maps are side-on, import again "
            "with --frame unity or --frame godot");
    }
}

}  // namespace footfall::import
