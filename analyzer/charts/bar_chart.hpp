#pragma once

#include <QWidget>
#include <functional>

#include "analyzer/charts/bars.hpp"
#include "analyzer/study/view.hpp"

class QChartView;

namespace footfall::charts {

/// Horizontal bars, the first at the top, or a histogram. It takes the height that it needs.
class BarChart : public QWidget {
public:
    /// `on_click` hears which category was clicked.
    explicit BarChart(std::function<void(const Bars&, std::size_t)> on_click, QWidget* parent = nullptr);

    void show_bars(const Bars& bars, study::Theme theme);
    [[nodiscard]] const Bars& bars() const { return bars_; }

    /// The widget that takes clicks, and the middle of a category's row or column in it.
    [[nodiscard]] QWidget* surface() const;
    [[nodiscard]] QPoint place_of(std::size_t category) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> category_at(QPoint point) const;

    std::function<void(const Bars&, std::size_t)> on_click_;
    Bars bars_;
    study::Theme theme_ = study::Theme::light;
    QChartView* view_;
};

}  // namespace footfall::charts
