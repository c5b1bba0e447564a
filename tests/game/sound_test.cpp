#include "game/client/sound/soundscape.hpp"
#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

TEST(Sound, AToneHasItsPitchAndLengthAndEndsInSilence) {
    const std::vector<std::int16_t> samples = client::synthesise({.pitch_hz = 400, .length_s = 0.5, .glide = 1});
    ASSERT_EQ(samples.size(), 22'050U);
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size() / 2; ++i) cycles += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
    EXPECT_EQ(cycles, 100);
    EXPECT_EQ(std::pair(samples.front(), samples.back()), std::pair(std::int16_t{0}, std::int16_t{0}));
    EXPECT_GT(std::ranges::max(samples), 15'000);
}

TEST(Sound, AShotIsPlacedAsTheNearestPersonWouldHearIt) {
    Scene scene({.entities = standing("info_player_deathmatch", {3, -8, 0}), .seats = 2});
    scene.arm("shotgun", 1);
    scene.step({.fire = true}, 1);
    const client::Sound heard = client::Soundscape(1).observe(scene.match).at(0);
    EXPECT_EQ(heard.voice.pitch_hz, scene.match.weapon_of(1).sound.pitch_hz);
    EXPECT_LT(glm::distance(heard.place, vec3(8, 0, -3)), 0.01) << "to the right, and ahead";
    EXPECT_EQ(client::Soundscape(2).observe(scene.match).at(0).place, vec3());
}

}  // namespace
}  // namespace footfall::test
