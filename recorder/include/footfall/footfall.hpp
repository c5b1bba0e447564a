// Footfall's recorder for C++11 and later. <footfall/footfall.h> documents each call. Nothing here throws
// or allocates, so it suits engines built without exceptions.
#ifndef FOOTFALL_FOOTFALL_HPP
#define FOOTFALL_FOOTFALL_HPP

#include <footfall/footfall.h>

#include <string>
#include <type_traits>

// NOLINTBEGIN(modernize-*): this header is C++11
namespace footfall {

struct Place {
    double x, y, z;
};

/// Borrows a C string or a `std::string` for one call.
class Text {
public:
    Text(const char* text = nullptr) noexcept : text_(text) {}
    Text(const std::string& text) noexcept : text_(text.c_str()) {}
    const char* c_str() const noexcept { return text_; }

private:
    const char* text_;
};

/// More about an event: `Details().weapon("rifle").value(25).field("zone", "head")`. It borrows its text.
class Details {
public:
    Details& weapon(Text name) noexcept {
        details_.weapon = name.c_str();
        return *this;
    }
    Details& other_actor(uint32_t actor) noexcept {
        details_.other_actor = actor;
        return *this;
    }
    Details& other_place(Place place) noexcept {
        details_.has_other_place = 1;
        details_.other_x = place.x;
        details_.other_y = place.y;
        details_.other_z = place.z;
        return *this;
    }
    Details& value(double number) noexcept {
        details_.has_value = 1;
        details_.value = number;
        return *this;
    }
    Details& field(Text name, const char* text) noexcept { return add({name.c_str(), text != nullptr ? text : "", 0}); }
    Details& field(Text name, const std::string& text) noexcept { return field(name, text.c_str()); }
    Details& field(Text name, double number) noexcept { return add({name.c_str(), nullptr, number}); }
    template <class Integer, class = typename std::enable_if<std::is_integral<Integer>::value>::type>
    Details& field(Text name, Integer number) noexcept {
        return field(name, static_cast<double>(number));
    }

    /// Points into this object.
    footfall_details c_details() const noexcept {
        footfall_details details = details_;
        details.fields = fields_;
        return details;
    }

private:
    // One field too many still raises the count, so that the recorder reports it.
    Details& add(footfall_field field) noexcept {
        if (details_.field_count < FOOTFALL_MAX_FIELDS) fields_[details_.field_count] = field;
        ++details_.field_count;
        return *this;
    }

    footfall_details details_{};
    footfall_field fields_[FOOTFALL_MAX_FIELDS]{};
};

/// One session, closed when this goes out of scope. Calls on one that failed to open are harmless.
class Recorder {
public:
    Recorder() noexcept = default;
    Recorder(Text path, Text level, Text build) noexcept
        : session_(footfall_open(path.c_str(), level.c_str(), build.c_str())) {}
    Recorder(Recorder&& other) noexcept : session_(other.release()) {}
    Recorder& operator=(Recorder&& other) noexcept {
        if (this != &other) {
            close();
            session_ = other.release();
        }
        return *this;
    }
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() { close(); }

    explicit operator bool() const noexcept { return session_ != nullptr; }
    footfall_session* handle() const noexcept { return session_; }

    /// Whether everything was stored. `error` says why not.
    bool close() noexcept {
        footfall_session* const session = release();
        return session != nullptr && footfall_close(session) == FOOTFALL_OK;
    }

    uint32_t actor(Text name) const noexcept { return footfall_actor(session_, name.c_str()); }
    void describe(uint32_t actor, Text tester, Text role = {}, Text team = {}) const noexcept {
        footfall_describe(session_, actor, tester.c_str(), role.c_str(), team.c_str());
    }
    void tag(Text key, Text value) const noexcept { footfall_tag(session_, key.c_str(), value.c_str()); }
    bool frame(Text name, double metres_per_unit = 0) const noexcept {
        return footfall_frame(session_, name.c_str(), metres_per_unit) == FOOTFALL_OK;
    }

    void position(uint32_t actor, double t, Place at) const noexcept {
        footfall_position(session_, actor, t, at.x, at.y, at.z);
    }
    void pose(uint32_t actor, double t, Place at, double yaw, double pitch, Text state = {}) const noexcept {
        footfall_pose(session_, actor, t, at.x, at.y, at.z, yaw, pitch, state.c_str());
    }
    void event(uint32_t actor, double t, Text kind, Place at) const noexcept {
        footfall_event(session_, actor, t, kind.c_str(), at.x, at.y, at.z);
    }
    void event(uint32_t actor, double t, Text kind, Place at, const Details& details) const noexcept {
        const footfall_details c_details = details.c_details();
        footfall_event_with(session_, actor, t, kind.c_str(), at.x, at.y, at.z, &c_details);
    }
    void number(uint32_t actor, double t, Text name, double value) const noexcept {
        footfall_number(session_, actor, t, name.c_str(), value);
    }
    void break_track(uint32_t actor) const noexcept { footfall_break(session_, actor); }

    bool level_mesh(const float* xyz, size_t vertex_count, const uint32_t* indices, size_t triangle_count,
                    int surface = FOOTFALL_SOLID) const noexcept {
        return footfall_level_mesh(session_, xyz, vertex_count, indices, triangle_count, surface) == FOOTFALL_OK;
    }
    bool level_picture(const void* image, size_t bytes, Place min, Place max) const noexcept {
        const double box[2][3] = {{min.x, min.y, min.z}, {max.x, max.y, max.z}};
        return footfall_level_picture(session_, image, bytes, box[0], box[1]) == FOOTFALL_OK;
    }
    bool level_marker(Text kind, Text name, Place at) const noexcept {
        return footfall_level_marker(session_, kind.c_str(), name.c_str(), at.x, at.y, at.z) == FOOTFALL_OK;
    }
    bool level_zone(Text name, Place min, Place max) const noexcept {
        const double box[2][3] = {{min.x, min.y, min.z}, {max.x, max.y, max.z}};
        return footfall_level_zone(session_, name.c_str(), box[0], box[1]) == FOOTFALL_OK;
    }

    void wait_when_full(bool wait) const noexcept { footfall_wait_when_full(session_, wait ? 1 : 0); }
    bool flush() const noexcept { return footfall_flush(session_) == FOOTFALL_OK; }
    footfall_counters counters() const noexcept {
        footfall_counters counters{};
        footfall_get_counters(session_, &counters);
        return counters;
    }
    /// The latest error or, when not open, why this thread's last open or close failed.
    const char* error() const noexcept { return footfall_error(session_); }

private:
    footfall_session* release() noexcept {
        footfall_session* const session = session_;
        session_ = nullptr;
        return session;
    }

    footfall_session* session_ = nullptr;
};

}  // namespace footfall
// NOLINTEND(modernize-*)

#endif
