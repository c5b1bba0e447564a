#include "analyzer/desktop/view_edits.hpp"

#include "analyzer/maps/layer.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

using maps::LayerKind;
using study::Facets;
using study::View;
namespace key = study::key;

/// The kind of event that a rule on a field would pick in this view, if any.
std::optional<std::string> picked_kind(const View& view) {
    if (const auto before = view.where.find(key::before); before != view.where.end() && !before->second.empty())
        return before->second.begin()->substr(0, before->second.begin()->rfind(':'));
    const LayerKind layer = maps::kind_of_layer(view.layer);
    if (layer == LayerKind::risk || layer == LayerKind::balance) return session::kind::death;
    if (const auto statistic = maps::parse_statistic(view.layer);
        statistic && statistic->number.find('.') != std::string::npos)
        return statistic->number.substr(0, statistic->number.rfind('.'));
    return maps::event_kind_of(view.layer);
}

bool suits(const View& view, const std::string& key, const Facets& facets) {
    const auto kinds = facets.event_fields.find(study::Choice(key, {}).key());
    const auto kind = picked_kind(view);
    return kinds == facets.event_fields.end() || view.layer == study::layer::none ||
           (kind && kinds->second.contains(*kind));
}

void drop_unsuited(View& view, const Facets& facets) {
    const View before = view;
    std::erase_if(view.where, [&](const auto& rule) { return !suits(before, rule.first, facets); });
}

}  // namespace

std::string level_of(const View& view) {
    const auto level = view.where.find(key::level);
    return level == view.where.end() || level->second.empty() ? std::string() : *level->second.begin();
}

std::string level_to_open_on(std::span<const study::Entry* const> entries) {
    const auto day_of = [](const study::Entry* entry) { return entry->session->started_at.substr(0, 10); };
    const std::string last_day = day_of(std::ranges::max(entries, {}, day_of));
    std::map<std::string, std::int64_t> played;
    for (const study::Entry* entry : entries) {
        if (day_of(entry) == last_day)
            played[study::or_unnamed(entry->session->level)] += entry->remarks.excluded ? 0 : entry->positions + 1;
    }
    return std::ranges::max_element(played, {}, &decltype(played)::value_type::second)->first;
}

void choose_level(View& view, const std::string& level) {
    if (level == level_of(view)) return;
    // Another level may not have this one's kinds of event, or its numbers.
    const bool travels = view.layer == session::kind::death || view.layer == session::kind::jump ||
                         (!maps::event_kind_of(view.layer) && !maps::parse_statistic(view.layer));
    view = {.where = {{key::level, {level}}},
            .layer = travels ? view.layer : study::layer::presence,
            .overlays = view.overlays,
            .path_colour = view.path_colour,
            .theme = view.theme,
            .size_px = view.size_px,
            .height_px = view.height_px};
}

void choose_layer(View& view, const std::string& layer, const Facets& facets) {
    view.layer = layer;
    view.scale_top.reset();
    if (!facets.kinds_with_other_end.contains(maps::event_kind_of(layer).value_or(""))) view.end = study::End::actor;
    drop_unsuited(view, facets);
}

void set_filter(View& view, const std::string& key, const study::Values& values, const Facets& facets) {
    view.where.erase(key);
    if (!values.empty()) view.where[key] = values;
    if (values.empty() || suits(view, key, facets)) return drop_unsuited(view, facets);
    const study::Values& kinds = facets.event_fields.at(study::Choice(key, {}).key());
    view.where.erase(key::before);
    choose_layer(view,
                 maps::layer_of_events(kinds.contains(session::kind::death) ? session::kind::death : *kinds.begin()),
                 facets);
}

void clear_filters(View& view) {
    std::erase_if(view.where, [](const auto& rule) { return rule.first != key::level && rule.first != key::build; });
}

bool put_side_by_side(View& view, const Facets& facets) {
    const auto part = [&](const char* key, const std::string& a, const std::string& b) {
        view.sides = {study::Filter{{key, {a}}}, study::Filter{{key, {b}}}};
        view.where.erase(key);
        return true;
    };
    const study::Filter where = view.where;
    if (where.contains(key::session) && where.at(key::session).size() == 2)
        return part(key::session, *where.at(key::session).begin(), *where.at(key::session).rbegin());
    if (facets.builds.size() < 2) return false;
    auto shown = facets.builds.end() - 1;
    if (where.contains(key::build) && where.at(key::build).size() == 1)
        shown = std::clamp(std::ranges::find(facets.builds, *where.at(key::build).begin()), facets.builds.begin() + 1,
                           shown);
    view.where.erase(key::session);
    return part(key::build, study::or_unnamed(*(shown - 1)), study::or_unnamed(*shown));
}

}  // namespace footfall::desktop
