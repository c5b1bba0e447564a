#include "analyzer/report/illustrator.hpp"

#include <QPainter>

#include "analyzer/figure/axes.hpp"
#include "analyzer/report/document.hpp"
#include "analyzer/study/events.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::report {
namespace {

/// A figure's own title must stay under the page's headings.
constexpr double shrink = 0.74;

/// Two floors go side by side, so that two pictures share a page.
double most_height(const maps::Scene& scene) {
    if (scene.sides.size() > 1) return 820;
    return scene.panels.size() > 2 ? 720 : 470;
}

figure::Artwork across_the_page(const std::shared_ptr<const figure::Figure>& figure, const study::View& view) {
    const maps::Rect region = figure->region_of(view.window);
    const QSizeF room(text_width / shrink, most_height(figure->scene()) / shrink);
    const figure::Page page = figure->lay_out(figure->size_within(room, region), region);
    const auto paint = [figure, page](QPainter& painter) {
        painter.scale(shrink, shrink);
        figure->paint(painter, page);
    };
    return {page.size * shrink, paint, figure->scene().title};
}

/// A note with no text does. The key names the category too, so an alias in its place would give a name away.
bool shows_its_category(const maps::Mark& note, const maps::Scene& scene) {
    return std::ranges::any_of(scene.keys, [&](const maps::Key& key) {
        return key.shape == note.shape && key.tone == note.tone &&
               (key.text == note.text || key.text == "note: " + note.text);
    });
}

}  // namespace

Illustrator::SharedFigure Illustrator::finish(maps::Scene scene) const {
    for (std::vector<maps::Panel>* panels : {&scene.panels, &scene.swiped}) {
        for (maps::Panel& panel : *panels) {
            for (maps::Mark& mark : panel.marks) {
                if (mark.shape == maps::Shape::note && !shows_its_category(mark, scene))
                    mark.text = aliases_->hide(mark.text);
            }
        }
    }
    return std::make_shared<figure::Figure>(std::move(scene));
}

Illustrator::SharedFigure Illustrator::figure_of(const study::View& view) {
    const auto known = std::ranges::find(figures_, view, &decltype(figures_)::value_type::first);
    if (known != figures_.end()) return known->second;
    maps::Scene scene;
    if (view.sides)
        static_cast<void>(compare::compare_sides(*study_, view, atlas_, scene, stop_));
    else
        scene = maps::make_scene(*study_, view, maps::select_sides(*study_, view, stop_), atlas_);
    return figures_.emplace_back(view, finish(std::move(scene))).second;
}

std::optional<figure::Artwork> Illustrator::try_to_draw(const study::View& view) {
    try {
        return across_the_page(figure_of(view), view);
    } catch (const study::ViewError&) {
        return {};
    }
}

figure::Artwork Illustrator::overview_of(const study::View& view, QSizeF size) {
    // Drawn large and shrunk, so that its labels don't hide the level.
    constexpr double scale = 0.6;
    const SharedFigure figure = figure_of(view);
    const std::vector<maps::Panel>& panels = figure->scene().panels;
    const auto busiest =
        std::ranges::max_element(panels, {}, [](const maps::Panel& panel) { return panel.heat.total; });
    const std::string title = figure->scene().title + (panels.size() > 1 ? maps::between_facts + busiest->heading : "");
    const auto paint = [figure, size, title,
                        panel = static_cast<std::size_t>(busiest - panels.begin())](QPainter& painter) {
        const figure::MapFrame map(QRectF({}, size / scale).adjusted(1, 20 / scale, -1, -1), figure->scene().region,
                                   figure->scene().canvas);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        figure::draw_text(painter, {0, 0, size.width(), 17}, Qt::AlignLeft, title, figure::font(11, QFont::DemiBold),
                          figure->ink().text);
        painter.scale(scale, scale);
        figure->paint_map(painter, panel, map);
        figure::paint_axes(painter, map, figure->ink(), false, false);
    };
    return {size, paint, title};
}

figure::Artwork Illustrator::close_up_of(const findings::Finding& finding, const study::Selection& selection,
                                         const study::Filter& filter, QSizeF size) {
    const study::View plan{.where = filter, .layer = study::layer::none};
    // With no moments to draw, it shows where people went instead.
    constexpr double own_floor_m = 2;
    const double unit_m = selection.frame().metres_per_unit;
    const study::View heat{.where = filter,
                           .heights = study::Range{(finding.spot.height - own_floor_m) / unit_m,
                                                   (finding.spot.height + own_floor_m) / unit_m}};
    return close_up(figure_of(finding.moments.empty() && try_to_draw(heat) ? heat : plan), finding, selection, size);
}

bool Illustrator::has_deaths(const study::View& view) const {
    return std::ranges::any_of(maps::select_sides(*study_, view, stop_), [](const study::Selection& side) {
        bool any = false;
        study::for_each_logged_event(side, session::kind::death, [&](const auto&, std::size_t) { any = true; });
        return any;
    });
}

Illustrator::Compared Illustrator::compare(const study::View& view) {
    maps::Scene scene;
    compare::Comparison comparison = compare::compare_sides(*study_, view, atlas_, scene, stop_);
    // The page says them in full.
    scene.remarks.clear();
    return {std::move(comparison.verdict), compare::compare_numbers(comparison.groups),
            across_the_page(finish(std::move(scene)), view)};
}

}  // namespace footfall::report
