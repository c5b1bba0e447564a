// analyzer-benchmark STUDY [grid]: each action in the window, or else only the grids that the peers make too.
#include <fmt/core.h>
#include <footfall/footfall.h>

#include <sys/resource.h>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMouseEvent>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>
#include <QThread>
#include <QTimer>
#include <chrono>
#include <ctime>

#include "analyzer/desktop/exports.hpp"
#include "analyzer/desktop/main_window.hpp"
#include "analyzer/desktop/map_view.hpp"
#include "analyzer/desktop/timeline.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/desktop/workbench.hpp"
#include "analyzer/study/view_json.hpp"
#include "schema/session/many_readers.hpp"

namespace footfall {
namespace {

using Clock = std::chrono::steady_clock;

/// `between` isn't timed. The processor's time is the mean, over all threads, and changes little on a busy machine.
void measure(
    const char* what, int runs, const std::function<void(int)>& work, const std::function<void()>& between = [] {}) {
    std::vector<double> ms;
    ms.reserve(static_cast<std::size_t>(runs));
    std::clock_t ticks = 0;
    for (int run = 0; run < runs; ++run) {
        const Clock::time_point start = Clock::now();
        ticks -= std::clock();
        work(run);
        ticks += std::clock();
        ms.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        between();
    }
    std::ranges::sort(ms);
    fmt::print("{:<44} median {:7.1f} ms   95% {:7.1f} ms   worst {:7.1f} ms   processor {:6.1f} ms\n", what,
               ms[ms.size() / 2], ms[(ms.size() - 1) * 95 / 100], ms.back(),
               1000.0 * static_cast<double>(ticks) / CLOCKS_PER_SEC / runs);
}

void wait_until(const std::function<bool()>& done) {
    for (; !done(); QThread::msleep(1)) QApplication::processEvents();
}

void idle(int ms) {
    wait_until([end = Clock::now() + std::chrono::milliseconds(ms)] { return Clock::now() >= end; });
}

void measure_grids(const char* file) {
    const study::View unfiltered{.where = {{"build", {"A", "B"}}}, .radius_m = 1, .cell_m = 0.125};
    study::Study study;
    measure("open the study", 1,
            [&](int /*run*/) { study.open(std::array{session::path_from_utf8(file)}, study::Caching::keep); });
    maps::Atlas atlas;
    study::View filtered = unfiltered;
    filtered.where["state"] = {"sprint"};
    filtered.where["z"] = {"1.."};
    maps::make_scene(study, unfiltered, atlas);
    measure("presence", 15, [&](int /*run*/) { maps::make_scene(study, unfiltered, atlas); });
    measure("presence for state=sprint and z from 1", 15,
            [&](int /*run*/) { maps::make_scene(study, filtered, atlas); });
}

void report_memory(const char* what) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{:<44} {:7} MB\n", what, usage.ru_maxrss / 1024);
}

/// The longest that the window's thread was kept from its events.
class Stalls {
public:
    Stalls() {
        QObject::connect(&timer_, &QTimer::timeout, [this] {
            worst_ms_ = std::max(worst_ms_, std::chrono::duration<double, std::milli>(Clock::now() - last_).count());
            last_ = Clock::now();
        });
        timer_.start(1);
    }

