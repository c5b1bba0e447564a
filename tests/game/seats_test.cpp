// Split screen and settings, with made-up pads and keys.
#include "game/client/input/seats.hpp"

#include "game/client/seat_view.hpp"
#include "game/playtest/round.hpp"
#include "tests/game/scene.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

using client::Action;

class Seats : public testing::Test {
protected:
    void frame() { seats_.update(devices_, settings_, sim::step_s); }
    void press(std::size_t pad, Action action, bool down = true) {
        devices_.pads[pad]->buttons[settings_.bindings.pad(action).code] = down;
    }
    [[nodiscard]] std::string pads() const {
        std::string held;
        for (std::size_t seat = 0; seat < seats_.size(); ++seat)
            held += seats_.pad_of(seat) ? std::to_string(*seats_.pad_of(seat)) : "-";
        return held;
    }

    client::Settings settings_;
    client::Devices devices_;
    client::Seats seats_{4};
};

TEST_F(Seats, PadsFillTheOtherSeatsFirstAndKeepThemWhenAnotherIsUnplugged) {
    for (const auto& [pad, plugged, held] :
         {std::tuple(5, true, "-5--"), std::tuple(2, true, "-52-"), std::tuple(7, true, "-527"),
          std::tuple(0, true, "0527"), std::tuple(2, false, "05-7"), std::tuple(9, true, "0597"),
          std::tuple(3, true, "0597"), std::tuple(5, false, "0397")}) {
        devices_.pads[pad] = plugged ? std::optional(client::Pad()) : std::nullopt;
        frame();
        EXPECT_EQ(std::pair(pads(), seats_.lost_a_pad()), std::pair(std::string(held), !plugged));
    }
}

TEST_F(Seats, AStickThatDriftsDoesNothingAndPastTheDeadZoneItRisesFromNothing) {
    const auto moved = [&](glm::vec2 stick) {
        devices_.pads[0] = {stick, stick, {}};
        frame();
        const client::Hands hands = seats_.take_hands(1);
        EXPECT_EQ(hands.keys == glm::vec2(), hands.mouse == glm::vec2());
        return glm::length(hands.keys);
    };
    EXPECT_EQ(moved({0.12F, -0.12F}), 0);
    EXPECT_NEAR(moved({0.19F, 0}), 0.012, 0.001);
    EXPECT_NEAR(moved({1, 1}), 1, 1e-5);
}

TEST_F(Seats, ATapBetweenStepsCountsOnceAndAButtonHeldFromAMenuNotAtAll) {
    devices_.pads[0].emplace();
    for (const bool down : {true, false}) {
        press(0, Action::draw, down);
        frame();
    }
    EXPECT_EQ(settings_.bindings.pad(Action::draw).name, "North");
    EXPECT_TRUE(seats_.take_hands(1).buttons.draw);
    EXPECT_FALSE(seats_.take_hands(1).buttons.draw);
    press(0, Action::jump);
    frame();
    seats_.drop_pending();
    frame();
    EXPECT_FALSE(seats_.take_hands(1).buttons.jump);
}

TEST_F(Seats, FourPeopleAreFourActorsInOneSessionEachWithTheirOwnHands) {
    const Folder folder;
    const auto stage = playtest::load_stage({"course_v2"});
    playtest::Round round(*stage, {.people = {"ana", "ben", "cy", ""}});
    round.record_to(folder / "s.db");
    std::vector<client::SeatView> views;
    views.reserve(4);
    for (sim::Seat seat = 0; seat < 4; ++seat) views.emplace_back(round.match(), seat, client::ViewMode::first);
    devices_.keys.set('W');
    devices_.pads[0] = {{-1, 0}, {}, {}};
    devices_.pads[1] = {{}, {0, 1}, {}};
    devices_.pads[2].emplace();
    press(1, Action::fire);
    press(2, Action::jump);
    settings_.invert = true;
    for (int step = 0; step < 30; ++step) {
        frame();
        std::array<sim::Command, 4> commands;
        for (sim::Seat seat = 0; seat < 4; ++seat)
            commands[seat] = views[seat].command(seats_.take_hands(seat), round.match());
        round.step(commands);
    }
    round.finish(playtest::Ending::quit);
    EXPECT_EQ(sql(folder / "s.db", R"(SELECT name, tester, max(x) - min(x) > 32, max(y) - min(y) > 32,
                                             round(min(pitch)), max(z) > 16
                                      FROM actors JOIN positions ON actor_id = id GROUP BY id)"),
              "ana|ana|1|0|0.0|0\nben|ben|0|1|0.0|0\ncy|cy|0|0|-75.0|0\nplayer 4|NULL|0|0|0.0|1");
    EXPECT_EQ(sql(folder / "s.db", "SELECT DISTINCT actor_id FROM events WHERE kind = 'shot'"), "3");
}

