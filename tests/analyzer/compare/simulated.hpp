#pragma once

#include <fmt/core.h>

#include <random>

#include "analyzer/compare/verdict.hpp"
#include "schema/session/batch_builder.hpp"
#include "schema/session/bulk_writer.hpp"
#include "schema/session/scratch_path.hpp"

namespace footfall::test {

/// A made-up playtest on a 64 m square. Testers die about four times a minute around eight hubs, each with a rate and
/// a taste in hubs of their own. The builds differ only by `extra`.
struct Playtest {
    const char* name = "";
    std::array<int, 2> testers{12, 12};
    std::array<int, 2> minutes{5, 5};
    double extra = 0;     ///< Deaths a tester, in five minutes, that B adds at `new_hotspot`.
    bool paired = false;  ///< The same people play both.
    int seats = 1;        ///< Those who share a match share its pace and its taste too.
};

inline constexpr maps::Spot new_hotspot{32, 8};

inline constexpr std::array no_change_cases{
    Playtest{"5 a side", {5, 5}},
    Playtest{"12 a side"},
    Playtest{"30 a side", {30, 30}},
    Playtest{"6 against 18", {6, 18}},
    Playtest{"B three times as long", {12, 12}, {5, 15}},
    Playtest{"6 against 18, B three times as long", {6, 18}, {5, 15}},
    Playtest{.name = "6 paired", .testers = {6, 6}, .paired = true},
    Playtest{.name = "12 paired", .paired = true},
    Playtest{.name = "24 a side in matches of 4", .testers = {24, 24}, .seats = 4}};

class Simulation {
public:
    Simulation(const Playtest& playtest, std::uint64_t seed) : playtest_(playtest), random_(seed) {
        for (maps::Spot& hub : hubs_) hub = {between(6, 58), between(22, 58)};
        std::vector<Habits> people(static_cast<std::size_t>(playtest.testers[0] + playtest.testers[1]));
        for (Habits& person : people) person = habits();
        for (const int side : {0, 1}) {
            for (int seat = 0; seat < playtest.testers[side]; ++seat) {
                if (seat % playtest.seats == 0) begin_match(side);
                const int person = seat + (side == 1 && !playtest.paired ? playtest.testers[0] : 0);
                play(side, fmt::format("tester {}", person), people[person]);
            }
        }
        session::BulkWriter writer(file_.path());
        writer.write(builder_.take_all());
        writer.finish();
        study_.open(std::array{file_.path()}, study::Caching::keep);
    }

    [[nodiscard]] const study::Study& study() const { return study_; }

    static study::View view(const char* a = "A", const char* b = "B") {
        return {.sides = std::array{study::Filter{{"build", {a}}}, study::Filter{{"build", {b}}}}, .layer = "death"};
    }

    /// The picture is coarse, as only its extent matters here.
    [[nodiscard]] compare::Verdict judge(study::View asked = view()) const {
        asked.radius_m = 0;
        maps::Atlas atlas;
        const compare::Groups groups = compare::make_groups(maps::select_sides(study_, asked));
        return compare::judge(groups, asked, maps::make_scene(study_, asked, groups.sides, atlas));
    }

private:
    struct Habits {
        double rate = 1;
        std::array<double, 8> taste{1, 1, 1, 1, 1, 1, 1, 1};
    };

    double between(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }

    Habits habits() {
        Habits drawn{std::gamma_distribution(4.0, 0.25)(random_)};
        for (double& liking : drawn.taste) liking = std::gamma_distribution(2.0, 1.0)(random_);
        return drawn;
    }

    void begin_match(int side) {
        session_ = builder_.add_session({});
        builder_.edit_session(session_).build = side == 0 ? "A" : "B";
        builder_.edit_session(session_).finished = true;
        match_ = playtest_.seats > 1 ? habits() : Habits();
    }

    void play(int side, const std::string& tester, Habits own) {
        const session::ActorId actor = builder_.add_actor(session_, tester);
        builder_.edit_actor(actor).tester = tester;
        const int minutes = playtest_.minutes[side];
        for (int t = 0; t <= 60 * minutes; t += 5)
            builder_.add_sample(actor, {.t = 1.0 * t, .place = {2.0 + std::abs(t % 120 - 60), 32, 0}});
        const auto die_near = [&](const maps::Spot& spot, double spread_m) {
            std::normal_distribution off(0.0, spread_m);
            builder_.add_event({.actor = actor,
                                .kind = builder_.name("death"),
                                .t = between(0, 60.0 * minutes),
                                .place = {spot.x + off(random_), spot.y + off(random_), 0}});
        };
        for (std::size_t hub = 0; hub < hubs_.size(); ++hub) own.taste[hub] *= match_.taste[hub];
        std::discrete_distribution<std::size_t> hub(own.taste.begin(), own.taste.end());
        for (int left = std::poisson_distribution(4 * minutes * own.rate * match_.rate)(random_); left > 0; --left)
            die_near(hubs_[hub(random_)], 2.5);
        if (side == 0 || playtest_.extra == 0) return;
        for (int left = std::poisson_distribution(playtest_.extra * minutes / 5)(random_); left > 0; --left)
            die_near(new_hotspot, 1.5);
    }

    Playtest playtest_;
    std::mt19937_64 random_;
    std::array<maps::Spot, 8> hubs_;
    Habits match_;
    session::BatchBuilder builder_{{}};
    session::SessionId session_ = 0;
    session::ScratchPath file_;
    study::Study study_;
};

inline bool found_the_hotspot(const compare::Verdict& verdict) {
    return std::ranges::any_of(verdict.regions, [](const compare::Region& region) {
        return region.more && std::hypot(region.peak.x - new_hotspot.x, region.peak.y - new_hotspot.y) <= 4;
    });
}

}  // namespace footfall::test
