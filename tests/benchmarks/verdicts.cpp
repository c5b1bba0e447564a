// verdicts-benchmark [STUDIES [FIRST_SEED]]: how often a comparison is wrong on simulated playtests, and its time.
#include <chrono>

#include "tests/analyzer/compare/simulated.hpp"

namespace footfall::test {
namespace {

void count(const Playtest& playtest, int studies, std::uint64_t first_seed) {
    int counted = 0;
    std::chrono::duration<double, std::milli> judging{};
    for (int study = 0; study < studies; ++study) {
        const Simulation simulation(playtest, first_seed + study);
        const auto began = std::chrono::steady_clock::now();
        const compare::Verdict verdict = simulation.judge();
        judging += std::chrono::steady_clock::now() - began;
        counted += static_cast<int>(playtest.extra > 0 ? found_the_hotspot(verdict)
                                                       : verdict.outcome == compare::Outcome::changed);
    }
    fmt::print("{:38} {:5.1f}% {}, {:.0f} ms a verdict\n", playtest.name, 100.0 * counted / studies,
               playtest.extra > 0 ? "found within 4 m" : "false alarms", judging.count() / studies);
    std::fflush(stdout);
}

}  // namespace
}  // namespace footfall::test

int main(int argc, char** argv) try {
    using namespace footfall::test;
    const int studies = argc > 1 ? std::stoi(argv[1]) : 2000;
    const std::uint64_t first_seed = argc > 2 ? std::stoull(argv[2]) : 1;
    count({.name = "2 more deaths a tester, 12 a side", .extra = 2}, studies, first_seed);
    for (const Playtest& playtest : no_change_cases) count(playtest, studies, first_seed);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
