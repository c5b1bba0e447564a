#include "analyzer/findings/spawns.hpp"

#include "analyzer/findings/clusters.hpp"
#include "analyzer/study/breakdown.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::findings {
namespace {

/// A game may step someone aside from a spawn that is taken.
constexpr double spawn_radius_m = 3;
constexpr double item_reach_m = 3;

struct Life {
    Incident start;
    Wait weapon;
    Wait damage;
    Wait survival;
    bool killed = false;
};

Life life_from(const Story& story, std::size_t spawn) {
    const Deed& start = story.deeds[spawn];
    const study::Entry& entry = *story.member->entry;
    Life life{{story.member, start.spot, start.t}};
    life.survival = {std::max(entry.start_s + entry.length_s - start.t, 0.0), false};
    std::optional<double> armed_s;
    for (const Deed& deed : std::span(story.deeds).subspan(spawn + 1)) {
        if (std::isnan(deed.t)) break;
        if (deed.kind == Deed::Kind::pickup && !armed_s && (is_weapon(deed.name) || !deed.weapon.empty()))
            armed_s = deed.t - start.t;
        if (deed.kind != Deed::Kind::death && deed.kind != Deed::Kind::spawn && deed.kind != Deed::Kind::goal) continue;
        life.survival = {deed.t - start.t, deed.kind == Deed::Kind::death};
        life.killed = life.survival.ended && deed.by_another;
        break;
    }
    life.weapon = {armed_s.value_or(life.survival.seconds), armed_s.has_value()};
    const auto hurt = std::ranges::upper_bound(story.hurt_t, start.t);
    const bool was_hurt = hurt != story.hurt_t.end() && *hurt - start.t <= life.survival.seconds;
    life.damage = {was_hurt ? *hurt - start.t : life.survival.seconds, was_hurt};
    return life;
}

SpawnUse use_of(std::span<const Life> lives, const Play& play) {
    const auto median_of = [&](Wait Life::* wait) {
        std::vector<Wait> waits(lives.size());
        std::ranges::transform(lives, waits.begin(), wait);
        return median_wait(std::move(waits));
    };
    std::vector<Incident> starts(lives.size());
    std::ranges::transform(lives, starts.begin(), &Life::start);
    const Spot spot = middle_of(starts);
    SpawnUse use{spot,
                 maps::name_place(play.plan(), spot, session::marker::spawn),
                 std::ssize(lives),
                 testers_in(starts),
                 median_of(&Life::weapon),
                 median_of(&Life::damage),
                 median_of(&Life::survival)};
    for (const Life& life : lives) {
        if (life.killed && life.survival.seconds <= spawn_kill_s)
            use.spawn_kills.push_back(
                {life.start.member, spot, life.start.t + life.survival.seconds, life.survival.seconds});
    }
    return use;
}

/// An item may have dropped to the floor from where the level puts it.
ItemUse& item_of(const Deed& pickup, std::vector<ItemUse>& items) {
    const auto away_m = [&](const ItemUse& item) {
        if (item.name != pickup.name) return study::endless;
        return std::hypot(item.spot.x - pickup.spot.x, item.spot.y - pickup.spot.y,
                          (item.spot.height - pickup.spot.height) / 3);
    };
    const auto nearest = std::ranges::min_element(items, {}, away_m);
    if (nearest != items.end() && away_m(*nearest) <= item_reach_m) return *nearest;
    return items.emplace_back(ItemUse{std::string(pickup.name), pickup.spot});
}

void time_pickups(ItemUse& item) {
    std::ranges::stable_sort(item.pickups, {}, [](const Incident& one) {
        return std::pair(one.member->entry, std::isnan(one.t) ? study::endless : one.t);
    });
    std::vector<double> untaken;
    std::vector<double> between;
    for (const Incident* last = nullptr; const Incident& pickup : item.pickups) {
        if (std::isfinite(pickup.amount)) untaken.push_back(pickup.amount);
        if (last != nullptr && last->member->entry == pickup.member->entry && !std::isnan(pickup.t))
            between.push_back(pickup.t - last->t);
        last = &pickup;
    }
    if (!untaken.empty()) item.untaken_s = study::median(untaken);
    if (!between.empty()) item.between_s = study::median(between);
}

}  // namespace

double median_wait(std::vector<Wait> waits) {
    std::ranges::sort(waits, {}, [](const Wait& wait) { return std::pair(wait.seconds, !wait.ended); });
    double still_waiting = 1;
    for (auto left = static_cast<double>(waits.size()); const Wait& wait : waits) {
        if (wait.ended) still_waiting *= 1 - 1 / left;
        if (still_waiting <= 0.5 + 1e-9) return wait.seconds;
        --left;
    }
    return session::unlogged;
}

std::vector<SpawnUse> use_of_spawns(const Play& play) {
    std::vector<Life> lives;
    std::vector<Spot> spots;
    play.for_each(Deed::Kind::spawn, [&](const Story& story, const Deed& spawn) {
        if (std::isnan(spawn.t)) return;
        lives.push_back(life_from(story, static_cast<std::size_t>(&spawn - story.deeds.data())));
        spots.push_back(spawn.spot);
    });
    std::vector<SpawnUse> spawns;
    for (const std::vector<std::size_t>& group : gather(spots, spawn_radius_m)) {
        std::vector<Life> own(group.size());
        std::ranges::transform(group, own.begin(), [&](std::size_t index) { return lives[index]; });
        spawns.push_back(use_of(own, play));
    }
    std::ranges::stable_sort(spawns, {}, [](const SpawnUse& spawn) {
        return std::isnan(spawn.survival_s) ? study::endless : spawn.survival_s;
    });
    return spawns;
}

std::vector<ItemUse> use_of_items(const Play& play) {
    // Games that drop loot have no end of places.
    constexpr std::size_t most_items = 2000;
    std::vector<ItemUse> items;
    for (const session::Marker& marker : play.plan().level->markers) {
        const Spot spot = study::to_ground(play.plan().frame, marker.place);
        if (marker.kind == session::marker::item && play.counts(spot)) items.push_back({marker.name, spot});
    }
    const std::size_t most = items.size() + most_items;
    play.for_each(Deed::Kind::pickup, [&](const Story& story, const Deed& pickup) {
        item_of(pickup, items).pickups.push_back({story.member, pickup.spot, pickup.t, 5, pickup.value});
        items.resize(std::min(items.size(), most));
    });
    for (ItemUse& item : items) {
        item.place = maps::name_place(play.plan(), item.spot, item.name);
        time_pickups(item);
    }
    std::ranges::stable_sort(items, std::greater{}, [](const ItemUse& item) { return item.pickups.size(); });
    return items;
}

}  // namespace footfall::findings
