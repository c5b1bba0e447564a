#include "game/playtest/round.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "schema/session/content_hash.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::playtest {
namespace {

/// Stream 0 is the match's own, and a bot's is its number.
constexpr std::uint64_t first_enemy_stream = 1U << 20U;

std::uint64_t seed_for(const RoundSettings& settings, std::uint64_t stream) {
    session::ContentHash hash;
    for (const std::uint64_t part : {settings.seed, std::uint64_t{settings.number}, stream}) hash.add_word(part);
    return hash.value();
}

}  // namespace

Round::Round(const Stage& stage, RoundSettings settings)
    : stage_(stage),
      settings_(std::move(settings)),
      match_(stage.arena, settings_.rules.value_or(stage.usual_rules), settings_.people.size() + settings_.bots,
             seed_for(settings_, 0), settings_.resume_at),
      commands_(match_.players().size()),
      bots_(commands_.size()) {
    seat_players();
    describe_play();
    after_step();
}

void Round::seat_players() {
    const char* const team = match_.rules().mode == sim::Mode::deathmatch ? nullptr : "players";
    const auto join = [&](const std::string& name, const std::string& tester, const char* role) {
        // Tags and the scoreboard tell seats apart by name.
        names_.push_back(std::ranges::count(names_, name) == 0 ? name
                                                               : fmt::format("{} ({})", name, names_.size() + 1));
        add(entry::Join{names_.size() - 1, names_.back(), tester, role, team});
    };
    for (const std::string& tester : settings_.people) {
        const std::string nameless =
            settings_.people.size() == 1 ? "player" : fmt::format("player {}", names_.size() + 1);
        join(tester.empty() ? nameless : tester, tester, session::role::human);
    }
    for (std::size_t bot = 1; bot <= settings_.bots; ++bot) {
        const sim::Seat seat = names_.size();
        join(fmt::format("bot {}", bot), fmt::format("bot-{}-{}-{}", settings_.seed, settings_.number, bot),
             session::role::bot);
        const bots::Traits traits = stage_.traits.draw(seed_for(settings_, bot));
        bots_[seat].emplace(stage_.atlas.get(), match_, seat, traits, ~seed_for(settings_, bot));
        tag(seat, "skill", traits.skill.name);
        tag(seat, "persona", traits.persona.name);
    }
}

void Round::describe_play() {
    const sim::Rules& rules = match_.rules();
    add(entry::Tag{"seed", std::to_string(settings_.seed)});
    add(entry::Tag{"mode", std::string(sim::mode_names[static_cast<std::size_t>(rules.mode)])});
    add(entry::Tag{"rules", std::string(sim::ruleset_names[static_cast<std::size_t>(rules.ruleset)])});
    if (rules.mode != sim::Mode::deathmatch) add(entry::Tag{"friendly_fire", rules.friendly_fire ? "on" : "off"});
    add(entry::Tag{"tuning", session::to_utf8(stage_.tuning_file.stem())});
    add(entry::Tag{"toml.tuning", sim::describe(stage_.arena.tuning)});
    const sim::Armoury& armoury = stage_.arena.armoury;
    const auto& entities = stage_.arena.blockout.map.entities;
    for (const auto& [name, values] : armoury.values) {
        const auto is_this = [&name = name](const map::Entity& entity) {
            return map::is_pickup(entity) && name.starts_with(entity.classname());
        };
        if (!armoury.items.contains(name) || std::ranges::any_of(entities, is_this))
            add(entry::Tag{"toml." + name, values});
    }
}

void Round::record_to(const std::filesystem::path& file) {
    const bool has_bots = settings_.people.size() < bots_.size();
    if (has_bots) stage_.atlas.wait();
    writer_.emplace(file, stage_, stage_.build_or_default(settings_.build), settings_.people.empty());
    if (stage_.atlas.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        write_ground();
    } else {
        ground_ready_ = std::async(std::launch::async, [atlas = stage_.atlas] { atlas.wait(); });
    }
    write();
}

void Round::step(std::span<const sim::Command> people) {
    std::ranges::copy(people, commands_.begin());
    for (sim::Seat seat = 0; seat < bots_.size(); ++seat) {
        if (auto& bot = bots_[seat]) commands_[seat] = bot->decide(match_);
    }
    match_.step(commands_);
    after_step();
}

void Round::after_step() {
    for (const sim::Event& event : match_.events()) {
        if (event.kind == sim::Event::Kind::spawn && event.seat >= match_.first_enemy_seat())
            bots_[event.seat].emplace(stage_.atlas.get(), match_, event.seat, stage_.traits.enemy,
                                      seed_for(settings_, first_enemy_stream + enemies_++));
    }
    log_.record(match_);
    write();
    if (ground_ready_.valid() && ground_ready_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        write_ground();
}

void Round::add(entry::Any entry) {
    log_.entries.push_back(std::move(entry));
    write();
}

void Round::tag(sim::Seat seat, std::string_view key, std::string value) {
    const bool alone = match_.first_enemy_seat() == 1;
    add(entry::Tag{alone ? std::string(key) : fmt::format("{}.{:.50}", key, names_[seat]), std::move(value)});
}

void Round::write() {
    if (!writer_) return;
    for (const entry::Any& entry : log_.entries) writer_->write(entry);
    log_.entries.clear();
}

void Round::write_ground() {
    ground_ready_ = {};
    try {
        if (writer_) writer_->write_reachable_ground(stage_.atlas.get());
    } catch (const session::FileError& too_large) {
        // People can still play a level that bots can't.
        add(entry::Tag{"reachable_ground", too_large.what()});
    }
}

std::optional<Ending> Round::over() const {
    const auto runners = match_.players().first(settings_.people.empty() ? settings_.bots : settings_.people.size());
    if (std::ranges::all_of(runners, [](const sim::Player& player) { return player.goal_s.has_value(); }))
        return Ending::goal;
    return settings_.seconds && match_.time_s() >= *settings_.seconds ? std::optional(Ending::time_up) : std::nullopt;
}

void Round::finish(Ending ending) {
    match_.end();
    log_.finish(match_);
    add(entry::Tag{"ended", ending_names[static_cast<std::size_t>(ending)]});
    if (ground_ready_.valid()) write_ground();
    if (writer_) writer_->close();
}

}  // namespace footfall::playtest
