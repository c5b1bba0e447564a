#pragma once

#include "analyzer/study/facets.hpp"

/// Changes to a view that bring others with them, so that a click never leads to a view that can't be drawn.
namespace footfall::desktop {

/// Empty if it names none.
std::string level_of(const study::View& view);

/// Of the levels played on the last day of play, the one played most. There must be sessions.
std::string level_to_open_on(std::span<const study::Entry* const> entries);

/// Keeps the style, and drops all that belongs to the level before.
void choose_level(study::View& view, const std::string& level);

/// Drops filters that pick only events, where the layer has none that they could pick.
void choose_layer(study::View& view, const std::string& layer, const study::Facets& facets);

/// No values take the key away. A key that picks events moves the view to a layer of events that have it.
void set_filter(study::View& view, const std::string& key, const study::Values& values, const study::Facets& facets);

/// Keeps the level and the builds.
void clear_filters(study::View& view);

/// Puts side by side the two sessions that the filter names, or else the build shown and the one before it.
/// Returns false if there are no such two.
bool put_side_by_side(study::View& view, const study::Facets& facets);

}  // namespace footfall::desktop
