#include "analyzer/desktop/drawing.hpp"

#include "analyzer/desktop/view_edits.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

/// There may be millions, so only their keys are sorted, and they are then moved where they lie.
void put_in_order(std::vector<study::Happening>& events) {
    std::vector<std::pair<double, std::size_t>> keys(events.size());
    for (std::size_t index = 0; index < keys.size(); ++index)
        keys[index] = {std::isnan(events[index].time_s()) ? study::endless : events[index].time_s(), index};
    std::ranges::sort(keys);
    for (std::size_t first = 0; first < keys.size(); ++first) {
        for (std::size_t at = first, from = 0; (from = std::exchange(keys[at].second, at)) != first && from != at;
             at = from)
            std::swap(events[at], events[from]);
    }
}

void gather_events(Inspection& inspection) {
    inspection.events = std::move(inspection.breakdowns.front().events);
    for (study::Breakdown& other : std::span(inspection.breakdowns).subspan(1))
        std::ranges::copy(std::exchange(other.events, {}), std::back_inserter(inspection.events));
    put_in_order(inspection.events);
    for (const study::Happening& event : inspection.events) {
        if (!std::isnan(event.time_s()) &&
            (event.kind() == session::kind::death || event.kind() == session::kind::note))
            inspection.marks.push_back(&event);
    }
}

}  // namespace

SharedDrawing Draughtsman::draw(const SharedStudy& study, const study::View& view, const std::stop_token& stop) {
    const auto drawing = std::make_shared<Drawing>(Drawing{.view = view, .study = study});
    try {
        if (facets_study_.lock() != study || facets_level_ != level_of(view)) {
            facets_ = study::facets_of(*study, level_of(view));
            facets_study_ = study;
            facets_level_ = level_of(view);
        }
        drawing->facets = facets_;
        maps::Scene scene;
        if (view.sides) {
            drawing->comparison =
                std::make_unique<compare::Comparison>(compare::compare_sides(*study, view, atlas_, scene, stop));
            const auto& sides = drawing->comparison->groups.sides;
            drawing->sides.assign(sides.begin(), sides.end());
        } else {
            drawing->sides = maps::select_sides(*study, view, stop);
            scene = maps::make_scene(*study, view, drawing->sides, atlas_);
        }
        drawing->figure = std::make_unique<figure::Figure>(std::move(scene), view.theme);
    } catch (const study::Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        drawing->problem = QStringLiteral("There isn't enough memory.");
    } catch (const std::exception& error) {
        drawing->problem = QString::fromUtf8(error.what());
    }
    return drawing;
}

SharedInspection Draughtsman::inspect(const SharedDrawing& drawing) {
    const auto inspection = std::make_shared<Inspection>(Inspection{.drawing = drawing, .sides = drawing->sides});
    const study::View& view = drawing->view;
    const auto kind = maps::event_kind_of(view.layer);
    for (std::size_t side = 0; side < inspection->sides.size(); ++side) {
        const maps::Stack* stack = &drawing->figure->scene().stack_of(side);
        if (view.floor > 0 || view.heights)
            inspection->sides[side].rules.place_test = [stack](const maps::Spot& spot) {
                return stack->slice_of(spot).has_value();
            };
        inspection->breakdowns.push_back(study::break_down(inspection->sides[side], {kind, view.end}));
    }
    inspection->dashboard = charts::make_dashboard(inspection->breakdowns, kind.value_or(session::kind::death));

    if (drawing->comparison) inspection->numbers = compare::compare_numbers(drawing->comparison->groups);

    gather_events(*inspection);
    return inspection;
}

Moment moment_of(const study::Member& member, double time_s) {
    return {member.source().file(),   member.entry->session->uuid, member.seat->actor->id,
            member.seat->actor->name, member.entry->start_s,       time_s,
            member.seat->name()};
}

}  // namespace footfall::desktop
