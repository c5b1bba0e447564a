#include "analyzer/desktop/map_view.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "analyzer/desktop/annotator.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/readout.hpp"
#include "analyzer/desktop/view_state.hpp"

namespace footfall::desktop {
namespace {

constexpr double zoom_per_notch = 1.25;
constexpr double most_zoom = 200;
constexpr double least_zoom = 0.2;
constexpr double pan_per_key = 60;
constexpr double lasso_step = 5;

}  // namespace

MapView::MapView(ViewState& state, QWidget* parent) : QWidget(parent), state_(&state) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(420, 320);
    set_tool(Tool::pan);
    connect(&state, &ViewState::window_moved, this, &MapView::refresh);
    connect(&cache_, &MapCache::updated, this, qOverload<>(&QWidget::update));
}

void MapView::show_drawing(const SharedDrawing& drawing) {
    newest_ = drawing;
    if (!drawing) cache_.clear();
    refresh();
}

void MapView::show_instant(const std::optional<figure::Instant>& instant) {
    instant_ = instant;
    update();
}

void MapView::set_tool(Tool tool) {
    tool_ = tool;
    setCursor(tool == Tool::pan ? Qt::ArrowCursor : Qt::CrossCursor);
}

figure::Page MapView::page() const {
    return drawing()->figure->lay_out(size(), drawing()->figure->region_of(state_->view().window));
}

void MapView::refresh() {
    if (newest_)
        cache_.request(newest_, size(), newest_->figure->region_of(state_->view().window), devicePixelRatioF());
    update();
}

void MapView::resizeEvent(QResizeEvent* /*event*/) { refresh(); }

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(figure::ink_of(drawing() ? drawing()->view.theme : state_->view().theme).paper));
    if (!drawing()) return;
    // The window may have moved to a screen with other pixels.
    if (newest_)
        cache_.request(newest_, size(), newest_->figure->region_of(state_->view().window), devicePixelRatioF());
    const figure::Figure& figure = *drawing()->figure;
    const figure::Page layout = page();
    cache_.paint(painter, layout);
    if (instant_) figure::paint_instant(painter, figure, layout, drawing()->sides, *instant_);
    figure.paint_surround(painter, layout);
    if (!drag_ || drag_->tool == Tool::pan) return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(layout.maps[std::min(drag_->panel, layout.maps.size() - 1)].box());
    painter.setPen(QPen(QColor(figure.ink().marker), 1.4, Qt::DashLine));
    painter.setBrush(figure::faded(figure.ink().marker, 0.12));
    painter.drawPolygon(drag_->tool == Tool::rectangle ? QPolygonF(drag_->points.boundingRect()) : drag_->points);
}

std::optional<std::size_t> MapView::panel_at(QPointF point) const {
    if (!drawing()) return {};
    const std::vector<figure::MapFrame> maps = page().maps;
    const auto found =
        std::ranges::find_if(maps, [&](const figure::MapFrame& map) { return map.box().contains(point); });
    return found == maps.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - maps.begin()));
}

void MapView::point_at(QPointF point) {
    const auto panel = panel_at(point);
    if (!panel) return emit pointed_at({});
    const maps::Scene& scene = drawing()->figure->scene();
    emit pointed_at(to_qt(readout(scene, scene.panels[*panel], page().maps[*panel].on_canvas(point))));
}

void MapView::move_window(const figure::MapFrame& map, QPointF shift, double factor, QPointF about) {
    const maps::Scene& scene = drawing()->figure->scene();
    const double now =
        map.pixels_per_metre() / figure::MapFrame(map.box(), scene.region, scene.canvas).pixels_per_metre();
    factor = std::clamp(factor, std::min(least_zoom / now, 1.0), std::max(most_zoom / now, 1.0));
    maps::Rect window;
    for (const QPointF& corner : {map.box().topLeft(), map.box().bottomRight()})
        window.include(map.on_canvas(about + (corner - shift - about) / factor));
    state_->change(factor == 1 ? tr("pan") : tr("zoom"),
                   [&](study::View& view) { view.window = window.scaled(1 / scene.canvas.frame.metres_per_unit); });
}

