#include <numeric>
#include <random>
#include <sstream>

#include "schema/session/batch_builder.hpp"
#include "schema/session/bulk_writer.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sessions.hpp"

namespace footfall::session {
namespace {

using test::Folder;
using test::Whole;

/// Stores one track, handing batches over now and then as the recorder does.
void store(const std::filesystem::path& file, const std::vector<Sample>& track, const Frame& frame = {}) {
    BulkWriter writer(file);
    BatchBuilder builder({});
    const ActorId actor = builder.add_actor(builder.add_session(frame), "a");
    for (const char* state : {"s1", "s2", "s3"}) builder.state(state);
    for (std::size_t i = 0; i < track.size(); ++i) {
        builder.add_sample(actor, track[i]);
        if (i % 317 == 0) writer.write(builder.take_all());
    }
    writer.write(builder.take_all());
    writer.finish();
}

std::vector<Sample> wild_track(std::mt19937& random, double units_per_metre) {
    const auto between = [&](double least, double most) { return std::uniform_real_distribution(least, most)(random); };
    const auto seldom = [&] { return random() % 400 == 0; };
    const double period_s = std::pow(10, between(-3.5, 1.5));
    const double jitter = random() % 2 == 0 ? 0 : 0.9;
    Sample sample{.t = std::array{0.0, -50.0, 1.8e9}[random() % 3]};
    for (double& value : sample.place) value = between(-1e5, 1e5) * units_per_metre;
    std::vector<Sample> track(1 + random() % 2500);
    for (Sample& next : track) {
        sample.t += period_s * (1 + between(-jitter, jitter));
        if (seldom()) sample.t += std::pow(10, between(0, 8)) * (random() % 3 == 0 ? -1 : 1);
        const double stride_m = seldom() ? std::pow(10, between(1, 7)) : 0.4;
        for (double& value : sample.place) value += between(-stride_m, stride_m) * units_per_metre;
        sample.yaw = random() % 10 == 0 ? unlogged : between(-720, 720);
        sample.pitch = random() % 10 == 0 ? unlogged : between(-90, 90);
        sample.state = random() % 4;
        sample.break_after = seldom();
        next = sample;
    }
    return track;
}

void expect_close(const Sample& got, const Sample& logged, const Frame& frame) {
    ASSERT_NEAR(got.t, logged.t, 0.000501);
    const auto error = [&](std::size_t axis) { return got.place[axis] - logged.place[axis]; };
    ASSERT_LT(std::hypot(error(0), error(1), error(2)) * frame.metres_per_unit, 0.002);
    ASSERT_THAT(got.yaw, testing::NanSensitiveDoubleNear(logged.yaw, 0.00501));
    ASSERT_THAT(got.pitch, testing::NanSensitiveDoubleNear(logged.pitch, 0.00501));
    ASSERT_EQ(got.state, logged.state);
    ASSERT_EQ(got.break_after, logged.break_after);
}

std::vector<Sample> through_the_view(const std::filesystem::path& file) {
    std::istringstream rows(test::sql(file, R"(
        SELECT printf('%!.17g %!.17g %!.17g %!.17g %s %s %d %d', t, x, y, z, coalesce(yaw, 'nan'), coalesce(pitch, 'nan'),
                      substr(state, 2), break_after) FROM positions)"));
    std::vector<Sample> samples;
    std::string yaw;
    std::string pitch;
    for (Sample s; rows >> s.t >> s.place[0] >> s.place[1] >> s.place[2] >> yaw >> pitch >> s.state >> s.break_after;) {
        s.yaw = std::stod(yaw);
        s.pitch = std::stod(pitch);
        samples.push_back(s);
    }
    return samples;
}

TEST(Track, AnyTrackComesBackWithinTwoMillimetresAndAMillisecond) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const Frame frame = find_frame(std::array{"zup", "quake", "unreal", "source"}[seed % 4]).value();
        const std::vector<Sample> track = wild_track(random, 1 / frame.metres_per_unit);
        const Folder folder;
        store(folder / "t.db", track, frame);
        const Whole whole(folder / "t.db");
        for (const auto& samples : {whole.tracks.at(1), through_the_view(folder / "t.db")}) {
            ASSERT_EQ(samples.size(), track.size());
            for (std::size_t i = 0; i < track.size(); ++i)
                ASSERT_NO_FATAL_FAILURE(expect_close(samples[i], track[i], frame)) << i;
        }
        for (std::size_t i = 0; i < track.size(); ++i) {
            const bool joined = i + 1 < track.size() && !track[i].break_after;
            ASSERT_NEAR(whole.weights.at(1)[i], joined ? std::max(track[i + 1].t - track[i].t, 0.0) : 0, 0.00101) << i;
        }
    }
}

TEST(Track, RoundNumbersComeBackExactly) {
    const Folder folder;
    store(folder / "t.db", {{.t = 0.05, .place = {1.1, -2.25, 100'000.5}, .yaw = -90, .pitch = 12.3, .state = 2}});
    EXPECT_EQ(test::sql(folder / "t.db", "SELECT * FROM positions"), "1|1|0.05|1.1|-2.25|100000.5|-90.0|12.3|s2|0");
}

TEST(Track, WhatWasNotLoggedIsNullAndUntimedSamplesWeighOne) {
    const Folder folder;
    store(folder / "t.db", {{.place = {1, 2, unlogged}}, {.place = {3, 4, unlogged}}, {.t = 5, .place = {5, 6, 7}}});
    EXPECT_EQ(test::sql(folder / "t.db", "SELECT t, x, y, z, yaw, pitch, state FROM positions"),
              "NULL|1.0|2.0|NULL|NULL|NULL|NULL\nNULL|3.0|4.0|NULL|NULL|NULL|NULL\n5.0|5.0|6.0|7.0|NULL|NULL|NULL");
    EXPECT_THAT(Whole(folder / "t.db").weights.at(1), testing::ElementsAre(1, 1, 0));
}

TEST(Track, CuttingOpenRunsShortToSaveMemoryLosesNoSampleOrTime) {
    const Folder folder;
    BulkWriter writer(folder / "t.db");
    BatchBuilder builder({});
    const SessionId session = builder.add_session();
    constexpr ActorId actors = 1000;
    for (ActorId i = 0; i < actors; ++i) builder.add_actor(session, "a");
    for (int step = 0; step <= 300; ++step) {
        for (ActorId actor = 1; actor <= actors; ++actor)
            builder.add_sample(actor, {.t = step * 0.5, .place = {1.0 * step, 0, 0}});
        if (step % 100 == 0) writer.write(builder.take_all());
    }
    writer.finish();
    const Whole whole(folder / "t.db");
    EXPECT_EQ(whole.catalog.runs.size(), 2 * actors);
    for (const auto& [actor, weights] : whole.weights) {
        ASSERT_EQ(weights.size(), 301U);
        ASSERT_EQ(std::reduce(weights.begin(), weights.end()), 150);
    }
}

TEST(Series, KeepsSixDecimalsOrAllThatFourBytesCan) {
    std::mt19937 random(1);
    for (const double size : {0.02, 100.0, 4e6, 1e12}) {
        std::vector<Reading> readings(run_capacity);
        for (std::size_t i = 0; i < readings.size(); ++i) {
            readings[i] = {static_cast<double>(i) / 60, std::uniform_real_distribution(-size, size)(random)};
        }
        const std::vector<Reading> back = pack_series(1, 1, readings).readings();
        for (std::size_t i = 0; i < readings.size(); ++i) {
            ASSERT_NEAR(back[i].t, readings[i].t, 0.000501);
            ASSERT_NEAR(back[i].value, readings[i].value, std::max(5.1e-7, 2 * size / 8e8));
        }
    }
}

TEST(Series, WholeNumbersAtASteadyRateTakeAByteEach) {
    const SeriesRun run = pack_series(1, 1, std::vector<Reading>{{0, 100}, {0.05, 75}, {0.1, 0}});
    EXPECT_EQ(run.t.rest.size() + run.value.size(), 3U);
}

}  // namespace
}  // namespace footfall::session