TEST(SplitScreen, ViewportsCoverTheWindowOnce) {
    for (std::size_t people = 1; people <= 4; ++people) {
        std::vector<int> covers(std::size_t{33} * 17);
        for (const glm::ivec4 view : client::split_screen({33, 17}, people)) {
            for (int pixel = 0; pixel < view.z * view.w; ++pixel)
                ++covers.at((view.y + pixel / view.z) * 33 + view.x + pixel % view.z);
        }
        EXPECT_THAT(covers, testing::Each(1));
    }
}

TEST_F(Seats, SettingsComeBackAsTheyWereSavedAndARebindingNeverDoublesAKey) {
    const Folder folder;
    settings_.field_of_view_deg = 112;
    settings_.mouse_sensitivity = client::least_sensitivity;
    settings_.quality = client::Quality::low;
    settings_.roster = {"Zo\u00eb \"Z\" \\ [x]", "sam\n# 2"};
    client::Bindings::bind(settings_.bindings.keys, Action::jump,
                           client::find_button(client::keyboard_buttons(), "w").value());
    client::write_settings(folder / "new/settings.toml", settings_);
    const std::vector<std::string> roster = settings_.roster;
    settings_ = client::read_settings(folder / "new/settings.toml");
    EXPECT_EQ(std::tuple(settings_.field_of_view_deg, settings_.quality, settings_.roster),
              std::tuple(112, client::Quality::low, roster));
    EXPECT_EQ(settings_.bindings.key(Action::forward).name, "Space");
    devices_.keys.set('W');
    frame();
    const client::Hands hands = seats_.take_hands(0);
    EXPECT_TRUE(hands.buttons.jump && hands.keys == glm::vec2());
    EXPECT_THAT(error_of([&] { client::read_settings(folder.write("bad.toml", "[pad]\njump = \"Q\"")); }),
                HasSubstr("bad.toml: line 2: jump is set to 'Q', and a pad has no such button"));
}

TEST(Hud, ShowsWhereABlowCameFromAndMarksAHitForWhoeverDealtIt) {
    Scene scene({.entities = standing("info_player_deathmatch", {0, -8, 0}, keys({"angle", "90"})), .seats = 2});
    scene.arm("rifle", 1);
    scene.step({.fire = true, .aim = true}, 1);
    const client::Stagehand stagehand(scene.match, {});
    const client::Settings settings;
    const auto hud_of = [&](sim::Seat seat) {
        client::SeatView view(scene.match, seat, client::ViewMode::first);
        view.observe(scene.match, std::array<std::string, 2>{"ana", "ben"});
        return view.hud({0, 0, 16, 9}, {scene.match, stagehand, settings, 0, {}});
    };
    EXPECT_NEAR(hud_of(0).threats.at(0).bearing_deg, 90, 0.1);
    EXPECT_EQ(std::pair(hud_of(0).hit, hud_of(1).hit), std::pair(0.0F, 1.0F));
    EXPECT_THAT(hud_of(1).threats, testing::IsEmpty());
}

TEST(Hud, CountsACheckpointOfSeveralBrushesOnce) {
    Scene scene({.entities = entity("trigger_checkpoint", box({2, -3, 0}, {3, 0, 3}) + box({2, 0, 0}, {3, 3, 3})) +
                             entity("trigger_checkpoint", box({9, -3, 0}, {10, 3, 3})),
                 .rules = sim::Rules{sim::Mode::run}});
    scene.until_x(5, walk);
    EXPECT_EQ(client::standing(scene.match, 0), "Checkpoint 1 of 2");
}

TEST(Feel, ASprintWidensTheViewAndBobsTheHeadUnlessMotionIsReduced) {
    Scene scene;
    client::Feel feel;
    for (int step = 0; step < 90; ++step) {
        scene.step(sprint);
        feel.observe(scene.match, 0);
    }
    for (const bool reduced : {false, true}) {
        const client::Settings settings{.reduced_motion = reduced};
        sim::Runner runner = scene.runner();
        feel.shake(runner, 1, settings);
        EXPECT_EQ(runner.eye() == scene.runner().eye(), reduced);
        EXPECT_NEAR(feel.lens(scene.match, 0, settings).width_deg, reduced ? 100 : 108, 0.01);
    }
}

}  // namespace
}  // namespace footfall::test
