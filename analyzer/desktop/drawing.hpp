#pragma once

#include <QString>
#include <memory>

#include "analyzer/charts/dashboard.hpp"
#include "analyzer/compare/comparison.hpp"
#include "analyzer/figure/figure.hpp"
#include "analyzer/study/facets.hpp"

/// What the worker makes of a view. These are plain values, which keep alive the study that they point into.
namespace footfall::desktop {

using SharedStudy = std::shared_ptr<const study::Study>;

struct Drawing {
    study::View view;
    SharedStudy study;
    study::Facets facets;
    std::vector<study::Selection> sides;
    std::unique_ptr<const compare::Comparison> comparison;  ///< If the view has two sides.
    std::unique_ptr<const figure::Figure> figure;           ///< Null if there is a problem.
    QString problem;
};

/// An event in a list that may hold millions.
struct Listed {
    double time_s = 0;  ///< Into its session, or `endless` if it has no time.
    const session::Event* event = nullptr;
    const study::Member* member = nullptr;

    [[nodiscard]] const std::string& kind() const { return member->catalog().names[event->kind]; }
};

/// The numbers behind a drawing, for the floors that it shows. They follow it, as they take longer.
struct Inspection {
    std::shared_ptr<const Drawing> drawing;
    std::vector<study::Selection> sides;
    study::EventQuery drawn;
    std::vector<study::Breakdown> breakdowns;  ///< One for each side.
    std::vector<Listed> events;                ///< In the order of their times.
    std::vector<study::Happening> marks;       ///< The deaths and notes among those that have times.
    charts::Dashboard dashboard;
    std::vector<compare::Number> numbers;  ///< Of a comparison.

    /// One of the events, at the end that is drawn.
    [[nodiscard]] study::Happening happening(std::size_t index) const;
};

using SharedDrawing = std::shared_ptr<const Drawing>;
using SharedInspection = std::shared_ptr<const Inspection>;

/// Works out drawings, and remembers what they share. For one thread at a time. Both calls may throw `Cancelled`.
class Draughtsman {
public:
    SharedDrawing draw(const SharedStudy& study, const study::View& view, const std::stop_token& stop);

    /// The drawing must have a figure.
    static SharedInspection inspect(const SharedDrawing& drawing);

private:
    maps::Atlas atlas_;
    std::weak_ptr<const study::Study> facets_study_;
    std::string facets_level_;
    study::Facets facets_;
};

/// A moment that can be played, or watched in the game.
struct Moment {
    std::filesystem::path file;
    std::string session_uuid;
    session::ActorId actor = 0;
    std::string actor_name;
    double start_s = 0;  ///< The game's clock when the session began.
    double time_s = 0;   ///< Into the session.
    std::string tester;
    double lead_s = 5;  ///< How much before it to play.
};

Moment moment_of(const study::Member& member, double time_s);

}  // namespace footfall::desktop
