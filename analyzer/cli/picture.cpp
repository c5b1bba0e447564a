#include <QGuiApplication>
#include <QLoggingCategory>
#include <future>

#include "analyzer/cli/commands.hpp"
#include "analyzer/cli/console.hpp"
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
    const char* letter = scene.panels.size() > 1 ? "A: " : "";
    for (const maps::Panel& panel : scene.panels) {
        say(std::exchange(letter, "B: ") + panel.heading + maps::between_facts + panel.caption);
        if (!panel.cautions.empty()) complain("note: " + study::listed(panel.cautions));
    }
}

}  // namespace

int run_picture(const Paths& paths, const study::View& view, const std::filesystem::path& out) {
    const bool as_png = is_named(out, ".png");
    std::optional<OffscreenApplication> application;
    return with_study(paths, [&](const study::Study& study) {
        maps::PlanCache plans;
        auto pending = std::async(std::launch::async, [&] { return maps::make_scene(study, view, plans); });
        if (as_png && !application) application.emplace();
        if (as_png) {
            const figure::Figure figure(pending.get());
            figure::export_png(figure, view.size_px, out);
            print_numbers(figure.scene());
        } else {
            const maps::Scene scene = pending.get();
            if (!out.empty()) figure::export_csv(scene.panels.front().heat, scene.frame, out);
            print_numbers(scene);
        }
        if (!out.empty()) say("Wrote " + session::to_utf8(out));
    });
}

bool is_named(const std::filesystem::path& file, std::string_view ending) {
    return QString::fromStdString(session::to_utf8(file))
        .endsWith(QLatin1String(ending.data(), std::ssize(ending)), Qt::CaseInsensitive);
}

}  // namespace footfall::cli
