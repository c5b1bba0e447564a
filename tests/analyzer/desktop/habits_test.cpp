#include <footfall/footfall.h>

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>

#include <QToolButton>

#include "analyzer/desktop/exports.hpp"
#include "analyzer/desktop/files.hpp"
#include "analyzer/desktop/game_runner.hpp"
#include "analyzer/desktop/play_dialog.hpp"
#include "analyzer/desktop/roster_list.hpp"
#include "analyzer/desktop/workbench.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/study/view_json.hpp"
#include "tests/analyzer/desktop/window.hpp"

namespace footfall::test {
namespace {

using desktop::RosterList;
using testing::ElementsAre;

QStringList texts_of(QMenu& menu) {
    emit menu.aboutToShow();
    QStringList texts;
    for (const QAction* action : menu.actions()) texts.append(action->text());
    return texts;
}

TEST_F(Window, AnEmptyOneOffersTheSamples) {
    const QList<QPushButton*> buttons = window_->findChildren<QPushButton*>();
    const auto samples = std::ranges::find(buttons, "Open the samples", &QPushButton::text);
    ASSERT_NE(samples, buttons.end());
    QTest::mouseClick(*samples, Qt::LeftButton);
    ASSERT_TRUE(soon([&] { return map().drawing() != nullptr; }));
    EXPECT_THAT(scene().sides[0].caption, HasSubstr("bots"));
    EXPECT_EQ(find<desktop::Files>().folder_for_sessions(), "") << "new sessions don't go among the samples";
}

TEST_F(Window, ADropOpensCopiesOnceNamesABadFileAndIsRemembered) {
    const Folder other;
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(sketch_.file().c_str()),
                   QUrl::fromLocalFile(other.write("R&D.db", read_file(sketch_.file())).c_str()),
                   QUrl::fromLocalFile(other.write("<b>bad.db", "junk").c_str())});
    QDragEnterEvent enter({50, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop({50, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(window_.get(), &enter);
    QApplication::sendEvent(window_.get(), &drop);
    EXPECT_TRUE(shows("2 testers · 7 s of play"));
    EXPECT_THAT(find<QMessageBox>().text().toStdString(), HasSubstr("<b>bad.db: this is not a Footfall session file"));
    EXPECT_EQ(find<QMessageBox>().textFormat(), Qt::PlainText);
    EXPECT_THAT(texts_of(find<QMenu>("recent")), testing::Contains((other / "R&&D.db").c_str()));
}

TEST_F(Window, OpeningCanBeCancelled) {
    auto& workbench = find<desktop::Workbench>();
    std::atomic<bool> clicked = false;
    workbench.run({}, [&] { clicked.wait(false); }, {});
    window_->open({sketch_.file().c_str()});
    auto& cancel = find<QToolButton>("cancel opening");
    EXPECT_TRUE(cancel.isVisible());
    cancel.click();
    clicked = true;
    clicked.notify_one();
    ASSERT_TRUE(soon([&] { return !cancel.isVisible(); }));
    EXPECT_THAT(workbench.study()->entries(), testing::IsEmpty());
}

TEST_F(Window, SessionsAndTestersAreRenamedTaggedAndExcludedInTheStudyFile) {
    open();
    const std::string before = read_file(sketch_.file());
    auto& sessions = find<RosterList>("session");
    auto& testers = find<RosterList>("tester");
    QAbstractItemModel& session = *sessions.model();
    QAbstractItemModel& tester = *testers.model();
    const QAbstractItemModelTester checks_sessions(&session, QAbstractItemModelTester::FailureReportingMode::Fatal);
    const QAbstractItemModelTester checks_testers(&tester, QAbstractItemModelTester::FailureReportingMode::Fatal);
    ASSERT_EQ(session.rowCount(), 3);
    EXPECT_LT(sessions.columnWidth(0) + sessions.columnWidth(1), 150) << "as wide as their text";
    sessions.setCurrentIndex(session.index(2, 0));
    EXPECT_TRUE(shows("1 tester · 4 s of play"));
    session.setData(session.index(2, 0), Qt::Unchecked, Qt::CheckStateRole);
    EXPECT_TRUE(shows("1 tester · 3 s of play"));
    EXPECT_THAT(scene().sides[0].cautions, ElementsAre("1 session excluded"));

    tester.setData(tester.index(1, 0), "<i>sam");
    EXPECT_THAT(tester.index(1, 0).data(Qt::ToolTipRole).toString().toStdString(), HasSubstr("&lt;i&gt;sam"));
    ASSERT_TRUE(soon([&] { return !find<desktop::Workbench>().study()->study_file().testers.empty(); }));
    testers.setCurrentIndex(tester.index(1, 0));
    testers.set_tags("skill = novice, late");
    ASSERT_TRUE(soon([&] { return tester.index(1, 3).data() == "late=yes, skill=novice"; }));
    pick("level", "tower");
    EXPECT_EQ(session.rowCount(), 1);
    pick("level", "pit");
    EXPECT_EQ(session.index(2, 0).data(Qt::CheckStateRole), Qt::Unchecked);
    EXPECT_EQ(sketch_.scene({.where = {{"skill", {"novice"}}, {"tester", {"<i>sam"}}}}).sides[0].caption,
              "1 tester · 3 s of play");
    EXPECT_TRUE(read_file(sketch_.file()) == before);
}

TEST_F(Window, AStudyFileThatCannotBeReadIsNeverWrittenOver) {
    open();
    sketch_.folder().write(study::study_file_name, "{ my notes");
    QAbstractItemModel& sessions = *find<RosterList>("session").model();
    sessions.setData(sessions.index(1, 0), Qt::Unchecked, Qt::CheckStateRole);
    ASSERT_TRUE(soon([&] { return window_->findChild<QMessageBox*>() != nullptr; }));
    EXPECT_EQ(read_file(sketch_.folder() / study::study_file_name), "{ my notes");
    EXPECT_TRUE(soon([&] { return sessions.index(1, 0).data(Qt::CheckStateRole) == Qt::Checked; }));
}

TEST_F(Window, ASavedViewTheDocksAndTheThemeOutliveTheWindow) {
    open();
    pick("layer", "shot");
    trigger("Zoom in");
    trigger("Dark theme");
    const study::View saved = view();
    find<desktop::Files>().save_view("Q&A");
    window_->addDockWidget(Qt::RightDockWidgetArea, &find<QDockWidget>("Filters"));
    window_->close();
    make_window();
    open();
    EXPECT_EQ(window_->dockWidgetArea(&find<QDockWidget>("Filters")), Qt::RightDockWidgetArea);
    EXPECT_LT(QApplication::palette().window().color().lightness(), 60);
    auto& views = find<QMenu>("saved views");
    ASSERT_EQ(texts_of(views).value(0), "Q&&A");
    views.actions().front()->trigger();
    EXPECT_EQ(view(), saved);
}

TEST_F(Window, ExportsAndCopiesThePictureThatTheCommandLineDraws) {
    open();
    const Folder folder;
    window_->open({folder.write("v.json", R"({"layer": "death", "overlays": ["paths"], "size_px": 500})").c_str()});
    ASSERT_TRUE(shows("2 testers · 2 deaths in 7 s of play"));
    trigger("Zoom in");
    find<desktop::Exports>().export_picture(view(), (folder / "out.png").c_str());
    trigger("Copy picture");
    ASSERT_TRUE(soon([] { return !QApplication::clipboard()->image().isNull(); }));
    const study::View again = study::read_view(folder.write("again.json", study::to_json(view())));
    const QImage expected = figure::render(figure::Figure(sketch_.scene(again)), again);
    EXPECT_TRUE(QImage((folder / "out.png").c_str()) == expected);
    EXPECT_TRUE(QApplication::clipboard()->image() == expected);
}

TEST_F(Window, APictureCopiedRightAfterAChangeIsOfTheNewView) {
    open();
    QApplication::clipboard()->clear();
    find<desktop::ViewState>().change("layer", [](study::View& view) { view.layer = "death"; });
    trigger("Copy picture");
    ASSERT_TRUE(soon([] { return !QApplication::clipboard()->image().isNull(); }));
    EXPECT_TRUE(QApplication::clipboard()->image() == figure::render(figure::Figure(sketch_.scene(view())), view()));
}

TEST_F(Window, ARunningSessionGrowsOnTheMapWithoutTakingOverTheView) {
    open();
    trigger("Zoom in");
    const study::View before = view();
    footfall_session* game = footfall_open((sketch_.folder() / "live.db").c_str(), "pit", "new");
    const std::uint32_t player = footfall_actor(game, "sam");
    for (const double t : {0.0, 10.0}) footfall_position(game, player, t, 1, 3, 0);
    EXPECT_TRUE(shows("3 testers · 17 s of play"));
    footfall_position(game, player, 20, 2, 3, 0);
    EXPECT_TRUE(shows("3 testers · 27 s of play"));
    EXPECT_THAT(scene().sides[0].cautions, ElementsAre("1 unfinished session"));
    footfall_close(game);
    EXPECT_EQ(view(), before);
}

TEST_F(Window, BotsPlayIntoAWatchedFolderAndAFailureIsShown) {
    const Folder folder;
    trigger("Run bot playtest");
    find<QLineEdit>("folder").setText((folder / "new").c_str());
    for (const auto& [name, value] : {std::pair("bots", 2), {"sessions", 2}, {"seconds", 3}})
        find<QSpinBox>(name).setValue(value);
    find<desktop::PlayDialog>().accept();
    auto& game = find<desktop::GameRunner>();
    ASSERT_TRUE(
        soon([&] { return !game.recording() && map().drawing() && scene().sides[0].caption.starts_with("4 bots"); }));

    game.play({.level = folder.write("broken.map", "{").c_str(), .folder = folder.path().c_str(), .bots = 1});
    ASSERT_TRUE(soon([&] { return window_->findChild<QMessageBox*>() != nullptr; }));
    EXPECT_THAT(find<QMessageBox>().text().toStdString(), HasSubstr("broken.map: line"));
}

}  // namespace
}  // namespace footfall::test
