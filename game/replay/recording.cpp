#include "game/replay/recording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/client/drawing/models.hpp"
#include "schema/session/error.hpp"
#include "schema/session/reader.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::replay {
namespace {

using client::Effect;
using glm::vec3;
using session::FileError;

constexpr float standing_m = 1.8F;
constexpr float crouched_m = 1.1F;
constexpr float eye_below_top_m = 0.25F;
constexpr float blast_radius_m = 4;

class Loader {
public:
    Loader(const std::filesystem::path& file, const std::string& which)
        : file_(file), reader_(file), catalog_(reader_.catalog()) {
        const auto found = std::ranges::find_if(catalog_.sessions, [&](const auto& one) {
            return which.empty() || one.second.uuid == which || std::to_string(one.first) == which;
        });
        if (found == catalog_.sessions.end())
            throw FileError(file, fmt::format("it has no session '{}' among its {}, which count from 1", which,
                                              catalog_.sessions.size()));
        recording_.session = found->second;
    }

    Recording load() {
        load_tracks();
        if (recording_.session.level_id != 0) load_level(reader_.level(recording_.session.level_id));
        reader_.for_each_event(catalog_, {}, [&](const session::Event& event) { load_event(event); });
        for (const session::SeriesRun& series : reader_.series(catalog_)) {
            if (!track_of_.contains(series.actor) || catalog_.names[series.name] != "health") continue;
            for (const auto& [t, value] : series.readings())
                recording_.tracks[track_of_[series.actor]].health[t] = value;
        }
        for (session::StateId state = 0; state <= catalog_.states.size(); ++state)
            recording_.states.push_back(catalog_.states[state]);
        std::ranges::stable_sort(recording_.effects, {}, &Effect::at_s);
        std::ranges::stable_sort(recording_.captions, {}, &Caption::t);
        return std::move(recording_);
    }

private:
    [[nodiscard]] vec3 metres(const session::Point& point) const {
        const session::Frame& frame = recording_.session.frame;
        const double height = std::isnan(point[frame.up_axis]) ? 0 : point[frame.up_axis];
        return glm::dvec3(point[0], point[frame.second_axis()] * (frame.grows_down ? -1 : 1), height) *
               frame.metres_per_unit;
    }

    void load_level(const session::Level& level) {
        // A left-handed game's triangles turn the other way in our frame.
        const bool mirrored =
            glm::dot(glm::cross(sim::unit(metres({1, 0, 0})), sim::unit(metres({0, 1, 0}))), metres({0, 0, 1})) < 0;
        for (std::size_t index = 0; index < level.triangles.size(); ++index) {
            const auto corner = [&](std::size_t i) {
                const session::Vertex& vertex = level.vertices[level.triangles[index][i]];
                return metres({vertex[0], vertex[1], vertex[2]});
            };
            client::add_stored(recording_.level, {corner(0), corner(mirrored ? 2 : 1), corner(mirrored ? 1 : 2)},
                               level.surfaces[index]);
        }
    }

    void load_tracks() {
        std::map<session::ActorId, Track> tracks;
        session::Run run;
        for (const session::RunExtent& extent : catalog_.runs) {
            const session::Actor& actor = catalog_.actors.at(extent.actor);
            if (actor.session_id != recording_.session.id || !extent.timed) continue;
            Track& track = tracks.try_emplace(actor.id, Track{actor}).first->second;
            reader_.load_run(extent, run);
            for (const session::Sample& sample : run.samples()) add_moment(track.moments, sample);
        }
        if (tracks.empty())
            throw FileError(file_, "the session has no positions with times, so there is nothing to watch");
        recording_.tracks.reserve(tracks.size());
        for (auto& [id, track] : tracks) recording_.tracks.push_back(std::move(track));
        std::ranges::stable_sort(recording_.tracks, {}, [](const Track& track) {
            return std::pair(track.actor.role == session::role::enemy, track.actor.role == session::role::bot);
        });
        recording_.first_s = session::max_magnitude;
        recording_.last_s = -session::max_magnitude;
        for (Track& track : recording_.tracks) {
            std::ranges::stable_sort(track.moments, {}, &Track::Moment::t);
            track_of_[track.actor.id] = static_cast<std::size_t>(&track - recording_.tracks.data());
            recording_.first_s = std::min(recording_.first_s, track.moments.front().t);
            recording_.last_s = std::max(recording_.last_s, track.moments.back().t);
        }
    }

    void add_moment(std::vector<Track::Moment>& moments, const session::Sample& sample) const {
        Track::Moment moment{sample.t, metres(sample.place), {}, sample.state, sample.break_after};
        if (!moments.empty()) {
            const vec3 moved = sim::across(moment.feet - moments.back().feet, {0, 0, 1});
            moment.stride_m = moments.back().stride_m + glm::length(moved);
            moment.aim = glm::length(moved) > 0.02F ? sim::Aim::along(moved) : moments.back().aim;
        }
        // Other engines measure their angles in their own ways, so their actors look where they go.
        if (recording_.session.frame.name == session::quake_frame.name && !std::isnan(sample.yaw))
            moment.aim = sim::Aim().turned(
                {static_cast<float>(sample.yaw), std::isnan(sample.pitch) ? 0 : static_cast<float>(sample.pitch)});
        moments.push_back(moment);
    }

