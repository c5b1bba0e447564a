// Records until it is killed: endless-game FILE ACTORS. After each frame it prints the frame's time.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <footfall/footfall.hpp>
#include <thread>

int main(int argc, char** argv) {
    const footfall::Recorder recorder(argc == 3 ? argv[1] : nullptr, "arena", "v1");
    if (!recorder) return 1;
    const auto actors = static_cast<std::uint32_t>(std::strtoul(argv[2], nullptr, 10));
    for (std::uint32_t i = 0; i < actors; ++i) recorder.actor("runner");
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0;; ++frame) {
        std::this_thread::sleep_until(start + frame * std::chrono::microseconds(16'667));
        const double t = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        for (std::uint32_t actor = 1; actor <= actors; ++actor) {
            recorder.pose(actor, t, {1.0 * frame, 50 * std::sin(t + actor), 0}, frame % 360, 0, "run");
        }
        recorder.event(1, t, "frame", {1.0 * frame, 0, 0});
        std::printf("%.4f\n", t);
        std::fflush(stdout);
    }
}
