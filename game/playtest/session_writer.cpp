#include "game/playtest/session_writer.hpp"

#include <algorithm>

#include "schema/session/error.hpp"

namespace footfall::playtest {
namespace {

using Kind = sim::Event::Kind;

Place in_map_units(glm::vec3 metres) {
    const glm::vec3 units = metres * sim::map_units_per_metre;
    return {units.x, units.y, units.z};
}

Place place(const session::Point& point) { return {point[0], point[1], point[2]}; }

/// The field that holds an event's `name`.
const char* name_field(Kind kind) {
    switch (kind) {
        case Kind::jump: return "jump_kind";
        case Kind::kill:
        case Kind::death: return "cause";
        case Kind::pickup: return "item";
        default: return "name";
    }
}

}  // namespace

SessionWriter::SessionWriter(const std::filesystem::path& file, const Stage& stage, const std::string& build,
                             bool may_wait)
    : file_(file), recorder_(session::to_utf8(file), stage.name, build) {
    if (!recorder_) throw std::runtime_error(recorder_.error());
    recorder_.frame(std::string(session::quake_frame.name));
    recorder_.wait_when_full(may_wait);
    write_level(stage.stored);
}

void SessionWriter::write(const entry::Any& entry) {
    std::visit([this](const auto& one) { put(one); }, entry);
}

void SessionWriter::close() {
    if (recorder_.close()) return;
    const std::string error = recorder_.error();
    if (error.starts_with(session::to_utf8(file_))) throw std::runtime_error(error);
    throw session::FileError(file_, error);
}

void SessionWriter::write_level(const session::Level& level) {
    // One mesh for each stretch of one surface, with only the vertices that it uses.
    for (std::size_t next = 0; next < level.triangles.size();) {
        const session::Surface surface = level.surfaces[next];
        std::vector<std::uint32_t> indices;
        for (; next < level.triangles.size() && level.surfaces[next] == surface; ++next) {
            indices.insert(indices.end(), level.triangles[next].begin(), level.triangles[next].end());
        }
        const auto [first, last] = std::ranges::minmax(indices);
        for (std::uint32_t& index : indices) index -= first;
        recorder_.level_mesh(level.vertices[first].data(), last - first + 1, indices.data(), indices.size() / 3,
                             static_cast<int>(surface));
    }
    for (const session::Marker& marker : level.markers)
        recorder_.level_marker(marker.kind, marker.name, place(marker.place));
    for (const session::Zone& zone : level.zones) recorder_.level_zone(zone.name, place(zone.min), place(zone.max));
}

void SessionWriter::write_reachable_ground(const bots::Atlas& atlas) {
    std::vector<session::Vertex> vertices;
    std::map<session::Vertex, std::uint32_t> numbers;
    std::vector<std::uint32_t> indices;
    for (bots::AreaId area = 0; area < atlas.areas.size(); ++area) {
        if (!atlas.areas[area].reachable) continue;
        const bots::Ground& ground = atlas.ground_of(area);
        for (std::array<glm::vec3, 3> corners : ground.triangles(area)) {
            if (glm::dot(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), ground.stance().up) < 0)
                std::swap(corners[1], corners[2]);
            for (const glm::vec3 corner : corners) {
                const glm::vec3 units = corner * sim::map_units_per_metre;
                const auto [number, added] = numbers.emplace(session::Vertex{units.x, units.y, units.z},
                                                             static_cast<std::uint32_t>(vertices.size()));
                if (added) vertices.push_back(number->first);
                indices.push_back(number->second);
            }
        }
    }
    if (!indices.empty())
        recorder_.level_mesh(vertices.front().data(), vertices.size(), indices.data(), indices.size() / 3,
                             FOOTFALL_REACHABLE);
}

void SessionWriter::put(const entry::Join& join) {
    actors_.resize(std::max(actors_.size(), join.seat + 1));
    actors_[join.seat] = recorder_.actor(join.name);
    recorder_.describe(actors_[join.seat], join.tester, join.role, join.team);
}

void SessionWriter::put(const entry::Pose& pose) {
    recorder_.pose(actors_[pose.seat], pose.t, in_map_units(pose.feet), pose.aim.yaw_deg, pose.aim.pitch_deg,
                   pose.state);
    if (pose.ends_track) recorder_.break_track(actors_[pose.seat]);
}

void SessionWriter::put(const entry::Happening& happening) {
    const sim::Event& event = happening.event;
    Details details;
    if (event.weapon != nullptr) details.weapon(event.weapon->name);
    if (event.other) details.other_actor(actors_[*event.other]);
    if (event.other_place) details.other_place(in_map_units(*event.other_place));
    if (event.value) details.value(*event.value);
    const std::string name(event.name.substr(0, FOOTFALL_MAX_TEXT));
    const std::string outcome(event.outcome);
    if (!name.empty()) details.field(name_field(event.kind), name);
    if (!outcome.empty()) details.field("outcome", outcome);
    recorder_.event(actors_[event.seat], happening.t, sim::kind_name(event.kind), in_map_units(event.feet), details);
}

void SessionWriter::put(const entry::Number& number) {
    recorder_.number(actors_[number.seat], number.t, number.name, number.value);
}

void SessionWriter::put(const entry::Note& note) {
    Details details;
    details.field("category", note.category);
    if (!note.text.empty()) details.field("text", note.text);
    recorder_.event(actors_[note.seat], note.t, "note", in_map_units(note.feet), details);
}

void SessionWriter::put(const entry::Tag& tag) { recorder_.tag(tag.key, tag.value); }

}  // namespace footfall::playtest
