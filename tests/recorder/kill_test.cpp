// FOOTFALL_KILLS sets how many games are killed, 20 by default.
#include <csignal>
#include <footfall/footfall.hpp>
#include <future>
#include <random>
#include <sstream>
#include <thread>

#include "tests/support/process.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::test {
namespace {

enum class Company : std::uint8_t { none, polling_reader, held_read };

struct Loss {
    double with_log_s = 0;
    double alone_s = 0;
    bool alone_damaged = false;
};

/// Checks that the file holds every frame up to some point, and returns that frame's time.
double stored_until(const fs::path& file) {
    const Whole whole(file);
    EXPECT_FALSE(whole.catalog.sessions.at(1).finished);
    for (const auto& [actor, track] : whole.tracks) {
        for (std::size_t frame = 0; frame < track.size(); ++frame) EXPECT_EQ(track[frame].place[0], frame);
        EXPECT_NEAR(static_cast<double>(track.size()), static_cast<double>(whole.events.size()), 1);
    }
    for (std::size_t frame = 0; frame < whole.events.size(); ++frame) EXPECT_EQ(whole.events[frame].place[0], frame);
    return whole.events.empty() ? 0 : whole.events.back().t;
}

/// Returns the time of the last frame that the game logged.
double play_and_kill(const fs::path& file, Company company, std::mt19937& random) {
    Process game({"endless-game", file, std::to_string(std::array{1, 4, 40, 200}[random() % 4])});
    EXPECT_TRUE(eventually([&] { return !game.out().empty(); }));
    const auto life = std::chrono::milliseconds(random() % 3600);
    const auto start = std::chrono::steady_clock::now();
    const auto hold_from = start + life * static_cast<int>(random() % 100) / 100;
    std::optional<session::Reader> held;
    for (auto now = start; now < start + life; now = std::chrono::steady_clock::now()) {
        if (company == Company::polling_reader) stored_until(file);
        if (company == Company::held_read && !held && now >= hold_from) held.emplace(file);
        std::this_thread::sleep_until(std::min(now + std::chrono::milliseconds(100), start + life));
    }
    game.send(SIGKILL);
    std::istringstream frames(game.wait().out);
    double last_s = 0;
    for (double t = 0; frames >> t;) last_s = t;
    return last_s;
}

Loss kill_one(unsigned seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    std::mt19937 random(seed);
    const auto company =
        std::array{Company::none, Company::polling_reader, Company::none, Company::held_read}[seed % 4];
    const Folder folder;
    const double last_s = play_and_kill(folder / "s.db", company, random);

    const auto files = folder.contents();
    Loss loss{.with_log_s = last_s - stored_until(folder / "s.db")};
    EXPECT_LE(loss.with_log_s, 0.5);
    EXPECT_TRUE(folder.contents() == files) << "reading changed the files";

    const Folder mailed;
    mailed.write("s.db", files.at("s.db"));
    try {
        const double alone_s = last_s - stored_until(mailed / "s.db");
        if (company != Company::held_read) loss.alone_s = alone_s;
        EXPECT_LE(loss.alone_s, 2);
    } catch (const session::FileError& error) {
        EXPECT_THAT(error.what(), HasSubstr("ask for s.db-wal"));
        loss.alone_damaged = true;
    }
    mailed.write("s.db-wal", files.at("s.db-wal"));
    EXPECT_EQ(last_s - stored_until(mailed / "s.db"), loss.with_log_s);
    EXPECT_THAT(mailed.names(), testing::ElementsAre("s.db", "s.db-wal"));

    EXPECT_TRUE(Recorder((folder / "s.db").string(), "the next game", "v1").close());
    EXPECT_EQ(last_s - stored_until(folder / "s.db"), loss.with_log_s);
    return loss;
}

TEST(Kill, LosesAtMostHalfASecondOrTwoWithoutTheLog) {
    const char* const asked = std::getenv("FOOTFALL_KILLS");
    const auto kills = static_cast<unsigned>(asked != nullptr ? std::stoul(asked) : 20);
    constexpr unsigned at_once = 5;
    Loss worst;
    unsigned damaged = 0;
    for (unsigned first = 0; first < kills; first += at_once) {
        std::vector<std::future<Loss>> games;
        for (unsigned seed = first; seed < std::min(first + at_once, kills); ++seed)
            games.push_back(std::async(std::launch::async, kill_one, seed));
        for (auto& game : games) {
            const Loss loss = game.get();
            worst = {std::max(worst.with_log_s, loss.with_log_s), std::max(worst.alone_s, loss.alone_s)};
            damaged += loss.alone_damaged ? 1 : 0;
        }
    }
    std::cout << kills << " kills. Most lost: " << worst.with_log_s << " s with the log, " << worst.alone_s
              << " s without. Lone files that asked for their log: " << damaged << '\n';
    EXPECT_LE(damaged, kills / 10) << "only a kill inside a checkpoint may damage the lone file";
}

}  // namespace
}  // namespace footfall::test
