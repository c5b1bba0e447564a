#pragma once

#include <QAction>
#include <QSettings>
#include <QTest>

#include "analyzer/desktop/main_window.hpp"
#include "analyzer/desktop/map_view.hpp"
#include "analyzer/desktop/picker.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "tests/analyzer/sketch.hpp"

namespace footfall::test {

/// The limit is only there to end a test that has failed.
inline bool soon(const std::function<bool()>& done) { return QTest::qWaitFor(done, 30'000); }

/// A real window. Its sketch has a tower, and a pit played on three days: once on the old build and twice on the new.
/// On day d, a tester walks along y = d for d seconds at 4 m/s, fires d shots, and dies at the end.
class Window : public testing::Test {
protected:
    Window() {
        QSettings().clear();
        sketch_.add_session("tower", "v1").started_at = "2027-01-01T10:00:00Z";
        for (int day = 2; day <= 4; ++day) {
            sketch_.add_session("pit", day == 2 ? "old" : "new").started_at =
                "2027-01-0" + std::to_string(day) + "T10:00:00Z";
            const double y = day;
            sketch_.walk(0, day, {0, y, 0}, {4 * y, y, 0}, day == 3 ? "run" : "crawl");
            for (int i = 0; i < day; ++i)
                sketch_.event(i, "shot", {4.0 * i + 0.1, y + 0.1, 0}, {.weapon = i == 0 ? "<b>axe</b>" : "bow"});
            sketch_.event(day, "death", {4 * y, y, 0}, {.fields = {{"cause", day == 3 ? "lava" : "fall"}}});
        }
        make_window();
    }

    void make_window() {
        window_ = std::make_unique<desktop::MainWindow>();
        window_->resize(1366, 768);
        window_->show();
    }

    void open() {
        sketch_.file();
        window_->open({sketch_.folder().path().c_str()});
        ASSERT_TRUE(shows("2 testers · 7 s of play"));
    }

    template <class Widget>
    Widget& find(const QString& name = {}) {
        auto* found = window_->findChild<Widget*>(name);
        if (found == nullptr) throw std::runtime_error("the window has no " + name.toStdString());
        return *found;
    }

    desktop::MapView& map() { return find<desktop::MapView>(); }
    const maps::Scene& scene() { return map().drawing()->figure->scene(); }
    const study::View& view() { return find<desktop::ViewState>().view(); }
    void trigger(const char* action) { find<QAction>(action).trigger(); }

    void pick(const char* picker, const char* value) {
        auto& box = find<QComboBox>(picker);
        ASSERT_TRUE(soon([&] { return box.findData(value) >= 0; })) << picker << " has no " << value;
        box.setCurrentIndex(box.findData(value));
        emit box.activated(box.currentIndex());
    }

    /// Waits for the sides to have these captions, parted by " | ".
    testing::AssertionResult shows(const std::string& captions) {
        std::string shown;
        const auto done = [&] {
            shown.clear();
            if (!map().drawing() || !map().settled()) return false;
            for (const maps::Side& side : scene().sides) shown += (shown.empty() ? "" : " | ") + side.caption;
            return shown == captions;
        };
        return soon(done) ? testing::AssertionSuccess() : testing::AssertionFailure() << shown;
    }

    QPoint on_map(double x, double y) { return map().page().maps.at(0).on_page(maps::Spot{x, y}).toPoint(); }

    void drag(const QList<QPoint>& way, Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(&map(), Qt::LeftButton, keys, way.front());
        for (const QPoint& point : way) QTest::mouseMove(&map(), point);
        QTest::mouseRelease(&map(), Qt::LeftButton, keys, way.back());
    }

    Sketch sketch_;
    std::unique_ptr<desktop::MainWindow> window_;
};

}  // namespace footfall::test
