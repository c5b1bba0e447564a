#pragma once

#include "game/client/input/controls.hpp"
#include "game/client/input/devices.hpp"
#include "game/client/settings.hpp"

namespace footfall::client {

inline constexpr std::size_t most_people = 4;

/// Who holds what, and what their hands did. The first seat has the keyboard and the mouse. Pads go to the other
/// seats first, as they are plugged in, and one that is left over goes to the first.
class Seats {
public:
    explicit Seats(std::size_t people = 1) : seats_(people) {}

    /// Call once a frame.
    void update(const Devices& devices, const Settings& settings, float frame_s);

    /// For the next step. A press shorter than a step still reaches it.
    Hands take_hands(std::size_t seat);

    /// Forgets all that no step has taken, and ignores each button that is down until it has been let go.
    void drop_pending();

    /// Motion that no step has taken yet. The camera adds it, so that looking never lags.
    [[nodiscard]] glm::vec2 pending_look(std::size_t seat) const { return seats_[seat].look; }
    [[nodiscard]] bool held(std::size_t seat, Action action) const {
        return seats_[seat].down[static_cast<std::size_t>(action)];
    }
    /// In this frame.
    [[nodiscard]] bool pressed(std::size_t seat, Action action) const {
        return seats_[seat].pressed[static_cast<std::size_t>(action)];
    }
    [[nodiscard]] bool anyone_pressed(Action action) const;

    [[nodiscard]] std::size_t size() const { return seats_.size(); }
    [[nodiscard]] std::optional<std::size_t> pad_of(std::size_t seat) const { return seats_[seat].pad; }
    /// A pad that someone was holding went in this frame.
    [[nodiscard]] bool lost_a_pad() const { return lost_a_pad_; }

private:
    using Actions = std::bitset<action_count>;

    struct Seat {
        std::optional<std::size_t> pad;
        Actions down;
        Actions pressed;
        Actions since_step;
        Actions ignored;
        glm::vec2 move{};
        glm::vec2 look{};
        std::optional<std::size_t> card;
        bool pad_sprint = false;
    };

    void hand_out_pads(const Devices& devices);
    static Actions read_keyboard(Seat& seat, const Devices& devices, const Settings& settings);
    static Actions read_pad(Seat& seat, const Pad& pad, const Settings& settings, float frame_s);

    std::vector<Seat> seats_;
    bool lost_a_pad_ = false;
};

}  // namespace footfall::client