    void report(const char* during) {
        fmt::print("{:<44} {:7.1f} ms\n", fmt::format("longest stall in {}", during), std::exchange(worst_ms_, 0));
    }

private:
    QTimer timer_;
    Clock::time_point last_ = Clock::now();
    double worst_ms_ = 0;
};

/// From the change to the sharp picture on the screen. The charts follow later, and aren't waited for.
void measure_redraws(desktop::MainWindow& window, int runs) {
    auto& map = *window.findChild<desktop::MapView*>();
    auto& state = *window.findChild<desktop::ViewState*>();
    const study::View first = state.view();
    const auto show = [&](const study::View& view) {
        bool drawn = false;
        const QObject listening;
        QObject::connect(window.findChild<desktop::Workbench*>(), &desktop::Workbench::drawn, &listening,
                         [&] { drawn = true; });
        state.change("benchmark", [&](study::View& shown) { shown = view; });
        wait_until([&] { return drawn && map.settled(); });
    };
    const auto let_charts_follow = [&] {
        bool done = false;
        window.findChild<desktop::Workbench*>()->when_done([&] { done = true; });
        wait_until([&] { return done; });
        idle(20);
    };
    for (const char* change :
         {"layer=presence",         "layer=death",          "layer=shot",       "layer=risk",
          "layer=balance",          "layer=reach",          "layer=mean:speed", "layer=max:speed",
          "layer=p95:speed",        "overlays=paths",       "overlays=flow",    "overlays=events",
          "projection=front",       "where state=sprint",   "where z=1..",      "where time=10..50",
          "where after_spawn=0..5", "where before=death:5", "where idle=no",    "where region=10,10 900,20 60,800"}) {
        study::View view = first;
        const std::string_view text = change;
        const std::string key(text.substr(0, text.find('=')));
        const std::string value(text.substr(key.size() + 1));
        if (key.starts_with("where "))
            view.where[key.substr(6)] = {value};
        else
            study::set_key(view, key, value);
        const auto redraw = [&](int /*run*/) {
            view.title = view.title.empty() ? "again" : "";
            if (view == state.view()) view.title = "once more";
            show(view);
        };
        let_charts_follow();
        measure(change, runs, redraw, let_charts_follow);
    }
    if (study::View sides = first; desktop::put_side_by_side(sides, state.facets())) {
        sides.layer = "death";
        measure("comparing two builds' deaths", 1, [&](int /*run*/) { show(sides); }, let_charts_follow);
    }
    show(first);
    let_charts_follow();
}

void measure_lists(desktop::MainWindow& window) {
    auto& table = *window.findChild<QTableView*>();
    window.findChild<QDockWidget*>("Charts")->raise();
    const auto until_listed = [&](const char* what, const std::function<void()>& ask) {
        bool listed = false;
        const QObject listening;
        QObject::connect(table.model(), &QAbstractItemModel::modelReset, &listening,
                         [&] { listed = table.model()->rowCount() > 0; });
        measure(what, 1, [&](int /*run*/) {
            ask();
            wait_until([&] { return listed; });
        });
    };
    until_listed("listing every event", [&] { window.findChild<QDockWidget*>("Events")->raise(); });
    until_listed("sorting them by tester", [&] { table.sortByColumn(2, Qt::AscendingOrder); });
    for (const char* dock : {"Charts", "Sessions", "Filters"}) {
        window.findChild<QDockWidget*>(dock)->raise();
        idle(100);
    }
}

void measure_review(desktop::MainWindow& window) {
    const auto wait_for = [&](auto* sender, auto signal, const std::function<void()>& ask) {
        bool done = false;
        const QObject listening;
        ask();
        QObject::connect(sender, signal, &listening, [&] { done = true; });
        wait_until([&] { return done; });
    };
    const desktop::SharedDrawing drawing = window.findChild<desktop::MapView*>()->drawing();
    const auto& status = *window.findChild<QLabel*>("review status");
    measure("findings", 1, [&](int /*run*/) {
        window.findChild<QDockWidget*>("Findings")->raise();
        wait_until([&] { return status.text().startsWith("Build"); });
    });
    window.findChild<QDockWidget*>("View")->raise();
    const QTemporaryDir folder;
    auto* exports = window.findChild<desktop::Exports*>();
    measure("export a picture", 1, [&](int /*run*/) {
        wait_for(exports, &desktop::Exports::done,
                 [&] { exports->export_picture(drawing->view, folder.filePath("a.png")); });
    });
    measure("write a report", 1, [&](int /*run*/) {
        wait_for(exports, &desktop::Exports::done,
                 [&] { exports->export_report({drawing->view}, folder.filePath("a.pdf")); });
    });
}

/// A frame is the input's handling and the map's painting, on the window's thread.
void measure_frames(desktop::MainWindow& window) {
    auto& map = *window.findChild<desktop::MapView*>();
    const QPointF middle = map.page().maps.front().box().center();
    const auto frames = [&](const char* what, const std::function<void(int)>& input) {
        measure(
            what, 120,
            [&](int frame) {
                input(frame);
                map.repaint();
            },
            [] { idle(10); });
    };
    const auto mouse = [&](QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, at, Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(&map, &event);
    };
    frames("a frame of zooming", [&](int frame) { map.zoom(frame % 120 < 60 ? 1.03 : 1 / 1.03); });
    mouse(QEvent::MouseButtonPress, middle);
    frames("a frame of panning", [&](int frame) {
        mouse(QEvent::MouseMove, middle + 200 * QPointF(std::sin(frame / 20.0), std::sin(frame / 30.0)));
    });
    mouse(QEvent::MouseButtonRelease, middle);
    map.fit();
    frames("a frame of scrubbing", [&](int frame) { map.show_instant(figure::Instant{.time_s = 4.7 * frame}); });
}

/// From the game's call to the picture that shows it.
void measure_live(desktop::MainWindow& window) {
    const QTemporaryDir folder;
    footfall_session* game = footfall_open(folder.filePath("live.db").toUtf8().constData(), "live", "1");
    const std::uint32_t player = footfall_actor(game, "sam");
    footfall_position(game, player, 0, 0, 0, 0);
    footfall_flush(game);
    window.open({folder.path()});
    auto& map = *window.findChild<desktop::MapView*>();
    const auto shows = [&](int seconds) {
        wait_until([&] {
            return map.drawing() && std::abs(map.drawing()->figure->scene().panels.front().heat.total - seconds) < 0.01;
        });
    };
    shows(0);
    const auto step = [&](int run) {
        footfall_position(game, player, run + 1, run, run % 5, 0);
        shows(run + 1);
    };
    measure("a running session's newest position", 20, step, [pause_ms = 0]() mutable { idle(pause_ms += 13); });
    footfall_close(game);
}

}  // namespace
}  // namespace footfall

