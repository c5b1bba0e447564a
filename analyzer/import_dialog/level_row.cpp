#include "analyzer/import_dialog/level_row.hpp"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "analyzer/import_dialog/picture_matcher.hpp"

namespace footfall::import_dialog {

LevelRow::LevelRow(Choices& choices)
    : choices_(choices), file_(new QLineEdit), place_(new QPushButton("Place…")), fit_(new QPushButton("Fit")) {
    auto* const label = new QLabel("&Level");
    label->setBuddy(file_);
    file_->setPlaceholderText("A .map, a mesh, an overview or a picture");
    file_->setToolTip("Drop a level here. {build} or {level} in its path gives each its own.");
    place_->setObjectName("place");
    fit_->setObjectName("fit");
    auto* const browse = new QPushButton("Choose…");
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(file_, 1);
    for (QPushButton* const button : {browse, place_, fit_}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    place_->hide();
    fit_->hide();
    connect(file_, &QLineEdit::editingFinished, this,
            [this] { choices_.set("level", file_->text().trimmed().split("; ")); });
    connect(browse, &QPushButton::clicked, this, [this] {
        choose(QFileDialog::getOpenFileNames(this, "Choose the level", {},
                                             "Levels (*.map *.gltf *.glb *.obj *.fbx *.txt *.png *.jpg *.jpeg *.bmp)"));
    });
    connect(place_, &QPushButton::clicked, this, &LevelRow::place_picture);
    connect(fit_, &QPushButton::clicked, this, [this] { adjust(fitting_); });
}

void LevelRow::choose(QStringList files) {
    // Pictures that come with an overview or a mesh are its floors or its textures.
    const auto is_picture = [](const QString& file) { return !QImageReader::imageFormat(file).isEmpty(); };
    if (!std::ranges::all_of(files, is_picture)) files.removeIf(is_picture);
    if (files.isEmpty()) return;
    if (files.size() > 1) {
        for (QString& file : files) file.prepend(QFileInfo(file).completeBaseName() + '=');
    }
    choices_.set("level", files);
    choices_.set("bounds", {});
    adjust({});
}

void LevelRow::adjust(const import::Adjustment& adjustment) {
    choices_.set("level-axes", {QString::fromStdString(adjustment.axes())});
    choices_.set("level-scale", {QString::number(adjustment.scale)});
}

void LevelRow::place_picture() {
    if (!report_) return;
    const import::Report report = *report_;
    PictureMatcher matcher(picture_, report, choices_.one("bounds"), this);
    if (matcher.exec() != QDialog::Accepted) return;
    choices_.set("bounds", {matcher.bounds()});
    adjust({});
}

void LevelRow::refresh(const Preview& preview) {
    if (!file_->isModified() || !file_->hasFocus()) file_->setText(choices_.all("level").join("; "));
    picture_ = preview.lone_picture;
    report_ = preview.report;
    place_->setVisible(!picture_.isNull() && report_);
    fit_->hide();
    if (!report_) return;
    for (const import::LevelFit& level : report_->levels) {
        if (!level.better) continue;
        fitting_ = level.better->adjustment;
        fit_->setToolTip(QString("Lay the level along %1, at %2 times its size")
                             .arg(QString::fromStdString(fitting_.axes()))
                             .arg(fitting_.scale));
        fit_->show();
    }
}

}  // namespace footfall::import_dialog
