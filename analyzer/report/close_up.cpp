#include "analyzer/report/close_up.hpp"

#include <QPainter>

#include "analyzer/figure/axes.hpp"
#include "analyzer/study/tracks.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::report {
namespace {

using figure::draw_text;
using figure::faded;
using figure::font;

constexpr std::size_t most_ways = 30;
constexpr double longest_way_s = 40;

maps::Outlines ways_to(const findings::Finding& finding, const study::Selection& selection,
                       const maps::Canvas& canvas) {
    maps::Outlines ways;
    study::TrackReader reader(selection, {.motion = true});
    const std::size_t stride = 1 + finding.moments.size() / (most_ways + 1);
    for (std::size_t index = 0; index < finding.moments.size(); index += stride) {
        const findings::Incident& moment = finding.moments[index];
        if (std::isnan(moment.t)) continue;
        study::Member member = *moment.member;
        member.track_times = study::Spans({{moment.t - std::min(moment.lead_s, longest_way_s), moment.t}});
        maps::Polyline way;
        bool broken = false;
        reader.read(member, [&](const study::Stretch& stretch) {
            for (std::size_t k = 0; k < stretch.count; ++k) {
                if (stretch.kept[k] == 0) continue;
                // Only the life that led to the moment.
                if (std::exchange(broken, !stretch.joined(k)) && stretch.t[k] < moment.t - 0.1) way.clear();
                if (!broken || !way.empty()) way.push_back(canvas.flatten(stretch.spot(k)));
            }
        });
        if (way.size() > 1) ways.push_back(std::move(way));
    }
    return ways;
}

struct CloseUp {
    std::shared_ptr<const figure::Figure> figure;
    maps::Spot spot;
    double radius_m = 0;
    maps::Outlines ways;
    QSizeF size;

    void paint_foot(QPainter& painter, const figure::MapFrame& map, const maps::Panel& panel) const {
        const figure::Ink& ink = figure->ink();
        const QRectF row(0, size.height() - 16, size.width(), 15);
        const double metres = maps::round_step_up(20 / map.pixels_per_metre());
        const double bar = metres * map.pixels_per_metre();
        painter.fillRect(QRectF(row.right() - bar, row.center().y() - 0.6, bar, 1.2), QColor(ink.text));
        const double used = bar + 5 +
                            draw_text(painter, row.adjusted(0, 0, -bar - 5, 0), Qt::AlignRight,
                                      study::short_number(metres) + " m", font(10), ink.quiet_text);
        std::string key = ways.empty() ? "Colour: time spent" : "The ways that led to it, ending in dots";
        if (panel.heading.starts_with("Floor")) key = panel.heading + maps::between_facts + key;
        draw_text(painter, row.adjusted(0, 0, -used - 6, 0), Qt::AlignLeft, key, font(10), ink.quiet_text);
    }

    void operator()(QPainter& painter) const {
        const maps::Scene& scene = figure->scene();
        const figure::Ink& ink = figure->ink();
        const figure::MapFrame map(QRectF({}, size).adjusted(0.5, 0.5, -0.5, -19),
                                   frame_around(spot, radius_m, scene.canvas), scene.canvas);
        const std::size_t panel = scene.panel_of(0, spot).value_or(0);
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        figure->paint_map(painter, panel, map);
        figure::paint_axes(painter, map, ink, false, false);
        paint_foot(painter, map, scene.panels[panel]);
        painter.setClipRect(map.box(), Qt::IntersectClip);
        for (const maps::Polyline& way : ways) {
            QPolygonF line;
            for (const maps::Spot& point : way) line << map.on_page(point);
            painter.setPen(QPen(faded(ink.categories[1], 0.55), 1.1));
            painter.drawPolyline(line);
            painter.setPen(QPen(QColor(ink.paper), 0.6));
            painter.setBrush(QColor(ink.categories[1]));
            painter.drawEllipse(line.back(), 2.4, 2.4);
        }
        const double ring = std::max(std::min(radius_m * map.pixels_per_metre(), 0.45 * map.box().height()), 9.0);
        painter.setPen(QPen(QColor(ink.text), 1.4, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(map.on_page(scene.canvas.flatten(spot)), ring, ring);
        painter.restore();
    }
};

}  // namespace

maps::Rect frame_around(const maps::Spot& spot, double radius_m, const maps::Canvas& canvas) {
    maps::Rect frame;
    frame.include(canvas.flatten(spot));
    return frame.grown(radius_m + 4);
}

figure::Artwork close_up(const std::shared_ptr<const figure::Figure>& figure, const findings::Finding& finding,
                         const study::Selection& selection, QSizeF size) {
    return {size,
            CloseUp{figure, finding.spot, finding.radius_m, ways_to(finding, selection, figure->scene().canvas), size},
            findings::title_of(finding.kind) + " " + finding.place.phrase};
}

}  // namespace footfall::report
