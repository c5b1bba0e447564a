// The C interface: checks for a null session, keeps exceptions in, and passes each call on.
#include <footfall/footfall.h>

#include <span>

#include "recorder/recording.hpp"

struct footfall_session final : footfall::recorder::Recording {
    using Recording::Recording;
};

namespace {

using footfall::recorder::bad_name;
using footfall::recorder::bounded;
using footfall::recorder::required;
using footfall::session::Level;
using footfall::session::Point;

std::atomic<std::uint64_t> null_session_calls = 0;

/// Plain arrays, so that no destructor is registered to run after the library is unloaded.
using ErrorText = std::array<char, 1024>;
thread_local ErrorText open_or_close_error{};
thread_local ErrorText session_error{};

void set_text(ErrorText& target, std::string_view text) { target[text.copy(target.data(), target.size() - 1)] = '\0'; }

bool present(const footfall_session* session) {
    if (session == nullptr) [[unlikely]]
        null_session_calls.fetch_add(1, std::memory_order_relaxed);
    return session != nullptr;
}

/// `describe` fills in a part of the level, or returns why it can't.
int add_to_level(footfall_session* session, const auto& describe) {
    if (!present(session)) return FOOTFALL_FAILED;
    const char* fault = nullptr;
    try {
        Level part;
        fault = describe(part);
        if (fault == nullptr) fault = session->level().add(std::move(part));
    } catch (const std::exception&) {
        fault = "there was not enough memory for the level";
    }
    if (fault != nullptr) session->status().skip(fault);
    return fault == nullptr ? FOOTFALL_OK : FOOTFALL_FAILED;
}

Point point(const double* xyz) { return xyz == nullptr ? footfall::session::nowhere : Point{xyz[0], xyz[1], xyz[2]}; }

}  // namespace

