#include "analyzer/figure/figure.hpp"

#include <QPainter>

#include "analyzer/figure/axes.hpp"
#include "analyzer/figure/comparison_painter.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::figure {
namespace {

constexpr double margin = 16;
constexpr double title_height = 29;
constexpr double line_height = 18;
constexpr double gap = 10;
constexpr double least_text_width = 600;

double as_double(std::size_t count) { return static_cast<double>(count); }

}  // namespace

Figure::Figure(maps::Scene scene, study::Theme theme)
    : scene_(std::move(scene)), ink_(&ink_of(theme)), legend_(scene_, *ink_) {
    images_.reserve(scene_.panels.size() + scene_.swiped.size());
    for (const maps::Panel& panel : scene_.panels) images_.push_back(make_images(scene_, panel, *ink_));
    for (const maps::Panel& panel : scene_.swiped) images_.push_back(make_images(scene_, panel, *ink_));
}

maps::Rect Figure::region_of(const std::optional<maps::Rect>& window) const {
    return window ? window->scaled(scene_.canvas.frame.metres_per_unit) : scene_.region;
}

double Figure::heading_height() const {
    return title_height + as_double(scene_.remarks.size()) * line_height + (scene_.remarks.empty() ? 0 : gap);
}

double Figure::side_heading_height() const {
    const bool cautions =
        std::ranges::any_of(scene_.sides, [](const maps::Side& side) { return !side.cautions.empty(); });
    return (cautions ? 3 : 2) * line_height + 7;
}

double Figure::panel_heading_height() const { return scene_.panels.front().heading.empty() ? 0 : line_height + 3; }

std::vector<Figure::Arrangement> Figure::arrangements() const {
    std::vector<Arrangement> all;
    for (std::size_t across = scene_.sides.size(); across > 0; --across) {
        for (std::size_t columns = scene_.panels.size() / scene_.sides.size(); columns > 0; --columns) {
            // A last row that is mostly empty looks like a mistake.
            const std::size_t in_last_row = (scene_.panels.size() / scene_.sides.size() - 1) % columns + 1;
            if (2 * in_last_row >= columns) all.push_back({across, columns});
        }
    }
    return all;
}

QSizeF Figure::counts(Arrangement arrangement) const {
    const double rows =
        std::ceil(as_double(scene_.panels.size() / scene_.sides.size()) / as_double(arrangement.columns));
    return {as_double(arrangement.sides_across * arrangement.columns),
            rows * as_double(scene_.sides.size() / arrangement.sides_across)};
}

QSizeF Figure::surround(Arrangement arrangement) const {
    const QSizeF maps = counts(arrangement);
    const double sides_down = as_double(scene_.sides.size() / arrangement.sides_across);
    return {2 * margin + as_double(arrangement.sides_across) * axis_width + (maps.width() - 1) * gap,
            2 * margin + heading_height() + sides_down * (side_heading_height() + axis_height) +
                maps.height() * (panel_heading_height() + gap) - gap / 2};
}

QSizeF Figure::natural_size(const maps::Rect& region) const {
    const QSizeF room = scene_.panels.size() == 1 ? QSizeF(900, 720) : QSizeF(1240, 860);
    QSizeF best_map;
    QSizeF page;
    for (const Arrangement& arrangement : arrangements()) {
        const QSizeF maps = counts(arrangement);
        const QSizeF map = QSizeF(region.width(), region.depth())
                               .scaled(room.width() / maps.width(), room.height() / maps.height(), Qt::KeepAspectRatio);
        if (map.width() <= 1.05 * best_map.width()) continue;
        best_map = map;
        const double least_width = arrangement.sides_across == 1 ? least_text_width : 1.3 * least_text_width;
        page = surround(arrangement) +
               QSizeF(std::max(map.width() * maps.width(), least_width), std::max(map.height(), 40.0) * maps.height());
    }
    return page + QSizeF(0, legend_.height(page.width() - 2 * margin - axis_width));
}

QSizeF Figure::size_within(QSizeF most, const maps::Rect& region) const {
    const Page page = lay_out(most, region);
    const MapFrame& map = page.maps.front();
    std::set<double> rows;
    for (const MapFrame& each : page.maps) rows.insert(each.box().top());
    const double spare = map.box().height() - std::max(region.depth() * map.pixels_per_metre(), 40.0);
    return {most.width(), most.height() - std::floor(spare) * as_double(rows.size())};
}