int main(int argc, char** argv) try {
    using namespace footfall;
    if (qEnvironmentVariableIsEmpty("DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
    session::prepare_for_many_readers();
    const QApplication application(argc, argv);
    if (argc < 2) throw std::invalid_argument("usage: analyzer-benchmark STUDY [grid]\n");
    if (argc > 2) {
        measure_grids(argv[1]);
        return 0;
    }
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    std::unique_ptr<desktop::MainWindow> window;
    std::unique_ptr<Stalls> stalls;
    measure("from no window to the first picture", 1, [&](int /*run*/) {
        window = std::make_unique<desktop::MainWindow>();
        window->resize(1920, 1080);
        window->show();
        window->open({QString::fromLocal8Bit(argv[1])});
        stalls = std::make_unique<Stalls>();
        wait_until([&] { return window->findChild<desktop::MapView*>()->drawing() != nullptr; });
    });
    auto& state = *window->findChild<desktop::ViewState*>();
    // The random walks are timed with both their builds.
    if (state.facets().builds == std::vector<std::string>{"A", "B"})
        state.change("builds", [](study::View& view) { view.where["build"] = {"A", "B"}; });
    stalls->report("opening");
    measure_redraws(*window, window->findChild<desktop::Workbench*>()->study()->entries().size() > 1000 ? 3 : 5);
    stalls->report("redrawing");
    measure_lists(*window);
    stalls->report("listing");
    measure_review(*window);
    stalls->report("reviewing");
    measure_frames(*window);
    measure_live(*window);
    report_memory("peak memory");
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
