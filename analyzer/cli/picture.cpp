#include <future>
#include <iostream>

#include "analyzer/cli/commands.hpp"
#include "analyzer/cli/console.hpp"
#include "analyzer/cli/offscreen.hpp"
#include "analyzer/compare/comparison.hpp"
#include "analyzer/figure/batch.hpp"
#include "analyzer/figure/export.hpp"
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

int run_pictures(const Paths& paths, const ViewOf& view_of, const std::filesystem::path& folder,
                 const std::string& ending) {
    const OffscreenApplication application;
    return with_study(paths, [&](const study::Study& study) {
        for (const auto& file : figure::export_every_layer(study, view_of(study), folder, ending))
            say("Wrote " + session::to_utf8(file));
    });
}

}  // namespace footfall::cli
