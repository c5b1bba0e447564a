#pragma once

#include <QDialog>

#include "analyzer/import_dialog/points_view.hpp"

class QLabel;
class QLineEdit;

namespace footfall::import_dialog {

/// Places a picture in the world: by two landmarks, each clicked on the picture and among the points or typed, or by
/// its corners.
class PictureMatcher : public QDialog {
public:
    PictureMatcher(const QImage& picture, const import::Report& report, const QString& bounds, QWidget* parent);

    /// As `--bounds` takes them.
    [[nodiscard]] QString bounds() const;

private:
    void click_picture(QPointF pixel);
    void click_points(QPointF on_page);
    void match();
    void show_result();

    QImage picture_;
    const import::Report& report_;
    PointsView* picture_view_;
    PointsView* points_view_;
    QLabel* prompt_;
    std::array<QLineEdit*, 2> places_{};
    QLineEdit* bounds_;
    QPushButton* accept_ = nullptr;
    std::vector<QPointF> pixels_;
};

}  // namespace footfall::import_dialog
