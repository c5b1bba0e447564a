#pragma once

#include <QObject>

#include "analyzer/desktop/drawing.hpp"
#include "analyzer/figure/artwork.hpp"
#include "analyzer/report/report.hpp"
#include "analyzer/study/table.hpp"

class QWidget;

namespace footfall::desktop {

class ViewState;
class Workbench;

/// All that the window writes for other programs: pictures, views, charts, tables and reports.
class Exports : public QObject {
    Q_OBJECT

public:
    /// Runs on the workbench's thread, so it holds all that it needs.
    using TableMaker = std::function<study::Table()>;

    /// Dialogs belong to `window`.
    Exports(QWidget& window, ViewState& state, Workbench& workbench);

    /// Where the dialogs start.
    void set_folder(const QString& folder) { folder_ = folder; }
    /// The picture that is exported. It may be null.
    void set_drawing(const SharedDrawing& drawing) { drawing_ = drawing; }

    void ask_to_export_picture();
    /// `view` may differ from the drawing's only in how it is dressed.
    void export_picture(const study::View& view, const QString& file);
    void export_every_layer(const study::View& view, const QString& folder);
    void copy_picture(const study::View& view);
    void ask_to_write_view();

    void ask_for_report();
    void export_report(const report::Request& request, const QString& file);

    /// These give a widget a menu for the right button. `name` suggests the file's.
    void offer_as_picture(QWidget& widget, const std::function<figure::Artwork()>& artwork);
    void offer_as_chart(QWidget& chart, const std::function<QString()>& title);
    void offer_as_table(QWidget& widget, const std::string& name, const std::function<TableMaker()>& maker);

    /// Asks for a file of one of the kinds, as in "Tables (*.csv)", and has `work` fill it on the workbench's thread.
    void ask_to_write(const QString& title, const std::string& name, const QStringList& kinds,
                      const std::function<void(const std::filesystem::path&)>& work);

signals:
    void done(const QString& message);

private:
    /// Empty if the user cancels.
    QString ask_for_name(const QString& title, const std::string& name, const QStringList& kinds);
    void write(const QString& file, const std::function<void(const std::filesystem::path&)>& work);

    QWidget* window_;
    ViewState* state_;
    Workbench* workbench_;
    SharedDrawing drawing_;
    QString folder_;
};

}  // namespace footfall::desktop
