#include "game/playtest/round.hpp"

#include <fmt/core.h>

#include "schema/session/content_hash.hpp"
#include "schema/session/error.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::playtest {
namespace {

/// Stream 0 is the match's own; a bot's is its number.
std::uint64_t seed_for(const RoundSettings& settings, std::size_t stream) {
    session::ContentHash hash;
    for (const std::uint64_t part : {settings.seed, std::uint64_t{settings.number}, std::uint64_t{stream}})
        hash.add_word(part);
    return hash.value();
}

std::vector<Participant> participants(const RoundSettings& settings) {
    std::vector<Participant> seats;
    if (settings.person) {
        seats.push_back(
            {settings.person->empty() ? "player" : *settings.person, *settings.person, session::role::human});
    }
    for (std::size_t bot = 1; bot <= settings.bots; ++bot) {
        seats.push_back({fmt::format("bot {}", bot), fmt::format("bot-{}-{}-{}", settings.seed, settings.number, bot),
                         session::role::bot});
    }
    return seats;
}

}  // namespace

Round::Round(const Stage& stage, const RoundSettings& settings, const std::filesystem::path& file)
    : seconds_(settings.seconds.value_or(std::numeric_limits<double>::infinity())),
      commands_(settings.bots + (settings.person ? 1 : 0)),
      match_(stage.arena, commands_.size(), seed_for(settings, 0), settings.resume_at),
      log_(file, stage, settings.build, participants(settings)) {
    for (sim::Seat seat = commands_.size() - settings.bots; seat < commands_.size(); ++seat) {
        bots_.emplace_back(seat, seed_for(settings, bots_.size() + 1));
    }
    log_.recorder().wait_when_full(!settings.person);
    log_.recorder().tag("seed", std::to_string(settings.seed));
    log_.recorder().tag("tuning", session::to_utf8(stage.tuning_file.stem()));
    log_.record(match_);
}

void Round::finish() {
    match_.end();
    log_.finish(match_);
}

void Round::step(const sim::Command& person) {
    commands_.front() = person;
    sim::Seat seat = commands_.size() - bots_.size();
    for (bots::Wanderer& bot : bots_) commands_[seat++] = bot.decide(match_);
    match_.step(commands_);
    log_.record(match_);
}

}  // namespace footfall::playtest
