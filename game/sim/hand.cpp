#include "game/sim/hand.hpp"

#include <algorithm>
#include <utility>

namespace footfall::sim {

void Hand::deal(const Armoury& armoury, std::mt19937_64& random) {
    has_deck_ = true;
    cards_.clear();
    held_ = 0;
    while (cards_.size() < 2) cards_.push_back(next_card(armoury, random));
}

void Hand::issue(WeaponId weapon) {
    *this = Hand();
    cards_ = {{weapon, 0, true}};
}

void Hand::draw(const Armoury& armoury, std::mt19937_64& random) {
    // With a deck of two, the only card that differs from the other is the same one again.
    if (armoury.cards == 2) return take_rounds(armoury, held().weapon, 1);
    cards_[held_] = next_card(armoury, random);
}

Hand::Card Hand::next_card(const Armoury& armoury, std::mt19937_64& random) {
    std::erase_if(deck_, [&](WeaponId weapon) { return find(weapon) != nullptr; });
    if (deck_.empty()) {
        for (std::size_t index = 0; index < armoury.cards; ++index) {
            if (const auto weapon = static_cast<WeaponId>(index); find(weapon) == nullptr) deck_.push_back(weapon);
        }
        std::ranges::shuffle(deck_, random);
    }
    const WeaponId weapon = deck_.back();
    deck_.pop_back();
    return {weapon, armoury.weapons[weapon].ammunition};
}

bool Hand::swap() {
    for (std::size_t ahead = 1; ahead < cards_.size(); ++ahead) {
        if (select(cards_[(held_ + ahead) % cards_.size()].weapon)) return true;
    }
    return false;
}

bool Hand::select(WeaponId weapon) {
    const Card* const card = find(weapon);
    if (card == nullptr || card == &held() || (card->dry() && !has_deck_)) return false;
    held_ = static_cast<std::size_t>(card - cards_.data());
    return true;
}

void Hand::take_weapon(const Armoury& armoury, WeaponId weapon) {
    if (find(weapon) == nullptr) {
        if (!has_deck_) {
            held_ = cards_.size();
            cards_.emplace_back();
        }
        cards_[held_] = {weapon, std::exchange(spare_rounds_[weapon], 0)};
    }
    take_rounds(armoury, weapon, 1);
}

void Hand::take_rounds(const Armoury& armoury, WeaponId weapon, float share) {
    const auto card = std::ranges::find(cards_, weapon, &Card::weapon);
    if (card == cards_.end() && has_deck_) return;
    int& rounds = card == cards_.end() ? spare_rounds_[weapon] : card->rounds;
    const auto more = static_cast<int>(std::ceil(share * static_cast<float>(armoury.weapons[weapon].ammunition)));
    rounds = std::min(rounds + more, most_rounds(armoury, weapon));
}

bool Hand::has_room_for(const Armoury& armoury, WeaponId weapon) const {
    if (const Card* const card = find(weapon)) return !card->endless && card->rounds < most_rounds(armoury, weapon);
    const auto spare = spare_rounds_.find(weapon);
    return !has_deck_ && (spare == spare_rounds_.end() || spare->second < most_rounds(armoury, weapon));
}

void Hand::spend_round() {
    if (!held().endless) --cards_[held_].rounds;
}

const Hand::Card* Hand::find(WeaponId weapon) const {
    const auto card = std::ranges::find(cards_, weapon, &Card::weapon);
    return card == cards_.end() ? nullptr : &*card;
}

int Hand::most_rounds(const Armoury& armoury, WeaponId weapon) const {
    return static_cast<int>(static_cast<float>(armoury.weapons[weapon].ammunition) *
                            (has_deck_ ? 1 : armoury.placed.most_ammunition_share));
}

}  // namespace footfall::sim
