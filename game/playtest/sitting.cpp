#include "game/playtest/sitting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/client/screens/start_screen.hpp"
#include "game/playtest/console.hpp"
#include "game/playtest/live_round.hpp"
#include "game/playtest/session_path.hpp"

namespace footfall::playtest {
namespace {

namespace fs = std::filesystem;

/// The game's own, the maps in the working folder, and those beside the one that was asked for.
std::vector<std::string> levels_on_offer(const Stage& stage) {
    std::vector<std::string> levels;
    const fs::path shipped = stage.content / "levels";
    for (const fs::path& folder : {shipped, fs::path(), stage.map_file.parent_path()}) {
        const auto first = static_cast<std::ptrdiff_t>(levels.size());
        std::error_code missing;
        for (const auto& item : fs::directory_iterator(folder.empty() ? "." : folder, missing)) {
            const std::string name =
                session::to_utf8(folder == shipped ? item.path().stem() : folder / item.path().filename());
            if (item.path().extension() == ".map" && std::ranges::count(levels, name) == 0) levels.push_back(name);
        }
        std::sort(levels.begin() + first, levels.end());
    }
    return levels;
}

class Sitting {
public:
    Sitting(const Options& options, const Interrupted& interrupted) : options_(options), booth_(options, interrupted) {
        setup_ = {.level = options.stage.level,
                  .rules = options.rules_for(booth_.stage()),
                  .people = std::max(options.players.value_or(1), options.testers.size()),
                  .bots = static_cast<int>(options.bots.value_or(0)),
                  .build = options.build,
                  .seconds = options.seconds};
        std::ranges::copy(options.testers, setup_.testers.begin());
        booth_.seats = client::Seats(setup_.people);
    }

    void run() {
        // With a length given, nobody need touch a menu: it plays, and ends.
        const bool unattended = options_.seconds.has_value();
        const std::uint32_t sessions =
            options_.sessions.value_or(unattended ? 1 : std::numeric_limits<std::uint32_t>::max());
        bool needs_setup = !unattended && options_.testers.empty();
        for (std::uint32_t played = 0; played < sessions;) {
            if (needs_setup && !choose_setup()) return;
            const auto ending = play_round(!unattended && (needs_setup || reloaded_), !unattended);
            if (ending == Ending::quit) return;
            take_next_stage();
            if (ending && ending != Ending::reloaded) ++played;
            needs_setup = ending != Ending::reloaded && !unattended;
        }
    }

private:
    /// Returns false to quit.
    bool choose_setup() {
        client::StartFacts facts{.levels = levels_on_offer(booth_.stage()), .error = std::exchange(error_, "")};
        facts.destination = session::to_utf8(fs::absolute(options_.out).lexically_normal());
        booth_.display.renderer.set_level(client::level_meshes(booth_.stage().arena));
        bool in_settings = false;
        auto choice = client::StartChoice::none;
        for (double shown_s = 0; choice != client::StartChoice::start; shown_s += booth_.display.frame_s) {
            if (choice == client::StartChoice::quit || !booth_.begin_frame(true)) return false;
            facts.default_build = booth_.stage().default_build;
            facts.has_goal = sim::has_goal(booth_.stage().arena);
            draw_backdrop(shown_s);
            choice = in_settings ? client::StartChoice::none
                                 : client::start_screen(setup_, facts, booth_.seats, booth_.settings.roster);
            in_settings = in_settings ? booth_.show_settings() : choice == client::StartChoice::settings;
            booth_.display.end_frame();
            follow_setup(facts.error);
        }
        return true;
    }

    /// Rules that were the old stage's usual ones follow the new one's.
    bool take_next_stage() {
        const sim::Rules before = booth_.stage().usual_rules;
        if (!booth_.take_next()) return false;
        const sim::Rules& usual = booth_.stage().usual_rules;
        const bool no_goal = setup_.rules.mode == sim::Mode::run && !sim::has_goal(booth_.stage().arena);
        if (no_goal || (setup_.rules.mode == before.mode && !options_.mode)) setup_.rules.mode = usual.mode;
        if (setup_.rules.ruleset == before.ruleset && !options_.ruleset) setup_.rules.ruleset = usual.ruleset;
        // A run that began half way would be stored as a quick one.
        if (setup_.rules.mode == sim::Mode::run) resume_at_.reset();
        return true;
    }

