#include <QAbstractBarSeries>
#include <QAbstractItemModelTester>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QComboBox>
#include <QMessageBox>
#include <QSignalSpy>
#include <QTest>

#include "analyzer/desktop/figure_view.hpp"
#include "analyzer/desktop/main_window.hpp"
#include "analyzer/desktop/session_list.hpp"
#include "tests/analyzer/sketch.hpp"
#include "tests/support/process.hpp"

namespace footfall::test {
namespace {

using testing::ElementsAre;

class Window : public testing::Test {
protected:
    Window() {
        sketch_.add_session("tower", "v1").started_at = "2027-01-01T10:00:00Z";
        for (int day = 2; day <= 4; ++day) {
            session::Session& session = sketch_.add_session("pit", day == 2 ? "old" : "new");
            session.started_at = "2027-01-0" + std::to_string(day) + "T10:00:00Z";
            session.dropped = day == 4 ? 7 : 0;
            session.finished = day != 4;
            for (int t = 0; t <= day; ++t) sketch_.position(t, {4.0 * t, 1.0 * day, 0});
            for (int i = 0; i < day; ++i) sketch_.event("shot", {5.1, 2.1, 0}, i == 0 ? "<b>axe</b>" : "bow");
        }
        window_.show();
        window_.open({sketch_.file().c_str()});
    }

    /// Waits for the panels to have these captions.
    testing::AssertionResult shows(const std::vector<std::string>& captions) {
        std::vector<std::string> shown;
        const auto done = [&] {
            shown.clear();
            if (view_.figure() == nullptr) return false;
            for (const maps::Panel& panel : view_.figure()->scene().panels) shown.push_back(panel.caption);
            return shown == captions;
        };
        return QTest::qWaitFor(done, 20'000) ? testing::AssertionSuccess()
                                             : testing::AssertionFailure() << testing::PrintToString(shown);
    }

    void click_session(int row, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(list_.viewport(), Qt::LeftButton, keys,
                          list_.visualRect(list_.model()->index(row, 0)).center());
    }

    void choose_layer(const char* name) { window_.findChild<QComboBox*>("layer")->setCurrentText(name); }

    Sketch sketch_;
    desktop::MainWindow window_;
    desktop::FigureView& view_ = *window_.findChild<desktop::FigureView*>();
    desktop::SessionList& list_ = *window_.findChild<desktop::SessionList*>();
    QAbstractItemModelTester tester_{list_.model(), QAbstractItemModelTester::FailureReportingMode::Fatal};
};

TEST_F(Window, OpensOnTheLatestBuildAndShowsWhatWasLost) {
    ASSERT_TRUE(shows({"2 testers · 7 s of play"}));
    EXPECT_EQ(list_.model()->rowCount(), 4);
    EXPECT_EQ(list_.model()->index(3, desktop::SessionModel::notes_column).data().toString().toStdString(),
              "unfinished, 7 records dropped");
    EXPECT_THAT(view_.figure()->scene().panels[0].cautions, ElementsAre("1 unfinished session", "7 records dropped"));
}

TEST_F(Window, PutsTwoSessionsOrTwoBuildsSideBySideWithTheirWeapons) {
    ASSERT_TRUE(shows({"2 testers · 7 s of play"}));
    window_.findChild<QAction*>("side_by_side")->trigger();
    choose_layer("Shots");
    ASSERT_TRUE(shows({"1 tester · 3 shots in 3 s of play", "1 tester · 4 shots in 4 s of play"}));
    click_session(1, Qt::ControlModifier);
    ASSERT_TRUE(shows({"1 tester · 2 shots in 2 s of play", "2 testers · 7 shots in 7 s of play"}));

    const QChart& chart = *window_.findChild<QChartView*>()->chart();
    std::map<std::string, std::vector<double>> bars;
    for (const QBarSet* set : qobject_cast<QAbstractBarSeries*>(chart.series().at(0))->barSets())
        bars[set->label().toStdString()] = {set->at(0), set->at(1)};
    EXPECT_EQ(bars, (decltype(bars){{"A", {1, 1}}, {"B", {2, 5}}}));
    EXPECT_EQ(qobject_cast<QBarCategoryAxis*>(chart.axes(Qt::Vertical).at(0))->categories().join(' ').toStdString(),
              "&lt;b&gt;axe&lt;/b&gt; bow");

    click_session(0, Qt::ControlModifier);
    EXPECT_EQ(view_.figure(), nullptr);
    EXPECT_THAT(view_.message().toStdString(), HasSubstr("different levels"));
}

TEST_F(Window, ReadsOutTheGamesCoordinatesUnderTheCursor) {
    ASSERT_TRUE(shows({"2 testers · 7 s of play"}));
    QSignalSpy readings(&view_, &desktop::FigureView::pointed_at);
    const QPointF point = view_.figure()->maps_on(view_.size())[0].on_page(maps::Spot{10, 3.5});
    QMouseEvent move(QEvent::MouseMove, point, view_.mapToGlobal(point), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&view_, &move);
    EXPECT_EQ(readings.takeLast().at(0).toString().toStdString(), "X 10.0    Y 3.5    0 seconds per m²");
}

TEST_F(Window, ExportsTheSamePictureAsTheCommandLine) {
    choose_layer("Shots");
    ASSERT_TRUE(shows({"2 testers · 7 shots in 7 s of play"}));
    const Folder folder;
    window_.export_png((folder / "window.png").c_str());
    ASSERT_TRUE(eventually([&] { return fs::exists(folder / "window.png"); }));
    ASSERT_EQ(run({"footfall", "heatmap", sketch_.file(), "--layer", "shot", "--where", "build=new", "-o",
                   folder / "command.png"})
                  .status,
              0);
    EXPECT_TRUE(QImage((folder / "window.png").c_str()) == QImage((folder / "command.png").c_str()));
}

TEST_F(Window, ABadFileGivesADialogAndTheOthersStayOpen) {
    const Folder folder;
    window_.open({folder.write("<i>bad.db", "junk").c_str()});
    ASSERT_TRUE(QTest::qWaitFor([&] { return window_.findChild<QMessageBox*>() != nullptr; }, 20'000));
    EXPECT_THAT(window_.findChild<QMessageBox*>()->text().toStdString(),
                HasSubstr("<i>bad.db: this is not a Footfall session file"));
    EXPECT_EQ(window_.findChild<QMessageBox*>()->textFormat(), Qt::PlainText);
    EXPECT_TRUE(shows({"2 testers · 7 s of play"}));
}

}  // namespace
}  // namespace footfall::test
