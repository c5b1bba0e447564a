#pragma once

#include <QWidget>
#include <functional>

class QLineEdit;
class QMenu;
class QProgressBar;
class QPushButton;

namespace footfall::import_dialog {

enum class Stage : std::uint8_t { choosing, importing, imported };

/// The dialog's bottom row: the session file, or the import's progress, and the buttons.
class Footer : public QWidget {
public:
    explicit Footer(const QString& session_file);

    [[nodiscard]] QString session_file() const;
    void set_session_file(const QString& file);

    void set_stage(Stage stage);
    void set_progress(int percent);

    QMenu& mapping_menu() { return *mapping_menu_; }
    QPushButton& import_button() { return *import_; }

    std::function<void()> on_session_file = [] {};
    std::function<void()> on_cancel = [] {};

private:
    void browse();

    QLineEdit* file_;
    QProgressBar* progress_;
    QMenu* mapping_menu_;
    QPushButton* cancel_;
    QPushButton* import_;
    QWidgetList choosers_;  ///< Those that give way to the progress bar.
};

}  // namespace footfall::import_dialog
