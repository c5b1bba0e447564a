#include "analyzer/charts/bar_chart.hpp"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QLabel>
#include <QStackedLayout>
#include <QValueAxis>

#include "analyzer/figure/style.hpp"
#include "analyzer/maps/ground.hpp"

namespace footfall::charts {
namespace {

namespace ink = figure::ink;

constexpr std::size_t most_bars = 8;
constexpr std::array<QRgb, 2> group_colours{0xFF2F7FA3, 0xFFE0892B};

/// Qt Charts reads every label as HTML.
QString as_label(const std::string& text) { return QString::fromStdString(text).toHtmlEscaped(); }

/// The commonest first.
std::vector<std::string> categories_of(const Bars& bars) {
    std::map<std::string, std::int64_t> totals;
    for (const auto& group : bars.groups) {
        for (const auto& [name, count] : group) totals[name] += count;
    }
    std::vector<std::string> names;
    names.reserve(totals.size());
    for (const auto& [name, total] : totals) names.push_back(name);
    std::ranges::stable_sort(names, std::greater{}, [&](const std::string& name) { return totals[name]; });
    return names;
}

void attach(QChart& chart, QAbstractSeries& series, QAbstractAxis* axis, Qt::Alignment side) {
    axis->setLabelsFont(figure::font(12));
    axis->setLabelsColor(QColor(side == Qt::AlignLeft ? ink::text : ink::quiet_text));
    axis->setGridLineVisible(side != Qt::AlignLeft);
    axis->setGridLineColor(QColor(ink::grid));
    axis->setLineVisible(false);
    axis->setTruncateLabels(side == Qt::AlignLeft);
    chart.addAxis(axis, side);
    series.attachAxis(axis);
}

QValueAxis* count_axis(double greatest) {
    auto* axis = new QValueAxis;
    const double step = maps::round_step_up(std::max(greatest / 4, 1.0));
    axis->setRange(0, 1.2 * greatest);  // Room for the longest bar's number.
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(step);
    axis->setLabelFormat("%.0f");
    return axis;
}

}  // namespace

BarChart::BarChart(const QString& when_empty, QWidget* parent)
    : QWidget(parent), pages_(new QStackedLayout(this)), chart_(new QChart) {
    auto* empty = new QLabel(when_empty);
    empty->setAlignment(Qt::AlignCenter);
    empty->setEnabled(false);
    pages_->addWidget(empty);

    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->setMargins({6, 6, 14, 4});
    chart_->setBackgroundRoundness(0);
    chart_->setTitleFont(figure::font(13, QFont::DemiBold));
    chart_->setTitleBrush(QColor(ink::text));
    chart_->legend()->setAlignment(Qt::AlignRight);
    chart_->legend()->setFont(figure::font(12));
    auto* view = new QChartView(chart_);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    pages_->addWidget(view);
}

void BarChart::set_bars(const Bars& bars) {
    chart_->removeAllSeries();
    for (QAbstractAxis* axis : chart_->axes()) {
        chart_->removeAxis(axis);
        delete axis;
    }
    std::vector<std::string> names = categories_of(bars);
    pages_->setCurrentIndex(names.empty() ? 0 : 1);
    if (names.empty()) return;
    chart_->setTitle(as_label(bars.title) + (names.size() > most_bars
                                                 ? QString(" (top %1 of %2)").arg(most_bars).arg(names.size())
                                                 : QString()));
    names.resize(std::min(names.size(), most_bars));
    std::ranges::reverse(names);

    auto* series = new QHorizontalBarSeries;
    double greatest = 1;
    // Bars stack upwards, so the last group goes in first.
    for (std::size_t group = bars.groups.size(); group-- > 0;) {
        auto* set = new QBarSet(group == 0 ? "A" : "B");
        for (const std::string& name : names) {
            const auto found = bars.groups[group].find(name);
            const double count = found == bars.groups[group].end() ? 0 : static_cast<double>(found->second);
            set->append(count);
            greatest = std::max(greatest, count);
        }
        set->setColor(QColor(group_colours[group % group_colours.size()]));
        set->setPen(Qt::NoPen);
        set->setLabelColor(QColor(ink::text));
        set->setLabelFont(figure::font(11));
        series->append(set);
    }
    series->setBarWidth(std::min(0.7, 0.23 * static_cast<double>(names.size() * bars.groups.size())));
    series->setLabelsVisible();
    series->setLabelsPrecision(12);
    series->setLabelsPosition(QAbstractBarSeries::LabelsOutsideEnd);
    chart_->addSeries(series);
    chart_->legend()->setVisible(bars.groups.size() > 1);
    chart_->legend()->setReverseMarkers();

    auto* categories = new QBarCategoryAxis;
    for (const std::string& name : names) categories->append(as_label(name));
    attach(*chart_, *series, categories, Qt::AlignLeft);
    attach(*chart_, *series, count_axis(greatest), Qt::AlignBottom);
}

}  // namespace footfall::charts
