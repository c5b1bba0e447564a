#pragma once

#include "game/sim/armoury.hpp"

namespace footfall::sim {

/// Decides when enemies come, and which. Each wave is larger than the last, and begins after that one is dead.
class Waves {
public:
    /// No more than this are alive at once; the rest of a wave waits its turn.
    static constexpr std::size_t most_alive = 10;

    struct Step {
        bool wave_began = false;
        std::optional<std::size_t> breed;  ///< Of an enemy to bring in now.
    };

    Step step(std::span<const Breed> breeds, std::size_t alive) {
        if (waiting_.empty() && alive > 0) wait_steps_ = steps_in(rest_s);
        if (--wait_steps_ > 0 || alive >= most_alive) return {};
        Step result{.wave_began = waiting_.empty()};
        if (result.wave_began) muster(breeds);
        wait_steps_ = steps_in(waiting_.empty() ? rest_s : gap_s);
        if (waiting_.empty()) return result;
        result.breed = waiting_.back();
        waiting_.pop_back();
        return result;
    }

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] std::size_t waiting() const { return waiting_.size(); }

private:
    static constexpr float rest_s = 4;
    static constexpr float gap_s = 0.7F;

    /// The breeds take turns, so that a wave arrives mixed.
    void muster(std::span<const Breed> breeds) {
        ++number_;
        for (float turn = 1, added = 1; added > 0; ++turn) {
            added = 0;
            for (std::size_t index = 0; index < breeds.size(); ++index) {
                const Breed& breed = breeds[index];
                const auto waves_since = static_cast<float>(number_ - breed.first_wave);
                if (waves_since < 0 || turn > breed.first_count + breed.more_each_wave * waves_since) continue;
                waiting_.push_back(index);
                ++added;
            }
        }
    }

    int number_ = 0;
    std::vector<std::size_t> waiting_;
    std::int64_t wait_steps_ = steps_in(rest_s);
};

}  // namespace footfall::sim
