#include "recorder/intake.hpp"

#include <chrono>
#include <span>

namespace footfall::recorder {
namespace {

constexpr const char* long_text = "a text was over 4,096 bytes";

struct CheckedField {
    std::string_view name;
    std::string_view text;
    double number = 0;  ///< NaN for a text field.
};

/// Returns why the field can't be stored, or null.
const char* check_field(const footfall_field& field, CheckedField& checked) {
    const auto name = required(field.name);
    const auto text = bounded(field.text, FOOTFALL_MAX_TEXT);
    if (!name) return bad_name;
    if (!text) return long_text;
    if (field.text == nullptr && !std::isfinite(field.number)) return "a field's number was NaN or infinite";
    checked = {*name, *text, field.text == nullptr ? field.number : session::unlogged};
    return nullptr;
}

}  // namespace

template <class... Numbers>
bool Intake::check_numbers(Numbers... numbers) {
    if (all_storable(numbers...)) [[likely]]
        return true;
    status_.skip("a number was NaN, infinite or beyond 1e12");
    return false;
}

Intake::Track Intake::check_actor(std::uint32_t actor) {
    const Track track = track_of(actor);
    if (track == Track::unknown) [[unlikely]]
        status_.skip("an actor didn't come from this session's footfall_actor");
    return track;
}

template <class Fill>
bool Intake::push(Word header, Priority priority, const Fill& fill) {
    while (!queue_.push(header, priority, fill)) [[unlikely]] {
        if (!wait_for_room()) return false;
    }
    return true;
}

template <class... Values>
bool Intake::send(Message message, Priority priority, std::uint32_t actor, bool after_break, Values... arguments) {
    return push(pack_header((words_of(arguments) + ... + 1), message, after_break, actor), priority,
                writer_of(arguments...));
}

template <class... Values>
void Intake::send_sample(Message message, std::uint32_t actor, Values... arguments) {
    const Track track = check_actor(actor);
    if (track == Track::unknown) [[unlikely]]
        return;
    const bool after_break = track == Track::broken;
    if (after_break) [[unlikely]]
        tracks_[actor].store(Track::joined, std::memory_order_release);
    if (!send(message, Priority::position, actor, after_break, arguments...)) [[unlikely]]
        lose_sample(actor);
}

/// The time across a missing sample would pile up on the one before it, so the track breaks there.
void Intake::lose_sample(std::uint32_t actor) {
    if (track_of(actor) != Track::unknown) tracks_[actor].store(Track::broken, std::memory_order_release);
}

void Intake::unusual_position(std::uint32_t actor, double t, double x, double y, double z) {
    if (!check_numbers(t, x, y, z)) return lose_sample(actor);
    send_sample(Message::position, actor, t, x, y, z);
}

void Intake::pose(std::uint32_t actor, double t, double x, double y, double z, double yaw, double pitch,
                  const char* state) {
    const auto name = bounded(state);
    if (!name) status_.skip(bad_name);
    if (!name || !check_numbers(t, x, y, z, yaw, pitch)) return lose_sample(actor);
    send_sample(Message::pose, actor, t, x, y, z, yaw, pitch, *name);
}

void Intake::event(std::uint32_t actor, double t, const char* kind, double x, double y, double z,
                   const footfall_details* details) {
    const auto name = required(kind);
    if (!name) return status_.skip(bad_name);
    if (!check_numbers(t, x, y, z) || check_actor(actor) == Track::unknown) return;
    if (details == nullptr) {
        send(Message::event, Priority::event, actor, false, t, x, y, z, *name);
        return;
    }

    const auto weapon = bounded(details->weapon);
    if (!weapon) return status_.skip(bad_name);
    if (details->other_actor != 0 && check_actor(details->other_actor) == Track::unknown) return;
    session::Point other = session::nowhere;
    if (details->has_other_place != 0) {
        other = {details->other_x, details->other_y, details->other_z};
        if (!check_numbers(other[0], other[1], other[2])) return;
    }
    if (details->has_value != 0 && !std::isfinite(details->value)) return status_.skip("a value was NaN or infinite");
    if (details->field_count > FOOTFALL_MAX_FIELDS || (details->field_count > 0 && details->fields == nullptr)) {
        return status_.skip("an event's fields were missing or more than 32");
    }

    std::array<CheckedField, FOOTFALL_MAX_FIELDS> storage;
    const std::span fields = std::span(storage).first(details->field_count);
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (const char* fault = check_field(details->fields[i], fields[i])) return status_.skip(fault);
    }
    const double value = details->has_value != 0 ? details->value : session::unlogged;
    const auto for_each_argument = [&](const auto& take) {
        take(t, x, y, z, *name, *weapon, Word{details->other_actor}, other[0], other[1], other[2], value,
             Word{fields.size()});
        for (const CheckedField& field : fields) take(field.name, field.text, field.number);
    };
    std::size_t words = 1;
    for_each_argument([&](auto... arguments) { words += (words_of(arguments) + ...); });
    push(pack_header(words, Message::details, false, actor), Priority::event,
         [&](Word* out) { for_each_argument([&](auto... arguments) { (put(out, arguments), ...); }); });
}

