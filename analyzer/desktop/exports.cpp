#include "analyzer/desktop/exports.hpp"

#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QPicture>
#include <QPushButton>
#include <QVBoxLayout>

#include "analyzer/desktop/picture_dialog.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/desktop/workbench.hpp"
#include "analyzer/figure/batch.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/study/view_json.hpp"

namespace footfall::desktop {
namespace {

namespace fs = std::filesystem;

QStringList picture_kinds() {
    return {Exports::tr("PNG picture (*.png)"), Exports::tr("SVG drawing (*.svg)"),
            Exports::tr("PDF document (*.pdf)")};
}

QString ending_of(const QString& kind) { return kind.section("*.", -1).chopped(1); }

/// Whether the view has changed since, so that a newer drawing is on its way.
bool is_outdated(const Drawing& drawing, study::View view) {
    view.window = drawing.view.window;
    return view != drawing.view;
}

}  // namespace

Exports::Exports(QWidget& window, ViewState& state, Workbench& workbench)
    : QObject(&window), window_(&window), state_(&state), workbench_(&workbench) {}

/// Unlike the static dialogs, it adds a missing ending before it asks about replacing.
QString Exports::ask_for_name(const QString& title, const std::string& name, const QStringList& kinds) {
    QFileDialog dialog(window_, title,
                       QDir(folder_).filePath(to_qt(figure::safe_file_name(level_of(state_->view()) + ' ' + name))));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(kinds);
    dialog.setDefaultSuffix(ending_of(kinds.front()));
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& kind) { dialog.setDefaultSuffix(ending_of(kind)); });
    if (dialog.exec() != QDialog::Accepted) return {};
    folder_ = dialog.directory().path();
    return dialog.selectedFiles().value(0);
}

void Exports::write(const QString& file, const std::function<void(const fs::path&)>& work) {
    if (file.isEmpty()) return;
    emit done(tr("Writing %1…").arg(file));
    workbench_->run(
        tr("Nothing was written."), [work, file] { work(to_path(file)); },
        [this, file] { emit done(tr("Wrote %1").arg(file)); });
}

void Exports::ask_to_write(const QString& title, const std::string& name, const QStringList& kinds,
                           const std::function<void(const fs::path&)>& work) {
    write(ask_for_name(title, name, kinds), work);
}

void Exports::ask_to_export_picture() {
    if (!drawing_) return;
    if (is_outdated(*drawing_, state_->view())) return workbench_->when_done([this] { ask_to_export_picture(); });
    PictureDialog dialog(drawing_, state_->view(), *workbench_, window_);
    const int choice = dialog.exec();
    if (choice == QDialog::Rejected) return;
    const study::View view = dialog.view();
    state_->change(tr("picture's size"), [&](study::View& shown) {
        std::tie(shown.size_px, shown.height_px) = std::pair(view.size_px, view.height_px);
    });
    if (choice == PictureDialog::copy) return copy_picture(view);
    if (choice == PictureDialog::every_layer)
        return export_every_layer(view,
                                  QFileDialog::getExistingDirectory(window_, tr("A folder for the pictures"), folder_));
    export_picture(view,
                   ask_for_name(tr("Save the picture"), view.layer, picture_kinds().mid(0, view.heat_only ? 1 : -1)));
}

void Exports::export_picture(const study::View& view, const QString& file) {
    if (drawing_)
        write(file, [drawing = drawing_, view](const fs::path& path) {
            figure::export_picture(*dressed(*drawing, view), view, path);
        });
}

void Exports::export_every_layer(const study::View& view, const QString& folder) {
    write(folder, [study = workbench_->study(), view](const fs::path& path) {
        figure::export_every_layer(*study, view, path, ".png");
    });
}

void Exports::copy_picture(const study::View& view) {
    if (!drawing_) return;
    if (is_outdated(*drawing_, state_->view())) return workbench_->when_done([this, view] { copy_picture(view); });
    const auto image = std::make_shared<QImage>();
    workbench_->run(
        tr("The picture wasn't copied."),
        [image, drawing = drawing_, view] { *image = figure::render(*dressed(*drawing, view), view); },
        [this, image] {
            QGuiApplication::clipboard()->setImage(*image);
            emit done(tr("Copied the picture"));
        });
}

