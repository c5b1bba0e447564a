#pragma once

#include "analyzer/figure/legend.hpp"

namespace footfall::figure {

/// Where everything lies on a page.
struct Page {
    QSizeF size;
    std::vector<QRectF> side_headings;
    std::vector<MapFrame> maps;  ///< One for each panel.
    std::size_t columns = 1;     ///< Of each side's panels.
    QRectF legend;
};

/// A scene that can paint itself, with its title and legend, on a window or into a file. Any threads may share one.
class Figure {
public:
    explicit Figure(maps::Scene scene, study::Theme theme = study::Theme::light);
    Figure(const Figure&) = delete;
    Figure& operator=(const Figure&) = delete;

    [[nodiscard]] const maps::Scene& scene() const { return scene_; }
    [[nodiscard]] const Ink& ink() const { return *ink_; }

    /// The part of the canvas that a view's window shows: with none, all that there is.
    [[nodiscard]] maps::Rect region_of(const std::optional<maps::Rect>& window) const;

    /// A page that the figure fills well, in logical pixels.
    [[nodiscard]] QSizeF natural_size(const maps::Rect& region) const;
    [[nodiscard]] QSizeF natural_size() const { return natural_size(scene_.region); }

    /// As wide as `most`, and no taller than the figure needs at that width.
    [[nodiscard]] QSizeF size_within(QSizeF most, const maps::Rect& region) const;

    /// Text and lines keep their size on any page, and the maps take the rest. Each shows at least `region`.
    [[nodiscard]] Page lay_out(QSizeF size, const maps::Rect& region) const;
    [[nodiscard]] Page lay_out(QSizeF size) const { return lay_out(size, scene_.region); }

    /// Scale the painter for a larger picture.
    void paint(QPainter& painter, const Page& page) const;

    /// The two halves of `paint`, on paper that is already there. A map is slow, and its surround is quick.
    void paint_map(QPainter& painter, std::size_t panel, const MapFrame& map) const;
    void paint_surround(QPainter& painter, const Page& page) const;

    /// The first panel's heat, and nothing else.
    void paint_heat(QPainter& painter, const MapFrame& map) const;

private:
    /// How many sides lie across the page, and how many of each side's panels.
    struct Arrangement {
        std::size_t sides_across = 1;
        std::size_t columns = 1;
    };

    [[nodiscard]] std::vector<Arrangement> arrangements() const;
    /// How many maps lie across the page and down it.
    [[nodiscard]] QSizeF counts(Arrangement arrangement) const;
    /// What a page needs besides its maps and its legend.
    [[nodiscard]] QSizeF surround(Arrangement arrangement) const;
    [[nodiscard]] double heading_height() const;
    [[nodiscard]] double side_heading_height() const;
    [[nodiscard]] double panel_heading_height() const;

    maps::Scene scene_;
    const Ink* ink_;

    Legend legend_;
    std::vector<MapImages> images_;
};

}  // namespace footfall::figure
