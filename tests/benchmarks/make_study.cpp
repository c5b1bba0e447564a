// make-study FOLDER SESSIONS FILES MINUTES SEED: random walks of four testers on a 128 m square, in builds A and B.
#include <fmt/core.h>

#include <numbers>
#include <random>

#include "schema/session/batch_builder.hpp"
#include "schema/session/bulk_writer.hpp"

namespace footfall {
namespace {

constexpr double side_m = 128;
constexpr int rate_hz = 20;

double folded(double metres) { return std::abs(std::remainder(metres, 2 * side_m)); }

void walk(session::BatchBuilder& builder, session::ActorId actor, int samples, std::mt19937_64& random) {
    const std::array states{builder.state("walk"), builder.state("sprint"), builder.state("air"),
                            builder.state("slide")};
    const std::array kinds{builder.name("shot"), builder.name("jump"), builder.name("death")};
    std::discrete_distribution<std::size_t> kind{0.02, 0.009, 0.001, 0.97};
    std::normal_distribution<double> turn(0, 0.25);
    std::uniform_real_distribution<double> start(0, side_m);
    double x = start(random);
    double y = start(random);
    double heading = 0;
    session::StateId state = 0;
    for (int k = 0; k < samples; ++k) {
        heading += turn(random);
        x += 0.35 * std::cos(heading);
        y += 0.35 * std::sin(heading);
        if (k % (2 * rate_hz) == 0) state = states[random() % states.size()];
        const session::Sample sample{1.0 * k / rate_hz,
                                     {folded(x), folded(y), 2 + 2 * std::sin(folded(x) / 10)},
                                     std::remainder(heading * 180 / std::numbers::pi, 360),
                                     20 * std::sin(heading / 3),
                                     state};
        builder.add_sample(actor, sample);
        if (const std::size_t which = kind(random); which < kinds.size())
            builder.add_event({.actor = actor, .kind = kinds[which], .t = sample.t, .place = sample.place});
    }
}

}  // namespace
}  // namespace footfall

int main(int argc, char** argv) try {
    using namespace footfall;
    if (argc != 6) throw std::invalid_argument("usage: make-study FOLDER SESSIONS FILES MINUTES SEED\n");
    const int sessions = std::stoi(argv[2]);
    const int files = std::stoi(argv[3]);
    std::mt19937_64 random(std::stoull(argv[5]));
    std::filesystem::create_directories(argv[1]);
    for (int file = 0, number = 0; file < files; ++file) {
        session::BulkWriter writer(std::filesystem::path(argv[1]) / fmt::format("{:04}.db", file));
        session::BatchBuilder builder(writer.last_ids());
        for (; number < sessions * (file + 1) / files; ++number) {
            const session::SessionId id = builder.add_session();
            builder.edit_session(id).build = number % 2 == 0 ? "A" : "B";
            builder.edit_session(id).finished = true;
            for (int seat = 0; seat < 4; ++seat) {
                const session::ActorId actor = builder.add_actor(id, fmt::format("p{}", 4 * number + seat));
                builder.edit_actor(actor).tester = builder.edit_actor(actor).name;
                walk(builder, actor, static_cast<int>(std::stod(argv[4]) * 60 * rate_hz), random);
            }
            writer.write(builder.take_all());
        }
        writer.finish();
    }
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
