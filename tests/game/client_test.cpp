// The parts of the client that need no window.
#include "game/client/drawing/cameras.hpp"
#include "game/client/drawing/models.hpp"
#include "game/client/input/controls.hpp"
#include "game/client/step_clock.hpp"
#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

using client::ViewMode;

TEST(Client, ResultsAreEqualAtThirtyAndAtTwoHundredAndFortyFramesASecond) {
    const auto play_at = [](int frames_per_second) {
        Scene scene({box({4, 0.5, 0}, {80, 2, 30})});
        client::StepClock clock;
        client::Controls controls;
        clock.advance(1e-6);  // So that no step falls exactly on a frame's edge.
        for (int frame = 0; frame < 4 * frames_per_second; ++frame) {
            const int half_second = 2 * frame / frames_per_second;
            const client::Hands hands{
                {0, 1},
                {},
                {.sprint = true, .crouch = half_second == 7, .jump = half_second % 2 == 1, .dash = half_second == 4}};
            // Keys are read as a frame begins, for the steps that the frame makes due.
            for (int due = clock.advance(1.0 / frames_per_second); due > 0; --due)
                scene.step(controls.command(hands, ViewMode::first, scene.runner()));
        }
        EXPECT_FALSE(scene.all(Kind::wall_run).empty() || scene.all(Kind::dash).empty());
        return std::tuple(scene.match.steps(), scene.feet(), scene.body().velocity);
    };
    EXPECT_EQ(play_at(30), play_at(240));
}

TEST(Client, KeysAndMouseFollowThePictureInEachViewAndEitherWayUp) {
    const Setting upside_down{.brushes = box({-30, -30, 2}, {30, 30, 3}),
                              .entities = entity("trigger_gravity", box({-30, -30, -1}, {30, 30, 3}))};
    for (const Setting& setting : {Setting{}, upside_down}) {
        Scene scene(setting);
        scene.play(1.5);
        client::Controls controls;
        const auto play = [&](ViewMode view, glm::vec2 keys, glm::vec2 mouse) {
            for (int step = 0; step < 60; ++step)
                scene.step(controls.command({keys, step == 0 ? mouse : glm::vec2(), {}}, view, scene.runner()));
        };
        play(ViewMode::side, {1, 0}, {-1160, 1000});
        EXPECT_NEAR(scene.body().velocity.x, 6.5, 0.01);
        EXPECT_LT(glm::distance(scene.runner().look(), vec3(-0.707, 0, 0.707)), 0.01);
        play(ViewMode::side, {0, 1}, {});
        EXPECT_NEAR(scene.body().velocity.y, 6.5, 0.01);
        for (const ViewMode view : {ViewMode::first, ViewMode::both}) {
            const client::Camera camera = client::first_person_camera(scene.runner(), {0, 0, 16, 9});
            play(view, {0, 1}, {900, 0});
            EXPECT_NEAR(glm::dot(scene.body().velocity, glm::normalize(glm::cross(camera.forward, camera.up))), 6.5,
                        0.02);
        }
    }
}

TEST(Client, TheFiguresHeadAndGunFollowTheAimAndItsLegsSwing) {
    Scene scene;
    scene.step({.turn = {150, 40}});
    scene.play(0.5, sprint);
    const client::FigurePose pose = client::figure_pose(scene.runner(), 0.85F);
    EXPECT_LT(glm::distance(vec3(pose.head[0]), scene.runner().look()), 1e-4);
    EXPECT_LT(glm::distance(vec3(pose.gun_arm[0]), scene.runner().look()), 1e-4);
    const auto left_knee_ahead = [&](const client::FigurePose& at) {
        return glm::dot(vec3(at.shins[0][3] - at.shins[1][3]), scene.runner().ahead());
    };
    EXPECT_GT(left_knee_ahead(pose), 0.5);
    EXPECT_LT(left_knee_ahead(client::figure_pose(scene.runner(), 2.55F)), -0.5);
}

TEST(Client, TheCameraTiltsAwayFromAWallAndTheSideViewCutsJustInFront) {
    Scene scene({box({4, 0.5, 0}, {80, 2, 30})});
    scene.until_x(5, sprint);
    scene.play(0.7, leap);
    EXPECT_NEAR(client::first_person_camera(scene.runner(), {0, 0, 16, 9}).up.y, -std::sin(glm::radians(12.0)), 0.01);
    const client::Camera side = client::side_camera(scene.runner(), scene.feet(), {0, 0, 16, 9});
    EXPECT_EQ(glm::cross(side.forward, side.up), vec3(1, 0, 0));
    EXPECT_NEAR(side.eye.y + side.cut_m.value(), scene.feet().y - 1, 1e-4);
}

}  // namespace
}  // namespace footfall::test
