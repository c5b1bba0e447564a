#pragma once

#include <filesystem>
#include <footfall/footfall.hpp>

#include "game/playtest/entries.hpp"
#include "game/playtest/stage.hpp"

namespace footfall::playtest {

/// Passes one session's entries to the recorder, through its public interface, in the map's units.
class SessionWriter {
public:
    /// Throws if the session can't be opened. With `may_wait`, a full queue holds the game up and loses nothing.
    SessionWriter(const std::filesystem::path& file, const Stage& stage, const std::string& build, bool may_wait);

    void write(const entry::Any& entry);
    void write_reachable_ground(const bots::Atlas& atlas);

    [[nodiscard]] bool failing() const { return recorder_.counters().failing != 0; }

    /// Throws if anything was lost.
    void close();

private:
    void write_level(const session::Level& level);
    void put(const entry::Join& join);
    void put(const entry::Pose& pose);
    void put(const entry::Happening& happening);
    void put(const entry::Number& number);
    void put(const entry::Note& note);
    void put(const entry::Tag& tag);

    std::filesystem::path file_;
    Recorder recorder_;
    std::vector<std::uint32_t> actors_;  ///< By seat.
};

}  // namespace footfall::playtest
