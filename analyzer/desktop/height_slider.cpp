#include "analyzer/desktop/height_slider.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace footfall::desktop {
namespace {

constexpr double knob = 7;
constexpr double track_y = 11;

}  // namespace

HeightSlider::HeightSlider(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setToolTip(tr("Drag either end, or the middle, to show only the ground within these heights"));
}

void HeightSlider::show_range(const study::Range& whole, const study::Range& chosen, std::vector<double> ticks,
                              double step) {
    whole_ = {std::floor(whole.min / step) * step, (std::floor(whole.max / step) + 1) * step};
    if (grip_ == Grip::none)
        chosen_ = {std::clamp(chosen.min, whole_.min, whole_.max), std::clamp(chosen.max, whole_.min, whole_.max)};
    ticks_ = std::move(ticks);
    step_ = step;
    update();
}

double HeightSlider::x_of(double value) const {
    return knob + 1 + (width() - 2 * knob - 2) * (value - whole_.min) / whole_.length();
}

double HeightSlider::value_at(double x) const {
    return std::round((whole_.min + (x - knob - 1) / (width() - 2 * knob - 2) * whole_.length()) / step_) * step_;
}

void HeightSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = isEnabled() ? palette().link().color() : palette().mid().color();
    const auto stroke = [&](const study::Range& range, const QColor& colour) {
        painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(x_of(range.min), track_y), QPointF(x_of(range.max), track_y));
    };
    stroke(whole_, palette().mid().color());
    stroke(chosen_, accent);
    for (const double tick : ticks_)
        painter.fillRect(QRectF(x_of(tick) - 0.5, track_y - 7, 1, 14), palette().placeholderText());
    painter.setPen(QPen(accent, 1.6));
    painter.setBrush(palette().button());
    for (const double end : {chosen_.min, chosen_.max})
        painter.drawEllipse(QPointF(x_of(end), track_y), knob - 1, knob - 1);
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, QString::number(chosen_.min + 0.0, 'g', 8));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, QString::number(chosen_.max + 0.0, 'g', 8));
}

void HeightSlider::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const double low = x_of(chosen_.min);
    const double high = x_of(chosen_.max);
    grip_ = x < (low + high) / 2 ? Grip::low : Grip::high;
    if (x > low + knob && x < high - knob && chosen_ != whole_) grip_ = Grip::middle;
    grip_offset_ = value_at(x) - chosen_.min;
    if (grip_ != Grip::middle) mouseMoveEvent(event);
}

void HeightSlider::mouseMoveEvent(QMouseEvent* event) {
    const double value = value_at(event->position().x());
    if (grip_ == Grip::low) chosen_.min = std::clamp(value, whole_.min, chosen_.max);
    if (grip_ == Grip::high) chosen_.max = std::clamp(value, chosen_.min, whole_.max);
    if (grip_ == Grip::middle) {
        const double low = std::max(std::min(value - grip_offset_, whole_.max - chosen_.length()), whole_.min);
        chosen_ = {low, low + chosen_.length()};
    }
    update();
    if (grip_ != Grip::none) emit dragged(chosen_);
}

void HeightSlider::mouseReleaseEvent(QMouseEvent* /*event*/) { grip_ = Grip::none; }

}  // namespace footfall::desktop
