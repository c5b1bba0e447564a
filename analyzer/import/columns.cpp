#include "analyzer/import/columns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/refusal.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::import {
namespace {

constexpr auto npos = std::string_view::npos;

/// The names that give each role after x, y and z, the surest first, as `Meaning::plain` has them.
constexpr std::array<std::string_view, role_names.size() - 3> synonyms{
    "t time gametime seconds secs elapsed elapsedtime timeelapsed leveltime matchtime sessiontime playtime runtime "
    "worldtime simtime curtime currenttime timesincestart timesincelevelload realtimesincestartup realtime ms millis "
    "ticksmsec ticksusec eventtime timestamp ts eventtimestamp clienttime clientts unixtime unix epoch utc clock "
    "datetime logtime createdat date",
    "kind eventname event eventkind eventtype evt ev actionname actiontype action type",
    "session sessionid sessionname sessionguid sessionuuid gamesession gamesessionid playsessionid matchid match runid "
    "run playthrough playthroughid gameid sid demo demoname",
    "tester testerid testername playerid playername player userid username user participant participantid playerguid "
    "playeruuid steamid steamid64 playersteamid accountid nickname nick deviceid device clientid uid character "
    "charactername characterid pawn pawnname",
    "build buildid buildlabel buildname buildversion buildnumber gameversion appversion version",
    "level levelname levelid map mapname mapid scene scenename sceneid stage",
    "yaw heading viewyaw",
    "pitch viewpitch",
    "state movementstate movestate movementmode",
    "weapon weaponname",
    "role",
    "team teamname teamid side",
    "actor actorname actorid entity entityid entityname agent agentid npc npcid botid unitid objectname objectid",
    "started startedat starttime sessionstart startdate datetime timestamp date createdat utc",
};

/// Where `word` stands in `list`, or `npos`.
std::size_t place_in(std::string_view list, std::string_view word) {
    return word.empty() ? npos : fmt::format(" {} ", list).find(fmt::format(" {} ", word));
}

std::size_t rank_of_word(Role role, std::string_view word) {
    const std::string_view list = synonyms[static_cast<std::size_t>(role) - 3];
    std::size_t rank = place_in(list, word);
    for (const std::string_view unit : {"s", "sec", "secs", "seconds", "ms", "msec", "millis", "milliseconds", "us",
                                        "usec", "micros", "ns", "utc", "min", "minutes"}) {
        if (role == Role::t && rank == npos && word.ends_with(unit) && word.size() > 3)
            rank = place_in(list, word.substr(0, word.size() - unit.size()));
    }
    return role == Role::t && word == "tms" ? 0 : rank;
}

class Assigner {
public:
    Assigner(const Shape& shape, const Habits& habits) : shape_(shape), habits_(habits), taken_(shape.names.size()) {
        meanings_.reserve(shape.names.size());
        for (const std::string& name : shape.names) meanings_.push_back(meaning_of(name));
        columns_.by_role.fill(no_column);
        // The "type" of an item in "deaths" is a type of death.
        vague_kinds_are_fields_ = habits.vague_kinds_are_fields || sounds_like_a_kind(kind_named(shape.array));
    }

    Columns assign() {
        for (const ByRole* named : {&habits_.fixed, &habits_.preferred}) {
            for (const auto& [role, name] : *named) {
                const auto column =
                    static_cast<std::size_t>(std::ranges::find(shape_.names, name) - shape_.names.begin());
                const bool overruled =
                    named == &habits_.preferred && (habits_.fixed.contains(role) || is_taken(column));
                if (column < shape_.names.size() && !overruled) give(role, column);
            }
        }
        assign_places();
        for (std::size_t role = 3; role < role_names.size(); ++role) assign_by_name(static_cast<Role>(role));
        assign_fields();
        if (columns_.has(Role::t)) {
            const std::string& name = shape_.names[columns_[Role::t]];
            columns_.time_unit = {habits_.ticks_per_second ? habits_.ticks_per_second : time_unit_named(name),
                                  meaning_of(name).plain.starts_with("date")};
        }
        return columns_;
    }

