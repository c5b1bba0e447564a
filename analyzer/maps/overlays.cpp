#include "analyzer/maps/overlays.hpp"

#include <fmt/core.h>

#include "analyzer/maps/layer.hpp"
#include "analyzer/maps/track_overlays.hpp"
#include "analyzer/study/events.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::maps {
namespace {

using study::End;
using study::Happening;
using study::Overlay;
namespace kind = session::kind;

constexpr std::size_t most_marks = 3000;

/// Makes marks of events.
class Marker {
public:
    Marker(Overlays& overlays, const study::Selection& selection, const Stack& stack)
        : overlays_(&overlays), selection_(&selection), stack_(&stack) {}

    /// `category_of` colours the marks, and may give nothing. `noun` is what the legend calls one of them.
    void add(Shape shape, study::EventQuery query, const std::string& noun,
             const std::function<std::string(const Happening&)>& category_of) {
        query.lenient = true;
        std::vector<Found> found;
        study::for_each_event(*selection_, query, [&](const Happening& event) {
            const auto slice = stack_->slice_of(event.spot);
            const auto other = event.place(query.end == End::actor ? End::other : End::actor);
            const bool has_two_ends = shape == Shape::arc || shape == Shape::kill;
            if (!slice || (has_two_ends && !other)) return;
            Mark mark{.shape = shape, .points = {stack_->canvas.flatten(event.spot)}};
            if (has_two_ends && other) mark.points.push_back(stack_->canvas.flatten(*other));
            if (shape == Shape::note)
                mark.text = event.field("text").empty() ? event.field("category") : event.field("text");
            found.push_back({*slice, category_of(event), std::move(mark)});
        });
        place(std::move(found), shape, noun);
    }

private:
    struct Found {
        std::size_t slice = 0;
        std::string category;
        Mark mark;
    };

    /// The commonest categories get the colours.
    static std::vector<std::string> categories_of(const std::vector<Found>& found) {
        std::map<std::string, std::size_t> counts;
        for (const Found& one : found) ++counts[one.category];
        counts.erase("");
        std::vector<std::string> names;
        names.reserve(counts.size());
        for (const auto& [name, count] : counts) names.push_back(name);
        std::ranges::stable_sort(names, std::greater{}, [&](const std::string& name) { return counts[name]; });
        // The first two are blue and orange, which should say made and missed on every picture.
        for (const char* first : {"fell", "landed"})
            std::ranges::stable_partition(names, [&](const std::string& name) { return name == first; });
        names.resize(std::min(names.size(), Tone::categories));
        return names;
    }

    void place(std::vector<Found> found, Shape shape, const std::string& noun) {
        const std::vector<std::string> names = categories_of(found);
        const std::size_t stride = 1 + found.size() / (most_marks + 1);
        bool any_plain = false;
        for (std::size_t i = 0; i < found.size(); i += stride) {
            const auto name = std::ranges::find(names, found[i].category);
            any_plain = any_plain || name == names.end();
            if (name != names.end())
                found[i].mark.tone = {Tone::Palette::categories, static_cast<std::size_t>(name - names.begin())};
            overlays_->slices[found[i].slice].push_back(std::move(found[i].mark));
        }
        for (std::size_t i = 0; i < names.size(); ++i)
            overlays_->keys.push_back(
                {shape, {Tone::Palette::categories, i}, i == 0 ? noun + ": " + names[i] : names[i]});
        if (any_plain) overlays_->keys.push_back({shape, {}, names.empty() ? noun : "other"});
        if (found.empty()) overlays_->cautions.push_back(fmt::format("no {} marks to draw", noun));
        if (stride > 1) overlays_->cautions.push_back(fmt::format("{}: 1 in {} is drawn", noun, stride));
    }

    Overlays* overlays_;
    const study::Selection* selection_;
    const Stack* stack_;
};

}  // namespace

Overlays make_overlays(const study::Selection& selection, const study::View& view, const Stack& stack,
                       const Rect& region) {
    Overlays overlays{.slices = std::vector<std::vector<Mark>>(stack.slices.size())};
    Marker marker(overlays, selection, stack);
    const auto field = [](const char* name) { return [name](const Happening& event) { return event.field(name); }; };
    const auto counted_kind = event_kind_of(view.layer);
    for (const Overlay overlay : view.overlays) {
        switch (overlay) {
            case Overlay::paths: add_paths(overlays, selection, view.path_colour, stack, region); break;
            case Overlay::flow: add_flow(overlays, selection, stack, region); break;
            case Overlay::jumps: marker.add(Shape::arc, {kind::jump}, "jump", field("outcome")); break;
            case Overlay::kills:
                marker.add(Shape::kill, study::killers_of(selection), "killer to victim", &Happening::weapon);
                break;
            case Overlay::events:
                marker.add(Shape::dot, {counted_kind.value_or(kind::death), counted_kind ? view.end : End::actor},
                           counted_kind.value_or(kind::death), field("cause"));
                break;
            case Overlay::notes: marker.add(Shape::note, {kind::note}, "note", field("category")); break;
        }
    }
    return overlays;
}

}  // namespace footfall::maps
