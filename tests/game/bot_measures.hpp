#pragma once

#include "game/bots/reach.hpp"
#include "game/playtest/round.hpp"

namespace footfall::test {

/// How well bots play a level, judged from where their bodies were and not from what they believed.
struct BotMeasures {
    /// The share of the reachable ground, by area, that some bot's feet came within a metre of.
    double covered = 0;
    /// The share of their lives spent in stretches of two seconds or more within a metre of one point.
    double stuck = 0;
    int kills = 0;
    int mishaps = 0;  ///< Deaths that the level dealt.
};

class BotWatcher {
public:
    /// Call after every step.
    void watch(const sim::Match& match) {
        for (const sim::Event& event : match.events()) {
            measures_.kills += event.kind == sim::Event::Kind::kill ? 1 : 0;
            measures_.mishaps += event.kind == sim::Event::Kind::death && event.weapon == nullptr ? 1 : 0;
        }
        stays_.resize(match.first_enemy_seat());
        for (sim::Seat seat = 0; seat < stays_.size(); ++seat) {
            const sim::Player& player = match.players()[seat];
            Stay& stay = stays_[seat];
            const glm::vec3 feet = player.runner.body.feet;
            if (!player.in_play() || glm::length(sim::across(feet - stay.at, player.runner.body.up)) > 1 ||
                glm::distance(feet, stay.at) > 2)
                stay = {feet};
            if (!player.in_play()) continue;
            ++alive_steps_;
            if (match.steps() % playtest::steps_per_sample == 0) trodden_[cell_of(feet)].push_back(feet);
            if (++stay.steps >= stuck_steps) stuck_steps_ += stay.steps == stuck_steps ? stuck_steps : 1;
        }
    }

    [[nodiscard]] BotMeasures measures(const bots::Atlas& atlas) const {
        BotMeasures measures = measures_;
        double whole_m2 = 0;
        for (bots::AreaId area = 0; area < atlas.areas.size(); ++area) {
            if (!atlas.areas[area].reachable) continue;
            for (const auto& triangle : atlas.ground_of(area).triangles(area)) whole_m2 += add(triangle, measures);
        }
        measures.covered /= whole_m2;
        measures.stuck = static_cast<double>(stuck_steps_) / static_cast<double>(alive_steps_);
        return measures;
    }

private:
    static constexpr int stuck_steps = 2 * sim::steps_per_second;
    using Cell = std::array<int, 3>;
    struct Stay {
        glm::vec3 at{};
        int steps = 0;
    };

    static Cell cell_of(glm::vec3 point) {
        const glm::ivec3 cell = glm::floor(point);
        return {cell.x, cell.y, cell.z};
    }

    [[nodiscard]] bool trodden(glm::vec3 point) const {
        for (int near = 0; near < 27; ++near) {
            const glm::ivec3 offset(near % 3 - 1, near / 3 % 3 - 1, near / 9 - 1);
            const auto cell = trodden_.find(cell_of(point + glm::vec3(offset)));
            if (cell != trodden_.end() &&
                std::ranges::any_of(cell->second, [&](glm::vec3 feet) { return glm::distance(feet, point) < 1; }))
                return true;
        }
        return false;
    }

    /// Halves the triangle until its pieces are small. Returns its area.
    double add(const std::array<glm::vec3, 3>& triangle, BotMeasures& measures) const {
        double whole_m2 = 0;
        for (std::vector pieces{triangle}; !pieces.empty();) {
            auto [a, b, c] = pieces.back();
            pieces.pop_back();
            if (glm::distance(b, c) > glm::distance(a, b)) std::swap(a, c);
            if (glm::distance(a, c) > glm::distance(a, b)) std::swap(b, c);
            if (glm::distance(a, b) > 0.8F) {
                pieces.insert(pieces.end(), {{a, (a + b) / 2.0F, c}, {(a + b) / 2.0F, b, c}});
                continue;
            }
            const double piece_m2 = glm::length(glm::cross(b - a, c - a)) / 2;
            whole_m2 += piece_m2;
            if (trodden((a + b + c) / 3.0F)) measures.covered += piece_m2;
        }
        return whole_m2;
    }

    BotMeasures measures_;
    std::vector<Stay> stays_;
    std::map<Cell, std::vector<glm::vec3>> trodden_;
    std::int64_t alive_steps_ = 0;
    std::int64_t stuck_steps_ = 0;
};

}  // namespace footfall::test
