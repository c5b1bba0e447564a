#include "game/playtest/console.hpp"

#include <fmt/core.h>

#include <iostream>

namespace footfall::playtest {

void warn(const std::string& message) { std::cerr << "footfall-game: " << message << '\n'; }

std::unique_ptr<const Stage> load_and_warn(const StageChoice& choice) {
    auto stage = load_stage(choice);
    for (const std::string& warning : stage->warnings()) warn(warning);
    return stage;
}

void tell_playing(const Stage& stage, const std::string& build, std::uint64_t seed) {
    std::cerr << fmt::format("Playing {} as level {}, build {}, with seed {}\n", session::to_utf8(stage.map_file),
                             stage.name, stage.build_or_default(build), seed);
}

void tell_file(const std::filesystem::path& file) { std::cout << session::to_utf8(file) << '\n' << std::flush; }

void tell_saved(std::uint32_t sessions, const std::filesystem::path& out) {
    std::cerr << fmt::format("Saved {} session{} in {}\n", sessions, sessions == 1 ? "" : "s",
                             session::to_utf8(out.empty() ? "." : out));
}

}  // namespace footfall::playtest
