#include "game/playtest/match_log.hpp"

#include <algorithm>

#include "schema/session/error.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::playtest {
namespace {

using Kind = sim::Event::Kind;

constexpr int samples_per_second = 20;
constexpr int steps_per_sample = sim::steps_per_second / samples_per_second;
static_assert(sim::steps_per_second % samples_per_second == 0);

Place in_map_units(glm::vec3 metres) {
    const glm::vec3 units = metres * sim::map_units_per_metre;
    return {units.x, units.y, units.z};
}

Place place(const session::Point& point) { return {point[0], point[1], point[2]}; }

const char* kind_name(Kind kind) {
    switch (kind) {
        case Kind::spawn: return session::kind::spawn;
        case Kind::jump: return session::kind::jump;
        case Kind::shot: return session::kind::shot;
        case Kind::kill: return session::kind::kill;
        case Kind::death: return session::kind::death;
        case Kind::teleport: return "teleport";
    }
    return nullptr;
}

}  // namespace

MatchLog::MatchLog(const std::filesystem::path& file, const Stage& stage, const std::string& build,
                   std::span<const Participant> seats)
    : file_(file), recorder_(session::to_utf8(file), stage.name, build) {
    if (!recorder_) throw std::runtime_error(recorder_.error());
    recorder_.frame(std::string(session::quake_frame.name));
    record_level(stage.stored);
    for (const Participant& seat : seats) {
        actors_.push_back(recorder_.actor(seat.name));
        recorder_.describe(actors_.back(), seat.tester, seat.role);
    }
}

void MatchLog::record(const sim::Match& match) {
    for (const sim::Event& event : match.events()) record_event(match, event);
    for (sim::Seat seat = 0; seat < actors_.size(); ++seat) {
        const sim::Player& player = match.players()[seat];
        const bool arrived = std::ranges::any_of(match.events(), [&](const sim::Event& event) {
            return event.seat == seat && (event.kind == Kind::spawn || event.kind == Kind::teleport);
        });
        if (player.alive() && (arrived || match.steps() % steps_per_sample == 0))
            record_pose(match, seat, player.body.feet);
    }
}

void MatchLog::finish(const sim::Match& match) {
    for (sim::Seat seat = 0; seat < actors_.size() && match.steps() % steps_per_sample != 0; ++seat) {
        if (match.players()[seat].alive()) record_pose(match, seat, match.players()[seat].body.feet);
    }
    if (recorder_.close()) return;
    const std::string error = recorder_.error();
    throw error.starts_with(session::to_utf8(file_)) ? std::runtime_error(error) : session::FileError(file_, error);
}

void MatchLog::record_level(const session::Level& level) {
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

void MatchLog::record_event(const sim::Match& match, const sim::Event& event) {
    Details details;
    details.weapon(event.weapon);
    if (event.other) details.other_actor(actors_[*event.other]);
    if (event.other_place) details.other_place(in_map_units(*event.other_place));
    if (event.kind == Kind::shot) details.value(event.damage);
    if (event.cause != nullptr) details.field("cause", event.cause);
    recorder_.event(actors_[event.seat], match.time_s(), kind_name(event.kind), in_map_units(event.feet), details);
    if (event.kind == Kind::death || event.kind == Kind::teleport) {
        record_pose(match, event.seat, event.feet);
        recorder_.break_track(actors_[event.seat]);
    }
}

void MatchLog::record_pose(const sim::Match& match, sim::Seat seat, glm::vec3 feet) {
    const sim::Player& player = match.players()[seat];
    recorder_.pose(actors_[seat], match.time_s(), in_map_units(feet), player.aim.yaw_deg, player.aim.pitch_deg,
                   player.body.ground ? "ground" : "air");
}

}  // namespace footfall::playtest
