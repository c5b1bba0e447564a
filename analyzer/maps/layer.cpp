#include "analyzer/maps/layer.hpp"

#include <fmt/core.h>

#include "analyzer/maps/visits.hpp"
#include "analyzer/study/events.hpp"
#include "analyzer/study/tracks.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::maps {
namespace {

using study::Selection;
using study::ViewError;

constexpr std::string_view event_prefix = "event:";

void require_rules_for_tracks(const Selection& selection, const std::string& layer) {
    for (const study::Choice& choice : selection.rules.fields) {
        if (choice.key() == study::key::weapon && selection.knows_weapons_held) continue;
        throw ViewError(fmt::format(
            "'{}' picks events, so it can't filter {}, unless it picks the events of a filter such as before=death:5",
            choice.key(), layer));
    }
}

}  // namespace

LayerKind kind_of_layer(const std::string& layer) {
    static const std::map<std::string, LayerKind> kinds{{study::layer::none, LayerKind::none},
                                                        {study::layer::presence, LayerKind::presence},
                                                        {study::layer::balance, LayerKind::balance},
                                                        {study::layer::risk, LayerKind::risk},
                                                        {study::layer::reach, LayerKind::reach}};
    if (const auto found = kinds.find(layer); found != kinds.end()) return found->second;
    return parse_statistic(layer) ? LayerKind::statistic : LayerKind::events;
}

std::optional<std::string> event_kind_of(const std::string& layer) {
    if (kind_of_layer(layer) != LayerKind::events) return {};
    return layer.starts_with(event_prefix) ? layer.substr(event_prefix.size()) : layer;
}

std::string layer_of_events(const std::string& kind) {
    return event_kind_of(kind) == kind ? kind : std::string(event_prefix) + kind;
}

Layer::Layer(const Selection& selection, const study::View& view)
    : selection_(&selection), name_(view.layer), end_(view.end), kind_(kind_of_layer(view.layer)) {
    const auto gather = [&](const study::EventQuery& query, double amount) {
        study::for_each_event(selection, query, [&](const study::Happening& event) {
            dots_.push_back({event.spot, amount, event.member});
        });
    };
    if (kind_ == LayerKind::events) gather({event_kind_of(name_), end_}, 1);
    if (kind_ == LayerKind::risk) gather({session::kind::death}, 1);
    if (kind_ == LayerKind::balance) {
        study::EventQuery killers = study::killers_of(selection);
        killers.lenient = true;
        gather(killers, 1);
        gather({session::kind::death}, -1);
    }
    const bool of_tracks = kind_ == LayerKind::statistic && name_.find('.', name_.find(':')) == std::string::npos;
    if (kind_ == LayerKind::presence || kind_ == LayerKind::reach || of_tracks)
        require_rules_for_tracks(selection, name_);
    if (kind_ == LayerKind::presence) timed_ = study::is_timed(selection);
}

Measured Layer::measure(const Stack& stack, const Grid& grid) const {
    if (const auto statistic = parse_statistic(name_))
        return measure_statistic(*selection_, *statistic, end_, stack, grid);
    if (kind_ == LayerKind::presence) return {tally_presence(*selection_, stack, grid), {}};
    if (kind_ == LayerKind::reach) return {measure_reach(*selection_, stack, grid), {}};
    if (kind_ != LayerKind::risk) return {tally_dots(dots_, stack, grid), {}};
    // A weapon picks the deaths, and not the visits by what the visitor held.
    Selection visitors = *selection_;
    for (study::Member& member : visitors.members) member.track_times = member.event_times;
    return {measure_risk(visitors, dots_, stack, grid), {}};
}

void Layer::require_known_names() const {
    study::require_known_values(*selection_);
    const auto kind = event_kind_of(name_);
    if (!kind) return;
    try {
        study::require_kind(*selection_, *kind, "layer");
    } catch (const ViewError&) {
        std::vector<std::string> layers{study::layer::presence};
        std::ranges::transform(study::kinds_of(*selection_), std::back_inserter(layers), layer_of_events);
        layers.insert(layers.end(), {study::layer::risk, study::layer::balance, study::layer::reach});
        std::vector<std::string> meant = layers;
        meant.insert(meant.end(),
                     {session::kind::jump, session::kind::death, session::kind::kill, session::kind::shot});
        throw ViewError(
            fmt::format("there is no layer '{}' in these sessions; there is {}, and statistics such as mean:speed{}",
                        name_, study::listed(layers, 40), study::did_you_mean(name_, meant)));
    }
}

}  // namespace footfall::maps
