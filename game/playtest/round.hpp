#pragma once

#include "game/bots/wanderer.hpp"
#include "game/playtest/match_log.hpp"

namespace footfall::playtest {

struct RoundSettings {
    /// The tester in seat 0, who may be nameless. With none, only bots play.
    std::optional<std::string> person;
    std::size_t bots = 0;
    std::string build;
    std::uint64_t seed = 0;
    std::uint32_t number = 1;  ///< Of this session among those played with the seed.
    std::optional<double> seconds;
    std::optional<sim::Spot> resume_at;  ///< Where seat 0 was when the level was reloaded.
};

/// One recorded match, with its bots.
class Round {
public:
    /// `stage` must outlive the round. Throws if the session can't be opened.
    Round(const Stage& stage, const RoundSettings& settings, const std::filesystem::path& file);

    /// `person` is ignored if only bots play.
    void step(const sim::Command& person = {});

    [[nodiscard]] bool over() const { return match_.time_s() >= seconds_; }
    [[nodiscard]] const sim::Match& match() const { return match_; }
    [[nodiscard]] bool recording_fails() const { return log_.recorder().counters().failing != 0; }

    /// Closes the session. Throws if anything was lost.
    void finish();

private:
    double seconds_;
    std::vector<sim::Command> commands_;
    std::vector<bots::Wanderer> bots_;
    sim::Match match_;
    MatchLog log_;
};

}  // namespace footfall::playtest
