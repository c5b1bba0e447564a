#include "analyzer/desktop/play_dialog.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QSpinBox>

#include "analyzer/desktop/files.hpp"
#include "analyzer/desktop/qt_text.hpp"

namespace footfall::desktop {
namespace {

constexpr int most_own_levels = 8;

QSpinBox* counter(QWidget* parent, const QString& name, int least, int most, int usual) {
    auto* box = new QSpinBox(parent);
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(QSettings().value("play/" + name, usual).toInt());
    return box;
}

QLayout* with_button(QWidget* field, const std::function<void()>& browse) {
    auto* button = new QPushButton(QObject::tr("Browse…"));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, field, browse);
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(button);
    return row;
}

}  // namespace

PlayDialog::PlayDialog(bool with_bots, const QString& level, const QString& folder, QWidget* parent)
    : QDialog(parent),
      with_bots_(with_bots),
      level_(new QComboBox),
      folder_(new QLineEdit(folder)),
      tester_(new QLineEdit(QSettings().value("play/tester").toString(), this)),
      bots_(counter(this, "bots", 1, 32, 4)),
      sessions_(counter(this, "sessions", 1, 1000, 3)),
      seconds_(counter(this, "seconds", 1, 36'000, 120)),
      seed_(counter(this, "seed", 0, 999'999, QRandomGenerator::global()->bounded(1, 10'000))) {
    setWindowTitle(with_bots ? tr("Run bot playtest") : tr("Play"));
    setMinimumWidth(520);
    list_levels(level);
    if (folder.isEmpty()) folder_->setText(QSettings().value("play/folder", Files::own_sessions()).toString());
    folder_->setObjectName("folder");
    folder_->setToolTip(tr("The analyzer watches this folder, so the sessions show as they are played"));
    seed_->setToolTip(tr("The same seed gives the same bots, so two builds can be given the same testers"));
    seconds_->setSuffix(tr(" s"));

    auto* form = new QFormLayout(this);
    form->addRow(tr("Level"), with_button(level_, [this] { browse_for_level(); }));
    const std::initializer_list<std::pair<QString, QWidget*>> rows{{tr("&Tester"), tester_},
                                                                   {tr("&Bots in each session"), bots_},
                                                                   {tr("&Sessions"), sessions_},
                                                                   {tr("&Length of each"), seconds_},
                                                                   {tr("See&d"), seed_}};
    for (const auto& [label, field] : rows) {
        form->addRow(label, field);
        form->setRowVisible(field, with_bots != (field == tester_));
    }
    form->addRow(tr("Save sessions in"), with_button(folder_, [this] {
                     const QString chosen =
                         QFileDialog::getExistingDirectory(this, tr("Save sessions in"), folder_->text());
                     if (!chosen.isEmpty()) folder_->setText(chosen);
                 }));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(with_bots ? tr("Run") : tr("Play"), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &PlayDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

/// The user's own come first. Of the files whose names begin with the level's, the last is its latest build.
void PlayDialog::list_levels(const QString& shown) {
    QFileInfoList files;
    for (const QString& file : QSettings().value("play/levels").toStringList()) {
        if (QFileInfo::exists(file)) files.append(QFileInfo(file));
    }
    files += QDir(Files::shipped("content/levels")).entryInfoList({"*.map"}, QDir::Files, QDir::Name);
    for (const QFileInfo& file : files) {
        if (level_->findData(file.absoluteFilePath()) >= 0) continue;
        level_->addItem(file.completeBaseName(), file.absoluteFilePath());
        level_->setItemData(level_->count() - 1, plain_tip(file.absoluteFilePath()), Qt::ToolTipRole);
        if (!shown.isEmpty() && file.completeBaseName().startsWith(shown) && level_->currentText() != shown)
            level_->setCurrentIndex(level_->count() - 1);
    }
}

void PlayDialog::browse_for_level() {
    const QString file = QFileDialog::getOpenFileName(this, tr("Choose a level"), level_->currentData().toString(),
                                                      tr("Levels (*.map)"));
    if (file.isEmpty()) return;
    level_->insertItem(0, QFileInfo(file).completeBaseName(), file);
    level_->setCurrentIndex(0);
}

Playtest PlayDialog::playtest() const {
    return {level_->currentData().toString(),
            QDir(folder_->text().trimmed()).absolutePath(),
            tester_->text().trimmed(),
            with_bots_ ? bots_->value() : 0,
            sessions_->value(),
            seconds_->value(),
            seed_->value()};
}

void PlayDialog::accept() {
    if (level_->count() == 0) return browse_for_level();
    if (folder_->text().trimmed().isEmpty()) return folder_->setFocus();
    QSettings settings;
    settings.beginGroup("play");
    QStringList levels = QStringList{playtest().level} + settings.value("levels").toStringList();
    levels.removeDuplicates();
    settings.setValue("levels", levels.mid(0, most_own_levels));
    settings.setValue("folder", playtest().folder);
    settings.setValue("tester", playtest().tester);
    for (const QSpinBox* box : {bots_, sessions_, seconds_}) settings.setValue(box->objectName(), box->value());
    QDialog::accept();
}

}  // namespace footfall::desktop
