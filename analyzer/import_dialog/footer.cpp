#include "analyzer/import_dialog/footer.hpp"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace footfall::import_dialog {

Footer::Footer(const QString& session_file)
    : file_(new QLineEdit(session_file)),
      progress_(new QProgressBar),
      mapping_menu_(new QMenu(this)),
      cancel_(new QPushButton("Cancel")),
      import_(new QPushButton("Import")) {
    auto* const label = new QLabel("&Session file");
    label->setBuddy(file_);
    auto* const choose = new QPushButton("Choose…");
    auto* const mapping = new QPushButton("&Mapping");
    mapping->setMenu(mapping_menu_);
    for (QPushButton* const button : {choose, mapping, cancel_}) button->setAutoDefault(false);
    cancel_->setObjectName("cancel");
    import_->setObjectName("import");
    import_->setDefault(true);
    choosers_ = {label, file_, choose, mapping};

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(file_, 1);
    row->addWidget(choose);
    row->addWidget(progress_, 1);
    row->addSpacing(24);
    for (QPushButton* const button : {mapping, cancel_, import_}) row->addWidget(button);

    connect(file_, &QLineEdit::textChanged, this, [this] { on_session_file(); });
    connect(choose, &QPushButton::clicked, this, &Footer::browse);
    connect(cancel_, &QPushButton::clicked, this, [this] { on_cancel(); });
}

QString Footer::session_file() const { return file_->text().trimmed(); }

void Footer::set_session_file(const QString& file) { file_->setText(file); }

void Footer::browse() {
    const QString file = QFileDialog::getSaveFileName(this, "The session file to make, or to add to", session_file(),
                                                      "Sessions (*.db)", nullptr, QFileDialog::DontConfirmOverwrite);
    if (!file.isEmpty()) set_session_file(file.endsWith(".db") ? file : file + ".db");
}

void Footer::set_stage(Stage stage) {
    for (QWidget* const chooser : choosers_) chooser->setVisible(stage == Stage::choosing);
    progress_->setVisible(stage != Stage::choosing);
    set_progress(stage == Stage::imported ? 100 : 0);
    cancel_->setVisible(stage != Stage::imported);
}

void Footer::set_progress(int percent) { progress_->setValue(percent); }

}  // namespace footfall::import_dialog
