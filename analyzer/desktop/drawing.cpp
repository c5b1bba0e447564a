#include "analyzer/desktop/drawing.hpp"

#include "analyzer/desktop/view_edits.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

/// Room that is never written to costs nothing, and growing would hold two copies.
void make_room_for_events(Inspection& inspection) {
    std::size_t most = 0;
    for (const study::Selection& side : inspection.sides) {
        for (const study::Selection::Part& part : side.parts) most += part.source->kept_events();
    }
    inspection.events.reserve(most);
}

void add_event(Inspection& inspection, const study::Happening& event) {
    const bool timed = !std::isnan(event.time_s());
    inspection.events.push_back({timed ? event.time_s() : study::endless, event.event, event.member});
    const std::string_view kind = event.kind();
    if (timed && (kind == session::kind::death || kind == session::kind::note)) inspection.marks.push_back(event);
}

/// Events at one time stay in the order of their sessions, and then as they were logged.
void put_in_order(Inspection& inspection) {
    std::ranges::sort(inspection.events, [](const Listed& a, const Listed& b) {
        if (a.time_s != b.time_s) return a.time_s < b.time_s;
        return std::pair(a.member->entry, a.event) < std::pair(b.member->entry, b.event);
    });
    std::ranges::stable_sort(inspection.marks, {}, &study::Happening::time_s);
}

}  // namespace

study::Happening Inspection::happening(std::size_t index) const {
    study::Happening event{events[index].event, events[index].member};
    event.spot = event.place(event.kind() == drawn.kind ? drawn.end : study::End::actor).value_or(study::Spot());
    return event;
}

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
    inspection->drawn = {maps::event_kind_of(view.layer), view.end};
    make_room_for_events(*inspection);
    for (std::size_t side = 0; side < inspection->sides.size(); ++side) {
        const maps::Stack* stack = &drawing->figure->scene().stack_of(side);
        if (view.floor > 0 || view.heights)
            inspection->sides[side].rules.place_test = [stack](const maps::Spot& spot) {
                return stack->slice_of(spot).has_value();
            };
        inspection->breakdowns.push_back(
            study::break_down(inspection->sides[side], inspection->drawn,
                              [&](const study::Happening& event) { add_event(*inspection, event); }));
    }
    inspection->dashboard =
        charts::make_dashboard(inspection->breakdowns, inspection->drawn.kind.value_or(session::kind::death));
    if (drawing->comparison) inspection->numbers = compare::compare_numbers(drawing->comparison->groups);
    put_in_order(*inspection);
    return inspection;
}

Moment moment_of(const study::Member& member, double time_s) {
    return {member.source().file(),   member.entry->session->uuid, member.seat->actor->id,
            member.seat->actor->name, member.entry->start_s,       time_s,
            member.seat->name()};
}

}  // namespace footfall::desktop