void Intake::number(std::uint32_t actor, double t, const char* name, double value) {
    const auto checked = required(name);
    if (!checked) return status_.skip(bad_name);
    if (!check_numbers(t, value) || check_actor(actor) == Track::unknown) return;
    send(Message::number, Priority::position, actor, false, t, value, *checked);
}

void Intake::break_track(std::uint32_t actor) {
    if (check_actor(actor) != Track::unknown) tracks_[actor].store(Track::broken, std::memory_order_release);
}

std::uint32_t Intake::add_actor(const char* name) {
    const auto checked = bounded(name);
    if (!checked) {
        status_.skip(bad_name);
        return 0;
    }
    std::uint32_t before = actor_count_.load();
    do {
        if (before == FOOTFALL_MAX_ACTORS) {
            status_.skip("a session holds at most 100,000 actors");
            return 0;
        }
    } while (!actor_count_.compare_exchange_weak(before, before + 1));
    const std::uint32_t actor = before + 1;
    if (!send(Message::actor, Priority::declaration, actor, false, *checked)) return 0;
    tracks_[actor].store(Track::joined, std::memory_order_release);
    return actor;
}

void Intake::describe(std::uint32_t actor, const char* tester, const char* role, const char* team) {
    const auto who = bounded(tester);
    const auto what = bounded(role);
    const auto side = bounded(team);
    if (!who || !what || !side) return status_.skip(bad_name);
    if (check_actor(actor) == Track::unknown) return;
    const Word given = (tester != nullptr ? 1U : 0U) | (role != nullptr ? 2U : 0U) | (team != nullptr ? 4U : 0U);
    send(Message::describe, Priority::declaration, actor, false, given, *who, *what, *side);
}

void Intake::tag(const char* key, const char* value) {
    const auto name = required(key);
    const auto text = bounded(value, FOOTFALL_MAX_TEXT);
    if (!name) return status_.skip(bad_name);
    if (!text) return status_.skip(long_text);
    send(Message::tag, Priority::declaration, 0, false, *name, *text);
}

bool Intake::frame(const char* name, double metres_per_unit) {
    const std::string_view wanted = bounded(name).value_or("");
    const auto frame =
        session::find_frame(wanted, metres_per_unit == 0 ? std::nullopt : std::optional(metres_per_unit));
    if (!frame) {
        status_.skip(session::find_frame(wanted)
                         ? "a frame's scale was not between 1e-6 and 1000 metres a unit"
                         : "a frame's name was not one of zup, unity, godot, unreal, source, quake, 2d, 2d-up");
        return false;
    }
    return send(Message::frame, Priority::declaration, 0, false, frame->name, frame->metres_per_unit);
}

bool Intake::wait_for_room() {
    if (!wait_.load(std::memory_order_relaxed) || status_.failing.load(std::memory_order_relaxed)) {
        status_.drop();
        return false;
    }
    std::this_thread::sleep_for(std::chrono::microseconds(500));
    return true;
}

}  // namespace footfall::recorder
