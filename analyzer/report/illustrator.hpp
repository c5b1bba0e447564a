#pragma once

#include "analyzer/compare/comparison.hpp"
#include "analyzer/report/aliases.hpp"
#include "analyzer/report/close_up.hpp"

namespace footfall::report {

/// Makes the maps of one chapter, to the width of a page. They hold all that they paint.
class Illustrator {
public:
    /// The study and the aliases must outlive it.
    Illustrator(const study::Study& study, const Aliases& aliases, std::stop_token stop)
        : study_(&study), aliases_(&aliases), stop_(std::move(stop)) {}

    /// Empty if the view doesn't suit the sessions.
    std::optional<figure::Artwork> try_to_draw(const study::View& view);

    /// A small map of the busiest floor, with no legend. The view must be one that can be drawn.
    figure::Artwork overview_of(const study::View& view, QSizeF size);

    /// `filter` picks the finding's build.
    figure::Artwork close_up_of(const findings::Finding& finding, const study::Selection& selection,
                                const study::Filter& filter, QSizeF size);

    struct Compared {
        compare::Verdict verdict;
        std::vector<compare::Number> numbers;
        figure::Artwork picture;
    };

    /// These two need a view with two sides, and throw `ViewError`.
    Compared compare(const study::View& view);
    [[nodiscard]] bool has_deaths(const study::View& view) const;

private:
    using SharedFigure = std::shared_ptr<const figure::Figure>;

    SharedFigure figure_of(const study::View& view);
    [[nodiscard]] SharedFigure finish(maps::Scene scene) const;

    const study::Study* study_;
    const Aliases* aliases_;
    std::stop_token stop_;
    maps::Atlas atlas_;
    std::vector<std::pair<study::View, SharedFigure>> figures_;
};

}  // namespace footfall::report
