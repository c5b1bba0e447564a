#include "tests/support/process.hpp"

namespace footfall::test {
namespace {

using Words = std::vector<std::string>;

testing::AssertionResult runs(const Words& command, const Words& environment = {}) {
    const Outcome outcome = run(command, environment);
    return outcome.status == 0 ? testing::AssertionSuccess()
                               : testing::AssertionFailure() << outcome.out << outcome.err;
}

class Install : public testing::Test {
protected:
    void install(const char* component) {
        ASSERT_TRUE(runs({"cmake", "--install", fs::path(FOOTFALL_BIN_DIR).parent_path(), "--prefix", prefix_,
                          "--component", component}));
    }

    /// Runs the consumer in a folder of its own.
    static void expect_to_record(const fs::path& program, const Words& environment = {}) {
        const Folder folder;
        ASSERT_TRUE(runs({"env", "-C", folder.path(), program}, environment));
        EXPECT_EQ(sql(folder / "Zoë's café 地図.db", "SELECT count(*), max(x) FROM positions"), "2000|19.99");
    }

    void expect_consumer_to_record(Words options) {
        options.insert(options.begin(), {"cmake", "-G", "Ninja", "-S", consumer_, "-B", folder_ / "build"});
        ASSERT_TRUE(runs(options));
        ASSERT_TRUE(runs({"cmake", "--build", folder_ / "build"}));
        for (const char* program : {"build/with-shared", "build/with-static"}) expect_to_record(folder_ / program);
    }

    Folder folder_;
    std::string prefix_ = folder_ / "prefix";
    fs::path consumer_ = source_file("tests/install/consumer");
};

TEST_F(Install, TheProgramsUseTheirOwnContentAndTheUsersDataFolder) {
    install("programs");
    const fs::path shared = fs::path(prefix_) / "share/footfall";
    fs::rename(shared / "content/levels/flip.map", shared / "content/levels/only_here.map");
    ASSERT_TRUE(runs({prefix_ + "/bin/footfall-game", "only_here", "--headless", "--seconds", "2"},
                     {"XDG_DATA_HOME=" + (folder_ / "data").string()}));
    const std::string footfall = prefix_ + "/bin/footfall";
    EXPECT_THAT(run({footfall, "info", folder_ / "data/footfall/playtests"}).out, HasSubstr("1 session, 1 tester"));
    EXPECT_THAT(run({footfall, "findings", shared / "sample_sessions"}).out, HasSubstr("Long Gap"));
    EXPECT_FALSE(fs::is_symlink(shared / "content"));
    EXPECT_THAT(read_file(prefix_ + "/share/applications/footfall.desktop"), HasSubstr("Icon=footfall\n"));
    EXPECT_TRUE(fs::exists(prefix_ + "/share/icons/hicolor/256x256/apps/footfall.png"));
}

TEST_F(Install, FindPackageFindsTheRecorder) {
    install("recorder");
    expect_consumer_to_record({"-DCMAKE_PREFIX_PATH=" + prefix_});
}

TEST_F(Install, PkgConfigFindsTheRecorder) {
    install("recorder");
    const auto is_pc = [](const fs::directory_entry& entry) { return entry.path().filename() == "footfall.pc"; };
    const fs::path folder = std::find_if(fs::recursive_directory_iterator(prefix_), {}, is_pc)->path().parent_path();
    ASSERT_TRUE(runs({"sh", "-c", R"(cc "$0" -o "$1" $(pkg-config --cflags --libs footfall))", consumer_ / "walk.c",
                      folder_ / "walk"},
                     {"PKG_CONFIG_PATH=" + folder.string()}));
    expect_to_record(folder_ / "walk", {"LD_LIBRARY_PATH=" + folder.parent_path().string()});
}

TEST_F(Install, FetchContentBuildsTheRecorderAlone) {
    const Outcome head = run({"git", "-C", FOOTFALL_SOURCE_DIR, "rev-parse", "HEAD"});
    if (head.status != 0) GTEST_SKIP() << "this isn't a git checkout";
    expect_consumer_to_record({"-DFOOTFALL_URL=file://" FOOTFALL_SOURCE_DIR, "-DFOOTFALL_TAG=" + head.out.substr(0, 40),
                               "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"});
}

}  // namespace
}  // namespace footfall::test