Page Figure::lay_out(QSizeF size, const maps::Rect& region) const {
    const double text_width = size.width() - 2 * margin - axis_width;
    const double legend_height = legend_.height(text_width);
    Arrangement best;
    QSizeF map;
    double best_scale = 0;
    for (const Arrangement& arrangement : arrangements()) {
        const QSizeF left = size - surround(arrangement) - QSizeF(0, legend_height);
        const QSizeF maps = counts(arrangement);
        const QSizeF room = QSizeF(left.width() / maps.width(), left.height() / maps.height()).expandedTo({10, 10});
        // The whole level decides, so that panels don't jump about in a zoom.
        const double scale = std::min(room.width() / scene_.region.width(), room.height() / scene_.region.depth());
        if (scale <= 1.04 * best_scale) continue;
        best_scale = scale;
        best = arrangement;
        map = {std::floor(room.width()), std::floor(room.height())};
    }

    Page page{.size = size,
              .columns = best.columns,
              .legend = {margin + axis_width, size.height() - margin - legend_height, text_width, legend_height}};
    const QSizeF pitch = map + QSizeF(gap, gap + panel_heading_height());
    const double rows = counts(best).height() / as_double(scene_.sides.size() / best.sides_across);
    for (std::size_t side = 0; side < scene_.sides.size(); ++side) {
        const double width = as_double(best.columns) * pitch.width();
        page.side_headings.emplace_back(
            margin + axis_width + as_double(side % best.sides_across) * (width + axis_width),
            margin + heading_height() +
                as_double(side / best.sides_across) * (side_heading_height() + rows * pitch.height() + axis_height),
            width - gap, side_heading_height());
    }
    for (const maps::Panel& panel : scene_.panels) {
        const QPointF offset(as_double(panel.slice % best.columns) * pitch.width(),
                             as_double(panel.slice / best.columns) * pitch.height() + panel_heading_height());
        page.maps.emplace_back(QRectF(page.side_headings[panel.side].bottomLeft() + offset, map), region,
                               scene_.canvas);
    }
    return page;
}

void Figure::paint(QPainter& painter, const Page& page) const {
    painter.fillRect(QRectF({}, page.size), QColor(ink_->paper));
    for (std::size_t panel = 0; panel < page.maps.size(); ++panel) paint_map(painter, panel, page.maps[panel]);
    paint_surround(painter, page);
}

void Figure::paint_map(QPainter& painter, std::size_t panel, const MapFrame& map) const {
    figure::paint_map(painter, map, scene_, scene_.panels[panel], images_[panel], *ink_);
    if (!scene_.swiped.empty())
        paint_swipe(painter, map, scene_, scene_.swiped[panel], images_[scene_.panels.size() + panel], *ink_);
}

void Figure::paint_heat(QPainter& painter, const MapFrame& map) const {
    paint_cells(painter, map, scene_.panels.front().heat.lattice, images_.front().heat, scene_.grid.radius_m > 0);
}

void Figure::paint_surround(QPainter& painter, const Page& page) const {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    draw_text(painter, {page.legend.left(), margin - 3, page.legend.width(), title_height}, Qt::AlignLeft, scene_.title,
              font(21, QFont::DemiBold), ink_->text);
    for (std::size_t index = 0; index < scene_.remarks.size(); ++index) {
        draw_text(painter,
                  {page.legend.left(), margin + title_height + as_double(index) * line_height, page.legend.width(),
                   line_height},
                  Qt::AlignLeft, scene_.remarks[index], font(13), ink_->text);
    }
    for (std::size_t index = 0; index < scene_.sides.size(); ++index) {
        const maps::Side& side = scene_.sides[index];
        const QRectF line(page.side_headings[index].topLeft(), QSizeF(page.side_headings[index].width(), line_height));
        const std::string letter = index == 0 ? "A:  " : "B:  ";
        draw_text(painter, line, Qt::AlignLeft, scene_.sides.size() > 1 ? letter + side.heading : side.heading,
                  font(13, QFont::Medium), ink_->text);
        draw_text(painter, line.translated(0, line_height), Qt::AlignLeft, side.caption, font(13), ink_->quiet_text);
        draw_text(painter, line.translated(0, 2 * line_height), Qt::AlignLeft, study::listed(side.cautions), font(12),
                  ink_->caution);
    }
    const std::size_t slices = scene_.panels.size() / scene_.sides.size();
    for (std::size_t index = 0; index < scene_.panels.size(); ++index) {
        const maps::Panel& panel = scene_.panels[index];
        const QRectF& box = page.maps[index].box();
        const QRectF line(box.left(), box.top() - panel_heading_height(), box.width(), line_height);
        const double used =
            draw_text(painter, line, Qt::AlignLeft, panel.heading, font(12, QFont::DemiBold), ink_->text);
        draw_text(painter, line.adjusted(used + 8, 0, 0, 0), Qt::AlignLeft, panel.caption, font(12), ink_->quiet_text);
        paint_axes(painter, page.maps[index], *ink_, panel.slice % page.columns == 0,
                   panel.slice + page.columns >= slices);
    }
    legend_.paint(painter, page.legend, page.maps.front().pixels_per_metre());
    painter.restore();
}

}  // namespace footfall::figure
