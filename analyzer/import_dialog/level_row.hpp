#pragma once

#include <QWidget>

#include "analyzer/import_dialog/choices.hpp"
#include "analyzer/import_dialog/preview.hpp"

class QLineEdit;
class QPushButton;

namespace footfall::import_dialog {

/// Chooses the level, and places or fits it.
class LevelRow : public QWidget {
public:
    explicit LevelRow(Choices& choices);

    /// One file is for every session. Each of several is for the build or the level that it is named after.
    void choose(QStringList files);

    void refresh(const Preview& preview);

private:
    void place_picture();
    void adjust(const import::Adjustment& adjustment);

    Choices& choices_;
    QLineEdit* file_;
    QPushButton* place_;
    QPushButton* fit_;
    import::Adjustment fitting_;
    QImage picture_;
    std::optional<import::Report> report_;
};

}  // namespace footfall::import_dialog