    [[nodiscard]] std::map<std::string, Axes> find_places() const {
        std::map<std::string, Axes> places;
        for (std::size_t column = 0; column < shape_.own; ++column) {
            const Meaning& meaning = meanings_[column];
            if (is_taken(column) || !meaning.axis) continue;
            const auto axis = static_cast<Role>(*meaning.axis);
            std::size_t& own = places.try_emplace(meaning.owner, no_axes).first->second[*meaning.axis];
            if (own != no_column && !habits_.fixed.contains(Role::x) && !habits_.fixed.contains(axis))
                refuse_twins(own, column, axis);
            if (own == no_column) own = column;
        }
        if (!columns_.has(Role::x) && !columns_.has(Role::y) && !columns_.has(Role::z))
            std::erase_if(places, [](const auto& place) { return std::ranges::count(place.second, no_column) > 1; });
        return places;
    }

private:
    [[nodiscard]] bool is_taken(std::size_t column) const { return column < taken_.size() && taken_[column]; }

    void give(Role role, std::size_t column) {
        columns_[role] = column;
        if (column != no_column) taken_[column] = true;
    }

    [[noreturn]] void refuse_twins(std::size_t one, std::size_t other, Role role) const {
        const bool alike = shape_.names[one] == shape_.names[other];
        throw Refusal(fmt::format("columns '{}' and '{}' could both be {}; {}", shape_.names[one], shape_.names[other],
                                  name_of(role),
                                  alike ? "rename one" : fmt::format("choose with --column {}=NAME", name_of(role))));
    }

    /// With an axis named by hand, only the rest of its own place will do.
    [[nodiscard]] std::optional<std::string> choose_owner(const std::map<std::string, Axes>& places) const {
        for (const Role axis : {Role::x, Role::y, Role::z}) {
            if (columns_.has(axis)) return meanings_[columns_[axis]].axis ? meanings_[columns_[axis]].owner : "";
        }
        if (places.contains(habits_.position)) return habits_.position;
        std::vector<std::string> owners;
        for (const auto& [owner, axes] : places) {
            if (!habits_.other_ends.contains(owner)) owners.push_back(owner);
        }
        if (owners.size() <= 1) return owners.empty() ? std::nullopt : std::optional(owners[0]);
        if (owners[0].empty()) return "";
        const auto is_secondary = [](const std::string& owner) {
            return among(owner, "target aim hit impact end to dest destination camera cam");
        };
        const auto primary = std::ranges::find_if_not(owners, is_secondary);
        if (std::ranges::count_if(owners, is_secondary) + 1 == std::ssize(owners) &&
            among(*primary, "player self pawn actor character start from"))
            return *primary;
        if (!habits_.position.empty()) throw Refusal(no_such("place", habits_.position, owners));
        throw Refusal("each row has these places: " + study::listed(owners) +
                      "; say which is the position with --position " + owners.back());
    }

    void assign_places() {
        std::map<std::string, Axes> places = find_places();
        const auto owner = choose_owner(places);
        if (!owner) return;
        owner_ = *owner;
        if (const auto position = places.extract(owner_)) {
            for (const Role axis : {Role::x, Role::y, Role::z}) {
                if (!columns_.has(axis) && !habits_.fixed.contains(axis))
                    give(axis, position.mapped()[static_cast<std::size_t>(axis)]);
            }
        }
        const auto has_other_axes = [&](const auto& place) {
            return !std::ranges::equal(place.second, columns_.position(), [](std::size_t a, std::size_t b) {
                return (a == no_column) == (b == no_column);
            });
        };
        std::erase_if(places, has_other_axes);
        std::erase_if(places, [](const auto& place) { return among(place.first, "camera cam eye head"); });
        if (places.size() > 1) {
            std::erase_if(places, [](const auto& place) {
                return !among(place.first, "attacker killer victim target other enemy hit impact end to dest");
            });
        }
        if (places.size() != 1) return;
        columns_.other_place = places.begin()->second;
        for (const std::size_t column : columns_.other_place) {
            if (column != no_column) taken_[column] = true;
        }
    }

