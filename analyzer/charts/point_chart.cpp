#include "analyzer/charts/point_chart.hpp"

#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLabel>
#include <QLineSeries>
#include <QScatterSeries>
#include <QToolTip>
#include <QVBoxLayout>
#include <numeric>

#include "analyzer/figure/style.hpp"

namespace footfall::charts {
namespace {

using compare::Number;
using figure::Ink;

/// More are a blot, and Qt Charts makes an item of each.
constexpr std::size_t most_points = 200;

/// Of very many, an even share by rank, from the least to the greatest. They stay in their order.
auto points_to_draw(const Number& number, std::size_t side) {
    const auto& all = number.points[side];
    if (all.size() <= most_points) return all;
    std::vector<std::size_t> by_rank(all.size());
    std::iota(by_rank.begin(), by_rank.end(), 0);
    std::ranges::sort(by_rank, {}, [&](std::size_t index) { return all[index].second; });
    std::set<std::size_t> chosen;
    for (std::size_t k = 0; k < most_points; ++k) chosen.insert(by_rank[k * (all.size() - 1) / (most_points - 1)]);
    std::remove_cvref_t<decltype(all)> some;
    some.reserve(most_points);
    for (const std::size_t index : chosen) some.push_back(all[index]);
    return some;
}

/// A chart's series and its two axes, which it fits to them as it ends.
class Plot {
public:
    Plot(QChart& chart, const Ink& ink) : chart_(chart), ink_(ink) {
        chart.removeAllSeries();
        for (QAbstractAxis* axis : chart.axes()) {
            chart.removeAxis(axis);
            delete axis;
        }
        for (QAbstractAxis* axis : std::initializer_list<QAbstractAxis*>{across_, up_}) {
            axis->setLabelsFont(figure::font(11));
            axis->setLabelsColor(QColor(ink.quiet_text));
            axis->setGridLineColor(QColor(ink.rule));
            axis->setGridLineVisible(axis == up_);
            axis->setLineVisible(false);
            axis->setTruncateLabels(false);
            chart.addAxis(axis, axis == up_ ? Qt::AlignLeft : Qt::AlignBottom);
        }
        across_->setStartValue(-1);
        across_->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    }

    void name(const QString& label, double x) { across_->append(label, x); }

    void line(const QList<QPointF>& points, QRgb colour, double width) {
        auto* const series = new QLineSeries;
        add(*series, points);
        series->setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::FlatCap));
    }

    /// Spread sideways, so that equal values don't hide each other.
    void points(const Number& number, std::size_t side) {
        const auto testers = points_to_draw(number, side);
        QList<QPointF> places(std::ssize(testers));
        for (qsizetype i = 0; i < places.size(); ++i)
            places[i] = {static_cast<double>(side) +
                             0.44 * ((static_cast<double>(i) + 0.5) / static_cast<double>(places.size()) - 0.5),
                         testers[static_cast<std::size_t>(i)].second};
        auto* const series = new QScatterSeries;
        series->setMarkerSize(8);
        add(*series, places);
        series->setColor(figure::faded(ink_.categories[side], 0.75));
        series->setBorderColor(Qt::transparent);
        QObject::connect(series, &QScatterSeries::hovered, series, [places, testers](QPointF point, bool over) {
            const qsizetype index = places.indexOf(point);
            QToolTip::showText(QCursor::pos(), over && index >= 0 ? Qt::convertFromPlainText(QString::fromStdString(
                                                                        testers[static_cast<std::size_t>(index)].first))
                                                                  : "");
        });
    }