    void follow_setup(std::string& error) {
        if (booth_.seats.size() != setup_.people) booth_.seats = client::Seats(setup_.people);
        const bool another = setup_.level != booth_.level();
        if (std::string fault = another ? booth_.load(setup_.level) : booth_.reload_if_saved(); !fault.empty())
            error = std::move(fault);
        setup_.level = booth_.level();
        if (!take_next_stage()) return;
        error.clear();
        if (another) setup_.rules = booth_.stage().usual_rules;
        booth_.display.renderer.set_level(client::level_meshes(booth_.stage().arena));
    }

    void draw_backdrop(double shown_s) {
        const sim::Layout& layout = booth_.stage().arena.layout;
        const sim::Spot spot = layout.start.value_or(layout.spawns.front());
        const float pan_deg = booth_.settings.reduced_motion ? 0 : 20 * static_cast<float>(std::sin(shown_s / 7));
        client::Display& display = booth_.display;
        const client::Cast nobody;
        display.renderer.begin_frame(display.pixels, booth_.settings.quality, nobody, static_cast<float>(shown_s));
        display.renderer.draw({spot.feet + glm::vec3(0, 0, 1.6F),
                               sim::Aim{spot.yaw_deg + pan_deg, 0}.direction(),
                               {0, 0, 1},
                               65,
                               {},
                               display.whole()});
        display.renderer.end_frame();
    }

    /// Empty if the session couldn't be opened or stored, which the start screen will say.
    std::optional<Ending> play_round(bool from_menu, bool with_ratings) {
        const RoundSettings settings = next_settings();
        std::optional<Round> round;
        fs::path file;
        try {
            if (settings.bots > 0 || setup_.rules.mode == sim::Mode::waves ||
                !booth_.stage().arena.layout.posts.empty())
                show_waiting();
            round.emplace(booth_.stage(), settings);
            file = session_path(options_.out, booth_.stage().name,
                                fmt::format("{}", fmt::join(round->names().first(setup_.people), "_")));
            round->record_to(file);
            tell_playing(booth_.stage(), settings.build, settings.seed);
            if (std::exchange(printed_, file) != file) tell_file(file);
        } catch (const std::runtime_error& error) {
            if (!from_menu) throw;
            error_ = error.what();
            return {};
        }
        if (from_menu) remember(settings.people);

        LiveRound live(booth_, *round, options_.view.value_or(client::view_of(booth_.stage().arena.blockout.map)));
        if (std::exchange(reloaded_, false)) live.announce("Reloaded, in a new session");
        const Ending ending = live.play();
        const bool stays = !with_ratings || !ends_turn(ending) || live.ask_for_ratings(ending);
        try {
            round->finish(ending);
            tell_saved(1, file);
        } catch (const std::runtime_error& error) {
            if (!with_ratings || !stays || ending == Ending::quit) throw;
            warn(error_ = error.what());
            return {};
        }
        const sim::Player& first = round->match().players().front();
        reloaded_ = ending == Ending::reloaded;
        if (reloaded_ && first.in_play() && first.runner.body.up.z == 1)
            resume_at_ = {first.runner.body.feet, first.runner.aim.yaw_deg};
        // So that a newcomer's play is never put down to the last tester.
        if (ends_turn(ending) && with_ratings) setup_.testers = {};
        return stays ? ending : Ending::quit;
    }

    RoundSettings next_settings() {
        return {.people = {setup_.testers.begin(), setup_.testers.begin() + static_cast<std::ptrdiff_t>(setup_.people)},
                .bots = static_cast<std::size_t>(setup_.bots),
                .rules = setup_.rules,
                .build = setup_.build,
                .seed = options_.seed,
                .number = ++number_,
                .seconds = setup_.seconds,
                .resume_at = std::exchange(resume_at_, std::nullopt)};
    }

    void show_waiting() {
        booth_.display.begin_frame(false, booth_.settings);
        const client::Cast nobody;
        booth_.display.renderer.begin_frame(booth_.display.pixels, client::Quality::low, nobody, 0);
        client::waiting_screen("The bots are learning the level");
        booth_.display.end_frame();
    }

    void remember(const std::vector<std::string>& testers) {
        std::vector<std::string>& roster = booth_.settings.roster;
        std::ranges::copy_if(testers, std::back_inserter(roster), [&](const std::string& name) {
            return !name.empty() && std::ranges::count(roster, name) == 0;
        });
        std::ranges::sort(roster);
        booth_.save_settings();
    }

    const Options& options_;
    Booth booth_;
    client::Setup setup_;
    std::uint32_t number_ = 0;
    bool reloaded_ = false;
    std::optional<sim::Spot> resume_at_;
    std::string error_;
    fs::path printed_;
};

}  // namespace

void run_sitting(const Options& options, const Interrupted& interrupted) { Sitting(options, interrupted).run(); }

}  // namespace footfall::playtest
