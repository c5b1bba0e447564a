#include "analyzer/import_dialog/points_view.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace footfall::import_dialog {
namespace {

constexpr QRgb position_ink = 0xFF1878C8;
constexpr QRgb event_ink = 0xFFE8590C;
constexpr QRgb text_ink = 0xFF5F6875;
constexpr double margin_px = 12;
constexpr double key_px = 24;

void draw_dots(QPainter& painter, const QPolygonF& dots, QColor ink, double size_px) {
    ink.setAlpha(dots.size() > 500 ? 150 : 230);
    painter.setPen(QPen(ink, size_px, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(dots);
}

}  // namespace

PointsView::PointsView() {
    setMinimumSize(320, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PointsView::set_content(const import::Report* report, Backdrop backdrop) {
    backdrop_ = std::move(backdrop);
    positions_.clear();
    events_.clear();
    axes_.clear();
    if (report != nullptr) {
        const session::Frame& frame = report->frame;
        for (const import::Scatter::Dot& dot : report->scatter.dots())
            (dot.is_event ? events_ : positions_) << on_page(frame, dot.place[0], dot.place[frame.second_axis()]);
        axes_ = QString("X to the right, %1 %2 the page")
                    .arg(frame.up_axis == 1 ? "Z" : "Y", frame.grows_down ? "down" : "up");
    }
    QPolygonF all = positions_ + events_;
    if (!backdrop_.image.isNull()) all << backdrop_.area.topLeft() << backdrop_.area.bottomRight();
    whole_ = all.boundingRect();
    const double least = std::max(std::max(whole_.width(), whole_.height()) / 50, 1e-3);
    shown_ = whole_ = whole_.marginsAdded({least, least, least, least});
    update();
}

void PointsView::set_pins(std::vector<QPointF> pins) {
    pins_ = std::move(pins);
    update();
}

QTransform PointsView::to_screen() const {
    if (shown_.isEmpty()) return {};
    const QRectF room =
        QRectF(rect()).marginsRemoved({margin_px, margin_px, margin_px, axes_.isEmpty() ? margin_px : key_px});
    const double scale = std::min(room.width() / shown_.width(), room.height() / shown_.height());
    return QTransform::fromTranslate(room.center().x(), room.center().y())
        .scale(scale, scale)
        .translate(-shown_.center().x(), -shown_.center().y());
}

void PointsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QTransform screen = to_screen();
    painter.drawImage(screen.mapRect(backdrop_.area), backdrop_.image);
    draw_dots(painter, screen.map(positions_), position_ink, positions_.size() > 500 ? 2.5 : 4);
    draw_dots(painter, screen.map(events_), event_ink, events_.size() > 500 ? 3 : 4.5);
    for (std::size_t pin = 0; pin < pins_.size(); ++pin) {
        const QPointF at = screen.map(pins_[pin]);
        const QRectF badge(at + QPointF(5, -25), QSizeF(20, 20));
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(QColor(0x1C222B));
        painter.drawEllipse(at, 4, 4);
        painter.drawEllipse(badge);
        painter.drawText(badge, Qt::AlignCenter, QString(QChar('A' + static_cast<int>(pin))));
    }
    draw_key(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void PointsView::draw_key(QPainter& painter) const {
    if (axes_.isEmpty() && !backdrop_.image.isNull()) return;
    QRectF line(0, height() - key_px, width(), key_px);
    painter.fillRect(line, Qt::white);
    line.adjust(margin_px, 0, -margin_px, 0);
    painter.setPen(text_ink);
    if (axes_.isEmpty()) return painter.drawText(rect(), Qt::AlignCenter, "The points will show here");
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, axes_);
    for (const auto& [dots, ink, name] :
         {std::tuple(&positions_, position_ink, "Positions"), std::tuple(&events_, event_ink, "Events")}) {
        if (dots->isEmpty()) continue;
        draw_dots(painter, QPolygonF({QPointF(line.left() + 4, line.center().y())}), ink, 8);
        painter.setPen(text_ink);
        painter.drawText(line.adjusted(14, 0, 0, 0), Qt::AlignVCenter, name);
        line.setLeft(line.left() + 30 + fontMetrics().horizontalAdvance(name));
    }
}

void PointsView::mousePressEvent(QMouseEvent* event) {
    if (on_click) on_click(to_screen().inverted().map(event->position()));
}

void PointsView::wheelEvent(QWheelEvent* event) {
    const QPointF at = to_screen().inverted().map(event->position());
    const double factor = std::pow(1.002, -event->angleDelta().y());
    const QRectF zoomed(at + (shown_.topLeft() - at) * factor, shown_.size() * factor);
    if (zoomed.width() > whole_.width() / 200) shown_ = zoomed.width() < whole_.width() ? zoomed : whole_;
    update();
}

}  // namespace footfall::import_dialog
