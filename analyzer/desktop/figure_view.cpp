#include "analyzer/desktop/figure_view.hpp"

#include <fmt/core.h>

#include <QMouseEvent>

#include "analyzer/figure/axes.hpp"
#include "analyzer/figure/style.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {

FigureView::FigureView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setMinimumSize(560, 460);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void FigureView::show_figure(std::shared_ptr<const figure::Figure> figure) {
    figure_ = std::move(figure);
    heading_.clear();
    detail_.clear();
    update();
}

void FigureView::show_message(const QString& heading, const QString& detail) {
    figure_.reset();
    heading_ = heading;
    detail_ = detail;
    update();
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (figure_) return figure_->paint(painter, size());
    painter.fillRect(rect(), QColor(figure::ink::paper));
    const QRectF heading(width() / 2.0 - 230, height() * 0.4, 460, 32);
    figure::draw_text(painter, heading, Qt::AlignHCenter, heading_.toStdString(), figure::font(20, QFont::DemiBold),
                      figure::ink::text);
    painter.setFont(figure::font(14));
    painter.setPen(QColor(figure::ink::quiet_text));
    painter.drawText(QRectF(heading.bottomLeft() + QPointF(0, 8), QSizeF(heading.width(), 200)),
                     Qt::AlignHCenter | Qt::TextWordWrap, detail_);
}

void FigureView::mouseMoveEvent(QMouseEvent* event) { emit pointed_at(reading_at(event->position())); }

void FigureView::leaveEvent(QEvent* /*event*/) { emit pointed_at({}); }

QString FigureView::reading_at(QPointF point) const {
    if (!figure_) return {};
    const maps::Scene& scene = figure_->scene();
    const std::vector<figure::MapFrame> frames = figure_->maps_on(size());
    const auto frame =
        std::ranges::find_if(frames, [&](const figure::MapFrame& map) { return map.box().contains(point); });
    if (frame == frames.end()) return {};
    const maps::Panel& panel = scene.panels[static_cast<std::size_t>(frame - frames.begin())];
    const maps::Spot spot = frame->on_ground(point);
    const maps::Lattice& lattice = panel.heat.lattice;
    const auto cell = lattice.cell_at(spot);
    const double amount = cell ? panel.heat.values[*cell] / (lattice.cell_m * lattice.cell_m) : 0;
    const bool on_hazard = panel.plan && panel.plan->at(spot).surface == session::Surface::hazard;
    return QString::fromStdString(
        fmt::format("X {:.1f}    {} {:.1f}    {}{} {} per m²", maps::to_game_units(scene.frame, spot.x),
                    figure::second_axis_name(scene.frame), maps::to_game_units(scene.frame, spot.y),
                    on_hazard ? "hazard    " : "", study::short_number(amount), scene.quantity));
}

}  // namespace footfall::desktop
