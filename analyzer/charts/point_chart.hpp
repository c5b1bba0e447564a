#pragma once

#include <QWidget>

#include "analyzer/compare/numbers.hpp"

class QChartView;
class QLabel;

namespace footfall::charts {

/// One row of a comparison: a point for each tester, each side's mean, and the interval of the change, drawn about
/// B's mean. A checkpoint's row shows the whole funnel instead.
class PointChart : public QWidget {
public:
    explicit PointChart(QWidget* parent = nullptr);

    void show_number(std::span<const compare::Number> numbers, std::size_t row, study::Theme theme);

private:
    QLabel* caption_;
    QChartView* view_;
};

}  // namespace footfall::charts
