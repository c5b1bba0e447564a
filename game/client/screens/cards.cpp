// The corner of the HUD that shows a player's weapons.
#include <fmt/core.h>

#include "game/client/screens/canvas.hpp"
#include "game/client/screens/hud.hpp"

namespace footfall::client {
namespace {

using glm::vec2;

constexpr float margin = 20;
constexpr vec2 card_size(92, 108);

std::string rounds_text(const sim::Hand::Card& card) { return card.endless ? "\u221E" : std::to_string(card.rounds); }

void draw_card(const Canvas& canvas, vec2 corner, const sim::Weapon& weapon, const sim::Hand::Card& card, bool held,
               const std::string& key) {
    const ImU32 colour = ink::of(weapon.look.colour);
    canvas.box(corner, corner + card_size, held ? IM_COL32(16, 20, 28, 235) : ink::panel, 8);
    canvas.box(corner + vec2(5), corner + vec2(card_size.x - 5, 29), ink::of(weapon.look.colour, held ? 1 : 0.6F), 5);
    canvas.text(corner + vec2(card_size.x / 2, 17), vec2(0.5F), weapon.name, text_size::small + 1, ink::dark,
                card_size.x - 14);
    const ImU32 ready = held ? ink::white : ink::muted;
    canvas.text(corner + vec2(card_size.x / 2, 55), vec2(0.5F), rounds_text(card), 34, card.dry() ? ink::red : ready);
    if (!held)
        return canvas.text(corner + vec2(card_size.x / 2, 91), vec2(0.5F), key, text_size::small, ink::muted,
                           card_size.x - 8);
    canvas.bar(corner + vec2(10, 88), corner + vec2(card_size.x - 10, 95),
               card.endless ? 1 : static_cast<float>(card.rounds) / static_cast<float>(weapon.ammunition), colour);
    canvas.outline(corner, corner + card_size, ink::white, 2, 8);
}

void draw_deck(const Canvas& canvas, vec2 corner, const sim::Match& match, const HudState& state) {
    const sim::Player& player = match.players()[state.seat];
    const float wait_s = static_cast<float>(player.gun.draw_ready_at - match.steps()) * sim::step_s;
    const float charge = 1 - std::max(wait_s, 0.0F) / std::max(match.arena().tuning.hands.draw_cooldown_s, 1e-3F);
    const vec2 middle = corner + vec2(card_size.x / 2, 44);
    canvas.box(corner + vec2(4, -4), corner + card_size + vec2(4, -4), IM_COL32(16, 20, 28, 110), 8);
    canvas.box(corner, corner + card_size, ink::panel, 8);
    canvas.arc(middle, 26, 0, 360, IM_COL32(255, 255, 255, 50), 5);
    canvas.arc(middle, 26, 0, 360 * charge, wait_s > 0 ? ink::muted : ink::accent, 5);
    canvas.text(middle, vec2(0.5F), std::to_string(player.hand.left_in_deck()), 24, ink::white);
    canvas.text(corner + vec2(card_size.x / 2, 91), vec2(0.5F), "Draw  " + state.draw_key, text_size::small,
                wait_s > 0 ? ink::muted : ink::white, card_size.x - 6);
}

}  // namespace

void draw_cards(const Canvas& canvas, const sim::Match& match, const HudState& state) {
    const sim::Hand& hand = match.players()[state.seat].hand;
    const std::vector<sim::Weapon>& weapons = match.arena().armoury.weapons;
    vec2 corner = canvas.size() - margin - card_size;
    if (hand.has_deck()) {
        draw_deck(canvas, corner, match, state);
        corner.x -= 2 * (card_size.x + 8) + 6;
        for (const sim::Hand::Card& card : hand.cards()) {
            const bool held = &card == &hand.held();
            draw_card(canvas, corner - vec2(0, held ? 12 : 0), weapons[card.weapon], card, held,
                      "Swap  " + state.swap_key);
            corner.x += card_size.x + 8;
        }
        return;
    }
    draw_card(canvas, corner, weapons[hand.held().weapon], hand.held(), true, "");
    for (std::size_t index = hand.cards().size(); hand.cards().size() > 1 && index-- > 0;) {
        const sim::Hand::Card& card = hand.cards()[index];
        const bool held = &card == &hand.held();
        corner.y -= 26;
        const vec2 left(corner.x + card_size.x - 150, corner.y - 4);
        canvas.box(left, left + vec2(150, 23), held ? ink::white : ink::panel, 5);
        canvas.text(left + vec2(8, 11.5F), {0, 0.5F}, fmt::format("{}  {}", index + 1, weapons[card.weapon].name),
                    text_size::small, held ? ink::dark : ink::of(weapons[card.weapon].look.colour), 100);
        canvas.text(left + vec2(142, 11.5F), {1, 0.5F}, rounds_text(card), text_size::small,
                    held ? ink::dark : ink::muted);
    }
}

}  // namespace footfall::client
