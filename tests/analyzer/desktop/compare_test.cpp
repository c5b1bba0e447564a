#include <QApplication>
#include <QChartView>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScatterSeries>
#include <QToolButton>
#include <QTreeWidget>

#include "analyzer/charts/point_chart.hpp"
#include "tests/analyzer/desktop/window.hpp"

namespace footfall::test {
namespace {

TEST_F(Window, OneClickComparesTheLatestBuildsInEveryPictureWithAVerdictAndNumbers) {
    open();
    pick("layer", "death");
    find<QPushButton>("builds").click();
    ASSERT_TRUE(soon([&] {
        return window_->findChild<QLabel*>("verdict") != nullptr &&
               find<QTreeWidget>("numbers").topLevelItemCount() > 1;
    }));
    EXPECT_EQ(find<QLabel>("verdict").text(), "Too few testers for proof");
    EXPECT_EQ(find<QTreeWidget>("numbers").topLevelItem(0)->text(0), "Deaths");
    for (const auto& [pairing, panels] :
         {std::pair(1, 1U), std::pair(2, 1U), std::pair(3, 1U), std::pair(4, 3U), std::pair(0, 2U)}) {
        emit find<QComboBox>("pairing").activated(pairing);
        ASSERT_TRUE(soon([&] { return map().drawing() && map().drawing()->view == view() && map().settled(); }));
        EXPECT_EQ(scene().panels.size(), panels) << pairing;
    }
    const double scale = map().page().maps[0].pixels_per_metre();
    find<QToolButton>("region").click();
    EXPECT_GT(map().page().maps[0].pixels_per_metre(), scale);
    EXPECT_EQ(map().page().maps[0].pixels_per_metre(), map().page().maps[1].pixels_per_metre());
}

TEST_F(Window, OfVeryManyTestersTheChartDrawsAnEvenShareWithTheExtremes) {
    compare::Number number;
    for (int tester = 0; tester < 1000; ++tester) number.points[0].emplace_back("sam", tester * 7 % 1000);
    charts::PointChart chart;
    chart.show_number({&number, 1}, 0, study::Theme::light);
    const QList<QPointF> drawn = chart.findChild<QChartView*>()->chart()->findChild<QScatterSeries*>()->points();
    ASSERT_EQ(drawn.size(), 200);
    EXPECT_EQ(std::ranges::min(drawn, {}, &QPointF::y).y(), 0);
    EXPECT_EQ(std::ranges::max(drawn, {}, &QPointF::y).y(), 999);
    EXPECT_THAT(chart.findChild<QLabel*>()->text().toStdString(), HasSubstr("An even share of 200"));
}

TEST_F(Window, SessionsDroppedOnAAndBAreCompared) {
    open();
    const QAbstractItemModel& sessions = *find<QTreeView>("session").model();
    for (const auto& [side, row] : {std::pair("a", 2), std::pair("b", 1)}) {
        const std::unique_ptr<QMimeData> dragged(sessions.mimeData({sessions.index(row, 0)}));
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
            QApplication::sendEvent(&find<QPushButton>(side), event);
    }
    EXPECT_TRUE(shows("1 tester · 3 s in 4 s of play | 1 tester · 3 s of play")) << "the longer is cut short";
    EXPECT_THAT(scene().sides[0].cautions, testing::ElementsAre("cut to 3 s a tester, to match B"));
}

}  // namespace
}  // namespace footfall::test
