#pragma once

#include <QPixmap>
#include <QWidget>

#include "analyzer/desktop/drawing.hpp"

namespace footfall::desktop {

/// The sessions' time from their starts, with how busy each moment was, marks for deaths and notes, and a playhead.
class TimeTrack : public QWidget {
    Q_OBJECT

public:
    explicit TimeTrack(QWidget* parent = nullptr);

    /// The inspection may be null.
    void show_inspection(const SharedInspection& inspection, double length_s);
    void show_time(std::optional<double> time_s);

    [[nodiscard]] QSize sizeHint() const override { return {400, 46}; }
    [[nodiscard]] double x_of(double time_s) const;

signals:
    void scrubbed(double time_s);
    /// By a drag with Shift.
    void range_marked(const footfall::study::Range& seconds);
    void mark_activated(const footfall::desktop::Moment& moment);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] double time_at(double x) const;
    [[nodiscard]] const study::Happening* mark_near(double x) const;
    [[nodiscard]] QRectF lane() const;
    void paint_backdrop();
    void paint_ruler(QPainter& painter, const figure::Ink& ink) const;
    void paint_events(QPainter& painter, const figure::Ink& ink) const;

    SharedInspection inspection_;
    std::span<const study::Happening> marks_;
    double length_s_ = 1;
    std::optional<double> time_s_;
    std::optional<std::pair<double, double>> marking_;
    QPixmap backdrop_;  ///< All but the playhead, so that a frame of playback costs little.
};

}  // namespace footfall::desktop
