#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "game/client/client.hpp"
#include "game/playtest/round.hpp"
#include "game/playtest/session_path.hpp"
#include "schema/session/error.hpp"

namespace footfall::playtest {
namespace {

struct Options {
    std::string level;
    std::string tester;
    std::string build;
    std::string out = "playtests";
    std::optional<double> seconds;
    std::optional<std::size_t> bots;
    bool headless = false;
    std::uint32_t sessions = 1;
    std::uint64_t seed = std::random_device()() % 1'000'000;
};

constexpr double headless_seconds = 60;

volatile std::sig_atomic_t interrupted = 0;

void describe_options(CLI::App& app, Options& options) {
    const CLI::Validator short_name(
        [](const std::string& name) { return name.size() > FOOTFALL_MAX_NAME ? "is longer than 255 bytes" : ""; }, "");
    app.add_option("level", options.level, "A Quake .map (default: the built-in level, foundry)");
    auto* tester = app.add_option("--tester", options.tester, "Who is playing")->check(short_name);
    app.add_option("--build", options.build, "The level's version (default: a hash of level and tuning)")
        ->check(short_name);
    app.add_option("--out", options.out, "A .db file to add to, or a folder for new files")->capture_default_str();
    app.add_option("--seconds", options.seconds, "End each session after this long (headless default: 60)")
        ->check(CLI::Range(0.01, 1e7));
    app.add_option("--bots", options.bots, "How many bots play (default: none, or 1 when headless)")
        ->check(CLI::Range(0, 256));
    app.add_flag("--headless", options.headless, "No window and no person: bots play as fast as they can")
        ->excludes(tester);
    app.add_option("--sessions", options.sessions, "How many sessions to play")->check(CLI::Range(1, 100'000));
    app.add_option("--seed", options.seed, "The same seed gives the same bots' play (default: random)");
    app.set_version_flag("--version", "footfall-game " FOOTFALL_VERSION);
    app.footer(
        "Controls: W A S D run, mouse looks, Space jumps, left button fires, 1 2 3 choose a weapon, Esc quits.\n\n"
        "Examples:\n"
        "  footfall-game arena.map --tester sam\n"
        "  footfall-game arena.map --headless --bots 4 --sessions 10 --seconds 300 --out bots");
}

/// Returns false if the person quit.
bool play_in_window(Round& round, client::Client& client) {
    client.begin(round.match());
    while (!round.over() && interrupted == 0) {
        if (!client.poll()) return false;
        for (int due = client.steps_due(); due > 0 && !round.over(); --due) {
            round.step(client.take_command());
            client.observe(round.match());
        }
        client.draw(round.match(), round.recording_fails());
    }
    return true;
}

void play(const Options& options) {
    const Stage stage(options.level.empty() ? first_level() : map::read_map(session::path_from_utf8(options.level)));
    for (const std::string& warning : stage.blockout.warnings) std::cerr << "footfall-game: " << warning << '\n';
    std::optional<client::Client> client;
    RoundSettings settings{.bots = options.bots.value_or(options.headless ? 1 : 0),
                           .build = options.build.empty() ? stage.default_build : options.build,
                           .seed = options.seed,
                           .seconds = options.seconds};
    if (options.headless) {
        settings.seconds = options.seconds.value_or(headless_seconds);
    } else {
        settings.person = options.tester;
        client.emplace(stage.blockout, "Footfall: " + stage.name);
    }
    const std::string player = options.headless ? "bots" : options.tester.empty() ? "player" : options.tester;

    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { interrupted = 1; });
    std::filesystem::path printed;
    for (bool more = true; more && settings.number <= options.sessions && interrupted == 0; ++settings.number) {
        const auto file = session_path(session::path_from_utf8(options.out), stage.name, player);
        Round round(stage, settings, file);
        if (std::exchange(printed, file) != file) std::cout << session::to_utf8(file) << '\n' << std::flush;
        if (client) more = play_in_window(round, *client);
        while (!client && !round.over() && interrupted == 0) round.step();
        round.finish();
    }
}

}  // namespace
}  // namespace footfall::playtest

int main(int argc, char** argv) try {
    CLI::App app("Play a level and record the session.", "footfall-game");
    footfall::playtest::Options options;
    footfall::playtest::describe_options(app, options);
    try {
        app.parse(argc, argv);
        if (std::isnan(options.seconds.value_or(0))) throw CLI::ValidationError("--seconds must be a number");
        if (options.headless && options.bots == 0U) throw CLI::ValidationError("--headless needs at least one bot");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    footfall::playtest::play(options);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "footfall-game: " << error.what() << '\n';
    return 1;
}
