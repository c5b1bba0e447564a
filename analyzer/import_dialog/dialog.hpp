#pragma once

#include <QDialog>
#include <QThreadPool>
#include <QTimer>
#include <atomic>

#include "analyzer/import/levels/shelf.hpp"
#include "analyzer/import_dialog/choices.hpp"
#include "analyzer/import_dialog/preview.hpp"

class QLabel;
class QLineEdit;
class QProgressBar;

namespace footfall::import_dialog {

class ColumnTable;
class LevelRow;
class PointsView;
class SettingsForm;
class Verdict;

/// Wires the panels to the choices, and runs previews and the import on a thread of its own.
class Dialog : public QDialog {
public:
    /// `paths` are logs, folders and levels. `session_file` may be empty, for one beside the first log.
    Dialog(const QStringList& paths, const QString& session_file, QWidget* parent = nullptr);
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    ~Dialog() override;

    [[nodiscard]] QString session_file() const;

    /// Whether a preview or the import is still to come.
    [[nodiscard]] bool busy() const { return busy_; }

    /// Stops an import that is running, and otherwise closes.
    void reject() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Stage : std::uint8_t { choosing, importing, imported };

    void lay_out();
    QLayout* make_footer();
    QPushButton* make_mapping_button();
    void take(const QStringList& paths);
    /// Empty, with the cause shown, if a choice isn't valid.
    std::optional<import::Options> options();
    void ask_for_preview();
    void start_preview();
    void show_preview(Preview preview, const import::Options& options);
    bool recall_mapping(const import::Options& options);
    void start_import();
    void end_import(const QString& fault, const std::optional<import::Report>& report, const import::Options& options);
    void set_stage(Stage stage);
    void use_mapping_file(bool saving);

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
    QLineEdit* out_;
    QProgressBar* progress_;
    QPushButton* import_;
    QWidgetList choosers_;

    QTimer pause_;                     ///< After a change, so that typing isn't held up.
    std::atomic<int> generation_ = 0;  ///< Work for an earlier one stops, and its result is dropped.
    import::LevelShelf shelf_;         ///< The worker's alone.
    QThreadPool worker_;
};

}  // namespace footfall::import_dialog
