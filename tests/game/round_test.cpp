#include "game/playtest/round.hpp"

#include <numeric>

#include "game/playtest/session_path.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

class Round : public testing::Test {
protected:
    struct Truth {
        std::map<sim::Event::Kind, int> events;
        double alive_s = 0;
    };

    Truth play(const std::string& name, std::uint64_t seed) {
        playtest::Round round(*stage_, {.bots = 4, .build = "b", .seed = seed, .seconds = 60}, folder_ / name);
        Truth truth;
        while (!round.over()) {
            for (const sim::Player& player : round.match().players())
                truth.alive_s += player.alive() ? 1.0 / sim::steps_per_second : 0;
            round.step();
            for (const sim::Event& event : round.match().events()) ++truth.events[event.kind];
        }
        round.finish();
        for (const sim::Event& event : round.match().events()) ++truth.events[event.kind];
        return truth;
    }

    const std::unique_ptr<const playtest::Stage> stage_ = playtest::load_stage({});
    Folder folder_;
};

TEST_F(Round, TheFileAgreesWithTheSimulation) {
    using enum sim::Event::Kind;
    const Truth truth = play("s.db", 1);
    EXPECT_EQ(
        sql(folder_ / "s.db", "SELECT count(*) FROM events WHERE kind IN ('death', 'jump', 'shot') GROUP BY kind"),
        std::to_string(truth.events.at(death)) + '\n' + std::to_string(truth.events.at(jump)) + '\n' +
            std::to_string(truth.events.at(shot)));
    EXPECT_EQ(sql(folder_ / "s.db", "SELECT DISTINCT weapon FROM events WHERE kind = 'shot' ORDER BY 1"),
              "railgun\nrifle\nrocket\nshotgun");
    EXPECT_EQ(sql(folder_ / "s.db", "SELECT frame, tester, role FROM sessions, actors LIMIT 1"), "quake|bot-1-1-1|bot");

    const Whole whole(folder_ / "s.db");
    EXPECT_TRUE(whole.levels.at(1) == stage_->stored);
    double seconds = 0;
    double samples = 0;
    for (const auto& [actor, weights] : whole.weights) {
        seconds += std::reduce(weights.begin(), weights.end());
        samples += static_cast<double>(weights.size());
    }
    EXPECT_NEAR(seconds, truth.alive_s, 0.05);
    EXPECT_NEAR(samples / seconds, 20, 0.3);
}

TEST_F(Round, MovesAreLoggedAsStatesAndEventsAndAJumpSaysHowItEnded) {
    const auto course = playtest::load_stage({"course_v1"});
    playtest::Round round(*course, {.person = "p1", .resume_at = sim::Spot{{16, 4, 0}, 0}}, folder_ / "s.db");
    const auto play = [&](int steps, const sim::Command& command) {
        for (int step = 0; step < steps; ++step) round.step(command);
    };
    play(15, {.lean = 1});
    play(15, {.crouch = true});
    play(50, {.jump = true});
    play(30, {.forward = 1, .sprint = true});
    play(10, {.forward = 1, .crouch = true});
    play(100, {.forward = 1, .jump = true});
    play(90, {});
    play(20, {.jump = true, .dash = true});
    round.finish();
    const fs::path file = folder_ / "s.db";
    EXPECT_EQ(sql(file, "SELECT level, value FROM sessions, tags WHERE key = 'tuning'"), "course|parkour");
    EXPECT_EQ(sql(file, "SELECT DISTINCT state FROM positions ORDER BY 1"),
              "air\ncrouch\ndash\nlean\nslide\nsprint\nwalk");
    EXPECT_EQ(sql(file, "SELECT DISTINCT kind FROM events ORDER BY 1"), "checkpoint\ndash\ndeath\njump\nslide\nspawn");
    EXPECT_EQ(
        sql(file,
            R"(SELECT round(t, 1), (SELECT group_concat(value) FROM event_fields WHERE event_id = id), round(z), other_z < -100
                           FROM events WHERE kind = 'jump' LIMIT 2)"),
        "0.5|ground,landed|0.0|0\n2.0|slide,fell|0.0|1");
}

TEST_F(Round, TheSameSeedGivesTheSameData) {
    const auto data = [&](const std::string& name, std::uint64_t seed) {
        play(name, seed);
        return sql(folder_ / name, "SELECT * FROM positions ORDER BY actor_id, t; SELECT * FROM events");
    };
    const std::string first = data("a.db", 5);
    EXPECT_TRUE(data("b.db", 5) == first);
    EXPECT_FALSE(data("c.db", 6) == first);
}

TEST_F(Round, ATestersNameCannotSteerThePath) {
    const fs::path file = playtest::session_path(folder_ / "new", "e1m1", "../Zo\u00eb: <x>");
    EXPECT_EQ(file.parent_path(), folder_ / "new");
    EXPECT_THAT(file.filename().string(),
                testing::MatchesRegex("e1m1_20[0-9-]{8}_[0-9-]{8}_---Zo\u00eb---x-_[0-9a-f]{4}\\.db"));
    EXPECT_EQ(playtest::session_path(folder_ / "one.db", "e1m1", "p"), folder_ / "one.db");
}

}  // namespace
}  // namespace footfall::test
