#pragma once

#include <QWidget>
#include <vector>

#include "analyzer/study/range.hpp"

namespace footfall::desktop {

/// A range that is dragged by either end, or by its middle. Ticks mark the cuts between floors.
class HeightSlider : public QWidget {
    Q_OBJECT

public:
    explicit HeightSlider(QWidget* parent = nullptr);

    /// The ends of `chosen` may lie beyond `whole`. Dragged values are multiples of `step`.
    void show_range(const study::Range& whole, const study::Range& chosen, std::vector<double> ticks, double step);

    [[nodiscard]] QSize sizeHint() const override { return {160, 38}; }
    [[nodiscard]] double x_of(double value) const;

signals:
    void dragged(const footfall::study::Range& range);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Grip : std::uint8_t { none, low, high, middle };

    [[nodiscard]] double value_at(double x) const;

    study::Range whole_{0, 1};
    study::Range chosen_{0, 1};
    std::vector<double> ticks_;
    double step_ = 1;
    Grip grip_ = Grip::none;
    double grip_offset_ = 0;
};

}  // namespace footfall::desktop
