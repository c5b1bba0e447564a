#include <fmt/core.h>

#include <future>
#include <iostream>

#include "analyzer/cli/commands.hpp"
#include "analyzer/cli/console.hpp"
#include "analyzer/cli/offscreen.hpp"
#include "analyzer/compare/comparison.hpp"
#include "analyzer/figure/batch.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/findings/review.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::cli {
namespace {

void print_numbers(const maps::Scene& scene) {
    say(scene.title);
    for (std::size_t index = 0; index < scene.sides.size(); ++index) {
        const maps::Side& side = scene.sides[index];
        const std::string letter = index == 0 ? "A: " : "B: ";
        say((scene.sides.size() > 1 ? letter : "") + side.heading + maps::between_facts + side.caption);
        for (const maps::Panel& panel : scene.panels) {
            if (panel.side == index && !panel.heading.empty())
                say("  " + panel.heading + (panel.caption.empty() ? "" : ": ") + panel.caption);
        }
        if (!side.cautions.empty()) complain("note: " + study::listed(side.cautions));
    }
}

void print(const maps::Scene& scene, const std::optional<compare::Comparison>& compared, bool as_json) {
    if (!compared) return print_numbers(scene);
    const compare::Comparison& comparison = *compared;
    const std::vector<compare::Number> numbers = compare::compare_numbers(comparison.groups);
    if (as_json) {
        std::cout << compare::to_json(comparison, numbers, scene);
        return;
    }
    print_numbers(scene);
    for (const std::string& line : compare::to_lines(comparison.verdict, numbers)) say(line);
}

/// A grid or a layer of heat alone is one map, from above, unless the view says otherwise.
study::View as_one_map(study::View view) {
    if (view.floor == study::each_floor) view.floor = study::merged_floors;
    view.projection = view.projection.value_or(study::Projection::top);
    view.overlays.clear();
    return view;
}

/// Of several levels, the only one with more than one build is the one that was meant.
study::Selection select_to_compare(const study::Study& study, study::Filter& filter) {
    try {
        return study::select(study, filter);
    } catch (const study::ViewError&) {
        std::map<std::string, study::Values> builds;
        for (const study::Entry& entry : study.entries())
            builds[study::or_unnamed(entry.session->level)].insert(entry.session->build);
        std::erase_if(builds, [](const auto& level) { return level.second.size() < 2; });
        if (builds.size() != 1 || filter.contains(study::key::level)) throw;
        filter[study::key::level] = {builds.begin()->first};
    }
    return study::select(study, filter);
}

/// What one build's sessions have two of, as options to type.
std::string other_comparisons(const study::Selection& selection) {
    std::string advice;
    for (const char* key : {study::key::session, study::key::tester}) {
        std::vector<std::string> two;
        for (const study::Member& member : selection.members) {
            const std::string value = study::value_of(*member.entry, member.seat, key);
            const std::string word =
                fmt::format("{0}{1}={2}{0}", value.find(' ') == value.npos ? "" : "\"", key, value);
            if (two.empty() || (two.size() == 1 && word != two[0])) two.push_back(word);
        }
        if (two.size() == 2)
            advice += fmt::format("{} --a {} --b {}", advice.empty() ? ", or compare two groups, as in" : " or", two[0],
                                  two[1]);
    }
    return advice;
}

study::View with_latest_builds(const study::Study& study, study::View view) {
    const study::Selection picked = select_to_compare(study, view.where);
    const std::string level = study::or_unnamed(picked.first_session().level);
    const std::string latest = study::or_unnamed(picked.builds.back());
    // Where the filter names no build, it may still leave some out: a tester needn't have played them all.
    const std::vector<std::string> earlier =
        picked.builds.size() > 1 || view.where.contains(study::key::build)
            ? findings::builds_before(study, picked)
            : std::vector(picked.other_builds.rbegin(), picked.other_builds.rend());
    if (earlier.empty())
        throw study::ViewError(
            fmt::format("these sessions have no build of {} before {} to compare it with; play another{}", level,
                        latest, other_comparisons(picked)));
    const std::string before = study::or_unnamed(earlier.front());
    complain(fmt::format("comparing build {} of {} (B) with the one before it, {} (A)", latest, level, before));
    view.where[study::key::level] = {level};
    view.sides = {study::Filter{{study::key::build, {before}}}, study::Filter{{study::key::build, {latest}}}};
    return view;
}

}  // namespace

int run_picture(const Paths& paths, const ViewOf& view_of, const std::filesystem::path& out, bool as_json) {
    const bool as_grid = figure::is_named(out, ".csv");
    std::optional<OffscreenApplication> application;
    return with_study(paths, [&](const study::Study& study) {
        study::View view = view_of(study);
        if (as_grid || view.heat_only) view = as_one_map(view);
        if (view.sides && as_grid) throw study::ViewError("a view with two sides can only be written as a picture");
        maps::Atlas atlas;
        std::optional<compare::Comparison> comparison;
        auto pending = std::async(std::launch::async, [&] {
            maps::Scene scene = view.sides ? maps::Scene() : maps::make_scene(study, view, atlas);
            if (view.sides) comparison = compare::compare_sides(study, view, atlas, scene);
            return scene;
        });
        if (!as_grid && !out.empty()) {
            if (!application) application.emplace();
            const figure::Figure figure(pending.get(), view.theme);
            figure::export_picture(figure, view, out);
            print(figure.scene(), comparison, as_json);
        } else {
            const maps::Scene scene = pending.get();
            if (!out.empty()) figure::export_csv(scene, out);
            print(scene, comparison, as_json);
        }
        if (!out.empty() && !as_json) say("Wrote " + session::to_utf8(out));
    });
}

int run_compare(const Paths& paths, const ViewOf& view_of, const std::filesystem::path& out, bool as_json) {
    const auto with_sides = [&](const study::Study& study) {
        const study::View view = view_of(study);
        return view.sides ? view : with_latest_builds(study, view);
    };
    return run_picture(paths, with_sides, out, as_json);
}

int run_pictures(const Paths& paths, const ViewOf& view_of, const std::filesystem::path& folder,
                 const std::string& ending) {
    const OffscreenApplication application;
    return with_study(paths, [&](const study::Study& study) {
        for (const auto& file : figure::export_every_layer(study, view_of(study), folder, ending))
            say("Wrote " + session::to_utf8(file));
    });
}

}  // namespace footfall::cli
