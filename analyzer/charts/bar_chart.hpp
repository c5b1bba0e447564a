#pragma once

#include <QWidget>
#include <map>
#include <string>
#include <vector>

class QChart;
class QStackedLayout;

namespace footfall::charts {

/// Counts by category, for one group or for A and B. All text is plain.
struct Bars {
    std::string title;
    std::vector<std::map<std::string, std::int64_t>> groups;
};

/// Horizontal bars, the longest at the top.
class BarChart : public QWidget {
public:
    /// `when_empty` is shown in place of a chart with no bars.
    explicit BarChart(const QString& when_empty, QWidget* parent = nullptr);

    void set_bars(const Bars& bars);

    [[nodiscard]] QSize sizeHint() const override { return {360, 240}; }

private:
    QStackedLayout* pages_;
    QChart* chart_;
};

}  // namespace footfall::charts