    void load_event(const session::Event& event) {
        const auto own = track_of_.find(event.actor);
        if (own == track_of_.end() || std::isnan(event.t)) return;
        const std::string& kind = catalog_.names[event.kind];
        if (event.weapon != 0 && (kind == "spawn" || kind == "draw" || kind == "swap" || kind == "shot"))
            recording_.tracks[own->second].weapons[event.t] = catalog_.names[event.weapon];
        if (kind == "death" || kind == "note" || kind == "checkpoint" || kind == "goal")
            recording_.captions.push_back({event.t, own->second, kind, describe(event)});
        const vec3 colour = client::seat_colour(own->second);
        const vec3 chest = metres(event.place) + vec3(0, 0, 1.3F);
        if (kind == "death") recording_.effects.push_back({Effect::Kind::shatter, event.t, chest, colour});
        if (std::isnan(event.other_place[0])) return;
        const vec3 there = metres(event.other_place);
        if (kind == "shot")
            recording_.effects.push_back(
                {Effect::Kind::tracer, event.t, there, colour, 0.15F, chest + sim::unit(there - chest) * 0.8F});
        if (kind == "shot" || kind == "impact")
            recording_.effects.push_back({Effect::Kind::impact, event.t, there, colour});
        if (kind == "blast")
            recording_.effects.push_back({Effect::Kind::blast, event.t, there, {1, 0.75, 0.3}, blast_radius_m});
    }

    [[nodiscard]] std::string describe(const session::Event& event) const {
        std::vector<std::string> parts;
        for (const session::Field& field : event.fields) {
            if (const auto* text = std::get_if<std::string>(&field.value); text != nullptr && *text != "weapon")
                parts.push_back(*text);
        }
        if (event.weapon != 0) parts.push_back(catalog_.names[event.weapon]);
        if (event.other_actor != 0) parts.push_back("by " + catalog_.actors.at(event.other_actor).name);
        return fmt::format("{}: {}{}{}", catalog_.actors.at(event.actor).name, catalog_.names[event.kind],
                           parts.empty() ? "" : ", ", fmt::join(parts, ", "));
    }

    const std::filesystem::path& file_;
    session::Reader reader_;
    session::Catalog catalog_;
    Recording recording_;
    std::map<session::ActorId, std::size_t> track_of_;
};

}  // namespace

std::optional<Pose> Recording::pose(std::size_t track, double t) const {
    const std::vector<Track::Moment>& moments = tracks[track].moments;
    const auto next = std::ranges::upper_bound(moments, t, {}, &Track::Moment::t);
    if (next == moments.begin()) return {};
    const Track::Moment& before = *std::prev(next);
    if ((before.break_after || next == moments.end()) && t > before.t) return {};
    const Track::Moment& after = before.break_after || next == moments.end() ? before : *next;
    const auto gap_s = static_cast<float>(std::max(after.t - before.t, 1e-6));
    const float share = static_cast<float>(t - before.t) / gap_s;

    const std::string& state = states[before.state];
    sim::Runner runner;
    runner.state = sim::State::ground;
    for (const sim::State one : {sim::State::vault, sim::State::dash, sim::State::swim, sim::State::wall_run,
                                 sim::State::slide, sim::State::air}) {
        if (state == sim::state_name({.state = one})) runner.state = one;
    }
    runner.crouched = state == "crouch" || state == "slide";
    runner.body.feet = glm::mix(before.feet, after.feet, share);
    runner.body.velocity = (after.feet - before.feet) / gap_s;
    runner.body.height_m = runner.crouched ? crouched_m : standing_m;
    runner.eye_from_centre = {0, 0, runner.body.height_m / 2 - eye_below_top_m};
    const sim::Aim turn = before.aim.turn_to(after.aim);
    runner.aim = before.aim.turned({turn.yaw_deg * share, turn.pitch_deg * share});
    return Pose{runner, glm::mix(before.stride_m, after.stride_m, share)};
}

std::size_t Recording::find_track(const std::string& name) const {
    std::vector<std::string> names;
    for (std::size_t track = 0; track < tracks.size(); ++track) {
        if (name.empty() || tracks[track].actor.name == name || tracks[track].actor.tester == name) return track;
        if (track < 12) names.push_back(tracks[track].actor.name);
    }
    throw std::runtime_error(fmt::format("the session has no actor '{}'. It has: {}", name, fmt::join(names, ", ")));
}

Recording load_recording(const std::filesystem::path& file, const std::string& which) {
    return Loader(file, which).load();
}

}  // namespace footfall::replay
