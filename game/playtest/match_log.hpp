#pragma once

#include <filesystem>
#include <footfall/footfall.hpp>

#include "game/playtest/stage.hpp"
#include "game/sim/match.hpp"

namespace footfall::playtest {

struct Participant {
    std::string name;
    std::string tester;
    const char* role = "";
};

/// Writes what happens in one match to a session, through the recorder's public interface.
class MatchLog {
public:
    /// Throws if the session can't be opened.
    MatchLog(const std::filesystem::path& file, const Stage& stage, const std::string& build,
             std::span<const Participant> seats);

    [[nodiscard]] const Recorder& recorder() const { return recorder_; }

    /// Call once before the first step, and after each.
    void record(const sim::Match& match);

    /// Call after `Match::end`. Throws if anything was lost.
    void finish(const sim::Match& match);

private:
    void record_level(const session::Level& level);
    void record_event(const sim::Match& match, const sim::Event& event);
    void record_pose(const sim::Match& match, sim::Seat seat, glm::vec3 feet);

    std::filesystem::path file_;
    Recorder recorder_;
    std::vector<std::uint32_t> actors_;
};

}  // namespace footfall::playtest
