// The library as an engine's programmer meets it.
#include <csignal>
#include <sstream>

#include "tests/support/process.hpp"

namespace footfall::test {
namespace {

using testing::FieldsAre;

class Embedding : public testing::Test {
protected:
    /// The last word of each line that has more than one.
    static std::vector<std::string> last_words(const Outcome& outcome, const std::string& containing = " ") {
        std::vector<std::string> words;
        std::istringstream lines(outcome.out);
        for (std::string line; std::getline(lines, line);) {
            if (line.find(containing) != std::string::npos) words.push_back(line.substr(line.rfind(' ') + 1));
        }
        return words;
    }

    const fs::path lib_ = fs::path(FOOTFALL_BIN_DIR).parent_path() / "lib";
    const std::string include_ = "-I" + source_file("recorder/include").string();
    const std::string example_ = source_file("recorder/example/record.c");
    Folder folder_;
    std::string file_ = folder_ / "s.db";
    std::string program_ = folder_ / "program";
};

TEST_F(Embedding, BothLibrariesExportTheHeadersCallsAndNothingElse) {
    std::set<std::string> declared;
    const std::string header = read_file(source_file("recorder/include/footfall/footfall.h"));
    for (std::size_t at = 0; (at = header.find("\nFOOTFALL_API ", at + 1)) != std::string::npos;) {
        const std::size_t end = header.find('(', at);
        const std::size_t start = header.rfind(' ', end) + 1;
        declared.insert(header.substr(start, end - start));
    }
    EXPECT_EQ(declared.size(), 20U);
    EXPECT_THAT(last_words(run({"nm", "--dynamic", "--defined-only", lib_ / "libfootfall.so"})),
                testing::UnorderedElementsAreArray(declared));
    EXPECT_THAT(last_words(run({"nm", "--extern-only", "--defined-only", lib_ / "libfootfall.a"})),
                testing::UnorderedElementsAreArray(declared));
}

TEST_F(Embedding, ItNeedsOnlySqliteAndTheRuntimeAndInstallsNoHandler) {
    const auto needed = last_words(run({"objdump", "-p", lib_ / "libfootfall.so"}), "NEEDED");
    EXPECT_THAT(needed, testing::Contains("libsqlite3.so.0"));
    EXPECT_THAT(needed, testing::Each(
                            testing::ContainsRegex("^(libsqlite3|libstdc\\+\\+|libgcc_s|libm|libc|ld-linux.*)\\.so")));
    const auto used = last_words(run({"nm", "--dynamic", "--undefined-only", lib_ / "libfootfall.so"}));
    EXPECT_THAT(used, testing::Contains("sqlite3_step"));
    EXPECT_THAT(used, testing::Each(testing::Not(testing::ContainsRegex(
                          "^(signal|sigaction|abort|setlocale|strto[dfl]|v?sn?printf|strftime)(@|$)"))));
}

TEST_F(Embedding, TheRecorderIsConfiguredWithNoOtherPackage) {
    const Outcome configured = run({"cmake", "-S", source_file(""), "-B", folder_.path(), "-DFOOTFALL_PROGRAMS=OFF",
                                    "--trace-format=human", "--trace-expand"});
    ASSERT_EQ(configured.status, 0);
    EXPECT_THAT(configured.err, HasSubstr("find_package(SQLite3"));
    for (const char* other : {"Qt6", "bullet", "glfw", "epoxy", "find_package(fmt", "find_package(glm"})
        EXPECT_EQ(configured.err.find(other), std::string::npos) << other;
}

TEST_F(Embedding, TheExampleRecordsWithEitherLibrary) {
    ASSERT_THAT(run({"cc", "-std=c99", "-pedantic", "-Wall", "-Werror", include_, example_, lib_ / "libfootfall.a",
                     "-lsqlite3", "-lstdc++", "-lm", "-o", program_}),
                FieldsAre(0, "", ""));
    EXPECT_THAT(run({program_, file_}), FieldsAre(0, file_ + "\n", ""));
    EXPECT_THAT(run({"footfall-example", file_}), FieldsAre(0, file_ + "\n", ""));
    EXPECT_EQ(sql(file_, "SELECT count(*) FROM positions; SELECT kind, count(*) FROM events GROUP BY 1"),
              "2402\ndeath|2\njump|24");
}

TEST_F(Embedding, AHostsLocaleChangesNothing) {
    ASSERT_EQ(run({"localedef", "-i", "de_DE", "-f", "UTF-8", folder_ / "de_DE.UTF-8"}).status, 0);
    const std::string source = folder_.write("host.cpp", R"(
        #include <footfall/footfall.hpp>
        #include <cstdio>
        #include <locale>
        int main(int, char** argv) {
            std::locale::global(std::locale(""));
            footfall::Recorder recorder(argv[1], "l", "b");
            recorder.frame("zup", 0.0254);
            recorder.event(recorder.actor("a"), 1234.5, "e", {1.5, 0, 0}, footfall::Details().field("f", 0.25));
            std::printf("%.1f", 1.5);
        })");
    ASSERT_THAT(run({"c++", "-std=c++11", "-fno-exceptions", "-Wall", "-Wextra", "-Werror", include_, source,
                     lib_ / "libfootfall.a", "-lsqlite3", "-o", program_}),
                FieldsAre(0, "", ""));
    EXPECT_THAT(run({program_, file_}, {"LOCPATH=" + folder_.path().string(), "LC_ALL=de_DE.UTF-8"}),
                FieldsAre(0, "1,5", ""));
    EXPECT_EQ(
        sql(file_, "SELECT t, x, f.value, metres_per_unit, length(started_at) FROM events, event_fields f, sessions"),
        "1234.5|1.5|0.25|0.0254|20");
}

TEST_F(Embedding, OneMacroCompilesEveryCallAway) {
    ASSERT_THAT(run({"cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-DFOOTFALL_DISABLE", include_,
                     example_, "-lm", "-o", program_}),
                FieldsAre(0, "", ""));
    EXPECT_EQ(run({program_, file_}).status, 0);
    EXPECT_THAT(run({"nm", program_}).out, testing::Not(HasSubstr("footfall")));

    const std::string source = folder_.write("off.cpp", R"(
        #include <footfall/footfall.hpp>
        int main(int, char** argv) {
            int evaluated = 0;
            footfall_position(nullptr, 1, ++evaluated, 0, 0, 0);
            footfall_flush(++evaluated ? nullptr : nullptr);
            footfall::Recorder recorder(argv[1], "l", "b");
            recorder.pose(recorder.actor("a"), 0, {}, 0, 0, "run");
            return evaluated + static_cast<int>(recorder.counters().dropped) + !recorder.close();
        })");
    // Keeping inline functions makes the linker look at every one of the wrapper's calls.
    ASSERT_THAT(run({"c++", "-std=c++11", "-Wall", "-Wextra", "-Werror", "-fkeep-inline-functions",
                     "-DFOOTFALL_DISABLE", include_, source, "-o", program_}),
                FieldsAre(0, "", ""));
    EXPECT_EQ(run({program_, file_}).status, 0);
    EXPECT_FALSE(fs::exists(file_));
}

TEST_F(Embedding, RecordingTakesNoLockAllocationOrSystemCall) {
    EXPECT_THAT(run({"hot-path-probe", file_}), FieldsAre(0, "0 allocations, 0 locks, recorded\n", ""));
    EXPECT_THAT(run({"hot-path-probe", file_, "lock"}), FieldsAre(0, "2 allocations, 2 locks, recorded\n", ""));
    EXPECT_EQ(run({"hot-path-probe", file_, "call"}).status, 128 + SIGSYS);
}

TEST_F(Embedding, AFileSizeLimitIsAnErrorAndNotTheGamesDeath) {
    Process game({"prlimit", "--fsize=200000", fs::path(FOOTFALL_BIN_DIR) / "endless-game", file_, "200"});
    EXPECT_TRUE(eventually([&] { return std::ranges::count(game.out(), '\n') > 150; }));
    game.send(SIGTERM);
    EXPECT_EQ(game.wait().status, 128 + SIGTERM);
}

class CSharp : public Embedding {
protected:
    Outcome compile_and_run(const std::string& define, const std::string& library_path) {
        EXPECT_THAT(run({"mcs", "-warnaserror", "-define:" + define, "-out:" + program_,
                         source_file("recorder/csharp/Footfall.cs"), source_file("tests/recorder/Playtest.cs")}),
                    FieldsAre(0, "", ""));
        return run({"mono", program_, file_}, {"LD_LIBRARY_PATH=" + library_path});
    }
};

TEST_F(CSharp, EveryCallReachesTheFileWithoutGarbage) {
    EXPECT_THAT(compile_and_run("ON", lib_),
                FieldsAre(0, "garbage 0\nskipped 2: a name was missing or over 255 bytes\nclosed True\n", ""));
    EXPECT_EQ(
        sql(file_, "SELECT level, build, frame, metres_per_unit, finished, skipped FROM sessions; SELECT * FROM tags"),
        "caf\u00e9|v1|unity|0.5|1|2\n1|room|\u65e5\u672c");
    EXPECT_EQ(sql(file_, "SELECT name, tester, role, team FROM actors LIMIT 2"),
              "runner|p1|human|red\nguard|NULL|enemy|NULL");
    EXPECT_EQ(sql(file_, "SELECT t, x, y, z, yaw, pitch, state, break_after FROM positions WHERE actor_id = 1"),
              "0.0|1.0|2.0|3.0|NULL|NULL|NULL|1\n1.0|4.0|5.0|6.0|90.0|-10.0|slide|0");
    EXPECT_EQ(sql(file_,
                  "SELECT kind, x, y, z, weapon, other_actor_id, other_x, other_y, other_z, value FROM events WHERE "
                  "actor_id = 1"),
              "jump|1.0|2.0|3.0|NULL|NULL|NULL|NULL|NULL|NULL\ndeath|4.0|5.0|6.0|bow|2|7.0|8.0|9.0|25.0");
    EXPECT_EQ(sql(file_, "SELECT name, value FROM event_fields WHERE event_id = 2; SELECT t, name, value FROM numbers"),
              "cause|weapon\nstreak|3.0\n1.0|health|75.5");
    EXPECT_EQ(sql(file_,
                  "SELECT length(vertices), hex(triangles), hex(surfaces) FROM levels; SELECT * FROM markers; SELECT * "
                  "FROM zones; SELECT x_max, hex(image) FROM pictures"),
              "36|000000000100000002000000|02\n1|spawn|west|1.0|2.0|3.0\n1|0.0|0.0|0.0|4.0|5.0|6.0|bank\n4.0|0102");
    EXPECT_EQ(sql(file_, "SELECT count(*) FROM positions WHERE actor_id = 2"), "20001");
}

TEST_F(CSharp, AMissingLibraryOrTheDisablingSymbolLeavesTheGameRunning) {
    EXPECT_THAT(compile_and_run("ON", "/nonexistent"),
                FieldsAre(0, testing::StartsWith("not open: libfootfall could not be loaded"), ""));
    EXPECT_THAT(compile_and_run("FOOTFALL_DISABLE", lib_), FieldsAre(0, testing::StartsWith("not open: \n"), ""));
    EXPECT_FALSE(fs::exists(file_));
}

}  // namespace
}  // namespace footfall::test
