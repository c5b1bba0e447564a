#pragma once

#include <QDialog>

#include "analyzer/desktop/game_runner.hpp"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace footfall::desktop {

/// Asks what to play, by a person or by bots. It remembers the last answers.
class PlayDialog : public QDialog {
    Q_OBJECT

public:
    /// `level` is the name of the level shown, and `folder` is where its sessions lie, if that is a place for more.
    PlayDialog(bool with_bots, const QString& level, const QString& folder, QWidget* parent = nullptr);

    [[nodiscard]] Playtest playtest() const;

    void accept() override;

private:
    void list_levels(const QString& shown);
    void browse_for_level();

    bool with_bots_;
    QComboBox* level_;
    QLineEdit* folder_;
    QLineEdit* tester_;
    QSpinBox* bots_;
    QSpinBox* sessions_;
    QSpinBox* seconds_;
    QSpinBox* seed_;
};

}  // namespace footfall::desktop
