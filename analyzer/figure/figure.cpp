#include "analyzer/figure/figure.hpp"

#include "analyzer/figure/axes.hpp"
#include "analyzer/figure/legend.hpp"
#include "analyzer/figure/style.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::figure {
namespace {

constexpr double margin = 22;
constexpr double title_height = 34;
constexpr double line_height = 19;
constexpr double panel_gap = 14;
constexpr double least_text_width = 540;

}  // namespace

Figure::Figure(maps::Scene scene) : scene_(std::move(scene)) {
    for (const maps::Panel& panel : scene_.panels) images_.push_back(make_images(panel, scene_.scale_top));
}

double Figure::heading_height() const {
    const bool cautions =
        std::ranges::any_of(scene_.panels, [](const maps::Panel& panel) { return !panel.cautions.empty(); });
    return (cautions ? 3 : 2) * line_height + 10;
}

QSizeF Figure::surround(QSize arrangement) const {
    return {2 * margin + arrangement.width() * (axis_width + panel_gap),
            2 * margin + title_height + arrangement.height() * (heading_height() + axis_height + panel_gap) +
                legend_height};
}

QSizeF Figure::natural_size() const {
    const auto count = static_cast<int>(scene_.panels.size());
    const QSizeF shape(scene_.region.width(), scene_.region.depth());
    const QSize arrangement = shape.width() > 2.2 * shape.height() ? QSize(1, count) : QSize(count, 1);
    const QSizeF map = shape.scaled(arrangement.width() == 1 ? 900 : 620, 720, Qt::KeepAspectRatio);
    const double least_width = arrangement.width() == 1 ? least_text_width : 0.6 * least_text_width;
    return surround(arrangement) +
           QSizeF(arrangement.width() * std::max(map.width(), least_width), arrangement.height() * map.height());
}

std::vector<MapFrame> Figure::maps_on(QSizeF page) const {
    const auto count = static_cast<int>(scene_.panels.size());
    const auto room_in = [&](QSize arrangement) {
        const QSizeF left = page - surround(arrangement);
        return QSizeF(left.width() / arrangement.width(), left.height() / arrangement.height()).expandedTo({10, 10});
    };
    const auto map_in = [&](QSize arrangement) {
        return QSizeF(scene_.region.width(), scene_.region.depth()).scaled(room_in(arrangement), Qt::KeepAspectRatio);
    };
    // Side by side, unless one above the other makes the maps much larger.
    const bool stacked = map_in({1, count}).width() > 1.25 * map_in({count, 1}).width();
    const QSize arrangement = stacked ? QSize(1, count) : QSize(count, 1);
    const QSizeF map = map_in(arrangement);
    const double least_width = arrangement.width() == 1 ? least_text_width : 0.6 * least_text_width;
    const double column = std::min(std::max(map.width(), least_width), room_in(arrangement).width());
    const QSizeF spare =
        page - surround(arrangement) - QSizeF(arrangement.width() * column, arrangement.height() * map.height());

    QPointF corner(spare.width() / 2 + margin + axis_width,
                   std::max(spare.height(), 0.0) / 2 + margin + title_height + heading_height());
    std::vector<MapFrame> frames;
    for (int side = 0; side < count; ++side) {
        frames.emplace_back(QRectF(corner, map), scene_.region, scene_.frame);
        corner += stacked ? QPointF(0, map.height() + axis_height + panel_gap + heading_height())
                          : QPointF(column + panel_gap + axis_width, 0);
    }
    return frames;
}

void Figure::paint(QPainter& painter, QSizeF page) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(QRectF({}, page), QColor(ink::paper));
    const std::vector<MapFrame> frames = maps_on(page);
    const double left = frames.front().box().left();
    // The layout is centred, so the text's right edge mirrors its left one.
    const double right = page.width() - (left - axis_width) - panel_gap;
    const double title_top = frames.front().box().top() - heading_height() - title_height;
    draw_text(painter, {left, title_top, right - left, title_height - 6}, Qt::AlignLeft, scene_.title,
              font(22, QFont::DemiBold), ink::text);

    for (std::size_t side = 0; side < frames.size(); ++side) {
        const QRectF& box = frames[side].box();
        const bool next_is_beside = side + 1 < frames.size() && frames[side + 1].box().left() > left;
        const double heading_right = next_is_beside ? frames[side + 1].box().left() - panel_gap : right;
        paint_heading(painter, {box.left(), box.top() - heading_height(), heading_right - box.left(), line_height},
                      side);
        paint_axes(painter, frames[side]);
        paint_map(painter, frames[side], scene_.panels[side], images_[side], scene_.radius_m > 0);
    }
    const double legend_top = frames.back().box().bottom() + axis_height + panel_gap;
    paint_legend(painter, {left, legend_top, right - left, legend_height}, scene_, images_,
                 frames.front().pixels_per_metre());
    painter.restore();
}

void Figure::paint_heading(QPainter& painter, const QRectF& box, std::size_t side) const {
    const maps::Panel& panel = scene_.panels[side];
    const std::string letter = side == 0 ? "A:  " : "B:  ";
    draw_text(painter, box, Qt::AlignLeft, scene_.panels.size() > 1 ? letter + panel.heading : panel.heading,
              font(13, QFont::DemiBold), ink::text);
    draw_text(painter, box.translated(0, line_height), Qt::AlignLeft, panel.caption, font(13), ink::quiet_text);
    draw_text(painter, box.translated(0, 2 * line_height), Qt::AlignLeft, study::listed(panel.cautions), font(12),
              ink::caution);
}

}  // namespace footfall::figure