void MapView::zoom(double factor) {
    if (!drawing()) return;
    const figure::MapFrame map = page().maps.front();
    move_window(map, {}, factor, map.box().center());
}

void MapView::fit() {
    state_->change(tr("fit"), [](study::View& view) { view.window.reset(); });
}

void MapView::wheelEvent(QWheelEvent* event) {
    const auto panel = panel_at(event->position());
    if (panel)
        move_window(page().maps[*panel], {}, std::pow(zoom_per_notch, event->angleDelta().y() / 120.0),
                    event->position());
}

void MapView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPointF> ways{
        {Qt::Key_Left, {1, 0}}, {Qt::Key_Right, {-1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const auto way = ways.find(event->key());
    if (way == ways.end() || !drawing()) return QWidget::keyPressEvent(event);
    move_window(page().maps.front(), way->second * pan_per_key, 1, {});
}

void MapView::mousePressEvent(QMouseEvent* event) {
    const auto panel = panel_at(event->position());
    if (!panel) return;
    Tool tool = tool_;
    if (event->modifiers().testFlag(Qt::ShiftModifier)) tool = Tool::rectangle;
    if (event->modifiers().testFlag(Qt::ControlModifier)) tool = Tool::lasso;
    if (event->button() != Qt::LeftButton) tool = Tool::pan;
    drag_ = Drag{tool, *panel, QPolygonF({event->position()})};
    setCursor(tool == Tool::pan ? Qt::ClosedHandCursor : Qt::CrossCursor);
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (drag_ && drawing()) {
        QPolygonF& points = drag_->points;
        if (drag_->tool == Tool::pan) move_window(page().maps.front(), at - std::exchange(points.front(), at), 1, {});
        if (drag_->tool == Tool::rectangle || drag_->tool == Tool::arrow) points = QPolygonF({points.front(), at});
        if (drag_->tool == Tool::lasso && QLineF(points.back(), at).length() >= lasso_step) points.append(at);
        update();
    }
    point_at(at);
}

void MapView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = std::exchange(drag_, {});
    set_tool(tool_);
    update();
    const SharedDrawing shown = drawing();
    if (!drag || drag->tool == Tool::pan || !shown || drag->panel >= shown->figure->scene().panels.size()) return;
    if (drag->tool == Tool::rectangle || drag->tool == Tool::lasso) return mark_region(*drag);
    annotate(drag->tool, shown->figure->scene(), drag->panel, page().maps[drag->panel], drag->points.front(),
             drag->points.back(), *state_, *this);
}

/// A click takes the region away.
void MapView::mark_region(const Drag& drag) {
    const maps::Scene& scene = drawing()->figure->scene();
    const figure::MapFrame map = page().maps[drag.panel];
    const QSizeF extent = drag.points.boundingRect().size();
    if (std::min(extent.width(), extent.height()) < 3)
        return state_->change(tr("region"), [](study::View& view) { view.where.erase(study::key::region); });
    std::vector<maps::Spot> corners;
    corners.reserve(static_cast<std::size_t>(drag.points.size()));
    for (const QPointF& point : drag.points) corners.push_back(map.on_canvas(point));
    const maps::Panel& panel = scene.panels[drag.panel];
    const int floor = scene.sides[panel.side].stack.slices[panel.slice].floor;
    state_->change(tr("region"), [&](study::View& view) {
        view.where[study::key::region] = {study::area_text(corners, scene.canvas.axes(), scene.canvas.frame)};
        // What was marked is on that panel's floor, and not over or under it.
        if (floor > 0) view.floor = floor;
    });
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto panel = panel_at(event->position());
    if (!panel) return;
    const figure::MapFrame map = page().maps[*panel];
    emit double_clicked(*panel, map.on_canvas(event->position()), 14 / map.pixels_per_metre());
}

void MapView::leaveEvent(QEvent* /*event*/) { emit pointed_at({}); }

}  // namespace footfall::desktop
