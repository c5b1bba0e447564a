#include "analyzer/desktop/time_track.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

constexpr double inset = 6;
constexpr double ruler_height = 16;
constexpr double mark_height = 10;
constexpr double grab_pixels = 5;
constexpr double bar_width = 3;
constexpr std::size_t most_marks = 3000;

}  // namespace

TimeTrack::TimeTrack(QWidget* parent) : QWidget(parent) { setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed); }

void TimeTrack::show_inspection(const SharedInspection& inspection, double length_s) {
    inspection_ = inspection;
    length_s_ = std::max(length_s, 1.0);
    marks_ = inspection ? std::span(inspection->marks) : std::span<const study::Happening>();
    backdrop_ = {};
    update();
}

void TimeTrack::show_time(std::optional<double> time_s) {
    time_s_ = time_s;
    update();
}

QRectF TimeTrack::lane() const { return {inset, 3, width() - 2 * inset, height() - ruler_height - 3}; }
double TimeTrack::x_of(double time_s) const {
    return inset + lane().width() * std::clamp(time_s / length_s_, 0.0, 1.0);
}
double TimeTrack::time_at(double x) const { return std::clamp((x - inset) / lane().width(), 0.0, 1.0) * length_s_; }

const study::Happening* TimeTrack::mark_near(double x) const {
    const auto away = [&](const study::Happening& mark) { return std::abs(x_of(mark.time_s()) - x); };
    const auto after = std::ranges::lower_bound(marks_, time_at(x), {}, &study::Happening::time_s);
    const auto nearest =
        after != marks_.begin() && (after == marks_.end() || away(*(after - 1)) < away(*after)) ? after - 1 : after;
    return nearest != marks_.end() && away(*nearest) <= grab_pixels ? &*nearest : nullptr;
}

void TimeTrack::paint_ruler(QPainter& painter, const figure::Ink& ink) const {
    const double step_s = study::round_duration_up(length_s_ * 64 / lane().width());
    for (int tick = 0; tick * step_s <= length_s_; ++tick) {
        const double x = x_of(tick * step_s);
        painter.fillRect(QRectF(x - 0.5, lane().bottom(), 1, 4), QColor(ink.rule));
        if (x + 36 < width())
            figure::draw_text(painter, {x + 3, lane().bottom() + 1, 60, ruler_height - 2}, Qt::AlignLeft,
                              study::clock_text(tick * step_s), figure::font(10), ink.quiet_text);
    }
}

void TimeTrack::paint_events(QPainter& painter, const figure::Ink& ink) const {
    const auto bars = static_cast<std::size_t>(std::max(lane().width() / bar_width, 1.0));
    std::vector<double> counts(bars);
    const std::vector<Listed>& events = inspection_->events;
    auto counted = events.begin();
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const double end_s = length_s_ * static_cast<double>(bar + 1) / static_cast<double>(bars);
        const auto end = std::ranges::upper_bound(counted, events.end(), end_s, {}, &Listed::time_s);
        counts[bar] = static_cast<double>(end - std::exchange(counted, end));
    }
    const double per_event = (lane().height() - mark_height - 2) / std::max(std::ranges::max(counts), 1.0);
    for (std::size_t bar = 0; bar < bars; ++bar) {
        painter.fillRect(QRectF(lane().left() + static_cast<double>(bar) * lane().width() / static_cast<double>(bars),
                                lane().bottom(), bar_width - 0.6, -counts[bar] * per_event),
                         figure::faded(ink.quiet_text, 0.4));
    }
    // The more marks there are, the fainter each is, so that crowds of them still show where they are thickest.
    const std::size_t stride = 1 + marks_.size() / most_marks;
    const double opacity =
        std::clamp(lane().width() / 3 / static_cast<double>(std::min(marks_.size(), most_marks) + 1), 0.03, 0.9);
    for (std::size_t index = 0; index < marks_.size(); index += stride) {
        const study::Happening& mark = marks_[index];
        const bool note = mark.kind() == session::kind::note;
        painter.fillRect(QRectF(x_of(mark.time_s()) - 0.8, lane().top() + 2, 1.6, mark_height - 2),
                         figure::faded(ink.categories[note ? 0 : 1], note ? 1 : opacity));
    }
    const auto& kept = inspection_->sides.front().rules.time_s;
    if (!kept) return;
    for (const study::Range& range : kept->ranges())
        painter.fillRect(QRectF(QPointF(x_of(range.min), lane().top()), QPointF(x_of(range.max), lane().bottom())),
                         figure::faded(ink.marker, 0.14));
}

void TimeTrack::paint_backdrop() {
    backdrop_ = QPixmap(size() * devicePixelRatioF());
    backdrop_.setDevicePixelRatio(devicePixelRatioF());
    backdrop_.fill(Qt::transparent);
    QPainter painter(&backdrop_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().base());
    painter.drawRoundedRect(lane().adjusted(-2.5, -0.5, 2.5, 0.5), 3, 3);
    if (!inspection_) return;
    const figure::Ink& ink = figure::ink_of(inspection_->drawing->view.theme);
    paint_ruler(painter, ink);
    paint_events(painter, ink);
}

void TimeTrack::paintEvent(QPaintEvent* /*event*/) {
    if (backdrop_.size() != size() * devicePixelRatioF()) paint_backdrop();
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().link().color();
    if (marking_)
        painter.fillRect(
            QRectF(QPointF(x_of(marking_->first), lane().top()), QPointF(x_of(marking_->second), lane().bottom())),
            figure::faded(accent.rgb(), 0.25));
    if (!time_s_) return;
    const double x = x_of(*time_s_);
    painter.fillRect(QRectF(x - 1, 0, 2, lane().bottom() + 3), accent);
    painter.setPen(Qt::NoPen);
    painter.setBrush(accent);
    painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x, 6}}));
}

void TimeTrack::mousePressEvent(QMouseEvent* event) {
    const double time_s = time_at(event->position().x());
    if (event->modifiers().testFlag(Qt::ShiftModifier)) marking_ = {time_s, time_s};
    mouseMoveEvent(event);
}

void TimeTrack::mouseMoveEvent(QMouseEvent* event) {
    const double time_s = time_at(event->position().x());
    if (!marking_) return emit scrubbed(time_s);
    marking_->second = time_s;
    update();
}

void TimeTrack::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const auto marked = std::exchange(marking_, {});
    if (!marked) return;
    const auto rounded = [](double seconds) { return std::round(seconds * 10) / 10; };
    emit range_marked(
        {rounded(std::min(marked->first, marked->second)), rounded(std::max(marked->first, marked->second))});
    update();
}

void TimeTrack::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const study::Happening* mark = mark_near(event->position().x()))
        emit mark_activated(moment_of(*mark->member, mark->time_s()));
}

bool TimeTrack::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) backdrop_ = {};
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& hover = static_cast<const QHelpEvent&>(*event);
    QString text =
        tr("Drag to scrub. Shift-drag to keep only a stretch of time.\nOrange marks are deaths, blue ones are notes, "
           "and grey bars count all events.");
    if (const study::Happening* mark = mark_near(hover.pos().x())) {
        text = tr("%1  %2: %3 %4\nDouble-click to play the five seconds before")
                   .arg(to_qt(study::clock_text(mark->time_s(), true)), to_qt(mark->member->seat->name()),
                        to_qt(mark->kind()), to_qt(mark->field("cause") + mark->field("text")));
    }
    QToolTip::showText(hover.globalPos(), plain_tip(text), this);
    return true;
}

}  // namespace footfall::desktop
