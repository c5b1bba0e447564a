#pragma once

#include "game/bots/bot.hpp"
#include "game/playtest/match_log.hpp"
#include "game/playtest/session_writer.hpp"

namespace footfall::playtest {

enum class Ending : std::uint8_t { goal, time_up, next_tester, gave_up, quit, reloaded };
inline constexpr std::array ending_names{"goal", "time_up", "next_tester", "gave_up", "quit", "reloaded"};

/// The round ended by itself, while people were still playing.
inline bool came_in_play(Ending ending) { return ending == Ending::goal || ending == Ending::time_up; }

/// The testers have had their turn, so they may rate it and make way for the next.
inline bool ends_turn(Ending ending) { return ending != Ending::quit && ending != Ending::reloaded; }

struct RoundSettings {
    /// The testers in the first seats, who may be nameless. With none, only bots play.
    std::vector<std::string> people;
    std::size_t bots = 0;
    std::optional<sim::Rules> rules;  ///< Or the level's usual ones.
    std::string build;                ///< Or the level's default.
    std::uint64_t seed = 0;
    std::uint32_t number = 1;  ///< Of this session among those played with the seed.
    std::optional<double> seconds;
    std::optional<sim::Spot> resume_at;  ///< Where seat 0 was when the level was reloaded.
};

/// One recorded match, with its bots and enemies.
class Round {
public:
    /// `stage` must outlive the round.
    Round(const Stage& stage, RoundSettings settings);

    /// Opens the session, with all that has happened so far. Throws if it can't be opened.
    void record_to(const std::filesystem::path& file);
    [[nodiscard]] bool recording() const { return writer_.has_value(); }
    /// How many entries are waiting for that.
    [[nodiscard]] std::size_t backlog() const { return log_.entries.size(); }

    /// One command for each person.
    void step(std::span<const sim::Command> people = {});

    void add(entry::Any entry);
    /// Where several play, the key has the seat's name after a dot.
    void tag(sim::Seat seat, std::string_view key, std::string value);

    /// Time is up, or every person has reached the goal. Without people, every bot must.
    [[nodiscard]] std::optional<Ending> over() const;
    [[nodiscard]] const sim::Match& match() const { return match_; }
    [[nodiscard]] const RoundSettings& settings() const { return settings_; }
    /// Of the people and the bots.
    [[nodiscard]] std::span<const std::string> names() const { return names_; }
    [[nodiscard]] bool recording_fails() const { return !writer_ || writer_->failing(); }

    /// Closes the session, which must be open. Throws if anything was lost.
    void finish(Ending ending);

private:
    void seat_players();
    void describe_play();
    void after_step();
    void write();
    void write_ground();

    const Stage& stage_;
    RoundSettings settings_;
    sim::Match match_;
    std::vector<std::string> names_;
    std::vector<sim::Command> commands_;
    std::vector<std::optional<bots::Bot>> bots_;  ///< By seat.
    std::uint64_t enemies_ = 0;
    MatchLog log_;
    std::optional<SessionWriter> writer_;
    /// With no bots to wait for, play starts while the ground is still being worked out.
    std::future<void> ground_ready_;
};

}  // namespace footfall::playtest
