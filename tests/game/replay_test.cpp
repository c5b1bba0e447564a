#include "game/playtest/round.hpp"
#include "game/replay/recording.hpp"
#include "tests/game/scene.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

TEST(Replay, PutsEachBodyWhereItWasAndShowsNobodyWhoWasDead) {
    const Folder folder;
    const auto stage = playtest::load_stage({});
    playtest::Round round(*stage, {.bots = 5, .seed = 3, .seconds = 30});
    round.record_to(folder / "s.db");
    std::vector<sim::Player> truth;
    for (; !round.over(); round.step()) truth.push_back(round.match().players()[1]);
    round.finish(playtest::Ending::time_up);

    const replay::Recording recording = replay::load_recording(folder / "s.db", "");
    const std::size_t track = recording.find_track("bot-3-1-2");
    int dead_steps = 0;
    for (std::size_t step = 1; step < truth.size(); ++step) {
        const auto pose = recording.pose(track, static_cast<double>(step) / 60 + 0.0006);
        dead_steps += truth[step].alive() ? 0 : 1;
        ASSERT_EQ(pose.has_value(), truth[step].alive()) << step;
        if (!pose) continue;
        const bool sampled = step % playtest::steps_per_sample == 0;
        ASSERT_LT(glm::distance(pose->runner.body.feet, truth[step].runner.body.feet), sampled ? 0.05 : 1.2) << step;
        ASSERT_TRUE(!sampled || glm::distance(pose->runner.look(), truth[step].runner.look()) < 0.04) << step;
    }
    EXPECT_GT(dead_steps, 0);
    EXPECT_EQ(recording.level.opaque.size() + recording.level.sky.size() + recording.level.translucent.size(),
              3 * stage->stored.triangles.size());
    EXPECT_THAT(error_of([&] { std::ignore = recording.find_track("sam"); }), HasSubstr("It has: bot 1, bot 2"));
    EXPECT_THAT(error_of([&] { replay::load_recording(folder / "s.db", "2"); }),
                HasSubstr("no session '2' among its 1"));
}

TEST(Replay, TurnsAnotherEnginesSessionUpright) {
    const Folder folder;
    record_reference_session(folder / "s.db");
    const replay::Recording recording = replay::load_recording(folder / "s.db", "1");
    EXPECT_LT(glm::distance(recording.pose(0, 3).value().runner.body.feet, vec3(9, 4, 0)), 0.01);
    EXPECT_EQ(recording.level.opaque.at(0).normal, vec3(0, 0, 1));
    EXPECT_EQ(recording.captions.at(0).text, "runner: death, bow, by guard");
}

}  // namespace
}  // namespace footfall::test
