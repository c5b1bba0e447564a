#pragma once

#include "game/client/screens/round_screens.hpp"
#include "game/playtest/booth.hpp"
#include "game/playtest/round.hpp"

namespace footfall::playtest {

/// A round that people play in the window: its pauses, their notes, and their ratings at its close.
class LiveRound {
public:
    /// Both must outlive this. The round must be recording.
    LiveRound(Booth& booth, Round& round, client::ViewMode view);

    /// Until the round ends, or the level has been saved. The session is left open.
    Ending play();

    /// Stores whatever is answered. Returns false if the window was closed instead.
    bool ask_for_ratings(Ending ending);

    void announce(const std::string& notice) { client_.announce(notice); }

private:
    enum class Menu : std::uint8_t { none, pause, settings, note };

    void take_steps();
    void take_keys();
    void drop_note(sim::Seat seat, const char* category);
    void store_notes(double older_than_s);
    void log_frame_time();
    std::optional<Ending> show_menu();
    void open(Menu menu, std::string reason = "");
    [[nodiscard]] client::RoundInfo info() const;

    Booth& booth_;
    Round& round_;
    client::Client client_;
    Menu menu_ = Menu::none;
    std::string pause_reason_;
    bool had_focus_ = false;
    /// Each waits a few seconds, in case words are added to it.
    std::vector<entry::Note> fresh_notes_;
    double slowest_frame_s_ = 0;
};

}  // namespace footfall::playtest