    /// Lower is surer, and `npos` is not at all.
    [[nodiscard]] std::size_t rank(Role role, std::size_t column) const {
        const Meaning& meaning = meanings_[column];
        // In "victim_x, victim_id", the victim is the one whose row it is.
        const std::string owner = owner_.empty() ? "player" : owner_;
        const bool owned = meaning.unwrapped.starts_with(owner);
        const std::string rest = owned ? meaning.unwrapped.substr(owner.size()) : "";
        const bool personal = role == Role::tester || (role >= Role::yaw && role <= Role::team);
        const bool shared = role == Role::t || role == Role::session || role == Role::level || role == Role::yaw ||
                            role == Role::pitch || (role == Role::kind && !is_vague_kind(meaning.leaf));
        if (role == Role::kind && vague_kinds_are_fields_ && is_vague_kind(meaning.unwrapped)) return npos;
        const std::array tiers{role == Role::tester && owned && !owner_.empty()
                                   ? place_in("id steamid steamid64 userid name itself", rest.empty() ? "itself" : rest)
                                   : npos,
                               owned && personal ? rank_of_word(role, rest) : npos, rank_of_word(role, meaning.plain),
                               rank_of_word(role, meaning.unwrapped), shared ? rank_of_word(role, meaning.leaf) : npos};
        const auto* const tier = std::ranges::find_if(tiers, [](std::size_t each) { return each != npos; });
        if (tier == tiers.end()) return npos;
        return (column < shape_.own ? 0 : 100'000) + 1000 * static_cast<std::size_t>(tier - tiers.begin()) + *tier;
    }

    void assign_by_name(Role role) {
        if (columns_.has(role) || habits_.fixed.contains(role)) return;
        std::size_t best = no_column;
        std::size_t best_rank = npos;
        std::size_t twin = no_column;
        for (std::size_t column = 0; column < meanings_.size(); ++column) {
            const std::size_t own = taken_[column] ? npos : rank(role, column);
            if (own < best_rank) {
                std::tie(best, best_rank, twin) = std::tuple(column, own, no_column);
            } else if (own != npos && column < shape_.own && meanings_[column].plain == meanings_[best].plain) {
                twin = column;
            }
        }
        if (twin != no_column) refuse_twins(best, twin, role);
        give(role, best);
    }

    void assign_fields() {
        std::set<std::string> used;
        for (const Role role : {Role::yaw, Role::pitch, Role::state}) {
            if (columns_.has(role)) used.insert(columns_.fields.emplace_back(columns_[role], name_of(role)).second);
        }
        for (std::size_t column = 0; column < meanings_.size(); ++column) {
            // A record's own value hides one of the same name around it.
            const bool hidden = column >= shape_.own && std::ranges::count(shape_.names, shape_.names[column]) > 1;
            if (taken_[column] || hidden || habits_.unused.contains(shape_.names[column])) continue;
            std::string name = used.contains(meanings_[column].label) ? shape_.names[column] : meanings_[column].label;
            while (name.empty() || !used.insert(name).second)
                name += fmt::format("{}column {}", name.empty() ? "" : ", ", column + 1);
            columns_.fields.emplace_back(column, name);
        }
    }

    const Shape& shape_;
    const Habits& habits_;
    std::vector<Meaning> meanings_;
    std::vector<bool> taken_;
    bool vague_kinds_are_fields_ = false;
    std::string owner_;
    Columns columns_;
};

}  // namespace

Columns find_columns(const Shape& shape, const Habits& habits) { return Assigner(shape, habits).assign(); }

std::vector<std::string> place_owners(const Shape& shape) {
    // Naming x by hand lets twins pass.
    const Habits lenient{.fixed = {{Role::x, ""}}};
    const auto places = Assigner(shape, lenient).find_places();
    std::vector<std::string> owners;
    owners.reserve(places.size());
    for (const auto& [owner, axes] : places) owners.push_back(owner.empty() ? "position" : owner);
    return owners;
}

std::string owner_named(const std::string& prefix) { return meaning_of(prefix + ".x").owner; }

std::optional<Role> role_named(std::string_view name) {
    const std::string word = meaning_of(name).plain;
    for (std::size_t role = 3; role < role_names.size(); ++role) {
        if (rank_of_word(static_cast<Role>(role), word) != npos) return static_cast<Role>(role);
    }
    return {};
}

bool counts_ticks(std::string_view name) {
    return among(
        meaning_of(name).leaf,
        "tick ticks tickcount gametick servertick frame frames framecount framenumber frameindex physicsframe");
}

bool is_vague_kind(std::string_view name) { return among(meaning_of(name).unwrapped, "type action ev"); }

}  // namespace footfall::import
