// The tunings, levels and editor files that ship with the game.
#include <nlohmann/json.hpp>
#include <sstream>

#include "game/playtest/file_watch.hpp"
#include "game/playtest/stage.hpp"
#include "tests/game/scene.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

const fs::path content = source_file("game/content");

TEST(Tuning, AMistakeGivesTheLineAndTheKey) {
    const Folder folder;
    const std::string good = read_file(content / "tuning/classic.toml");
    const auto error = [&](const std::string& from, const std::string& to) {
        return error_of([&] {
            sim::read_tuning(folder.write("t.toml", std::string(good).replace(good.find(from), from.size(), to)));
        });
    };
    EXPECT_EQ(error("0.5 ", "0.5 "), "no error");
    EXPECT_THAT(error("radius_m", "radius"), HasSubstr("t.toml: line 5: [body] has no setting 'radius'"));
    EXPECT_THAT(error("0.5 ", "-1 "), HasSubstr("line 5: radius_m must be a number from 0.1 to 2"));
    EXPECT_THAT(error("0.5 ", "\"wide\" "), HasSubstr("line 5: radius_m must be a number"));
    EXPECT_THAT(error("0.5 ", "nan "), HasSubstr("line 5: radius_m must be a number"));
    EXPECT_THAT(error("0.5 ", "0,5 "), HasSubstr("line 5: "));
    EXPECT_THAT(error("0.5 ", "1.5 "), HasSubstr("twice radius_m"));
    EXPECT_THAT(error("radius_m", "# radius_m"), HasSubstr("line 4: [body] lacks radius_m"));
    EXPECT_THAT(error("[air]", "[aire]"), HasSubstr("'aire' is not a section"));
}

TEST(Stage, AQuakeMapIsClassicAndOursAreParkourUnlessTheMapOrTheUserSays) {
    const Folder folder;
    const auto load = [&](const std::string& header, const std::string& own_keys, const std::string& chosen = "") {
        return playtest::load_stage(
            {folder.write("a.map", header + entity("worldspawn", own_keys + box({0, 0, -1}, {4, 4, 0})) +
                                       standing("info_player_start", {})),
             chosen});
    };
    EXPECT_FALSE(load("// Game: Quake\n", "")->arena.tuning.dash.on);
    EXPECT_TRUE(load("// Game: Footfall\n", "")->arena.tuning.dash.on);
    EXPECT_TRUE(load("", keys({"tuning", "parkour"}))->arena.tuning.dash.on);
    EXPECT_FALSE(load("", keys({"tuning", "parkour"}), "classic")->arena.tuning.dash.on);
    EXPECT_THAT(error_of([&] { load("", "", "fast"); }), HasSubstr("the game's own: classic, parkour"));
    EXPECT_EQ(load("", keys({"_tb_mod", "x", "wad", "c:/mine.wad"}))->default_build,
              load("// note\n", "")->default_build);
    EXPECT_NE(load("", "", "parkour")->default_build, load("", "")->default_build);
}

TEST(Stage, ALevelIsFoundWithoutItsEndingAndAMistakenNameSaysWhatToType) {
    const Folder folder;
    fs::copy(content / "levels/flip.map", folder / "mine.map");
    EXPECT_EQ(playtest::load_stage({folder / "mine"})->map_file, folder / "mine.map");
    const auto error = [](const std::string& level) {
        return error_of([&] { playtest::load_stage({.level = level, .content = content}); });
    };
    EXPECT_EQ(error("flip.map"), "flip.map: no such file. For the game's own, leave out .map");
    EXPECT_EQ(error("flop.map"), "flop.map: no such file");
    EXPECT_THAT(error("flop"), testing::EndsWith("flip, foundry, sewer (in " + (content / "levels").string() + ")"));
}

TEST(FileWatch, ReportsASaveOnceItHasSettled) {
    const Folder folder;
    playtest::FileWatch::Files files{folder.write("a", "1")};
    playtest::FileWatch watch(files);
    EXPECT_FALSE(watch.saved(files));
    folder.write("a", "12");
    EXPECT_FALSE(watch.saved(files));
    EXPECT_TRUE(watch.saved(files));
    EXPECT_FALSE(watch.saved(files));
}

TEST(Content, TheSamplesAreBotsPlayOnTheLevelsAndNumbersAsTheyShip) {
    std::uintmax_t bytes = 0;
    for (const auto& level : fs::directory_iterator(content / "levels")) {
        const fs::path file = (source_file("sample_sessions") / level.path().stem()).concat(".db");
        SCOPED_TRACE(file.string() + " is made by sample_sessions/remake");
        bytes += fs::file_size(file);
        const auto stage = playtest::load_stage({level.path()});
        const Whole whole(file);
        const session::Level& stored = whole.levels.at(1);
        EXPECT_TRUE(std::ranges::equal(std::span(stored.vertices).first(stage->stored.vertices.size()),
                                       stage->stored.vertices) &&
                    stored.markers == stage->stored.markers);
        const auto& tags = whole.catalog.sessions.at(1).tags;
        EXPECT_EQ(tags.at("toml.tuning"), sim::describe(stage->arena.tuning));
        for (const sim::Weapon& weapon : stage->arena.armoury.weapons)
            EXPECT_EQ(tags.at("toml." + weapon.name), stage->arena.armoury.values.at(weapon.name));
        for (const auto& [id, actor] : whole.catalog.actors) EXPECT_NE(actor.role, "human");
    }
    EXPECT_LT(bytes, 8'000'000U);
}

TEST(Content, TheEditorKnowsEveryClassKeyAndMaterialThatOurLevelsUse) {
    const fs::path editor = content / "trenchbroom/Footfall";
    const auto config = nlohmann::json::parse(read_file(editor / "GameConfig.cfg"));
    EXPECT_EQ(std::pair(config["version"], config["name"]), std::pair(nlohmann::json(9), nlohmann::json("Footfall")));
    const std::string definitions = read_file(editor / config["entities"]["definitions"][0].get<std::string>());
    const fs::path materials = content / config["materials"]["root"].get<std::string>();
    for (const auto& file : fs::directory_iterator(content / "levels")) {
        const auto stage = playtest::load_stage({file.path()});
        EXPECT_THAT(stage->warnings(), testing::IsEmpty());
        for (const map::Entity& entity : stage->arena.blockout.map.entities) {
            EXPECT_NE(definitions.find("= " + std::string(entity.classname()) + " :"), std::string::npos)
                << entity.classname();
            for (const auto& [key, value] : entity.properties) {
                EXPECT_TRUE(key == "classname" || key == "origin" ||
                            definitions.find("\n    " + key + "(") != std::string::npos)
                    << key;
            }
            for (const map::Brush& brush : entity.brushes)
                EXPECT_TRUE(fs::exists(materials / (brush.faces[0].texture + ".png"))) << brush.faces[0].texture;
        }
    }

    std::istringstream lines(definitions);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("@SolidClass") && !line.starts_with("@PointClass")) continue;
        map::Entity entity;
        std::istringstream(line.substr(line.find("= ") + 2)) >> entity.properties["classname"];
        EXPECT_TRUE(map::is_spawn(entity) || shipped_armoury().items.contains(entity.classname()) ||
                    shipped_armoury().find_breed(entity.classname().substr(6)) ||
                    std::ranges::count(sim::known_classes(), entity.classname()) == 1)
            << line;
    }
}

}  // namespace
}  // namespace footfall::test
