#pragma once

#include "analyzer/findings/finding.hpp"
#include "analyzer/study/tracks.hpp"

namespace footfall::findings {

/// One actor's timed samples, unpacked, in order.
class Track {
public:
    struct Step {
        double t = 0;
        Spot spot;
        bool joined = false;  ///< To the next.
        bool aloft = false;   ///< Its state says that it is off the ground.
    };

    /// Takes the place of what it held. `reader` must unpack states and motion.
    void load(study::TrackReader& reader, const Member& member);

    [[nodiscard]] std::size_t size() const { return steps_.size(); }
    [[nodiscard]] const Step& operator[](std::size_t k) const { return steps_[k]; }

    /// The last step by then, or the first. There must be steps.
    [[nodiscard]] std::size_t at(double t) const;

    /// The step of an event. Some logs give events whole seconds, so its place counts too. Empty if none is near.
    [[nodiscard]] std::optional<std::size_t> locate(double t, const Spot& spot) const;

    /// Whether the actor was on the ground: by its state, or in a log that has none for the air, by how its height
    /// changed.
    [[nodiscard]] bool stands(std::size_t k) const;

private:
    [[nodiscard]] double climb_rate(std::size_t k) const;
    [[nodiscard]] bool steady(std::size_t first, std::size_t last) const;

    std::vector<Step> steps_;
    bool states_tell_ = false;
};

}  // namespace footfall::findings
