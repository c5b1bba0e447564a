// analyzer-benchmark STUDY.db: the analyzer with the large log of docs/performance.md open.
#include <fmt/core.h>
#include <footfall/footfall.h>

#include <QApplication>
#include <QMouseEvent>
#include <QSettings>
#include <QTemporaryDir>
#include <QThread>
#include <chrono>
#include <ctime>

#include "analyzer/desktop/main_window.hpp"
#include "analyzer/desktop/map_view.hpp"
#include "analyzer/desktop/timeline.hpp"
#include "analyzer/desktop/view_state.hpp"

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

void measure_layers(const char* file, const study::View& unfiltered) {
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
    const QApplication application(argc, argv);
    if (argc != 2) throw std::invalid_argument("usage: analyzer-benchmark STUDY.db");
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    const study::View view{.where = {{"level", {"unnamed"}}, {"build", {"A", "B"}}}, .radius_m = 1, .cell_m = 0.125};
    measure_layers(argv[1], view);

    desktop::MainWindow window;
    window.resize(1920, 1080);
    window.show();
    window.open({QString::fromLocal8Bit(argv[1])});
    auto& map = *window.findChild<desktop::MapView*>();
    wait_until([&] { return map.drawing() != nullptr; });
    window.findChild<desktop::ViewState*>()->reset(view);
    wait_until([&] { return map.drawing()->view == view && window.findChild<desktop::Timeline*>()->isEnabled(); });
    idle(1000);
    measure_frames(window);
    measure_live(window);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
