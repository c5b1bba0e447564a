#include "analyzer/import_dialog/dialog.hpp"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>
#include <QTextEdit>

#include "analyzer/import_dialog/import_dialog.hpp"
#include "analyzer/import_dialog/points_view.hpp"
#include "tests/analyzer/import/fixture.hpp"

namespace footfall::test {
namespace {

using import_dialog::Dialog;
using import_dialog::to_text;

class ImportDialog : public Import {
protected:
    ImportDialog() { qputenv("XDG_CONFIG_HOME", settings_.path().c_str()); }

    void open(const std::vector<fs::path>& paths) {
        QStringList texts;
        for (const fs::path& path : paths) texts.append(to_text(path));
        dialog_ = std::make_unique<Dialog>(texts, to_text(out_));
        dialog_->show();
        settle();
    }

    void settle() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !dialog_->busy(); }, 60'000));
    }

    template <class Widget>
    Widget& find(const char* name = "") {
        return *dialog_->findChildren<Widget*>(name[0] == 0 ? QString() : name).at(0);
    }

    std::string verdict() { return find<QTextEdit>("verdict").toPlainText().toStdString(); }
    QComboBox& role_menu(int column) { return *static_cast<QComboBox*>(find<QTableWidget>().cellWidget(0, column)); }

    void pick(QComboBox& menu, const char* item) {
        menu.setCurrentText(item);
        Q_EMIT menu.activated(menu.currentIndex());
        settle();
    }

    void press(const char* button) {
        ASSERT_TRUE(find<QPushButton>(button).isVisible() && find<QPushButton>(button).isEnabled())
            << button << ": " << verdict();
        find<QPushButton>(button).click();
        settle();
    }

    Folder settings_;
    std::unique_ptr<Dialog> dialog_;
};

TEST_F(ImportDialog, RolesAreShownChangedAndRememberedForTheNextLog) {
    open({write("a.csv", "who,east,north,time\n<b>ann</b>,1,2,5\n")});
    EXPECT_THAT(verdict(), HasSubstr("Say which hold it in the menus above the columns"));
    EXPECT_FALSE(find<QPushButton>("import").isEnabled());
    EXPECT_EQ(find<QTableWidget>().item(1, 0)->text(), "<b>ann</b>");

    pick(role_menu(1), "X");
    pick(role_menu(2), "Y");
    EXPECT_EQ(role_menu(3).currentText(), "Time");
    pick(role_menu(3), "No role");
    pick(role_menu(0), "Tester");
    pick(find<QComboBox>("frame"), "2D, Y down (Godot)");
    press("import");
    EXPECT_EQ(dialog_->result(), QDialog::Accepted);

    open({write("b.csv", "who,east,north,time\nbob,3,4,5\n")});
    EXPECT_EQ(role_menu(1).currentText(), "X");
    press("import");
    EXPECT_EQ(sql(out_,
                  "SELECT tester, frame, t, x, y FROM positions p JOIN actors a ON a.id = actor_id JOIN sessions s ON "
                  "s.id = p.session_id"),
              "<b>ann</b>|2d|NULL|1.0|2.0\nbob|2d|NULL|3.0|4.0");
}

TEST_F(ImportDialog, AnAmbiguousPositionIsSettledByItsMenu) {
    open({write("kills.csv", "a_x,a_y,b_x,b_y\n1,2,3,4\n")});
    EXPECT_THAT(verdict(),
                HasSubstr("kills.csv: each row has these places: a, b; say which is the position under Position"));
    pick(find<QComboBox>("position"), "b");
    QTest::keyClicks(&find<QLineEdit>("kind"), "death");
    settle();
    press("import");
    EXPECT_EQ(sql(out_, "SELECT kind, x, other_x FROM events"), "death|3.0|1.0");
}

TEST_F(ImportDialog, ALevelDroppedOnSessionsIsFittedAndAttached) {
    load("x,y,z\n1,0,1\n9,0,9\n", {"frame unity"});
    open({write("floor.obj", "v 0 0 0\nv 0 0 10\nv 10 0 10\nv 10 0 0\nf 1 2 3 4\n")});
    EXPECT_THAT(verdict(), HasSubstr("only 0% of the points land on it; 100% would after Fit"));
    press("fit");
    EXPECT_THAT(verdict(), HasSubstr("100% of the points land on it"));
    press("import");
    EXPECT_EQ(sql(out_, "SELECT level, level_id FROM sessions"), "floor|1");
}

TEST_F(ImportDialog, APictureIsPlacedByMatchingTwoPoints) {
    QImage plan(200, 100, QImage::Format_RGB32);
    plan.fill(Qt::gray);
    plan.save(to_text(folder_ / "plan.png"));
    open({write("a.csv", "x,y\n1010,510\n1030,505\n"), folder_ / "plan.png"});
    EXPECT_FALSE(find<QPushButton>("import").isEnabled());
    QTimer::singleShot(0, [] {
        auto* const matcher = static_cast<QDialog*>(QApplication::activeModalWidget());
        const auto click = [&](const char* name, QPointF on_page) {
            auto* const view = static_cast<import_dialog::PointsView*>(matcher->findChild<QWidget*>(name));
            QTest::mouseClick(view, Qt::LeftButton, {}, view->to_screen().map(on_page).toPoint());
        };
        click("picture", {50, 50});
        click("points", {1010, -510});
        click("picture", {150, 75});
        click("points", {1030, -505});
        matcher->accept();
    });
    press("place");
    press("import");
    EXPECT_EQ(sql(out_, "SELECT round(x_min), round(y_min), round(x_max), round(y_max) FROM pictures"),
              "1000.0|500.0|1040.0|520.0");
}

TEST_F(ImportDialog, CancellingLeavesNothingAndWhatThePreviewMissedIsShown) {
    std::string text = "t,x,y\n";
    for (int i = 0; i < 1'500'000; ++i) text.append(std::to_string(i)).append(",1,2\n");
    open({write("long.csv", text + "1,NULL,2\n")});
    EXPECT_THAT(verdict(), HasSubstr("only the start"));
    find<QPushButton>("import").click();
    EXPECT_TRUE(find<QProgressBar>().isVisible());
    press("cancel");
    EXPECT_THAT(verdict(), HasSubstr("Cancelled"));
    EXPECT_THAT(folder_.names(), ElementsAre("long.csv"));

    press("import");
    EXPECT_THAT(verdict(), HasSubstr("1 row skipped; line 1500002"));
    EXPECT_TRUE(dialog_->isVisible());
    press("import");
    EXPECT_EQ(dialog_->result(), QDialog::Accepted);
}

TEST_F(ImportDialog, LogsAndLevelsAreItsAndSessionFilesAreNot) {
    for (const fs::path& path : {write("logs/a.txt", "x,y\n1,2\n"), folder_ / "logs", write("a.glb", "glTF")})
        EXPECT_TRUE(import_dialog::is_importable(to_text(path))) << path;
    load("x,y\n1,2\n");
    fs::copy_file(out_, folder_ / "renamed.sqlite");
    for (const fs::path& path : {out_, folder_ / "renamed.sqlite", folder_.path(), folder_ / "missing.csv"})
        EXPECT_FALSE(import_dialog::is_importable(to_text(path))) << path;
}

}  // namespace
}  // namespace footfall::test
