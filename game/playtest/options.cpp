#include "game/playtest/options.hpp"

#include <iostream>

namespace footfall::playtest {

void warn(const std::string& message) { std::cerr << "footfall-game: " << message << '\n'; }

std::unique_ptr<const Stage> load_and_warn(const StageChoice& choice) {
    auto stage = load_stage(choice);
    for (const std::string& warning : stage->warnings()) warn(warning);
    return stage;
}

}  // namespace footfall::playtest