void Exports::ask_to_write_view() {
    ask_to_write(tr("Export view"), state_->view().layer, {tr("View (*.json)")},
                 [view = state_->view()](const fs::path& file) { figure::export_text(study::to_json(view), file); });
}

void Exports::ask_for_report() {
    QDialog dialog(window_);
    dialog.setWindowTitle(tr("Write a report"));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(make_label(state_->view().sides
                                     ? tr("Findings, heatmaps, jumps, weapons, A against B, and your saved views.")
                                     : tr("Findings, heatmaps, jumps, weapons and your saved views.")));
    auto* every_level = new QCheckBox(tr("&Every level, with no filters"));
    auto* anonymous = new QCheckBox(tr("&Replace testers' names"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setText(tr("Save as PDF or HTML…"));
    for (QWidget* widget : std::initializer_list<QWidget*>{every_level, anonymous, buttons}) layout->addWidget(widget);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) return;
    const study::View& view = state_->view();
    export_report({{.where = every_level->isChecked() ? study::Filter() : view.where,
                    .sides = view.sides,
                    .layer = view.layer,
                    .pairing = view.pairing},
                   true,
                   anonymous->isChecked()},
                  ask_for_name(tr("Save the report"), "review", {tr("PDF document (*.pdf)"), tr("Web page (*.html)")}));
}

void Exports::export_report(const report::Request& request, const QString& file) {
    write(file, [study = workbench_->study(), request](const fs::path& path) {
        report::export_report(report::make_report(*study, request), path);
    });
}

void Exports::offer_as_picture(QWidget& widget, const std::function<figure::Artwork()>& artwork) {
    widget.setContextMenuPolicy(Qt::ActionsContextMenu);
    widget.addAction(tr("&Copy picture"), this, [artwork] {
        const figure::Artwork now = artwork();
        QGuiApplication::clipboard()->setImage(figure::to_image(now, (2 * now.size).toSize()));
    });
    widget.addAction(tr("&Export picture…"), this, [this, artwork] {
        const figure::Artwork now = artwork();
        ask_to_write(tr("Save the chart"), now.title, picture_kinds(),
                     [now](const fs::path& file) { figure::export_artwork(now, file); });
    });
}

void Exports::offer_as_chart(QWidget& chart, const std::function<QString()>& title) {
    offer_as_picture(chart, [this, &chart, title] {
        constexpr QMargins margins(12, 34, 12, 10);
        // A recording of the widget's painting can be played on any thread, and stays vectors.
        QPicture recording;
        if (QPainter painter; painter.begin(&recording)) chart.render(&painter, {}, {}, QWidget::DrawChildren);
        const QSize size = chart.size().grownBy(margins);
        const std::string words = title().toStdString();
        const auto paint = [recording, size, words, at = QPoint(margins.left(), margins.top()),
                            &ink = figure::ink_of(state_->view().theme)](QPainter& painter) {
            painter.fillRect(QRect({}, size), QColor(ink.paper));
            figure::draw_text(painter, QRectF(at.x(), 8, size.width() - 2 * at.x(), 20), Qt::AlignLeft, words,
                              figure::font(13, QFont::DemiBold), ink.text);
            painter.translate(at);
            // Qt would stretch it from the screen's resolution to the device's.
            painter.scale(1.0 * recording.logicalDpiX() / painter.device()->logicalDpiX(),
                          1.0 * recording.logicalDpiY() / painter.device()->logicalDpiY());
            painter.drawPicture(0, 0, recording);
        };
        return figure::Artwork{size, paint, words};
    });
}

void Exports::offer_as_table(QWidget& widget, const std::string& name, const std::function<TableMaker()>& maker) {
    widget.setContextMenuPolicy(Qt::ActionsContextMenu);
    widget.addAction(tr("Export &table…"), this, [this, name, maker] {
        ask_to_write(tr("Save the table"), name, {tr("CSV table (*.csv)")}, [make = maker()](const fs::path& file) {
            const study::Table table = make();
            if (table.rows.empty()) throw session::FileError(file, "the table is empty");
            figure::export_text(study::to_csv(table), file);
        });
    });
}

}  // namespace footfall::desktop
