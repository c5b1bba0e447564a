#include "game/playtest/headless.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <iostream>

#include "game/bots/reach.hpp"
#include "game/playtest/console.hpp"
#include "game/playtest/round.hpp"
#include "game/playtest/session_path.hpp"

namespace footfall::playtest {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double match_s = 60;
constexpr double run_s = 300;
/// A session that waits for its turn at a file plays on until it has this many entries in memory.
constexpr std::size_t most_backlog = 250'000;
constexpr std::int64_t steps_between_looks = 600;

/// What bots can't get to is often what a designer most wants to know.
void warn_of_unreachable(const Stage& stage) {
    const bots::Atlas& atlas = stage.atlas.get();
    for (const glm::vec3 feet : atlas.bad_spawns) {
        const glm::vec3 origin = feet * sim::map_units_per_metre + glm::vec3(0, 0, map::origin_above_feet);
        warn(session::FileError(
                 stage.map_file,
                 fmt::format("the spawn at {:g} {:g} {:g} is inside a solid, or has no safe ground under it", origin.x,
                             origin.y, origin.z))
                 .what());
    }
    int count = 0;
    std::string first;
    for (const bots::Landmark& landmark : atlas.landmarks) {
        if (landmark.volume == nullptr || bots::reachable(atlas, landmark)) continue;
        if ((landmark.item() != nullptr && landmark.item()->gives_nothing()) || ++count > 3) continue;
        const map::Entity& entity = stage.arena.blockout.map.entities[landmark.volume->entity];
        first += fmt::format("{}{} on line {}", count > 1 ? ", " : "", entity.classname(), entity.line);
    }
    if (count == 0) return;
    warn(session::FileError(stage.map_file, fmt::format("bots know no way to the {}{}", first,
                                                        count > 3 ? fmt::format(" and {} more", count - 3) : ""))
             .what());
}

class BotRun {
public:
    BotRun(const Options& options, const Interrupted& interrupted)
        : options_(options),
          interrupted_(interrupted),
          stage_(load_and_warn(options.stage)),
          rules_(options.rules_for(*stage_)),
          sessions_(options.sessions.value_or(1)),
          one_file_(names_a_file(options.out)) {}

    void run() {
        tell_playing(*stage_, options_.build, options_.seed);
        warn_of_unreachable(*stage_);
        // One more than the cores, as each spends a moment of every session waiting for the disk.
        std::vector<std::future<void>> workers(std::min(std::thread::hardware_concurrency() + 1, sessions_));
        for (auto& worker : workers) worker = std::async(std::launch::async, [this] { work(); });
        for (auto& worker : workers) worker.get();
        if (rules_.mode == sim::Mode::run) std::cerr << fmt::format("Reached the goal: {} of {}. ", at_goal_, testers_);
        std::cerr << fmt::format("Deaths: {}.\n", deaths_);
        tell_saved(done_, options_.out);
    }

private:
    void work() try {
        for (std::uint32_t number = 0; !interrupted_() && !failed_ && (number = ++started_) <= sessions_;) play(number);
    } catch (...) {
        {
            const std::scoped_lock lock(mutex_);
            failed_ = true;
        }
        turn_passed_.notify_all();
        throw;
    }

    void play(std::uint32_t number) {
        Round round(*stage_, {.bots = options_.bots.value_or(1),
                              .rules = rules_,
                              .build = options_.build,
                              .seed = options_.seed,
                              .number = number,
                              .seconds = options_.seconds.value_or(rules_.mode == sim::Mode::run ? run_s : match_s)});
        while (!round.over() && !interrupted_() && !failed_) {
            if (!round.recording() && !open_in_turn(round, round.backlog() > most_backlog)) return;
            std::int64_t steps = 0;
            for (; steps < steps_between_looks && !round.over(); ++steps) round.step();
            show_progress(steps, 0);
        }
        if (!round.recording() && !open_in_turn(round, true)) return;
        round.finish(round.over().value_or(Ending::quit));
        count_results(round.match());
        show_progress(0, 1);
        turn_passed_.notify_all();
    }

    /// Returns false if another session has failed.
    bool open_in_turn(Round& round, bool wait) {
        const std::uint32_t number = round.settings().number;
        std::unique_lock lock(mutex_);
        const auto its_turn = [&] { return !one_file_ || done_ + 1 == number; };
        turn_passed_.wait(lock, [&] { return !wait || its_turn() || failed_; });
        if (failed_ || !its_turn()) return !failed_;
        const std::filesystem::path file = session_path(options_.out, stage_->name, fmt::format("bots-{}", number));
        lock.unlock();
        round.record_to(file);
        lock.lock();
        if (!one_file_ || number == 1) tell_file(file);
        return true;
    }

    void count_results(const sim::Match& match) {
        const std::scoped_lock lock(mutex_);
        for (const sim::Player& bot : match.players().first(match.first_enemy_seat())) {
            ++testers_;
            at_goal_ += bot.goal_s ? 1 : 0;
            deaths_ += bot.deaths;
        }
    }

    void show_progress(std::int64_t steps, std::uint32_t done) {
        const std::scoped_lock lock(mutex_);
        steps_ += steps;
        done_ += done;
        if (done_ < sessions_ && Clock::now() - shown_at_ < std::chrono::milliseconds(500)) return;
        shown_at_ = Clock::now();
        const std::int64_t played_s = steps_ / sim::steps_per_second;
        std::cerr << fmt::format("{} of {} sessions, {}:{:02} of play in {:.1f} s\n", done_, sessions_, played_s / 60,
                                 played_s % 60, std::chrono::duration<double>(shown_at_ - began_).count());
    }

    const Options& options_;
    const Interrupted& interrupted_;
    Clock::time_point began_ = Clock::now();
    std::unique_ptr<const Stage> stage_;
    sim::Rules rules_;
    std::uint32_t sessions_;
    bool one_file_;
    std::atomic<std::uint32_t> started_ = 0;
    std::atomic<bool> failed_ = false;

    std::mutex mutex_;
    std::condition_variable turn_passed_;
    std::uint32_t done_ = 0;
    std::int64_t steps_ = 0;
    int testers_ = 0;
    int at_goal_ = 0;
    std::int64_t deaths_ = 0;
    Clock::time_point shown_at_ = began_;
};

}  // namespace

void run_headless(const Options& options, const Interrupted& interrupted) { BotRun(options, interrupted).run(); }

}  // namespace footfall::playtest
