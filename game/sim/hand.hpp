#pragma once

#include <random>

#include "game/sim/armoury.hpp"

namespace footfall::sim {

/// The weapons that one player carries: two different cards from a deck of their own, or all that they have found.
class Hand {
public:
    struct Card {
        WeaponId weapon = 0;
        int rounds = 0;
        bool endless = false;

        [[nodiscard]] bool dry() const { return rounds == 0 && !endless; }
    };

    /// Starts a life with the next two cards of the deck.
    void deal(const Armoury& armoury, std::mt19937_64& random);
    /// Starts a life with one weapon that never runs dry, and no deck.
    void issue(WeaponId weapon);

    /// Trades the held card for the deck's next. Every card comes up once before any comes again.
    void draw(const Armoury& armoury, std::mt19937_64& random);

    /// Each of these returns whether another weapon is now held. Without a deck, dry ones are passed over.
    bool swap();
    bool select(WeaponId weapon);

    /// Picks a weapon up and holds it, if it is new. With a deck it takes the place of the held card.
    void take_weapon(const Armoury& armoury, WeaponId weapon);
    void take_rounds(const Armoury& armoury, WeaponId weapon, float share);
    [[nodiscard]] bool has_room_for(const Armoury& armoury, WeaponId weapon) const;

    void spend_round();

    [[nodiscard]] const Card& held() const { return cards_[held_]; }
    [[nodiscard]] std::span<const Card> cards() const { return cards_; }
    [[nodiscard]] const Card* find(WeaponId weapon) const;
    [[nodiscard]] bool has_deck() const { return has_deck_; }
    [[nodiscard]] std::size_t left_in_deck() const { return deck_.size(); }

private:
    Card next_card(const Armoury& armoury, std::mt19937_64& random);
    [[nodiscard]] int most_rounds(const Armoury& armoury, WeaponId weapon) const;

    std::vector<Card> cards_{Card()};
    std::size_t held_ = 0;
    bool has_deck_ = false;
    std::vector<WeaponId> deck_;
    std::map<WeaponId, int> spare_rounds_;  ///< For weapons not yet found.
};

}  // namespace footfall::sim
