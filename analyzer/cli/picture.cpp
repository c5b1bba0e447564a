#include <QGuiApplication>
#include <QLoggingCategory>
#include <future>
#include <iostream>

#include "analyzer/cli/commands.hpp"
#include "analyzer/cli/console.hpp"
#include "analyzer/compare/comparison.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::cli {
namespace {

/// Text needs Qt's font database, and that needs an application. This one never opens a display.
class OffscreenApplication {
public:
    OffscreenApplication() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Qt would remark on a desktop's absence. Its real failures reach us as results.
        QLoggingCategory::setFilterRules("*.warning=false");
        application_.emplace(count_, arguments_.data());
    }

private:
    std::string name_ = "footfall";
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    int count_ = 1;
    std::optional<QGuiApplication> application_;
};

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

void print_comparison(const maps::Scene& scene, const compare::Comparison& comparison, bool as_json) {
    const std::vector<compare::Number> numbers = compare::compare_numbers(comparison.groups);
    if (as_json) {
        std::cout << compare::to_json(comparison, numbers, scene);
        return;
    }
    print_numbers(scene);
    for (const std::string& line : compare::to_lines(comparison.verdict, numbers)) say(line);
}

/// A grid is one map, from above, unless the view says otherwise.
study::View for_a_grid(study::View view) {
    if (view.floor == study::each_floor) view.floor = study::merged_floors;
    view.projection = view.projection.value_or(study::Projection::top);
    view.overlays.clear();
    return view;
}

}  // namespace

int run_picture(const Paths& paths, const std::function<study::View(const study::Study&)>& view_of,
                const std::filesystem::path& out, bool as_json) {
    const bool as_png = is_named(out, ".png");
    std::optional<OffscreenApplication> application;
    return with_study(paths, [&](const study::Study& study) {
        const study::View view = is_named(out, ".csv") ? for_a_grid(view_of(study)) : view_of(study);
        if (view.sides && is_named(out, ".csv"))
            throw study::ViewError("a view with two sides can only be written to a .png");
        maps::Atlas atlas;
        std::optional<compare::Comparison> comparison;
        auto pending = std::async(std::launch::async, [&] {
            maps::Scene scene = view.sides ? maps::Scene() : maps::make_scene(study, view, atlas);
            if (view.sides) comparison = compare::compare_sides(study, view, atlas, scene);
            return scene;
        });
        const auto report = [&](const maps::Scene& scene) {
            if (!comparison) return print_numbers(scene);
            print_comparison(scene, *comparison, as_json);
        };
        if (as_png) {
            if (!application) application.emplace();
            const figure::Figure figure(pending.get(), view.theme);
            figure::export_png(figure, view, out);
            report(figure.scene());
        } else {
            const maps::Scene scene = pending.get();
            if (!out.empty()) figure::export_csv(scene, out);
            report(scene);
        }
        if (!out.empty() && !as_json) say("Wrote " + session::to_utf8(out));
    });
}

bool is_named(const std::filesystem::path& file, std::string_view ending) {
    return QString::fromStdString(session::to_utf8(file))
        .endsWith(QLatin1String(ending.data(), std::ssize(ending)), Qt::CaseInsensitive);
}

}  // namespace footfall::cli
