#pragma once

#include <span>
#include <string>

#include "game/sim/match.hpp"

namespace footfall::client {

class Canvas;

/// What every seat's HUD shows of the round.
struct RoundInfo {
    std::span<const std::string> names;  ///< Of the people and the bots.
    std::optional<double> seconds;       ///< The round's length.
    bool recording_fails = false;
};

/// What one seat's HUD shows beyond the state of its player.
struct HudState {
    /// Where a blow came from, clockwise from straight ahead.
    struct Threat {
        float bearing_deg = 0;
        float strength = 0;
    };

    sim::Seat seat = 0;
    float pain = 0;  ///< This and the next two run from 1, as it happens, to 0.
    float hit = 0;
    float kill = 0;
    std::vector<Threat> threats;
    std::optional<float> crosshair_down;  ///< As a share of the height.
    float spread_share = 0;               ///< Of the height: how far from the crosshair a shot may land.
    bool scoped = false;
    bool shows_scores = false;
    bool names_seat = false;
    std::string headline;  ///< Why the player is out of play.
    std::string notice;
    std::string draw_key;
    std::string swap_key;
    std::string dash_key;
};

void draw_hud(const Canvas& canvas, const sim::Match& match, const RoundInfo& round, const HudState& state);

/// How a seat is doing, in a few words: its score, the wave, or its checkpoints.
std::string standing(const sim::Match& match, sim::Seat seat);

/// The players in order, around `centre`.
void draw_scores(const Canvas& canvas, glm::vec2 centre, const sim::Match& match, const RoundInfo& round);

/// Once for the whole window.
void draw_recording_sign(const Canvas& canvas, bool fails);

/// The weapons in a player's hand, with the deck if there is one.
void draw_cards(const Canvas& canvas, const sim::Match& match, const HudState& state);

}  // namespace footfall::client
