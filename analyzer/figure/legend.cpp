#include "analyzer/figure/legend.hpp"

#include <fmt/core.h>

#include <QPainter>

#include "analyzer/figure/annotation_painter.hpp"
#include "analyzer/figure/axes.hpp"
#include "analyzer/figure/comparison_painter.hpp"
#include "analyzer/figure/symbols.hpp"
#include "analyzer/maps/visits.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::figure {
namespace {

using maps::LayerKind;
using study::short_number;

constexpr double scale_width = 340;
constexpr double scale_height = 52;
constexpr double bar_room = 100;
constexpr double row_height = 17;
constexpr double sample_width = 18;
constexpr double widest_key = 200;
constexpr double least_key_room = 260;

auto hatched(Hatching kind, const Ink& ink) {
    return [kind, &ink](QPainter& painter, const QRectF& box) {
        QPainterPath region;
        region.addRect(box);
        paint_hatching(painter, region, box, kind, ink);
    };
}

auto filled(const QColor& colour, const Ink& ink) {
    return [colour, &ink](QPainter& painter, const QRectF& box) {
        painter.setPen(QPen(QColor(ink.rule), 0.8));
        painter.setBrush(colour);
        painter.drawRect(box);
    };
}

}  // namespace

std::string clipping_note(const maps::Scale& scale) {
    if (!scale.found) return {};
    if (scale.clips_low())
        return fmt::format("clipped: {} to {}", short_number(scale.found->min), short_number(scale.found->max));
    return scale.clips_high() ? "clipped: peak " + short_number(scale.found->max) : "";
}

Legend::Legend(const maps::Scene& scene, const Ink& ink) : scene_(&scene), ink_(&ink) {
    add_layer_keys();
    add_level_keys();
}

void Legend::add(std::string text, decltype(Item::paint_sample) paint_sample) {
    items_.push_back({std::move(text), std::move(paint_sample)});
}

void Legend::add_layer_keys() {
    const Ink* ink = ink_;
    const auto has_marked_cells = [](const maps::Panel& panel) {
        return std::ranges::find(panel.heat.marked, true) != panel.heat.marked.end();
    };
    if (std::ranges::any_of(scene_->panels, has_marked_cells)) {
        const bool reach = scene_->layer == LayerKind::reach;
        add(reach ? "walkable, but nobody came" : fmt::format("too few visits to tell (under {})", maps::least_visits),
            hatched(reach ? Hatching::untouched : Hatching::doubtful, *ink));
    }
    for (const maps::Key& key : scene_->keys) {
        add(key.text, [ink, &key](QPainter& painter, const QRectF& box) {
            const QRgb colour = colour_of(key.tone, *ink);
            const double y = box.center().y();
            if (key.shape == maps::Shape::path)
                return painter.fillRect(QRectF(box.left(), y - 1, box.width(), 2), QColor(colour));
            if (key.shape == maps::Shape::eye) {
                QPainterPath seen;
                seen.addRect(box);
                return paint_seen(painter, seen, *ink);
            }
            if (is_outline(key.shape)) return paint_outline(painter, key.shape, box, colour, *ink);
            QPointF from(box.left() + 2, y);
            if (key.shape == maps::Shape::dot) from = box.center();
            if (key.shape == maps::Shape::note) from = box.center() + QPointF(0, 7);
            paint_shape(painter, key.shape, from, {box.right() - 2, y}, colour, 1, *ink);
        });
    }
}

void Legend::add_level_keys() {
    const Ink* ink = ink_;
    const bool from_above = scene_->canvas.from_above();
    const auto any = [&](const auto& test) {
        return std::ranges::any_of(scene_->panels, [&](const maps::Panel& panel) { return test(*panel.sheet); });
    };
    using Sheet = const maps::Sheet&;
    if (any([](Sheet sheet) { return sheet.shades.length() > 0.25; })) {
        add(from_above ? "ground, low to high" : "open space, deep to shallow",
            [ink](QPainter& painter, const QRectF& box) {
                painter.fillRect(box, QColor(ink->high_floor));
                for (const double part : {2.0 / 3, 1.0 / 3})
                    painter.fillRect(box.adjusted(0, 0, (part - 1) * box.width(), 0), faded(ink->low_floor, 0.65));
            });
    }
    if (!from_above && any([](Sheet sheet) { return !sheet.solids.empty(); })) {
        add("ground", [ink](QPainter& painter, const QRectF& box) {
            painter.fillRect(box.adjusted(0, 4, 0, -4), QColor(ink->wall));
        });
    }
    if (any([](Sheet sheet) { return !sheet.backdrop.empty() && !sheet.patches.empty(); }))
        add("other floors", filled(ink->backdrop, *ink));
    if (any([](Sheet sheet) { return !sheet.backdrop.empty() && sheet.patches.empty(); }))
        add("where anyone went", filled(faded(ink->low_floor, 0.45), *ink));
    if (any([](Sheet sheet) { return !sheet.hazards.empty(); })) add("hazard", hatched(Hatching::hazard, *ink));
    if (any([](Sheet sheet) { return !sheet.water.empty(); })) add("water", filled(ink->water, *ink));
    std::set<std::string_view> kinds;
    for (const maps::Panel& panel : scene_->panels) {
        for (const maps::Label& marker : panel.sheet->markers) kinds.insert(marker.text);
    }
    for (const std::string_view kind : kinds) {
        if (const char* name = marker_name(kind))
            add(name, [ink, kind](QPainter& painter, const QRectF& box) {
                paint_marker(painter, kind, box.center() + QPointF(3, 0), *ink);
            });
    }
}

