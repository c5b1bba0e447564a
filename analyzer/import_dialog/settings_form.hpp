#pragma once

#include <QWidget>

#include "analyzer/import_dialog/choices.hpp"
#include "analyzer/import_dialog/preview.hpp"

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace footfall::import_dialog {

/// A control for each option that says how logs are read. Each is named as its option.
class SettingsForm : public QWidget {
public:
    explicit SettingsForm(Choices& choices);

    /// Shows the choices, and what was worked out where there is none.
    void refresh(const Preview& preview);

private:
    /// Labels and values. The first stands for no choice.
    using Items = std::vector<std::pair<QString, QString>>;

    void add_menu(const QString& label, const std::string& setting, const Items& items);
    void add_text(const QString& label, const std::string& setting, const QString& example, bool wide = false);
    void add(const QString& label, const std::string& setting, QWidget* control, bool wide);

    Choices& choices_;
    QGridLayout* grid_;
    int cells_ = 0;
    std::map<std::string, QComboBox*> menus_;
    std::map<std::string, QLineEdit*> texts_;
};

}  // namespace footfall::import_dialog
