#include "analyzer/compare/comparison.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "analyzer/compare/pictures.hpp"
#include "analyzer/study/view_json.hpp"

namespace footfall::compare {
namespace {

using nlohmann::json;

json or_null(const std::optional<double>& value) { return value ? json(*value) : json(); }
json or_null(const std::optional<study::Range>& range) { return range ? json{range->min, range->max} : json(); }

json regions_json(std::span<const Region> regions, const maps::Scene& scene) {
    json list = json::array();
    for (const Region& region : regions) {
        const int floor = scene.sides.back().stack.slices[region.slice].floor;
        list.push_back({{"x", maps::to_game_units(scene.canvas.frame, region.peak.x)},
                        {"y", maps::to_game_units(scene.canvas.frame, region.peak.y)},
                        {"floor", floor > 0 ? json(floor) : json()},
                        {"direction", region.more ? "more" : "less"},
                        {"p", or_null(region.p)},
                        {"place", region.place},
                        {"a", region.per_tester[0]},
                        {"b", region.per_tester[1]},
                        {"interval", or_null(region.interval)},
                        {"testers_a", region.testers[0]},
                        {"testers_b", region.testers[1]},
                        {"summary", region.sentence}});
    }
    return list;
}

}  // namespace

Comparison compare_sides(const study::Study& study, const study::View& view, maps::Atlas& atlas, maps::Scene& scene,
                         const std::stop_token& stop) {
    Comparison comparison{make_groups(maps::select_sides(study, view, stop)), {}};
    scene = maps::make_scene(study, view_to_draw(view), comparison.groups.sides, atlas);
    comparison.verdict = judge(comparison.groups, view, scene);
    arrange(scene, view, comparison.groups, comparison.verdict);
    return comparison;
}

std::vector<std::string> to_lines(const Verdict& verdict, std::span<const Number> numbers) {
    std::vector<std::string> lines{"", verdict.headline};
    for (int number = 1; const Region& region : verdict.listed())
        lines.push_back(fmt::format("  {}. {}", number++, region.sentence));
    lines.emplace_back();
    lines.insert(lines.end(), verdict.notes.begin(), verdict.notes.end());
    if (!verdict.method.empty()) lines.push_back(verdict.method);
    if (numbers.empty()) return lines;

    std::size_t width = 12;
    for (const Number& number : numbers) width = std::max(width, number.name.size());
    const auto row = [&](const auto&... cells) {
        lines.push_back(fmt::format("{0:{1}}  {2:>9}  {3:>9}  {4}", cells...));
    };
    lines.emplace_back();
    row("Per tester", width, "A", "B", numbers.front().p ? "B less A (95% for all rows together)" : "B less A");
    for (const Number& number : numbers)
        row(number.name, width, number.mean_text(0), number.mean_text(1),
            number.change_text() + (number.changed() ? "  changed" : ""));
    return lines;
}

std::string to_json(const Comparison& comparison, std::span<const Number> numbers, const maps::Scene& scene) {
    const auto& [groups, verdict] = comparison;
    const Design design = Design::of(groups.units);
    json object{{"verdict", outcome_names[static_cast<std::size_t>(verdict.outcome)]},
                {"summary", verdict.headline},
                {"regions", regions_json(verdict.regions, scene)},
                {"seen", regions_json(verdict.seen, scene)},
                {"notes", verdict.notes},
                {"method", verdict.method},
                {"paired_units", design.paired},
                {"numbers", json::array()}};
    for (const std::size_t side : {0U, 1U}) {
        object[side == 0 ? "a" : "b"] = {{"sessions", groups.sides[side].entries.size()},
                                         {"testers", groups.count(side)},
                                         {"unpaired_units", design.unpaired[side]},
                                         {"seconds_a_tester", groups.played_s[side]},
                                         {"cut_short", groups.cut_side == side}};
    }
    for (const Number& number : numbers) {
        object["numbers"].push_back({{"name", number.name},
                                     {"unit", number.unit},
                                     {"a", number.means[0]},
                                     {"b", number.means[1]},
                                     {"interval", or_null(number.interval)},
                                     {"p", or_null(number.p)}});
    }
    return study::json_text(object);
}

}  // namespace footfall::compare
