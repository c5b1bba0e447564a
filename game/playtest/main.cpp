#include <footfall/footfall.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>
#include <random>

#include "game/playtest/playtest.hpp"

namespace footfall::playtest {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void describe_options(CLI::App& app, Options& options) {
    const CLI::Validator short_name(
        [](const std::string& name) { return name.size() > FOOTFALL_MAX_NAME ? "is longer than 255 bytes" : ""; }, "");
    app.add_option("level", options.stage.level, "A .map file, or foundry, course_v1, course_v2, sewer or flip")
        ->capture_default_str();
    auto* tester = app.add_option("--tester", options.tester, "Who is playing")->check(short_name);
    app.add_option("--build", options.build, "The level's version (default: a hash of level and tuning)")
        ->check(short_name);
    app.add_option("--out", options.out, "A .db file to add to, or a folder for new files")->capture_default_str();
    app.add_option("--seconds", options.seconds, "End each session after this long (headless default: 60)")
        ->check(CLI::Range(0.01, 1e7).description(""));
    app.add_option("--bots", options.bots, "How many bots play (default: none, or 1 when headless)")
        ->check(CLI::Range(0, 256).description(""));
    app.add_flag("--headless", options.headless, "No window and no person: bots play as fast as they can")
        ->excludes(tester);
    app.add_option("--sessions", options.sessions, "How many sessions to play")
        ->check(CLI::Range(1, 100'000).description(""));
    app.add_option("--seed", options.seed, "The same seed gives the same bots' play (default: random)");
    app.add_option("--tuning", options.stage.tuning,
                   "A .toml file, or parkour or classic (default: as the map was made)");
    app.add_option_function<std::string>(
           "--view", [&](const std::string& name) { options.view = client::find_view(name); }, "The view to start in")
        ->check(CLI::IsMember({"first", "side", "both"}));
    app.set_version_flag("--version", "footfall-game " FOOTFALL_VERSION);
    app.footer(
        "Controls: W A S D move, the mouse aims, Space jumps, Shift sprints, C crouches, F dashes, Q and E lean,\n"
        "the left button fires, 1 to 4 choose a weapon, V changes the view, Esc quits.\n\n"
        "Examples:\n"
        "  footfall-game course_v2 --tester sam\n"
        "  footfall-game arena.map --headless --bots 4 --sessions 10 --seconds 300 --out bots");
}

int run(int argc, char** argv) {
    CLI::App app("Play a level and record the session.", "footfall-game");
    Options options{.seed = std::random_device()() % 1'000'000};
    describe_options(app, options);
    try {
        app.parse(argc, argv);
        if (std::isnan(options.seconds.value_or(0))) throw CLI::ValidationError("--seconds must be a number");
        if (options.headless && options.bots == 0U) throw CLI::ValidationError("--headless needs at least one bot");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { interrupted = 1; });
    run_playtest(options, [] { return interrupted != 0; });
    return 0;
}

}  // namespace
}  // namespace footfall::playtest

int main(int argc, char** argv) try {
    return footfall::playtest::run(argc, argv);
} catch (const std::exception& error) {
    std::cerr << "footfall-game: " << error.what() << '\n';
    return 1;
}
