// levels-benchmark SEED LEVEL...: how eight bots play five minutes of each level, and what a frame of it costs.
// The frames need a display.
#include <epoxy/gl.h>
#include <fmt/core.h>

#include <ctime>
#include <span>

#include "game/client/client.hpp"
#include "schema/session/scratch_path.hpp"
#include "tests/game/bot_measures.hpp"

namespace footfall {
namespace {

double cpu_s(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

void measure_bots(const playtest::Stage& stage, std::uint64_t seed) {
    const double began_s = cpu_s(CLOCK_PROCESS_CPUTIME_ID);
    const bots::Atlas& atlas = stage.atlas.get();
    const double prepared_s = cpu_s(CLOCK_PROCESS_CPUTIME_ID);
    const playtest::RoundSettings settings{.bots = 8, .seed = seed, .seconds = 300};
    const session::ScratchPath file;
    playtest::Round timed(stage, settings);
    timed.record_to(file.path());
    while (!timed.over()) timed.step();
    timed.finish(playtest::Ending::time_up);
    const double played_s = cpu_s(CLOCK_PROCESS_CPUTIME_ID) - prepared_s;

    test::BotWatcher watcher;
    for (playtest::Round round(stage, settings); !round.over(); round.step()) watcher.watch(round.match());
    const test::BotMeasures measures = watcher.measures(atlas);
    fmt::print(
        "{:14} prepared in {:.2f} s, {:.1f}% covered, {:.2f}% stuck, {} kills, {:.1f} us a bot and step, {:.0f}x real "
        "time\n",
        stage.name, prepared_s - began_s, 100 * measures.covered, 100 * measures.stuck, measures.kills,
        played_s * 1e6 / 8 / static_cast<double>(timed.match().steps()), timed.match().time_s() / played_s);
}

/// The view is a bot's, so that it goes all over the level. Each frame has two steps, as at 30 frames a second.
void measure_frames(const playtest::Stage& stage, std::uint64_t seed, client::Display& display, client::Quality quality,
                    std::size_t people) {
    const session::ScratchPath file;
    playtest::Round round(stage, {.bots = 8, .seed = seed});
    round.record_to(file.path());
    const client::Settings settings{.quality = quality};
    static client::Speaker speaker;
    client::Seats seats(people);
    client::Client client(round.match(), display, speaker, seats, settings, client::ViewMode::first);
    std::vector<double> frames_s(quality == client::Quality::high ? 30 : 600);
    double own_s = 0;
    for (double& frame_s : frames_s) {
        const double began_s = cpu_s(CLOCK_THREAD_CPUTIME_ID);
        display.begin_frame(false, settings);
        for (int step = 0; step < 2; ++step) {
            round.step();
            client.observe(round.names());
        }
        client.draw({round.names()}, true);
        own_s += cpu_s(CLOCK_THREAD_CPUTIME_ID) - began_s;
        display.end_frame();
        frame_s = display.frame_s;
    }
    round.finish(playtest::Ending::quit);
    frames_s.erase(frames_s.begin(), frames_s.begin() + 5);
    std::ranges::sort(frames_s);
    fmt::print(
        "{:14} {:6} quality, {} view(s): {:.0f} frames a second at the median and {:.0f} at the 99th percentile, "
        "{:.2f} ms of the game's thread\n",
        stage.name, client::quality_names[static_cast<std::size_t>(quality)], people, 1 / frames_s[frames_s.size() / 2],
        1 / frames_s[frames_s.size() * 99 / 100], 1000 * own_s / static_cast<double>(frames_s.size() + 5));
}

void measure(std::span<char*> arguments) {
    const std::uint64_t seed = std::stoull(arguments[1]);
    std::optional<client::Display> display;
    if (std::getenv("DISPLAY") != nullptr)
        fmt::print("{}\n",
                   (display.emplace("Footfall benchmark"), reinterpret_cast<const char*>(glGetString(GL_RENDERER))));
    for (const char* level : arguments.subspan(2)) {
        const auto stage = playtest::load_stage({level});
        measure_bots(*stage, seed);
        if (!display) continue;
        measure_frames(*stage, seed, *display, client::Quality::low, 1);
        if (level != arguments[2]) continue;
        measure_frames(*stage, seed, *display, client::Quality::low, 4);
        for (const client::Quality quality : {client::Quality::medium, client::Quality::high})
            measure_frames(*stage, seed, *display, quality, 1);
    }
}

}  // namespace
}  // namespace footfall

int main(int argc, char** argv) try {
    if (argc < 3) throw std::runtime_error("usage: levels-benchmark SEED LEVEL...");
    footfall::measure({argv, static_cast<std::size_t>(argc)});
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
