#pragma once

#include <QDialog>
#include <QTimer>

#include "analyzer/import_dialog/choices.hpp"
#include "analyzer/import_dialog/footer.hpp"
#include "analyzer/import_dialog/worker.hpp"

class QLabel;

namespace footfall::import_dialog {

class ColumnTable;
class LevelRow;
class PointsView;
class SettingsForm;
class Verdict;

/// Wires the panels to the choices and the worker.
class Dialog : public QDialog {
public:
    /// `paths` are logs, folders and levels. `session_file` may be empty, for one beside the first log.
    Dialog(const QStringList& paths, const QString& session_file, QWidget* parent = nullptr);
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    ~Dialog() override;

    [[nodiscard]] QString session_file() const { return footer_->session_file(); }

    /// Whether a preview or the import is still to come.
    [[nodiscard]] bool busy() const { return busy_; }

    /// Stops an import that is running, and otherwise closes.
    void reject() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void lay_out();
    void fill_mapping_menu();
    void take(const QStringList& paths);
    /// Empty, with the cause shown, if a choice isn't valid.
    std::optional<import::Options> options();
    void ask_for_preview();
    void start_preview();
    void show_preview(const Preview& preview, const import::Options& options);
    bool recall_mapping(const import::Options& options);
    void start_import();
    void end_import(const Outcome& outcome, const import::Options& options);
    void set_stage(Stage stage);
    void save_mapping();
    void load_mapping();
    [[nodiscard]] QString usual_mapping_file() const;

    std::vector<std::filesystem::path> logs_;
    Choices choices_;
    Preview preview_;
    Stage stage_ = Stage::choosing;
    bool busy_ = false;
    bool first_preview_ = true;
    QString note_;

    QWidget* body_;
    QLabel* heading_;
    ColumnTable* table_;
    SettingsForm* settings_;
    PointsView* points_;
    LevelRow* level_;
    Verdict* verdict_;
    Footer* footer_;

    QTimer pause_;  ///< After a change, so that typing isn't held up.
    Worker worker_;
};

}  // namespace footfall::import_dialog
