#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>
#include <QTimer>

#include "analyzer/desktop/card_list.hpp"
#include "analyzer/desktop/exports.hpp"
#include "analyzer/desktop/picture_dialog.hpp"
#include "analyzer/desktop/timeline.hpp"
#include "tests/analyzer/desktop/window.hpp"

namespace footfall::test {
namespace {

class Reviewing : public Window {
protected:
    /// Opens a copy of the course, and returns the row of its mended jump.
    QListWidgetItem& open_the_jump() {
        for (const char* name : {"course_v1.db", "course_v2.db"})
            fs::copy(source_file("sample_sessions") / name, course_ / name);
        window_->open({course_.path().c_str()});
        EXPECT_TRUE(soon([&] { return map().drawing() != nullptr; }));
        find<QDockWidget>("Findings").raise();
        const auto rows = [&] { return list().findItems("Hard jump", Qt::MatchStartsWith); };
        EXPECT_TRUE(soon([&] { return !rows().empty() && list().visualItemRect(rows().front()).isValid(); }));
        return *rows().at(0);
    }

    desktop::CardList& list() { return find<desktop::CardList>(); }
    void click(QListWidgetItem& row) {
        list().scrollToItem(&row);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().visualItemRect(&row).center());
    }

    /// Does `work` to the next dialog, from within its own loop.
    template <class Dialog>
    void in_next(const std::function<void(Dialog&)>& work) {
        auto* timer = new QTimer(window_.get());
        QObject::connect(timer, &QTimer::timeout, [timer, work] {
            auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr) return;
            timer->stop();
            work(*dialog);
        });
        timer->start(10);
    }

    void export_by(QWidget& widget, const QString& action, const fs::path& file) {
        in_next<QFileDialog>([&](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText(file.c_str());
            static_cast<QDialog&>(dialog).accept();
        });
        const QList<QAction*> actions = widget.actions();
        (*std::ranges::find(actions, action, &QAction::text))->trigger();
        ASSERT_TRUE(soon([&] { return fs::exists(file); }));
    }

    Folder course_;
};

TEST_F(Reviewing, APanelBehindAnotherTabDoesNoWork) {
    open();
    const QLabel& status = find<QLabel>("review status");
    ASSERT_TRUE(soon([&] { return !find<QLabel>("numbers").text().isEmpty(); }));
    EXPECT_EQ(status.text(), "");
    EXPECT_EQ(find<QTableView>().model()->rowCount(), 0);
    find<QDockWidget>("Findings").raise();
    EXPECT_TRUE(soon([&] { return status.text().startsWith("Build new"); }));
}

TEST_F(Reviewing, AClickFramesAFindingInItsBuildAndPlaysItsMoments) {
    click(open_the_jump());
    EXPECT_TRUE(view().window.value().contains({854, 138}) && view().window.value().width() < 1000);
    EXPECT_EQ(view().where.at("build"), study::Values{"v1"});
    EXPECT_TRUE(soon([&] { return find<desktop::Timeline>().playing(); }));
    EXPECT_TRUE(find<QLabel>("jump plot").isVisible());
    EXPECT_EQ(list().cards().at(list().currentRow()).tag, "mended") << "the list is still the latest build's";
}

TEST_F(Reviewing, AMarkAndACommentAreKeptBesideTheSessions) {
    click(open_the_jump());
    pick("decision", "fix");
    QTest::keyClicks(&find<QLineEdit>("comment"), "<b>shorter</b>");
    QTest::keyClick(&find<QLineEdit>("comment"), Qt::Key_Return);
    EXPECT_TRUE(soon([&] {
        const auto kept = study::read_study_file(course_.path()).findings;
        return kept.size() == 1 && kept[0].decision == study::Decision::fix && kept[0].comment == "<b>shorter</b>";
    }));
    pick("topic", "spawns");
    ASSERT_TRUE(soon([&] { return list().visualItemRect(list().item(0)).isValid(); }));
    click(*list().item(0));
    EXPECT_TRUE(soon([&] { return !scene().panels[0].seen.empty(); }));
}

TEST_F(Reviewing, APinIsAddedExportedInThePictureDroppedBackAndErased) {
    open();
    trigger("Add a pin");
    in_next<QInputDialog>([](QInputDialog& dialog) {
        dialog.setTextValue("here");
        dialog.accept();
    });
    drag({on_map(8, 3)});
    ASSERT_EQ(view().annotations.size(), 1U);
    EXPECT_NEAR(view().annotations.begin()->at[0], 8, 0.1);
    ASSERT_TRUE(soon([&] { return map().settled() && !scene().panels[0].marks.empty(); }));

    in_next<desktop::PictureDialog>([&](desktop::PictureDialog& dialog) {
        pick("shape", "slide");
        const auto is_wide = [&] { return find<QLabel>("preview").pixmap().size() == QSize(720, 405); };
        EXPECT_TRUE(soon(is_wide));
        find<desktop::Exports>().export_picture(dialog.view(), (course_ / "slide.png").c_str());
        dialog.reject();
    });
    trigger("Export picture");
    ASSERT_TRUE(soon([&] { return fs::exists(course_ / "slide.png"); }));
    trigger("Erase");
    drag({on_map(8, 3)});
    EXPECT_THAT(view().annotations, testing::IsEmpty());
    window_->open({(course_ / "slide.png").c_str()});
    EXPECT_TRUE(soon([&] { return view().annotations.size() == 1 && view().height_px == 1080; }));
}

TEST_F(Reviewing, ChartsAndTablesExport) {
    open();
    auto& chart = find<QWidget>("weapons chart");
    ASSERT_TRUE(soon([&] { return chart.isVisible(); }));
    export_by(chart, "Export &table…", course_ / "shots.csv");
    EXPECT_EQ(read_file(course_ / "shots.csv"), "Weapons,Value\nbow,5\n<b>axe</b>,2\n");
    export_by(chart, "&Export picture…", course_ / "shots.svg");
    EXPECT_THAT(read_file(course_ / "shots.svg"),
                testing::AllOf(HasSubstr(">Weapons: shots<"), HasSubstr(">bow<"), HasSubstr("&lt;b&gt;axe")));
    export_by(find<QTableView>(), "Export &table…", course_ / "events.csv");
    EXPECT_THAT(
        read_file(course_ / "events.csv"),
        testing::MatchesRegex(
            "Time,[^\n]*\n(0,[^\n]*\n){2}(1,[^\n]*\n){2}(2,[^\n]*\n){2}3,death,[^\n]*\n3,shot,[^\n]*\n4,death,.*"));
}

}  // namespace
}  // namespace footfall::test
