#include "game/playtest/playtest.hpp"

#include <iostream>

#include "game/client/client.hpp"
#include "game/playtest/file_watch.hpp"
#include "game/playtest/round.hpp"
#include "game/playtest/session_path.hpp"
#include "schema/session/error.hpp"

namespace footfall::playtest {
namespace {

constexpr double headless_seconds = 60;
constexpr std::int64_t steps_between_looks = 15;

void warn(const std::string& message) { std::cerr << "footfall-game: " << message << '\n'; }

class Playtest {
public:
    Playtest(const Options& options, const std::function<bool()>& interrupted)
        : options_(options), interrupted_(interrupted), stage_(load()) {}

    void run_headless() {
        while (number_ < options_.sessions && !interrupted_()) {
            const std::unique_ptr<Round> round = start_round({});
            while (!round->over() && !interrupted_()) round->step();
            round->finish();
        }
    }

    void run_in_window() {
        client::Client client("Footfall: " + stage_->name,
                              options_.view.value_or(client::view_of(stage_->arena.blockout.map)));
        FileWatch watch({stage_->map_file, stage_->tuning_file});
        std::optional<sim::Spot> resume_at;
        for (std::uint32_t played = 0; played < options_.sessions;) {
            std::unique_ptr<const Stage> reloaded;
            {
                const std::unique_ptr<Round> round = start_round(std::exchange(resume_at, {}));
                const bool quit = !play(*round, client, watch, reloaded);
                const sim::Player& person = round->match().players().front();
                if (reloaded && person.in_play() && person.runner.body.up.z == 1)
                    resume_at = {person.runner.body.feet, person.runner.aim.yaw_deg};
                round->finish();
                if (quit) return;
            }
            if (!reloaded) {
                ++played;
                continue;
            }
            if (reloaded->tuning_file != stage_->tuning_file)
                watch = FileWatch({reloaded->map_file, reloaded->tuning_file});
            stage_ = std::move(reloaded);
            client.announce("Reloaded, in a new session");
        }
    }

private:
    [[nodiscard]] std::unique_ptr<const Stage> load() const {
        auto stage = load_stage(options_.stage);
        for (const std::string& warning : stage->warnings()) warn(warning);
        return stage;
    }

    std::unique_ptr<Round> start_round(std::optional<sim::Spot> resume_at) {
        RoundSettings settings{.bots = options_.bots.value_or(options_.headless ? 1 : 0),
                               .build = options_.build.empty() ? stage_->default_build : options_.build,
                               .seed = options_.seed,
                               .number = ++number_,
                               .seconds = options_.seconds,
                               .resume_at = resume_at};
        std::string player = "bots";
        if (options_.headless) {
            settings.seconds = options_.seconds.value_or(headless_seconds);
        } else {
            settings.person = options_.tester;
            player = options_.tester.empty() ? "player" : options_.tester;
        }
        const auto file = session_path(session::path_from_utf8(options_.out), stage_->name, player);
        auto round = std::make_unique<Round>(*stage_, settings, file);
        if (std::exchange(printed_, file) != file) std::cout << session::to_utf8(file) << '\n' << std::flush;
        return round;
    }

    /// Until the round is over or the level has been saved and `reloaded`. Returns false if the person quit.
    bool play(Round& round, client::Client& client, FileWatch& watch, std::unique_ptr<const Stage>& reloaded) const {
        client.begin(round.match());
        for (std::int64_t next_look = 0; !round.over() && !reloaded;) {
            if (!client.poll() || interrupted_()) return false;
            for (int due = client.steps_due(); due > 0 && !round.over(); --due) {
                round.step(client.take_command(round.match()));
                client.observe(round.match());
            }
            client.draw(round.match(), round.recording_fails());
            if (round.match().steps() < next_look) continue;
            next_look = round.match().steps() + steps_between_looks;
            try {
                if (watch.saved()) reloaded = load();
            } catch (const session::FileError& error) {
                warn(error.what());
                client.announce(std::string("Not reloaded. ") + error.what());
            }
        }
        return true;
    }

    const Options& options_;
    const std::function<bool()>& interrupted_;
    std::unique_ptr<const Stage> stage_;
    std::uint32_t number_ = 0;
    std::filesystem::path printed_;
};

}  // namespace

void run_playtest(const Options& options, const std::function<bool()>& interrupted) {
    Playtest playtest(options, interrupted);
    if (options.headless) return playtest.run_headless();
    playtest.run_in_window();
}

}  // namespace footfall::playtest