std::vector<QPointF> Legend::places(double width) const {
    const bool has_scale = scene_->layer != LayerKind::none;
    const bool beside = !has_scale || width - scale_width - bar_room >= least_key_room;
    const double left = has_scale && beside ? scale_width + 30 : 0;
    const double right = beside ? width - bar_room : width;
    QPointF at(left, beside ? 0 : scale_height + 2);
    std::vector<QPointF> places;
    places.reserve(items_.size());
    for (const Item& item : items_) {
        const double own = sample_width + 5 + std::min(text_width(item.text, font(11)), widest_key);
        if (at.x() > left && at.x() + own > right) at = {left, at.y() + row_height};
        places.push_back(at);
        at.rx() += own + 14;
    }
    return places;
}

double Legend::height(double width) const {
    return items_.empty() ? scale_height : std::max(scale_height, places(width).back().y() + row_height);
}

void Legend::paint(QPainter& painter, const QRectF& box, double pixels_per_metre) const {
    if (scene_->layer != LayerKind::none)
        paint_colour_scale(painter,
                           {box.left(), box.top(), std::min(scale_width, box.width() - bar_room - 10), scale_height});
    const std::vector<QPointF> corners = places(box.width());
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const QPointF at = box.topLeft() + corners[i];
        items_[i].paint_sample(painter, {at.x(), at.y() + 3, sample_width, 11});
        draw_text(painter, {at.x() + sample_width + 5, at.y(), widest_key, row_height}, Qt::AlignLeft, items_[i].text,
                  font(11), ink_->quiet_text);
    }
    paint_scale_bar(painter, {box.right() - bar_room + 10, box.top(), bar_room - 10, scale_height}, pixels_per_metre,
                    *ink_);
}

void Legend::paint_colour_scale(QPainter& painter, const QRectF& box) const {
    const maps::Scale& scale = scene_->scale;
    const double used = draw_text(painter, {box.left(), box.top(), box.width(), row_height}, Qt::AlignLeft,
                                  scene_->unit, font(12, QFont::DemiBold), ink_->text);
    draw_text(painter, {box.left() + used + 8, box.top(), box.width() - used + 20, row_height}, Qt::AlignLeft,
              scene_->method, font(11), ink_->quiet_text);
    if (!scale.found) {
        draw_text(painter, box.adjusted(0, row_height, 0, -12), Qt::AlignLeft, "None in what is picked", font(12),
                  ink_->caution);
        return;
    }
    const std::string clipping = clipping_note(scale);
    const double clipping_width = clipping.empty() ? 0 : text_width(clipping, font(11)) + 8;
    const QRectF bar(box.left(), box.top() + 21, std::max(box.width() - clipping_width, 100.0), 11);
    draw_text(painter, {bar.right() + 8, bar.top() - 3, clipping_width, row_height}, Qt::AlignLeft, clipping, font(11),
              ink_->caution);
    const ColourRamp& ramp = ramp_of(scale, *ink_);
    painter.fillRect(bar, QColor(ink_->high_floor));
    painter.setOpacity(heat_strength(scene_->keys));
    painter.drawImage(bar, QImage(reinterpret_cast<const uchar*>(ramp.data()), static_cast<int>(ramp.size()), 1,
                                  QImage::Format_ARGB32_Premultiplied));

    painter.setOpacity(1);

    const auto tick = [&](double value, Qt::Alignment alignment, const std::string& text) {
        const double x = bar.left() + bar.width() * (value - scale.shown.min) / scale.shown.length();
        painter.fillRect(QRectF(std::clamp(x - 0.5, bar.left(), bar.right() - 1), bar.bottom(), 1, 3),
                         QColor(ink_->quiet_text));
        const double left = alignment == Qt::AlignHCenter ? x - 60 : std::clamp(x, bar.left(), bar.right() - 120);
        draw_text(painter, {left, bar.bottom() + 3, 120, 16}, alignment, text, font(11), ink_->quiet_text);
    };
    tick(scale.shown.min, Qt::AlignLeft, (scale.clips_low() ? "≤ " : "") + short_number(scale.shown.min));
    tick(scale.shown.max, Qt::AlignRight, (scale.clips_high() ? "≥ " : "") + short_number(scale.shown.max));
    const double step = maps::round_step_up(scale.shown.length() * 48 / bar.width());
    const double clear = scale.shown.length() * 52 / bar.width();
    for (double index = std::ceil((scale.shown.min + 0.8 * clear) / step); index * step <= scale.shown.max - clear;
         ++index)
        tick(index * step, Qt::AlignHCenter, short_number(index * step + 0.0));
}

}  // namespace footfall::figure
