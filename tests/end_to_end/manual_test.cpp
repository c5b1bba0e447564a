#include <regex>
#include <sstream>

#include "tests/support/process.hpp"

namespace footfall::test {
namespace {

std::vector<std::string> pages() {
    std::vector<std::string> names{"README.md"};
    for (const fs::directory_entry& file : fs::directory_iterator(source_file("docs"))) {
        if (file.path().extension() == ".md" && read_file(file).find("```sh") != std::string::npos)
            names.push_back("docs" / file.path().filename());
    }
    std::ranges::sort(names);
    return names;
}

std::vector<std::string> commands_in(const std::string& page) {
    std::vector<std::string> commands;
    std::istringstream lines(read_file(source_file(page)));
    bool in_block = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```"))
            in_block = line == "```sh";
        else if (in_block && !commands.empty() && commands.back().ends_with('\\'))
            commands.back().append("\n").append(line);
        else if (in_block)
            commands.push_back(line);
    }
    return commands;
}

/// A folder with all that the manual supposes a reader has.
class Manual : public testing::TestWithParam<std::string> {
protected:
    Manual() {
        for (const char* name : {"maps", "logs/v1", "levels", "build", "game"}) fs::create_directories(folder_ / name);
        fs::create_directory_symlink(FOOTFALL_BIN_DIR, folder_ / "build/bin");
        fs::copy(source_file("game/content"), folder_ / "game/content", fs::copy_options::recursive);
        fs::copy(source_file("sample_sessions"), folder_ / "sample_sessions");
        for (const char* name : {"maps/arena.map", "my_level.map"})
            fs::copy(source_file("game/content/levels/foundry.map"), folder_ / name);
        for (const char* name : {"log.csv", "logs/v1/sam_1.csv"})
            folder_.write(name, "t,kind,x,y,z\n0,position,1,0,1\n1,position,5,0,2\n2,death,5,0,6\n");
        for (const char* name : {"level.obj", "levels/v1.obj"})
            folder_.write(name, "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n");
    }

    [[nodiscard]] Outcome shell(const std::string& command) const {
        return run(
            {"sh", "-c",
             R"(cd "$0" && PATH=$PWD/build/bin:$PATH FOOTFALL_OUT=playtests XDG_CONFIG_HOME=$PWD && export FOOTFALL_OUT XDG_CONFIG_HOME && )" +
                 command,
             folder_.path()});
    }

    void record_playtests() {
        for (const std::string build : {"v1", "v2"})
            ASSERT_EQ(
                shell("footfall-game --headless --bots 6 --sessions 3 --seconds 120 --seed 3 --build " + build).status,
                0);
    }

    Folder folder_;
};

TEST_P(Manual, CommandsWork) {
    const std::string dev_help = run({source_file("dev"), "help"}).out;
    bool recorded = false;
    for (const std::string& command : commands_in(GetParam())) {
        SCOPED_TRACE(command);
        const std::string as_run = std::regex_replace(command, std::regex(R"(^\./dev play)"), "footfall-game");
        if (std::smatch verb; std::regex_search(as_run, verb, std::regex(R"(\./dev (\w+))"))) {
            EXPECT_THAT(dev_help, HasSubstr("\n  " + verb.str(1) + ' '));
            continue;
        }
        // The tests of installing cover these.
        if (as_run.starts_with("cmake") || as_run.starts_with("sudo apt")) continue;
        if (as_run.find(" playtests") != std::string::npos && !std::exchange(recorded, true)) record_playtests();
        const Outcome outcome = shell(as_run);
        const bool needs_a_window =
            as_run.find("footfall-analyzer") != std::string::npos ||
            (as_run.find("footfall-game") != std::string::npos && as_run.find("--headless") == std::string::npos);
        if (needs_a_window)
            EXPECT_THAT(outcome, testing::FieldsAre(1, "", testing::ContainsRegex("no display|window")))
                << "it gets as far as opening one";
        else
            EXPECT_EQ(outcome.status, 0) << outcome.err;
    }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(pages()), [](const auto& page) {
    return std::regex_replace(fs::path(page.param).stem().string(), std::regex("-"), "_");
});

TEST(ManualLinks, LeadToFilesAndHeadings) {
    const std::regex link(R"(\]\(([^)#:]*)(?:#([^)]*))?\))");
    for (const fs::directory_entry& file : fs::directory_iterator(source_file("docs"))) {
        const fs::path page = file.is_directory() ? source_file("README.md") : file.path();
        const std::string text = read_file(page);
        for (auto found = std::sregex_iterator(text.begin(), text.end(), link); found != std::sregex_iterator();
             ++found) {
            const fs::path target = found->length(1) == 0 ? page : page.parent_path() / found->str(1);
            ASSERT_TRUE(fs::exists(target)) << page << ": " << found->str();
            if (found->length(2) == 0) continue;
            const std::regex heading("# " + std::regex_replace(found->str(2), std::regex("-"), "[^a-z\n]+") + "\\W*\n",
                                     std::regex::icase);
            EXPECT_TRUE(std::regex_search(read_file(target), heading)) << page << ": " << found->str();
        }
    }
}

}  // namespace
}  // namespace footfall::test
