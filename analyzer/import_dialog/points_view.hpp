#pragma once

#include <QWidget>

#include "analyzer/import_dialog/backdrop.hpp"

namespace footfall::import_dialog {

/// A top-down of some dots over a picture, either of which may be missing. The wheel zooms.
class PointsView : public QWidget {
public:
    PointsView();

    /// `report` may be null.
    void set_content(const import::Report* report, Backdrop backdrop);
    /// Lettered from A, at points of the page.
    void set_pins(std::vector<QPointF> pins);

    /// From the page to the widget.
    [[nodiscard]] QTransform to_screen() const;

    std::function<void(QPointF on_page)> on_click;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void draw_key(QPainter& painter) const;

    QPolygonF positions_;
    QPolygonF events_;
    Backdrop backdrop_;
    QString axes_;
    std::vector<QPointF> pins_;
    QRectF whole_;
    QRectF shown_;
};

}  // namespace footfall::import_dialog
