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

/// The event's kind, and the field that holds its `name`.
std::pair<const char*, const char*> words_for(Kind kind) {
    switch (kind) {
        case Kind::spawn: return {session::kind::spawn, nullptr};
        case Kind::jump: return {session::kind::jump, "jump_kind"};
        case Kind::dash: return {"dash", nullptr};
        case Kind::slide: return {"slide", nullptr};
        case Kind::vault: return {"vault", nullptr};
        case Kind::wall_run: return {"wall_run", nullptr};
        case Kind::knockback: return {"knockback", nullptr};
        case Kind::pad: return {"pad", nullptr};
        case Kind::teleport: return {"teleport", nullptr};
        case Kind::gravity: return {"gravity", nullptr};
        case Kind::shot: return {session::kind::shot, nullptr};
        case Kind::blast: return {"blast", nullptr};
        case Kind::kill: return {session::kind::kill, nullptr};
        case Kind::death: return {session::kind::death, "cause"};
        case Kind::pickup: return {"pickup", "item"};
        case Kind::trigger: return {"trigger", "name"};
        case Kind::checkpoint: return {"checkpoint", "name"};
        case Kind::goal: return {"goal", "name"};
    }
    return {};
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
        if (player.in_play() && (arrived || match.steps() % steps_per_sample == 0))
            record_pose(match, seat, player.runner.body.feet);
    }
}

void MatchLog::finish(const sim::Match& match) {
    for (const sim::Event& event : match.events()) record_event(match, event);
    for (sim::Seat seat = 0; seat < actors_.size() && match.steps() % steps_per_sample != 0; ++seat) {
        if (match.players()[seat].in_play()) record_pose(match, seat, match.players()[seat].runner.body.feet);
    }
    if (recorder_.close()) return;
    const std::string error = recorder_.error();
    if (error.starts_with(session::to_utf8(file_))) throw std::runtime_error(error);
    throw session::FileError(file_, error);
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
    if (event.value) details.value(*event.value);
    const auto [kind, name_field] = words_for(event.kind);
    const std::string name(event.name.substr(0, FOOTFALL_MAX_TEXT));
    const std::string outcome(event.outcome);
    if (!name.empty()) details.field(name_field, name);
    if (!outcome.empty()) details.field("outcome", outcome);
    const double t = static_cast<double>(match.steps() - event.steps_ago) / sim::steps_per_second;
    recorder_.event(actors_[event.seat], t, kind, in_map_units(event.feet), details);
    if (event.kind == Kind::death || event.kind == Kind::teleport || event.kind == Kind::goal) {
        record_pose(match, event.seat, event.feet);
        recorder_.break_track(actors_[event.seat]);
    }
}

void MatchLog::record_pose(const sim::Match& match, sim::Seat seat, glm::vec3 feet) {
    const sim::Runner& runner = match.players()[seat].runner;
    // Angles are the world's, whichever way is up for this body.
    const sim::Aim aim = sim::Aim::along(runner.look());
    recorder_.pose(actors_[seat], match.time_s(), in_map_units(feet), aim.yaw_deg, aim.pitch_deg,
                   sim::state_name(runner));
}

}  // namespace footfall::playtest
