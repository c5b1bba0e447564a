#include "game/client/input/seats.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

namespace footfall::client {
namespace {

/// A stick at full lean turns as fast as a mouse moving this many pixels a second, across and up.
constexpr glm::vec2 pad_pixels_per_s(2400, 1500);

std::size_t bit(Action action) { return static_cast<std::size_t>(action); }

/// A stick's lean with the dead zone taken out, so that it still runs smoothly from 0 to 1.
glm::vec2 past_dead_zone(glm::vec2 stick, float dead_zone) {
    const float lean = glm::length(stick);
    return lean <= dead_zone ? glm::vec2() : stick / lean * std::min((lean - dead_zone) / (1 - dead_zone), 1.0F);
}

}  // namespace

void Seats::update(const Devices& devices, const Settings& settings, float frame_s) {
    hand_out_pads(devices);
    for (Seat& seat : seats_) {
        seat.move = {};
        Actions down = &seat == seats_.data() ? read_keyboard(seat, devices, settings) : Actions();
        if (const auto pad = seat.pad ? devices.pads[*seat.pad] : std::nullopt)
            down |= read_pad(seat, *pad, settings, frame_s);
        seat.ignored &= down;
        down &= ~seat.ignored;
        seat.pressed = down & ~seat.down;
        seat.down = down;
        seat.since_step |= seat.pressed;
    }
}

void Seats::hand_out_pads(const Devices& devices) {
    lost_a_pad_ = false;
    for (Seat& seat : seats_) {
        if (!seat.pad || devices.pads[*seat.pad]) continue;
        seat.pad.reset();
        lost_a_pad_ = true;
    }
    for (std::size_t pad = 0; pad < most_pads; ++pad) {
        if (!devices.pads[pad] || std::ranges::count(seats_, pad, &Seat::pad) > 0) continue;
        const auto without = std::find_if(seats_.begin() + 1, seats_.end(), [](const Seat& seat) { return !seat.pad; });
        Seat& seat = without == seats_.end() ? seats_.front() : *without;
        if (!seat.pad) seat.pad = pad;
    }
}

Seats::Actions Seats::read_keyboard(Seat& seat, const Devices& devices, const Settings& settings) {
    Actions down;
    const auto& keys = settings.bindings.keys;
    for (std::size_t action = 0; action < action_count; ++action)
        down[action] = keys[action].code >= 0 && devices.keys[static_cast<std::size_t>(keys[action].code)];
    // These work too, unless they have been given something else to do.
    const auto spare = [&](int code) {
        return devices.keys[static_cast<std::size_t>(code)] && std::ranges::count(keys, code, &Button::code) == 0;
    };
    for (const auto& [code, action] : {std::pair(GLFW_KEY_UP, Action::forward), std::pair(GLFW_KEY_DOWN, Action::back),
                                       std::pair(GLFW_KEY_LEFT, Action::left), std::pair(GLFW_KEY_RIGHT, Action::right),
                                       std::pair(GLFW_KEY_LEFT_CONTROL, Action::crouch)}) {
        if (spare(code)) down.set(bit(action));
    }
    for (int card = 0; card < 9; ++card) {
        if (spare(GLFW_KEY_1 + card)) seat.card = card;
    }
    if (devices.wheel != 0) down.set(bit(Action::swap));
    seat.look += devices.mouse * glm::vec2(1, settings.invert ? -1 : 1) * settings.mouse_sensitivity;
    return down;
}

Seats::Actions Seats::read_pad(Seat& seat, const Pad& pad, const Settings& settings, float frame_s) {
    Actions down;
    const auto& buttons = settings.bindings.pads;
    for (std::size_t action = 0; action < action_count; ++action)
        down[action] = buttons[action].code >= 0 && pad.buttons[static_cast<std::size_t>(buttons[action].code)];
    seat.move = past_dead_zone(pad.left_stick, settings.dead_zone);
    // One click sprints for as long as the stick stays over.
    seat.pad_sprint = (seat.pad_sprint || down[bit(Action::sprint)]) && glm::length(seat.move) > 0.5F;
    if (seat.pad_sprint) down.set(bit(Action::sprint));
    // Squared, for fine aim near the middle.
    const glm::vec2 lean = past_dead_zone(pad.right_stick, settings.dead_zone);
    seat.look += lean * glm::length(lean) * pad_pixels_per_s * glm::vec2(1, settings.invert ? -1 : 1) *
                 (settings.pad_sensitivity * frame_s);
    return down;
}

Hands Seats::take_hands(std::size_t seat) {
    Seat& own = seats_[seat];
    const Actions down = own.down | std::exchange(own.since_step, {});
    const auto is = [&](Action action) { return down[bit(action)]; };
    const auto axis = [&](Action more, Action less) { return (is(more) ? 1.0F : 0.0F) - (is(less) ? 1.0F : 0.0F); };
    return {glm::clamp(own.move + glm::vec2(axis(Action::right, Action::left), axis(Action::forward, Action::back)),
                       -1.0F, 1.0F),
            std::exchange(own.look, {}),
            {.lean = axis(Action::lean_right, Action::lean_left),
             .sprint = is(Action::sprint),
             .crouch = is(Action::crouch),
             .jump = is(Action::jump),
             .dash = is(Action::dash),
             .fire = is(Action::fire),
             .aim = is(Action::aim),
             .swap = is(Action::swap),
             .draw = is(Action::draw),
             .restart = is(Action::restart)},
            std::exchange(own.card, std::nullopt)};
}

void Seats::drop_pending() {
    for (Seat& seat : seats_) seat = {.pad = seat.pad, .ignored = seat.ignored | seat.down};
}

bool Seats::anyone_pressed(Action action) const {
    return std::ranges::any_of(seats_, [&](const Seat& seat) { return seat.pressed[bit(action)]; });
}

}  // namespace footfall::client
