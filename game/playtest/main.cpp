#include <fmt/format.h>
#include <footfall/footfall.h>

#include <CLI/CLI.hpp>
#include <atomic>
#include <csignal>
#include <random>

#include "game/playtest/console.hpp"
#include "game/playtest/headless.hpp"
#include "game/playtest/sitting.hpp"
#include "game/replay/viewer.hpp"

namespace footfall::playtest {
namespace {

std::atomic<bool> interrupted = false;
static_assert(decltype(interrupted)::is_always_lock_free, "a signal handler may set it");

/// CLI11's own range lets NaN by, and prints its limits to six places.
CLI::Validator between(double least, double most) {
    return {[=](const std::string& text) {
                double value = 0;
                const bool fits = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
                return fits ? "" : fmt::format("must be a number from {} to {}, not {}", least, most, text);
            },
            ""};
}

template <class Enum, std::size_t count>
void add_named(CLI::App& app, const char* flag, std::optional<Enum>& value,
               const std::array<std::string_view, count>& names, const char* help) {
    app.add_option_function<std::string>(
           flag, [&](const std::string& name) { value = sim::named<Enum>(names, name); }, help)
        ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())))
        ->option_text(fmt::format("{}", fmt::join(names, "|")));
}

CLI::Option* add_path(CLI::App& app, const char* flag, std::filesystem::path& path, const std::string& help) {
    return app.add_option_function<std::string>(
        flag, [&](const std::string& text) { path = session::path_from_utf8(text); }, help);
}

void describe_play(CLI::App& app, Options& options) {
    const CLI::Validator short_name(
        [](const std::string& name) { return name.size() > FOOTFALL_MAX_NAME - 5 ? "is longer than 250 bytes" : ""; },
        "");
    app.add_option(
           "level", options.stage.level,
           "A .map file, or foundry (the default), course_v1, course_v2, sewer or flip.\nTo change one, copy it from " +
               session::to_utf8(options.stage.content / "levels"))
        ->option_text(" ");
    app.add_option("--tester", options.testers, "Who is playing, once for each seat. It skips the start screen.")
        ->allow_extra_args(false)
        ->check(short_name)
        ->option_text("NAME");
    app.add_option("--players", options.players, "How many people share the screen, from 1 to 4")
        ->check(between(1, 4))
        ->option_text("N");
    app.add_option("--build", options.build, "The level's version (default: a hash of level, tuning and weapons)")
        ->check(short_name)
        ->option_text("LABEL");
    add_path(app, "--out", options.out,
             "A folder for new files, or a .db file to add to\n(default: $FOOTFALL_OUT, or " +
                 session::to_utf8(options.out) + ")")
        ->envname("FOOTFALL_OUT")
        ->option_text("FOLDER|FILE.db");
    app.add_option("--seconds", options.seconds,
                   "End each session after this long, with no menus (headless default: 60, or 300 for a run)")
        ->check(between(0.01, 1e7))
        ->option_text("S");
    app.add_option("--sessions", options.sessions, "How many sessions to play")
        ->check(between(1, 1e5))
        ->option_text("N");
    add_named(app, "--mode", options.mode, sim::mode_names,
              "Default: a run if the level has a goal, or else a deathmatch");
    add_named(app, "--rules", options.ruleset, sim::ruleset_names,
              "Default: placed if the level has weapons, or else the deck");
    app.add_flag("--friendly-fire", options.friendly_fire, "Players can hurt each other in a run or in waves");
    app.add_option("--tuning", options.stage.tuning,
                   "A .toml file, or parkour or classic (default: as the map was made)")
        ->option_text("NAME|FILE");
    add_path(app, "--content", options.stage.content,
             "A copy of the game's content folder, with your own weapons, items or bots")
        ->option_text("FOLDER");
    add_path(app, "--settings", options.settings,
             "The file of controls, picture, sound and roster (default: the user's own)")
        ->option_text("FILE");
    add_named(app, "--view", options.view, client::view_names, "The view to start in");
}

void describe_bots(CLI::App& app, Options& options) {
    app.option_defaults()->group("Bots");
    app.add_option("--bots", options.bots, "How many bots play (default: none, or 1 when headless)")
        ->check(between(0, 256))
        ->option_text("N");
    app.add_flag("--headless", options.headless, "No window and no person: bots play as fast as they can")
        ->excludes("--tester")
        ->excludes("--players")
        ->option_text(" ");
    app.add_option("--seed", options.seed, "The same seed gives the same bots' play (default: random)")
        ->option_text("N");
    app.add_option("--skill", options.stage.skill, "novice, regular or expert (default: each draws its own)")
        ->option_text("NAME");
    app.add_option("--persona", options.stage.persona,
                   "rusher, explorer, fighter or cautious (default: each draws its own)")
        ->option_text("NAME");
}

void describe_replay(CLI::App& app, replay::Request& request) {
    app.option_defaults()->group("Replay");
    auto* replay = add_path(app, "--replay", request.file, "Watch a recorded session");
    replay->excludes("--headless")->excludes("level")->option_text("FILE.db");
    app.add_option("--at", request.at_s, "The session's second to start at")->needs(replay)->option_text("S");
    app.add_option("--session", request.session, "Its uuid or number, where the file holds several")
        ->needs(replay)
        ->option_text("ID");
    app.add_option("--actor", request.actor, "Whose eyes to start from, by name or tester")
        ->needs(replay)
        ->option_text("NAME");
}

/// CLI11 would list every word that it didn't expect, last first, and only the first is the slip.
std::string usage_message(const CLI::App* app, const CLI::Error& error) {
    const std::vector<std::string> unknown = app->remaining();
    const bool no_such_option = !unknown.empty() && unknown.front().starts_with('-');
    return fmt::format("footfall-game: {}\nRun with --help for more information.\n",
                       no_such_option ? "there is no option " + unknown.front() : error.what());
}

int run(int argc, char** argv) {
    CLI::App app("Play a level and record the session.", "footfall-game");
    Options options{.seed = std::random_device()() % 1'000'000};
    replay::Request request;
    describe_play(app, options);
    app.set_version_flag("--version", "footfall-game " FOOTFALL_VERSION);
    describe_bots(app, options);
    describe_replay(app, request);
    app.failure_message(usage_message);
    app.footer(
        "Esc pauses, and its Settings list the controls.\n\n"
        "Examples:\n"
        "  footfall-game course_v2 --tester sam\n"
        "  footfall-game foundry --tester sam --tester ana --mode waves\n"
        "  footfall-game arena.map --headless --bots 8 --sessions 12 --seconds 300 --out bots\n"
        "  footfall-game my_course.map --headless --sessions 12 --build after --out study\n"
        "  footfall-game --replay session.db --at 42");
    try {
        app.parse(argc, argv);
        if (std::isnan(request.at_s.value_or(0))) throw CLI::ValidationError("--at must be a number");
        if (options.headless && options.bots == 0U) throw CLI::ValidationError("--headless needs at least one bot");
        if (options.testers.size() > 4) throw CLI::ValidationError("--tester may be given for at most four seats");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { interrupted = true; });
    const Interrupted told_to_stop = [] { return interrupted.load(); };
    if (app.count("--replay") > 0) {
        replay::watch(request, client::read_settings(options.settings), told_to_stop);
    } else if (options.headless) {
        run_headless(options, told_to_stop);
    } else {
        run_sitting(options, told_to_stop);
    }
    return 0;
}

}  // namespace
}  // namespace footfall::playtest

int main(int argc, char** argv) try {
    return footfall::playtest::run(argc, argv);
} catch (const std::exception& error) {
    footfall::playtest::warn(error.what());
    return 1;
}
