#pragma once

#include <QPolygonF>
#include <QWidget>

#include "analyzer/desktop/map_cache.hpp"
#include "analyzer/figure/replay_painter.hpp"

namespace footfall::desktop {

class ViewState;

/// Shows a drawing, and lets the user pan it, zoom it, annotate it and mark a region on it.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// What a drag does. With any tool, the middle button pans, Shift marks a rectangle and Ctrl a lasso.
    enum class Tool : std::uint8_t { pan, rectangle, lasso, sight, pin, arrow, caption, erase };

    explicit MapView(ViewState& state, QWidget* parent = nullptr);

    /// Null for none.
    void show_drawing(const SharedDrawing& drawing);
    void show_instant(const std::optional<figure::Instant>& instant);
    void set_tool(Tool tool);

    /// About the middle of the maps.
    void zoom(double factor);
    void fit();

    /// What is on the screen, which may be null, and its layout, for which it mustn't be.
    [[nodiscard]] const SharedDrawing& drawing() const { return cache_.drawing(); }
    [[nodiscard]] figure::Page page() const;
    [[nodiscard]] bool settled() const { return cache_.settled() && drawing() == newest_; }

signals:
    /// Empty when the cursor is on no map.
    void pointed_at(const QString& readout);
    /// `within_m` is what a few pixels come to.
    void double_clicked(std::size_t panel, const footfall::study::Spot& spot, double within_m);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        Tool tool = Tool::pan;
        std::size_t panel = 0;
        QPolygonF points;
    };

    [[nodiscard]] std::optional<std::size_t> panel_at(QPointF point) const;
    void refresh();
    void point_at(QPointF point);
    /// Moves the maps by some pixels, and scales them about a point of one panel.
    void move_window(const figure::MapFrame& map, QPointF shift, double factor, QPointF about);
    void mark_region(const Drag& drag);

    ViewState* state_;
    SharedDrawing newest_;
    MapCache cache_;
    std::optional<figure::Instant> instant_;
    Tool tool_ = Tool::pan;
    std::optional<Drag> drag_;
};

}  // namespace footfall::desktop
