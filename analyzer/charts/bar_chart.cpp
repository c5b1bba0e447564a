#include "analyzer/charts/bar_chart.hpp"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QMouseEvent>
#include <QTextDocument>
#include <QToolTip>
#include <QVBoxLayout>

#include "analyzer/figure/style.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::charts {
namespace {

using figure::Ink;

constexpr int row_height = 21;
constexpr int histogram_height = 124;
constexpr int legend_height = 30;
constexpr int widest_label = 104;
constexpr std::size_t most_edge_labels = 5;
/// The share of a row's height that its bars take.
constexpr double row_filled = 0.68;

/// Qt Charts reads every label as HTML.
QString as_label(const std::string& text) {
    return QFontMetrics(figure::font(12))
        .elidedText(QString::fromStdString(text).simplified(), Qt::ElideRight, widest_label)
        .toHtmlEscaped();
}

void attach(QChart& chart, QAbstractSeries& series, QAbstractAxis* axis, Qt::Alignment side, const Ink& ink) {
    axis->setLabelsFont(figure::font(axis->type() == QAbstractAxis::AxisTypeBarCategory ? 12 : 11));
    axis->setLabelsColor(QColor(axis->type() == QAbstractAxis::AxisTypeBarCategory ? ink.text : ink.quiet_text));
    axis->setGridLineVisible(axis->type() == QAbstractAxis::AxisTypeValue);
    axis->setGridLineColor(QColor(ink.rule));
    axis->setLineVisible(false);
    axis->setTruncateLabels(false);
    chart.addAxis(axis, side);
    series.attachAxis(axis);
}

/// Returns the greatest value.
double add_sets(QAbstractBarSeries& series, const Bars& bars, const Ink& ink) {
    double greatest = 0;
    for (std::size_t turn = 0; turn < bars.groups.size(); ++turn) {
        // Rows stack upwards, so they go in backwards.
        const std::size_t group = bars.histogram ? turn : bars.groups.size() - 1 - turn;
        QList<qreal> values(bars.groups[group].begin(), bars.groups[group].end());
        if (!bars.histogram) std::ranges::reverse(values);
        auto* set = new QBarSet(group == 0 ? "A" : "B");
        set->append(values);
        set->setColor(QColor(ink.categories[group]));
        set->setPen(Qt::NoPen);
        series.append(set);
        greatest = std::max(greatest, std::ranges::max(values));
    }
    return greatest > 0 ? greatest : 1;
}

void add_rows(QChart& chart, const Bars& bars, const Ink& ink) {
    auto* series = new QHorizontalBarSeries;
    const double greatest = add_sets(*series, bars, ink);
    series->setBarWidth(row_filled);
    chart.addSeries(series);
    auto* names = new QBarCategoryAxis;
    for (std::size_t row = bars.categories.size(); row-- > 0;) {
        QString label = as_label(bars.categories[row].label);
        // The axis drops a label that it already has, as two that were shortened may be.
        while (label.isEmpty() || names->categories().contains(label)) label += QChar(u'\u200B');
        names->append(label);
    }
    attach(chart, *series, names, Qt::AlignLeft, ink);
    auto* values = new QValueAxis;
    attach(chart, *series, values, Qt::AlignBottom, ink);
    values->setRange(0, 1.42 * greatest);  // Room for the longest bar's number.
    values->setVisible(false);
}

void add_columns(QChart& chart, const Bars& bars, const Ink& ink) {
    auto* series = new QBarSeries;
    const double greatest = add_sets(*series, bars, ink);
    series->setBarWidth(0.86);
    chart.addSeries(series);
    auto* edges = new QCategoryAxis;
    edges->setStartValue(-1);
    edges->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    for (std::size_t bin = 0; bin < bars.categories.size(); bin += 1 + (bars.categories.size() - 1) / most_edge_labels)
        edges->append(as_label(bars.categories[bin].label), static_cast<double>(bin) - 0.5);
    attach(chart, *series, edges, Qt::AlignBottom, ink);
    edges->setRange(-0.5, static_cast<double>(bars.categories.size()) - 0.5);
    auto* counts = new QValueAxis;
    attach(chart, *series, counts, Qt::AlignLeft, ink);
    counts->setRange(0, 1.05 * greatest);
    counts->setTickType(QValueAxis::TicksDynamic);
    counts->setTickInterval(study::round_step_up(std::max(greatest / 3, 1.0)));
    counts->setLabelFormat("%.0f");
}

/// Writes each row's values at the ends of its bars. Qt's own labels would all have one unit.
class LabelledView : public QChartView {
public:
    /// Both must outlive any painting.
    LabelledView(const Bars& bars, const study::Theme& theme) : QChartView(new QChart), bars_(&bars), theme_(&theme) {}

protected:
    void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override {
        if (bars_->histogram || bars_->categories.empty()) return;
        const QRectF plot = chart()->plotArea();
        const double row = plot.height() / static_cast<double>(bars_->categories.size());
        const double bar = row * row_filled / static_cast<double>(bars_->groups.size());
        for (double top = plot.top() + row * (1 - row_filled) / 2; const std::vector<double>& group : bars_->groups) {
            for (double y = top; const double value : group) {
                const double left = chart()->mapToPosition({value, 0}).x() + 4;
                figure::draw_text(*painter, {left, y, chart()->size().width() - left, bar}, Qt::AlignLeft,
                                  bars_->text_of(value), figure::font(11), figure::ink_of(*theme_).quiet_text);
                y += row;
            }
            top += bar;
        }
    }

private:
    const Bars* bars_;
    const study::Theme* theme_;
};

}  // namespace

