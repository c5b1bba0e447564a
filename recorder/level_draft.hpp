#pragma once

#include <memory>
#include <mutex>

#include "schema/session/level.hpp"

namespace footfall::recorder {

/// The level as far as the game has described it. Any thread may add to it.
class LevelDraft {
public:
    /// Adds all of `part`, or returns why it can't.
    const char* add(session::Level part);

    /// The whole level if it has changed since the last call, otherwise null.
    std::shared_ptr<const session::Level> take_if_changed();

private:
    std::mutex mutex_;
    /// Once taken it belongs to the writer too, so the next change is made to a copy.
    std::shared_ptr<session::Level> level_ = std::make_shared<session::Level>();
    bool changed_ = false;
};

}  // namespace footfall::recorder
