#include "game/playtest/round.hpp"

#include <fmt/core.h>

#include <numeric>

#include "game/playtest/session_path.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

class Round : public testing::Test {
protected:
    struct Truth {
        std::map<std::string, int> events;
        double damage = 0;
        std::string scores;
        double alive_s = 0;
    };

    Truth play(const std::string& name, std::uint64_t seed, sim::Rules rules = {}) {
        playtest::Round round(*stage_, {.bots = 4, .rules = rules, .build = "b", .seed = seed, .seconds = 60});
        round.record_to(folder_ / name);
        Truth truth;
        const auto count = [&] {
            for (const sim::Event& event : round.match().events()) {
                ++truth.events[sim::kind_name(event.kind)];
                if (event.kind == sim::Event::Kind::hit) truth.damage += event.value.value();
            }
        };
        count();
        while (!round.over()) {
            for (const sim::Player& player : round.match().players())
                truth.alive_s += player.alive() ? 1.0 / sim::steps_per_second : 0;
            round.step();
            count();
        }
        round.finish(playtest::Ending::time_up);
        count();
        for (const sim::Player& player : round.match().players().first(4))
            truth.scores += fmt::format("{}|{}\n", player.kills, player.deaths);
        truth.scores.pop_back();
        return truth;
    }

    const std::unique_ptr<const playtest::Stage> stage_ = playtest::load_stage({});
    Folder folder_;
};

class EachMode : public Round, public testing::WithParamInterface<sim::Mode> {};
INSTANTIATE_TEST_SUITE_P(Round, EachMode, testing::Values(sim::Mode::deathmatch, sim::Mode::waves));

TEST_P(EachMode, TheFileAgreesWithTheSimulation) {
    const fs::path file = folder_ / "s.db";
    const Truth truth = play("s.db", 1, {GetParam()});
    std::string counts;
    for (const auto& [kind, count] : truth.events) counts += fmt::format("{}|{}\n", kind, count);
    EXPECT_EQ(sql(file, "SELECT kind, count(*) FROM events GROUP BY kind") + '\n', counts);
    for (const char* kind : {"shot", "hit", "kill", "death", "draw", "swap", "jump"})
        EXPECT_TRUE(truth.events.contains(kind)) << kind;
    EXPECT_NEAR(std::stod(sql(file, "SELECT sum(value) FROM events WHERE kind = 'hit'")), truth.damage, 0.01);
    EXPECT_EQ(
        sql(file, "SELECT sum(kind = 'kill'), sum(kind = 'death') FROM events WHERE actor_id <= 4 GROUP BY actor_id"),
        truth.scores);
    EXPECT_EQ(sql(file, "SELECT count(*) FROM events WHERE kind = 'kill' AND (other_x IS NULL OR weapon IS NULL)"),
              "0");
    EXPECT_EQ(sql(file, "SELECT frame, tester, role FROM sessions, actors LIMIT 1"), "quake|bot-1-1-1|bot");
    EXPECT_EQ(sql(file, "SELECT count(*) > 3 FROM actors WHERE role = 'enemy'"),
              GetParam() == sim::Mode::waves ? "1" : "0");
    EXPECT_EQ(sql(file, "SELECT value FROM tags WHERE key IN ('ended', 'rules') ORDER BY key"), "time_up\ndeck");

    const Whole whole(file);
    const session::Level& level = whole.levels.at(1);
    EXPECT_TRUE(std::ranges::equal(std::span(level.triangles).first(stage_->stored.triangles.size()),
                                   stage_->stored.triangles));
    EXPECT_EQ(level.surfaces.back(), session::Surface::reachable);
    EXPECT_EQ(whole.numbers.at({1, "health"}).front().value, 100);
    double seconds = 0;
    double samples = 0;
    for (const auto& [actor, weights] : whole.weights) {
        seconds += std::reduce(weights.begin(), weights.end());
        samples += static_cast<double>(weights.size());
    }
    EXPECT_NEAR(seconds, truth.alive_s, 0.2);
    EXPECT_NEAR(samples / seconds, 20, 0.3);
}

TEST_F(Round, MovesAreLoggedAsStatesAndEventsAndAJumpSaysHowItEnded) {
    const auto course = playtest::load_stage({"course_v1"});
    playtest::Round round(*course, {.people = {"p1"}, .resume_at = sim::Spot{{16, 4, 0}, 0}});
    round.record_to(folder_ / "s.db");
    const auto play = [&](int steps, const sim::Command& command) {
        for (int step = 0; step < steps; ++step) round.step({&command, 1});
    };
    play(15, {.lean = 1});
    play(15, {.crouch = true});
    play(50, {.jump = true});
    play(30, {.forward = 1, .sprint = true});
    play(10, {.forward = 1, .crouch = true});
    play(100, {.forward = 1, .jump = true});
    play(90, {});
    play(20, {.jump = true, .dash = true});
    round.finish(playtest::Ending::gave_up);
    const fs::path file = folder_ / "s.db";
    EXPECT_EQ(sql(file, "SELECT value FROM tags WHERE key = 'toml.tuning'"), sim::describe(course->arena.tuning));
    EXPECT_EQ(Whole(file).levels.size(), 1U);
    EXPECT_EQ(Whole(file).levels.begin()->second.surfaces.back(), session::Surface::reachable);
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
