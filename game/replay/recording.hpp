#pragma once

#include <filesystem>
#include <map>

#include "game/client/drawing/effects.hpp"
#include "game/sim/runner.hpp"
#include "schema/session/records.hpp"

/// Watching a session again, from what its file holds and nothing else.
namespace footfall::replay {

/// One actor's way through a session, in metres with Z up.
struct Track {
    struct Moment {
        double t = 0;
        glm::vec3 feet{};
        sim::Aim aim;
        session::StateId state = 0;
        bool break_after = false;
        float stride_m = 0;
    };

    session::Actor actor;
    std::vector<Moment> moments;            ///< In order of time.
    std::map<double, std::string> weapons;  ///< What it held from each time on.
    std::map<double, double> health;
};

/// How a body was at one time.
struct Pose {
    sim::Runner runner;
    float stride_m = 0;  ///< How far it had come.
};

/// Something to mark on the timeline, and to say as it passes.
struct Caption {
    double t = 0;
    std::size_t track = 0;
    std::string kind;
    std::string text;
};

struct Recording {
    session::Session session;
    client::LevelMeshes level;
    std::vector<Track> tracks;  ///< Never empty. People come first, and enemies last.
    std::vector<std::string> states;
    std::vector<client::Effect> effects;  ///< This and the next are in order of time.
    std::vector<Caption> captions;
    double first_s = 0;
    double last_s = 0;

    /// Empty while the track's actor was dead, or not yet there.
    [[nodiscard]] std::optional<Pose> pose(std::size_t track, double t) const;

    /// By an actor's name or tester. Throws, with the choices, if there is none.
    [[nodiscard]] std::size_t find_track(const std::string& name) const;
};

/// `which` is a session's uuid or number, or empty for the first. Throws `FileError`.
Recording load_recording(const std::filesystem::path& file, const std::string& which);

}  // namespace footfall::replay