BarChart::BarChart(std::function<void(const Bars&, std::size_t)> on_click, QWidget* parent)
    : QWidget(parent), on_click_(std::move(on_click)), view_(new LabelledView(bars_, theme_)) {
    QChart& chart = *view_->chart();
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    chart.setMargins({0, 0, 2, 0});
    chart.setBackgroundVisible(false);
    chart.setMinimumSize(1, 1);
    chart.legend()->setAlignment(Qt::AlignTop);
    chart.legend()->setFont(figure::font(11));
    chart.legend()->layout()->setContentsMargins(0, 0, 0, 0);
    view_->setRenderHint(QPainter::Antialiasing);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setFocusPolicy(Qt::NoFocus);
    view_->viewport()->setCursor(Qt::PointingHandCursor);
    view_->viewport()->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_);
}

void BarChart::show_bars(const Bars& bars, study::Theme theme) {
    if (bars == bars_ && theme == theme_) return;
    bars_ = bars;
    theme_ = theme;
    QChart& chart = *view_->chart();
    chart.removeAllSeries();
    for (QAbstractAxis* axis : chart.axes()) {
        chart.removeAxis(axis);
        delete axis;
    }
    if (bars.categories.empty()) return;
    const Ink& ink = figure::ink_of(theme);
    (bars.histogram ? add_columns : add_rows)(chart, bars, ink);
    view_->setBackgroundBrush(QColor(ink.paper));
    const bool two = bars.groups.size() > 1;
    chart.legend()->setVisible(two);
    chart.legend()->setLabelColor(QColor(ink.text));
    chart.legend()->setReverseMarkers(!bars.histogram);
    const int rows_height = static_cast<int>(bars.categories.size()) * (two ? 32 : row_height) + 10;
    setFixedHeight((bars.histogram ? histogram_height : rows_height) + (two ? legend_height : 0));
}

QWidget* BarChart::surface() const { return view_->viewport(); }

QPoint BarChart::place_of(std::size_t category) const {
    const QRectF plot = view_->chart()->plotArea();
    const double share = (static_cast<double>(category) + 0.5) / static_cast<double>(bars_.categories.size());
    return view_->mapFromScene(bars_.histogram ? QPointF(plot.left() + share * plot.width(), plot.center().y())
                                               : QPointF(plot.center().x(), plot.top() + share * plot.height()));
}

/// The whole of a row or column counts, so that a short bar is as easy to click as a long one.
std::optional<std::size_t> BarChart::category_at(QPoint point) const {
    const QRectF plot = view_->chart()->plotArea();
    const QPointF at = view_->mapToScene(point) - plot.topLeft();
    const double share = bars_.histogram ? at.x() / plot.width() : at.y() / plot.height();
    if (!(share >= 0 && share < 1) || bars_.categories.empty()) return {};
    return static_cast<std::size_t>(share * static_cast<double>(bars_.categories.size()));
}

bool BarChart::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        const auto& click = static_cast<const QMouseEvent&>(*event);
        const auto category = category_at(click.pos());
        if (category && click.button() == Qt::LeftButton) on_click_(bars_, *category);
        return true;
    }
    if (event->type() != QEvent::ToolTip) return false;
    const auto& hover = static_cast<const QHelpEvent&>(*event);
    if (const auto category = category_at(hover.pos())) {
        std::string text = (bars_.histogram ? "From " : "") + bars_.categories[*category].label + ":";
        for (const std::vector<double>& group : bars_.groups) text.append("  ").append(bars_.text_of(group[*category]));
        QToolTip::showText(hover.globalPos(),
                           Qt::convertFromPlainText(QString::fromStdString(text) + tr("\nClick to filter the map")),
                           this);
    }
    return true;
}

}  // namespace footfall::charts
