#include "analyzer/desktop/workbench.hpp"

#include "analyzer/figure/export.hpp"
#include "analyzer/maps/captions.hpp"
#include "analyzer/study/summary.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

/// Shots, or in a game that logs none, whichever other kind of event names weapons.
charts::Bars weapon_use(const std::vector<study::Selection>& sides) {
    std::vector<std::map<std::string, study::Counts>> use;
    std::set<std::string> kinds;
    for (const study::Selection& side : sides) {
        for (const auto& [kind, counts] : use.emplace_back(study::count_weapon_use(side))) kinds.insert(kind);
    }
    if (kinds.empty()) return {};
    const std::string kind = kinds.contains(session::kind::shot) ? session::kind::shot : *kinds.begin();
    charts::Bars bars{maps::title_of(kind, "") + " by weapon", {}};
    for (auto& side : use) bars.groups.push_back(side[kind]);
    return bars;
}

Drawing work_out(const study::Study& study, const study::View& view, maps::PlanCache& plans) {
    Drawing drawing{.view = view};
    try {
        const std::vector<study::Selection> sides = maps::select_sides(study, view);
        study::Counts kinds;
        for (const study::Selection& side : sides) kinds.merge(study::count_events(side));
        for (const auto& [kind, count] : kinds) drawing.event_kinds.append(QString::fromStdString(kind));
        drawing.weapon_use = weapon_use(sides);
        drawing.figure = std::make_shared<figure::Figure>(maps::make_scene(study, view, plans));
    } catch (const std::exception& error) {
        drawing.problem = QString::fromUtf8(error.what());
    }
    return drawing;
}

}  // namespace

Workbench::~Workbench() {
    cancel_drawing();
    pool_.waitForDone();
}

void Workbench::open(std::vector<std::filesystem::path> paths) {
    pool_.start([this, paths = std::move(paths)] {
        QStringList problems;
        try {
            for (const session::FileError& error : study_.open(paths, study::Caching::keep))
                problems.append(QString::fromUtf8(error.what()));
        } catch (const std::bad_alloc&) {
            problems.append(tr("There isn't enough memory to open these sessions."));
        }
        report([this, study = study_, problems] { emit opened(study, problems); });
    });
}

void Workbench::close_all() {
    cancel_drawing();
    pool_.start([this] { study_ = {}; });
    open({});
}

void Workbench::draw(const study::View& view) {
    pool_.start([this, view, request = ++latest_request_] {
        if (request != latest_request_) return;
        report([this, request, drawing = work_out(study_, view, plans_)] {
            if (request == latest_request_) emit drawn(drawing);
        });
    });
}

void Workbench::export_png(const Drawing& drawing, const std::filesystem::path& file) {
    pool_.start([this, drawing, file] {
        QString problem;
        try {
            figure::export_png(*drawing.figure, drawing.view.size_px, file);
        } catch (const std::exception& error) {
            problem = QString::fromUtf8(error.what());
        }
        report([this, file, problem] { emit exported(QString::fromStdString(session::to_utf8(file)), problem); });
    });
}

}  // namespace footfall::desktop
