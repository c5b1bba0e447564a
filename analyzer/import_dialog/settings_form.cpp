#include "analyzer/import_dialog/settings_form.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

#include "analyzer/import/settings.hpp"

namespace footfall::import_dialog {

SettingsForm::SettingsForm(Choices& choices) : choices_(choices), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(10);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnStretch(3, 1);
    add_menu("&Engine", "frame",
             {{"Automatic", ""},
              {"Unity", "unity"},
              {"Unreal", "unreal"},
              {"Godot", "godot"},
              {"Source", "source"},
              {"Quake", "quake"},
              {"Other, Z up", "zup"},
              {"2D, Y down (Godot)", "2d"},
              {"2D, Y up (Unity)", "2d-up"}});
    add_text("Metres a &unit", "metres-per-unit", "The engine's");
    add_menu("&Position", "position", {{"Automatic", ""}});
    add_menu("&Time counts", "tick-rate",
             {{"Automatic", ""},
              {"Seconds", "1"},
              {"Milliseconds", "1000"},
              {"Microseconds", "1000000"},
              {"30 ticks a second", "30"},
              {"50 ticks a second", "50"},
              {"60 ticks a second", "60"},
              {"64 ticks a second", "64"},
              {"128 ticks a second", "128"}});
    add_menu("&Dates", "dates", {{"Automatic", ""}, {"Day first", "dmy"}, {"Month first", "mdy"}});
    add_menu("Decimal mar&k", "decimal", {{"Automatic", ""}, {"Point", "point"}, {"Comma", "comma"}});
    add_text("Ki&nd", "kind", "For rows with none");
    add_text("&Build", "build", "For rows with none");
    add_text("&Rename kinds", "rename", "Such as PLAYER_DIED=death, Move=position", true);
    add_text("&File names", "pattern", "Such as {build}/{tester}_*.csv", true);

    QComboBox* const rate = menus_["tick-rate"];
    rate->setEditable(true);
    rate->setInsertPolicy(QComboBox::NoInsert);
    connect(rate->lineEdit(), &QLineEdit::textEdited, this, [this, rate](const QString& typed) {
        const int known = rate->findText(typed);
        choices_.set("tick-rate", {known < 0 ? typed.section(' ', 0, 0) : rate->itemData(known).toString()});
    });
}

void SettingsForm::add_menu(const QString& label, const std::string& setting, const Items& items) {
    auto* const menu = menus_[setting] = new QComboBox;
    for (const auto& [text, value] : items) menu->addItem(text, value);
    connect(menu, &QComboBox::activated, this,
            [this, menu, setting] { choices_.set(setting, {menu->currentData().toString()}); });
    add(label, setting, menu, false);
}

void SettingsForm::add_text(const QString& label, const std::string& setting, const QString& example, bool wide) {
    auto* const text = texts_[setting] = new QLineEdit;
    text->setPlaceholderText(example);
    connect(text, &QLineEdit::textEdited, this, [this, setting](const QString& typed) {
        static const QRegularExpression comma(R"(\s*,\s*)");
        choices_.set(setting, setting == "rename" ? typed.trimmed().split(comma) : QStringList{typed.trimmed()});
    });
    add(label, setting, text, wide);
}

void SettingsForm::add(const QString& label, const std::string& setting, QWidget* control, bool wide) {
    control->setObjectName(QString::fromStdString(setting));
    const auto all = import::settings();
    control->setToolTip(std::ranges::find(all, setting, &import::Setting::name)->help);
    auto* const caption = new QLabel(label);
    caption->setBuddy(control);
    caption->setIndent(cells_ % 2 == 0 ? 0 : 8);
    grid_->addWidget(caption, cells_ / 2, cells_ % 2 * 2);
    grid_->addWidget(control, cells_ / 2, cells_ % 2 * 2 + 1, 1, wide ? 3 : 1);
    cells_ += wide ? 2 : 1;
}

void SettingsForm::refresh(const Preview& preview) {
    QComboBox* const places = menus_["position"];
    for (const std::string& place : preview.peek.places) {
        const QString name = QString::fromStdString(place);
        if (places->findData(name) < 0) places->addItem(name, name);
    }
    QComboBox* const frames = menus_["frame"];
    const bool worked_out = preview.report && choices_.one("frame").isEmpty();
    const int frame =
        worked_out ? frames->findData(QString::fromStdString(std::string(preview.report->frame.name))) : 0;
    frames->setItemText(0, frame > 0 ? "Automatic: " + frames->itemText(frame) : "Automatic");

    for (const auto& [setting, menu] : menus_) {
        if (menu->isEditable() && menu->hasFocus()) continue;
        const QString value = choices_.one(setting);
        if (menu->findData(value) < 0 && !value.isEmpty()) menu->addItem(value, value);
        menu->setCurrentIndex(value.isEmpty() ? 0 : menu->findData(value));
    }
    for (const auto& [setting, text] : texts_) {
        if (!text->isModified() || !text->hasFocus()) text->setText(choices_.all(setting).join(", "));
    }
}

}  // namespace footfall::import_dialog
