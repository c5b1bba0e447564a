#include "tests/analyzer/desktop/window.hpp"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QBarCategoryAxis>
#include <QChartView>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTreeWidget>
#include <QUndoStack>

#include "analyzer/charts/bar_chart.hpp"
#include "analyzer/desktop/filter_panel.hpp"
#include "analyzer/desktop/game_runner.hpp"
#include "analyzer/desktop/height_slider.hpp"
#include "analyzer/desktop/time_track.hpp"
#include "analyzer/desktop/timeline.hpp"

namespace footfall::test {
namespace {

using testing::ElementsAre;

void type(QLineEdit& field, const char* text) {
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void double_click(QWidget* widget, QPoint at) {
    QTest::mouseClick(widget, Qt::LeftButton, {}, at);
    QTest::mouseDClick(widget, Qt::LeftButton, {}, at);
}

TEST_F(Window, OpensOnTheLatestBuildAndSaysWhenBuildsArePooled) {
    open();
    EXPECT_EQ(scene().title + ": " + scene().sides[0].heading, "Presence on pit: 2 sessions · build new (the latest)");
    pick("build", "pooled");
    ASSERT_TRUE(shows("3 testers · 9 s of play"));
    EXPECT_EQ(scene().sides[0].heading, "3 sessions · builds old, new pooled");
    pick("layer", "shot");
    pick("build", "compared");
    EXPECT_TRUE(shows("1 tester · 2 shots in 2 s of play | 2 testers · 5 shots in 7 s of play"));
    pick("level", "tower");
    EXPECT_TRUE(shows("1 tester · 0 s"));
}

TEST_F(Window, ZoomsAtTheCursorPansWithItAndUndoesBoth) {
    open();
    const QPoint cursor = on_map(12, 3);
    const double scale = map().page().maps[0].pixels_per_metre();
    const desktop::SharedDrawing before = map().drawing();
    QWheelEvent wheel(cursor, cursor, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&map(), &wheel);
    EXPECT_NEAR(map().page().maps[0].pixels_per_metre() / scale, std::pow(1.25, 3), 1e-6);
    EXPECT_LE((on_map(12, 3) - cursor).manhattanLength(), 2);
    drag({cursor, cursor - QPoint(20, 5), cursor - QPoint(90, 30)});
    EXPECT_LE((on_map(12, 3) - cursor + QPoint(90, 30)).manhattanLength(), 2);
    ASSERT_TRUE(soon([&] { return map().settled(); }));
    EXPECT_EQ(map().drawing(), before) << "the layer isn't worked out again";

    QUndoStack& history = find<desktop::ViewState>().history();
    while (history.canUndo()) history.undo();
    EXPECT_EQ(on_map(12, 3), cursor);
}

TEST_F(Window, ReadsOutThePlaceAndTheValueUnderTheCursor) {
    open();
    pick("layer", "shot");
    type(find<QLineEdit>("smoothing"), "0");
    type(find<QLineEdit>("cell"), "0.5");
    ASSERT_TRUE(soon([&] { return map().settled() && scene().grid.lattice.cell_m == 0.5; }));
    QMouseEvent hover(QEvent::MouseMove, map().page().maps[0].on_page(maps::Spot{4.25, 3.25}), QPointF(), {}, {}, {});
    QApplication::sendEvent(&map(), &hover);
    EXPECT_EQ(find<QLabel>("readout").text().simplified().toStdString(), "X 4.25 Y 3.25 4 shots per m²");
}

TEST_F(Window, ALongListOfEventsIsSortedByAWorker) {
    sketch_.add_session("pit", "new").started_at = "2027-01-04T11:00:00Z";
    for (int shot = 0; shot < 30'000; ++shot)
        sketch_.event(shot / 100.0, "shot", {1, 1, 0}, {.weapon = shot == 777 ? "zapper" : "bow"});
    sketch_.file();
    window_->open({sketch_.folder().path().c_str()});
    ASSERT_TRUE(soon([&] { return map().drawing() != nullptr; }));
    find<QDockWidget>("Events").raise();
    auto& table = find<QTableView>();
    ASSERT_TRUE(soon([&] { return table.model()->rowCount() == 30'009; }));
    table.sortByColumn(3, Qt::DescendingOrder);
    ASSERT_TRUE(soon([&] { return table.model()->index(0, 3).data() == "zapper"; }));
    EXPECT_EQ(table.model()->index(0, 0).data(), "0:07.8");
}

TEST_F(Window, AMarkedRegionGivesItsNumbersAndItsEventsInASortableTable) {
    open();
    drag({on_map(3, 2.5), on_map(9, 3), on_map(13, 3.5)}, Qt::ShiftModifier);
    auto& table = find<QTableView>();
    const QAbstractItemModelTester tester(table.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    ASSERT_TRUE(soon([&] { return table.model()->rowCount() == 3; }));
    EXPECT_THAT(find<QLabel>("numbers").text().toStdString(),
                testing::AllOf(HasSubstr("1 of 2 testers"), HasSubstr("1 death, 0 kills, 0 jumps, 2 shots")));
    table.sortByColumn(1, Qt::AscendingOrder);
    EXPECT_EQ(table.model()->index(0, 4).data().toString(), "lava");
    table.sortByColumn(7, Qt::DescendingOrder);
    EXPECT_EQ(table.model()->index(2, 7).data().toString(), "4.10");

    drag({on_map(-0.3, 2.7), on_map(6, 2.7), on_map(-0.3, 4.8)}, Qt::ControlModifier);
    pick("layer", "shot");
    EXPECT_TRUE(shows("2 testers · 3 shots in 7 s of play")) << "a triangle, which misses a corner's shot";
    trigger("chip region");
    EXPECT_TRUE(shows("2 testers · 7 shots in 7 s of play"));
}

TEST_F(Window, ChartsFollowTheFiltersAndAClickOnABarSetsOne) {
    open();
    auto& weapons = static_cast<charts::BarChart&>(find<QWidget>("weapons chart"));
    auto& causes = static_cast<charts::BarChart&>(find<QWidget>("causes chart"));
    ASSERT_TRUE(soon([&] { return weapons.bars().groups == std::vector<std::vector<double>>{{5, 2}}; }));
    auto* names = weapons.findChild<QChartView*>()->chart()->findChild<QBarCategoryAxis*>();
    EXPECT_THAT(names->categories(), ElementsAre("&lt;b&gt;axe&lt;/b&gt;", "bow"));

    QTest::qWait(50);
    QTest::mouseClick(causes.surface(), Qt::LeftButton, {}, causes.place_of(1));
    EXPECT_TRUE(shows("2 testers · 1 death in 7 s of play")) << "a cause moves the map to deaths";
    EXPECT_THAT(view().where.at("cause"), ElementsAre("lava"));
    pick("layer", "presence");
    type(find<QLineEdit>("time to"), "1.5");
    EXPECT_TRUE(shows("2 testers · 3 s in 7 s of play"));
    EXPECT_TRUE(soon([&] { return weapons.bars().groups == std::vector<std::vector<double>>{{2, 2}}; }));
}

TEST_F(Window, FiltersAreTickedOrTypedAndASlipCanBeUndone) {
    open();
    auto* values = find<desktop::FilterPanel>().findChild<QTreeWidget*>();
    values->findItems("crawl", Qt::MatchRecursive).at(0)->setCheckState(0, Qt::Checked);
    EXPECT_TRUE(shows("2 testers · 4 s in 7 s of play"));
    pick("before kind", "death");
    type(find<QLineEdit>("before seconds"), "1");
    EXPECT_TRUE(shows("2 testers · 1 s in 7 s of play"));
    EXPECT_THAT(scene().sides[0].heading, HasSubstr("the 1 s before each death · state crawl"));

    type(find<QLineEdit>("typed filter"), "tester=<i>nobody");
    ASSERT_TRUE(soon([&] { return !map().drawing(); }));
    EXPECT_THAT(find<QLabel>("notice").text().toStdString(), HasSubstr("tester=<i>nobody; there is p2, p3, p4"));
    EXPECT_EQ(find<QLabel>("notice").textFormat(), Qt::PlainText);
    find<desktop::ViewState>().history().undo();
    EXPECT_TRUE(shows("2 testers · 1 s in 7 s of play"));
}

TEST_F(Window, FloorsAreSteppedThroughOrDraggedAsHeights) {
    sketch_.add_session("pit", "newest").started_at = "2027-01-05T10:00:00Z";
    for (int lane = 0; lane < 5; ++lane) {
        sketch_.walk(30 * lane, 30 * lane + 8, {0, 2.0 * lane, 0}, {10, 2.0 * lane, 0});
        sketch_.walk(30 * lane + 11, 30 * lane + 14, {0, 2.0 * lane, 5}, {10, 2.0 * lane, 5});
    }
    window_->open({sketch_.file().c_str()});
    ASSERT_TRUE(shows("1 tester · 55 s of play"));
    EXPECT_EQ(scene().panels.size(), 2U);
    trigger("Floor down");
    EXPECT_TRUE(shows("1 tester · 40 s in 55 s of play"));
    trigger("All floors");
    auto& slider = find<desktop::HeightSlider>();
    QTest::mouseClick(&slider, Qt::LeftButton, {}, QPoint(qRound(slider.x_of(2)), 10));
    EXPECT_TRUE(shows("1 tester · 15 s in 55 s of play"));
}

TEST_F(Window, ScrubbingShowsEveryoneWhereTheyWere) {
    open();
    auto& timeline = find<desktop::Timeline>();
    auto& track = find<desktop::TimeTrack>();
    ASSERT_TRUE(soon([&] { return timeline.isEnabled(); }));
    QTest::mouseClick(&track, Qt::LeftButton, {}, QPoint(qRound(track.x_of(2.5)), 10));
    const double x = 4 * timeline.instant().value().time_s;
    EXPECT_NEAR(x, 10, 0.05);
    const QImage frame = map().grab().toImage();
    const figure::Ink& ink = figure::ink_of({});
    EXPECT_EQ(std::pair(frame.pixel(on_map(x, 3)), frame.pixel(on_map(x, 4))),
              std::pair(ink.categories[0], ink.categories[1]));
}

TEST_F(Window, ADoubleClickedDeathPlaysUpToItAndCanBeWatched) {
    open();
    auto& timeline = find<desktop::Timeline>();
    ASSERT_TRUE(soon([&] { return timeline.isEnabled(); }));
    timeline.disconnect(SIGNAL(watch_asked(footfall::desktop::Moment)));
    QStringList asked;
    QObject::connect(&timeline, &desktop::Timeline::watch_asked,
                     [&](const desktop::Moment& moment) { asked = desktop::arguments_for(moment); });
    pick("speed", "16");
    double_click(&map(), on_map(12, 3));
    EXPECT_TRUE(timeline.playing());
    ASSERT_TRUE(soon([&] { return !timeline.playing(); }));
    EXPECT_NEAR(timeline.instant().value().time_s, 3, 0.01);
    const QString uuid = sketch_.study().entries()[2].session->uuid.c_str();
    timeline.commands().back()->trigger();
    EXPECT_THAT(asked,
                ElementsAre("--replay", sketch_.file().c_str(), "--at", "0.000", "--session=" + uuid, "--actor=p3"));

    find<QDockWidget>("Events").raise();
    auto& table = find<QTableView>();
    ASSERT_TRUE(soon([&] { return table.model()->rowCount() == 9; }));
    double_click(table.viewport(), table.visualRect(table.model()->index(8, 0)).center());
    ASSERT_TRUE(soon([&] { return !timeline.playing(); }));
    EXPECT_NEAR(timeline.instant().value().time_s, 4, 0.01);
}

}  // namespace
}  // namespace footfall::test