footfall_session* footfall_open(const char* path, const char* level, const char* build) {
    try {
        const auto file = bounded(path, 32'767);
        const auto level_name = bounded(level);
        const auto build_name = bounded(build);
        if (!file || file->empty()) throw std::invalid_argument("footfall_open needs the path of a file");
        if (!level_name || !build_name) throw std::invalid_argument("a level's or build's name was over 255 bytes");
        set_text(open_or_close_error, "");
        return new footfall_session(footfall::session::path_from_utf8(*file), std::string(*level_name),
                                    std::string(*build_name));
    } catch (const std::exception& error) {
        set_text(open_or_close_error, error.what());
        return nullptr;
    }
}

int footfall_close(footfall_session* session) {
    if (!present(session)) return FOOTFALL_FAILED;
    const std::unique_ptr<footfall_session> owned(session);
    try {
        session->finish();
        const std::uint64_t dropped = session->status().dropped;
        set_text(open_or_close_error,
                 dropped == 0 ? "" : std::to_string(dropped) + " calls were dropped because the queue was full");
        return dropped == 0 ? FOOTFALL_OK : FOOTFALL_DROPPED;
    } catch (const std::exception& error) {
        set_text(open_or_close_error, error.what());
        return FOOTFALL_FAILED;
    }
}

uint32_t footfall_actor(footfall_session* session, const char* name) {
    return present(session) ? session->intake().add_actor(name) : 0;
}

void footfall_position(footfall_session* session, uint32_t actor, double t, double x, double y, double z) {
    if (present(session)) session->intake().position(actor, t, x, y, z);
}

void footfall_pose(footfall_session* session, uint32_t actor, double t, double x, double y, double z, double yaw,
                   double pitch, const char* state) {
    if (present(session)) session->intake().pose(actor, t, x, y, z, yaw, pitch, state);
}

void footfall_event(footfall_session* session, uint32_t actor, double t, const char* kind, double x, double y,
                    double z) {
    if (present(session)) session->intake().event(actor, t, kind, x, y, z, nullptr);
}

void footfall_event_with(footfall_session* session, uint32_t actor, double t, const char* kind, double x, double y,
                         double z, const footfall_details* details) {
    if (present(session)) session->intake().event(actor, t, kind, x, y, z, details);
}

void footfall_number(footfall_session* session, uint32_t actor, double t, const char* name, double value) {
    if (present(session)) session->intake().number(actor, t, name, value);
}

void footfall_break(footfall_session* session, uint32_t actor) {
    if (present(session)) session->intake().break_track(actor);
}

void footfall_describe(footfall_session* session, uint32_t actor, const char* tester, const char* role,
                       const char* team) {
    if (present(session)) session->intake().describe(actor, tester, role, team);
}

void footfall_tag(footfall_session* session, const char* key, const char* value) {
    if (present(session)) session->intake().tag(key, value);
}

int footfall_frame(footfall_session* session, const char* name, double metres_per_unit) {
    return present(session) && session->intake().frame(name, metres_per_unit) ? FOOTFALL_OK : FOOTFALL_FAILED;
}

int footfall_level_mesh(footfall_session* session, const float* xyz, size_t vertex_count, const uint32_t* indices,
                        size_t triangle_count, int surface) {
    using footfall::session::max_level_triangles;
    return add_to_level(session, [&](Level& part) -> const char* {
        if (triangle_count == 0) return nullptr;
        if (xyz == nullptr || indices == nullptr) return "a mesh's vertices or indices were null";
        if (triangle_count > max_level_triangles || vertex_count > 3 * max_level_triangles) {
            return "a mesh had over 10 million triangles or 30 million vertices";
        }
        if (surface < FOOTFALL_SOLID || surface > FOOTFALL_REACHABLE) return "a mesh's surface was unknown";
        part.vertices.resize(vertex_count);
        part.triangles.resize(triangle_count);
        part.surfaces.resize(triangle_count, static_cast<footfall::session::Surface>(surface));
        for (size_t i = 0; i < 3 * vertex_count; ++i) part.vertices[i / 3][i % 3] = xyz[i];
        for (size_t i = 0; i < 3 * triangle_count; ++i) part.triangles[i / 3][i % 3] = indices[i];
        return nullptr;
    });
}

int footfall_level_picture(footfall_session* session, const void* image, size_t bytes, const double min[3],
                           const double max[3]) {
    return add_to_level(session, [&](Level& part) -> const char* {
        if (image == nullptr || bytes == 0 || bytes > footfall::session::max_picture_bytes) {
            return "a picture was empty or over 64 MB";
        }
        const std::span content(static_cast<const std::uint8_t*>(image), bytes);
        part.pictures.push_back({{content.begin(), content.end()}, point(min), point(max)});
        return nullptr;
    });
}

int footfall_level_marker(footfall_session* session, const char* kind, const char* name, double x, double y, double z) {
    return add_to_level(session, [&](Level& part) -> const char* {
        const auto checked_kind = required(kind);
        const auto checked_name = bounded(name);
        if (!checked_kind || !checked_name) return bad_name;
        part.markers.push_back({std::string(*checked_kind), std::string(*checked_name), {x, y, z}});
        return nullptr;
    });
}

int footfall_level_zone(footfall_session* session, const char* name, const double min[3], const double max[3]) {
    return add_to_level(session, [&](Level& part) -> const char* {
        const auto checked = required(name);
        if (!checked) return bad_name;
        part.zones.push_back({std::string(*checked), point(min), point(max)});
        return nullptr;
    });
}

void footfall_wait_when_full(footfall_session* session, int wait) {
    if (present(session)) session->intake().wait_when_full(wait != 0);
}

int footfall_flush(footfall_session* session) {
    return present(session) && session->flush() ? FOOTFALL_OK : FOOTFALL_FAILED;
}

void footfall_get_counters(footfall_session* session, footfall_counters* counters) {
    if (counters == nullptr) return;
    if (session == nullptr) {
        *counters = {0, 0, 0, null_session_calls, 0};
        return;
    }
    const auto& status = session->status();
    *counters = {status.positions, status.events, status.dropped, status.skipped, status.failing ? 1 : 0};
}

const char* footfall_error(footfall_session* session) {
    try {
        set_text(session_error, session == nullptr ? open_or_close_error.data() : session->status().error());
    } catch (const std::exception&) {
        return "out of memory";
    }
    return session_error.data();
}
