// Shares a document's strips out among A4 pages.
#include <fmt/core.h>

#include <QPainter>

#include "analyzer/figure/style.hpp"
#include "analyzer/report/strips.hpp"

namespace footfall::report {
namespace {

using figure::font;

constexpr QSizeF page_size(793.7, 1122.5);
constexpr double top_margin = 52;

using Placed = std::vector<std::pair<double, Strip>>;

double least_room(const Strip& strip) { return strip.before + strip.height * (strip.shrinks ? 0.8 : 1); }

Strip fitted(Strip strip, double room) {
    if (!strip.shrinks || strip.height <= room) return strip;
    strip.paint = [paint = strip.paint, scale = room / strip.height](QPainter& painter) {
        painter.scale(scale, scale);
        paint(painter);
    };
    strip.height = room;
    return strip;
}

std::vector<Placed> paginate(std::span<const Strip> strips) {
    std::vector<Placed> pages(1);
    double y = 0;
    for (std::size_t index = 0; index < strips.size(); ++index) {
        const Strip& strip = strips[index];
        double needed = least_room(strip);
        for (std::size_t held = index;
             held + 1 < strips.size() && strips[held].holds_next && !strips[held + 1].starts_page; ++held)
            needed += least_room(strips[held + 1]);
        // What no page could hold together needn't try.
        if (needed > text_height) needed = least_room(strip);
        if (y > 0 && (strip.starts_page || y + needed > text_height)) {
            pages.emplace_back();
            y = strip.header ? pages.back().emplace_back(0, *strip.header).second.height : 0;
        }
        if (y > 0) y += strip.before;
        y += pages.back().emplace_back(y, fitted(strip, text_height - y)).second.height;
    }
    return pages;
}

}  // namespace

std::vector<figure::Artwork> to_pages(const Document& document) {
    const std::vector<Placed> placed = paginate(strips_of(document));
    std::vector<figure::Artwork> pages;
    pages.reserve(placed.size());
    for (const Placed& strips : placed) {
        const auto paint = [strips, title = document.title,
                            number = fmt::format("{} of {}", pages.size() + 1, placed.size())](QPainter& painter) {
            painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
            painter.translate((page_size.width() - text_width) / 2, top_margin);
            for (const auto& [y, strip] : strips) {
                painter.save();
                painter.translate(0, y);
                strip.paint(painter);
                painter.restore();
            }
            const QRgb quiet = figure::ink_of(study::Theme::light).quiet_text;
            const QRectF foot(0, text_height + 22, text_width, 16);
            figure::draw_text(painter, foot.adjusted(0, 0, -80, 0), Qt::AlignLeft, title, font(10), quiet);
            figure::draw_text(painter, foot, Qt::AlignRight, number, font(10), quiet);
        };
        pages.push_back({page_size, paint, document.title});
    }
    return pages;
}

}  // namespace footfall::report