    void fit(double last_x) {
        across_->setRange(-0.5, last_x + 0.5);
        const double room = std::max(heights_.length(), 1e-3) * 0.06;
        up_->setRange(heights_.min - room, heights_.max + room);
        up_->setTickType(QValueAxis::TicksDynamic);
        up_->setTickInterval(study::round_step_up(std::max(heights_.length(), 1e-3) / 5));
        up_->setLabelFormat("%g");
    }

private:
    void add(QXYSeries& series, const QList<QPointF>& points) {
        series.replace(points);
        chart_.addSeries(&series);
        series.attachAxis(across_);
        series.attachAxis(up_);
        for (const QPointF& point : points)
            heights_ = {std::min(heights_.min, point.y()), std::max(heights_.max, point.y())};
    }

    QChart& chart_;
    const Ink& ink_;
    QCategoryAxis* across_ = new QCategoryAxis;
    QValueAxis* up_ = new QValueAxis;
    study::Range heights_{0, 0};
};

void plot_testers(Plot& plot, const Number& number, const Ink& ink) {
    for (const std::size_t side : {0U, 1U}) {
        const auto x = static_cast<double>(side);
        plot.name(side == 0 ? "A" : "B", x);
        if (number.points[side].empty()) continue;
        plot.points(number, side);
        plot.line({{x - 0.3, number.means[side]}, {x + 0.3, number.means[side]}}, ink.text, 2);
    }
    if (number.interval)
        plot.line({{1.38, number.means[0] + number.interval->min}, {1.38, number.means[0] + number.interval->max}},
                  ink.text, 3);
    plot.fit(1);
}

/// Returns which of its steps the chosen row is, from 1.
qsizetype plot_funnel(Plot& plot, std::span<const Number> numbers, const Number& chosen, const Ink& ink) {
    std::array<QList<QPointF>, 2> shares;
    qsizetype step = 0;
    for (const Number& number : numbers) {
        if (number.topic != chosen.topic) continue;
        const auto x = static_cast<double>(shares[0].size());
        for (const std::size_t side : {0U, 1U}) shares[side].append({x, number.means[side]});
        plot.name(QString::number(shares[0].size()), x);
        if (&number == &chosen) step = shares[0].size();
    }
    // A is the wider, so that it shows where the two are the same.
    for (const std::size_t side : {0U, 1U}) plot.line(shares[side], ink.categories[side], side == 0 ? 5 : 2);
    plot.fit(static_cast<double>(shares[0].size() - 1));
    return step;
}

}  // namespace

PointChart::PointChart(QWidget* parent) : QWidget(parent), caption_(new QLabel), view_(new QChartView(new QChart)) {
    caption_->setTextFormat(Qt::PlainText);
    caption_->setWordWrap(true);
    QChart& chart = *view_->chart();
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.setMargins({0, 4, 4, 0});
    chart.setBackgroundVisible(false);
    chart.legend()->hide();
    view_->setRenderHint(QPainter::Antialiasing);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setMinimumHeight(150);
    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(caption_);
    layout->addWidget(view_, 1);
}

void PointChart::show_number(std::span<const Number> numbers, std::size_t row, study::Theme theme) {
    const Number& number = numbers[row];
    const Ink& ink = figure::ink_of(theme);
    view_->setBackgroundBrush(QColor(ink.paper));
    Plot plot(*view_->chart(), ink);
    QString key = number.interval ? tr("A dot is a tester, and the upright bar is where B's mean may lie beside A's.")
                                  : tr("A dot is a tester. There are too few for an interval.");
    if (number.topic == compare::Measure::Topic::funnel &&
        std::ranges::count(numbers, number.topic, &Number::topic) > 1) {
        key = tr("The share that reached each checkpoint: A in blue, B in orange. This is number %1.")
                  .arg(plot_funnel(plot, numbers, number, ink));
    } else {
        plot_testers(plot, number, ink);
        if (std::max(number.points[0].size(), number.points[1].size()) > most_points)
            key += tr(" An even share of %1 a side is drawn.").arg(most_points);
    }
    caption_->setText(QString::fromStdString(number.name + ": " + number.change_text() +
                                             (number.changed() ? ", changed" : "") + ".\n") +
                      key);
}

}  // namespace footfall::charts
