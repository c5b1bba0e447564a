#include "schema/session/level.hpp"

#include <algorithm>

#include "schema/session/content_hash.hpp"
#include "schema/session/records.hpp"

namespace footfall::session {
namespace {

template <class Number>
bool all_storable(const std::array<Number, 3>& place) {
    return std::ranges::all_of(place, [](Number value) { return storable(static_cast<double>(value)); });
}

bool sound_box(const auto& box) {
    return all_storable(box.min) && all_storable(box.max) && std::ranges::equal(box.min, box.max, std::less_equal{});
}

void add_point(ContentHash& hash, const Point& point) {
    for (const double value : point) hash.add_number(value);
}

}  // namespace

std::string level_hash(const Level& level) {
    ContentHash hash;
    hash.add_bytes(std::as_bytes(std::span(level.vertices)));
    hash.add_bytes(std::as_bytes(std::span(level.triangles)));
    hash.add_bytes(std::as_bytes(std::span(level.surfaces)));
    hash.add_word(level.markers.size());
    for (const Marker& marker : level.markers) {
        hash.add_text(marker.kind);
        hash.add_text(marker.name);
        add_point(hash, marker.place);
    }
    hash.add_word(level.zones.size());
    for (const Zone& zone : level.zones) {
        hash.add_text(zone.name);
        add_point(hash, zone.min);
        add_point(hash, zone.max);
    }
    for (const Picture& picture : level.pictures) {
        hash.add_bytes(std::as_bytes(std::span(picture.image)));
        add_point(hash, picture.min);
        add_point(hash, picture.max);
    }
    return hash.hex();
}

const char* level_fault(const Level& level) {
    using std::ranges::all_of;
    if (level.triangles.size() > max_level_triangles) return "the level has over 10 million triangles";
    if (level.surfaces.size() != level.triangles.size()) return "the level's surfaces don't match its triangles";
    if (!all_of(level.surfaces, [](Surface surface) { return surface <= last_surface; })) {
        return "a triangle has an unknown surface";
    }
    if (!all_of(level.triangles, [&](const Triangle& t) { return std::ranges::max(t) < level.vertices.size(); })) {
        return "a triangle names a vertex that doesn't exist";
    }
    if (!all_of(level.vertices, all_storable<float>) || !all_of(level.markers, all_storable<double>, &Marker::place)) {
        return "a vertex or marker is NaN, infinite or beyond 1e12";
    }
    if (!all_of(level.zones, sound_box<Zone>) || !all_of(level.pictures, sound_box<Picture>)) {
        return "a zone's or picture's box isn't finite, or its minimum is above its maximum";
    }
    return nullptr;
}

}  // namespace footfall::session
