#include "game/client/sound/soundscape.hpp"

#include <algorithm>

namespace footfall::client {
namespace {

using glm::vec3;
using Kind = sim::Event::Kind;

constexpr float footfall_m = 2.3F;
constexpr float hard_landing_m_s = 4;

/// `own` is for an event of someone at this screen.
std::optional<Sound> sound_of(const sim::Event& event, bool own) {
    switch (event.kind) {
        case Kind::shot:
            return Sound{{event.weapon->sound.pitch_hz, event.weapon->sound.length_s, event.weapon->sound.noise_share},
                         0.6F};
        case Kind::blast: return Sound{{60, 0.9F, 0.8F}, 1};
        case Kind::impact: return Sound{{500, 0.06F, 0.8F}, 0.3F};
        case Kind::death: return Sound{{220, 0.5F, 0.3F, 0.2F}, 0.6F};
        case Kind::spawn:
        case Kind::teleport: return Sound{{260, 0.4F, 0.1F, 4}, 0.35F};
        case Kind::pad:
        case Kind::gravity: return Sound{{120, 0.35F, 0.1F, 3.5F}, 0.5F};
        case Kind::dash:
        case Kind::slide: return Sound{{300, 0.3F, 1}, 0.3F};
        case Kind::vault:
        case Kind::wall_run: return Sound{{150, 0.12F, 0.9F}, 0.25F};
        case Kind::draw: return Sound{{900, 0.16F, 0.7F, 2}, 0.3F};
        case Kind::swap: return Sound{{700, 0.06F, 0.6F}, 0.25F};
        case Kind::pickup: return Sound{{660, 0.22F, 0, 2}, 0.35F};
        case Kind::wave: return Sound{{110, 1.2F, 0.15F, 1.5F}, 0.6F};
        default: break;
    }
    if (!own) return {};
    if (event.kind == Kind::hit) return Sound{{1400, 0.05F, 0, 1}, 0.3F};
    if (event.kind == Kind::kill) return Sound{{990, 0.25F, 0, 1.5F}, 0.4F};
    if (event.kind == Kind::checkpoint) return Sound{{520, 0.5F, 0, 1.5F}, 0.4F};
    return event.kind == Kind::goal ? std::optional(Sound{{390, 1.3F, 0, 2}, 0.5F}) : std::nullopt;
}

}  // namespace

std::vector<Sound> Soundscape::observe(const sim::Match& match) {
    std::vector<Sound> sounds;
    for (const sim::Event& event : match.events()) {
        auto sound = sound_of(event, event.seat < people_);
        if (!sound) continue;
        const bool elsewhere = event.kind == Kind::blast || event.kind == Kind::impact;
        sound->place = as_heard(
            match, elsewhere ? event.other_place.value_or(event.feet) : match.players()[event.seat].runner.eye());
        sounds.push_back(*sound);
    }
    since_footfall_m_.resize(match.players().size());
    fall_m_s_.resize(match.players().size());
    for (sim::Seat seat = 0; seat < match.players().size(); ++seat) {
        const sim::Runner& runner = match.players()[seat].runner;
        if (!match.players()[seat].in_play()) continue;
        const bool striding =
            (runner.state == sim::State::ground && !runner.crouched) || runner.state == sim::State::wall_run;
        if (striding) since_footfall_m_[seat] += glm::length(runner.body.velocity) * sim::step_s;
        const bool landed = runner.body.ground && fall_m_s_[seat] > hard_landing_m_s;
        fall_m_s_[seat] = runner.body.ground ? 0 : -runner.body.rise_m_s();
        if (!landed && since_footfall_m_[seat] < footfall_m) continue;
        since_footfall_m_[seat] = 0;
        sounds.push_back({{landed ? 75.0F : 105.0F, landed ? 0.16F : 0.08F, 0.7F},
                          landed ? 0.4F : 0.16F,
                          as_heard(match, runner.body.feet)});
    }
    return sounds;
}

vec3 Soundscape::as_heard(const sim::Match& match, vec3 place) const {
    const sim::Runner& nearest =
        std::ranges::min_element(match.players().first(people_), {}, [&](const sim::Player& person) {
            return glm::distance(person.runner.eye(), place);
        })->runner;
    const vec3 offset = place - nearest.eye();
    return {glm::dot(offset, nearest.right()), glm::dot(offset, nearest.body.up), -glm::dot(offset, nearest.ahead())};
}

}  // namespace footfall::client
