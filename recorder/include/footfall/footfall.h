/* Footfall's recorder: logs where players go and what they do into an SQLite session file.
 *
 * Any thread may make any call. No call throws, aborts, or depends on the locale. All text is UTF-8,
 * and is copied before a call returns. Coordinates and times are the game's own.
 *
 * A call with a null session, an unknown actor, a number that is NaN, infinite or beyond 1e12, or text
 * over its limit is skipped and counted: see footfall_get_counters and footfall_error.
 *
 * Define FOOTFALL_DISABLE to compile every call away, arguments included. Nothing then needs linking. */
#ifndef FOOTFALL_FOOTFALL_H
#define FOOTFALL_FOOTFALL_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming,performance-enum-size): this header is C99 */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(FOOTFALL_BUILDING)
#define FOOTFALL_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(__clang__) && defined(__ELF__) && defined(__x86_64__)
#define FOOTFALL_API __attribute__((visibility("default"), noplt))
#elif defined(__GNUC__) && !defined(_WIN32)
#define FOOTFALL_API __attribute__((visibility("default")))
#else
#define FOOTFALL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum {
    FOOTFALL_MAX_NAME = 255,  /* bytes in any name: actor, kind, weapon, state, tag key... */
    FOOTFALL_MAX_TEXT = 4096, /* bytes in a tag's value or a text field */
    FOOTFALL_MAX_FIELDS = 32, /* fields on one event */
    FOOTFALL_MAX_ACTORS = 100000
};

/* What calls that return an int give back. */
enum { FOOTFALL_OK = 0, FOOTFALL_FAILED = 1, FOOTFALL_DROPPED = 2 };

/* What a level's triangles are. Sky is solid but never drawn; hazard and water are a volume's outside.
 * Reachable triangles are not geometry: they lie on the ground that a player can get to, as a navmesh does. */
enum { FOOTFALL_SOLID = 0, FOOTFALL_SKY = 1, FOOTFALL_HAZARD = 2, FOOTFALL_WATER = 3, FOOTFALL_REACHABLE = 4 };

typedef struct footfall_session footfall_session;

/* A named value on an event: `text`, or `number` when `text` is null. */
typedef struct footfall_field {
    const char* name;
    const char* text;
    double number;
} footfall_field;

/* More about an event. Zero it, then set what applies. */
typedef struct footfall_details {
    const char* weapon;
    uint32_t other_actor; /* the killer, the victim... */
    int has_other_place;  /* where the killer stood, the shot hit, the jump landed... */
    double other_x, other_y, other_z;
    int has_value; /* damage, score... */
    double value;
    const footfall_field* fields;
    size_t field_count;
} footfall_details;

typedef struct footfall_counters {
    uint64_t positions; /* positions and events that have left the queue */
    uint64_t events;
    uint64_t dropped; /* calls lost because the queue was full */
    uint64_t skipped; /* calls with bad arguments */
    int failing;      /* 1 while the file can't be written. Writing resumes by itself. */
} footfall_counters;

/* ---- The first five calls ---- */

/* Starts a session in the file at `path`, which is created or added to. Returns null on failure:
 * footfall_error(NULL) says why. `level` and `build` may be null. */
FOOTFALL_API footfall_session* footfall_open(const char* path, const char* level, const char* build);

/* Adds a body to the session and returns its id, or 0 on failure. */
FOOTFALL_API uint32_t footfall_actor(footfall_session* session, const char* name);

/* `t` is the game's clock in seconds. Twenty a second is plenty. */
FOOTFALL_API void footfall_position(footfall_session* session, uint32_t actor, double t, double x, double y, double z);

/* `kind` is "jump", "death", "kill", "shot" or any name of your own. */
FOOTFALL_API void footfall_event(footfall_session* session, uint32_t actor, double t, const char* kind, double x,
                                 double y, double z);

/* Stores what is queued and frees the session, which no thread may use during or after this call.
 * Returns FOOTFALL_OK when everything was stored, FOOTFALL_DROPPED if the queue lost calls, or
 * FOOTFALL_FAILED. footfall_error(NULL) says more. Skipped calls don't count against it. */
FOOTFALL_API int footfall_close(footfall_session* session);

/* ---- Richer recording. Like footfall_actor, footfall_position and footfall_event, these only copy into
 * a queue: they take no lock, allocate nothing and make no system call. ---- */

/* A position with view angles in degrees and a movement state, which may be null. */
FOOTFALL_API void footfall_pose(footfall_session* session, uint32_t actor, double t, double x, double y, double z,
                                double yaw, double pitch, const char* state);

FOOTFALL_API void footfall_event_with(footfall_session* session, uint32_t actor, double t, const char* kind, double x,
                                      double y, double z, const footfall_details* details);

/* One value of a named number along the actor's track, such as health or frame time. */
FOOTFALL_API void footfall_number(footfall_session* session, uint32_t actor, double t, const char* name, double value);

/* Call at a respawn, teleport or pause. No line is drawn, and no time counted, from the actor's last
 * position to its next. */
FOOTFALL_API void footfall_break(footfall_session* session, uint32_t actor);

/* Who plays the actor; its role ("human", "bot" or "enemy"); its team. A null leaves that one as it is. */
FOOTFALL_API void footfall_describe(footfall_session* session, uint32_t actor, const char* tester, const char* role,
                                    const char* team);

/* Sets a tag on the session, to filter by later. */
FOOTFALL_API void footfall_tag(footfall_session* session, const char* key, const char* value);

/* Says which way is up and how long a unit is: "zup" (the default), "unity", "godot", "unreal", "source",
 * "quake", "2d" or "2d-up". A `metres_per_unit` of 0 keeps the frame's own. Call it before any position. */
FOOTFALL_API int footfall_frame(footfall_session* session, const char* name, double metres_per_unit);

/* ---- The level. These add to it, copying under a lock, so call them while the level loads. ---- */

/* `xyz` has three floats a vertex, and `indices` three a triangle: a, b, c, so that (b - a) x (c - a)
 * points out of the solid. `surface` is FOOTFALL_SOLID or one of its kin. */
FOOTFALL_API int footfall_level_mesh(footfall_session* session, const float* xyz, size_t vertex_count,
                                     const uint32_t* indices, size_t triangle_count, int surface);

/* A PNG or JPEG top-down of at most 64 MB, and the corners of the box of the world that it shows. */
FOOTFALL_API int footfall_level_picture(footfall_session* session, const void* image, size_t bytes, const double min[3],
                                        const double max[3]);

/* `kind` is "spawn", "item", "pad", "teleporter", "arrival", "checkpoint", "goal" or your own. `name` may be null. */
FOOTFALL_API int footfall_level_marker(footfall_session* session, const char* kind, const char* name, double x,
                                       double y, double z);

FOOTFALL_API int footfall_level_zone(footfall_session* session, const char* name, const double min[3],
                                     const double max[3]);

/* ---- Control ---- */

/* With `wait` set, a call that finds the queue full waits instead of dropping, unless writing is failing.
 * For programs that run faster than real time. */
FOOTFALL_API void footfall_wait_when_full(footfall_session* session, int wait);

/* Blocks until all that was logged before it is in the file, or writing fails. The recorder writes five
 * times a second without being asked. */
FOOTFALL_API int footfall_flush(footfall_session* session);

/* For a null session, `skipped` is how many calls this process has made with one. */
FOOTFALL_API void footfall_get_counters(footfall_session* session, footfall_counters* counters);

/* The session's latest error or, for a null session, why this thread's last open or close failed. Empty
 * if there is none, never null. The text lasts until this thread next calls footfall_error. */
FOOTFALL_API const char* footfall_error(footfall_session* session);

#ifdef __cplusplus
}
#endif

#ifdef FOOTFALL_DISABLE
/* sizeof checks the arguments' types and counts them as used, but doesn't run them. The result comes
 * from an empty inline function, so that ignoring it raises no warning. */
#if defined(__GNUC__)
#define FOOTFALL_EMPTY_ static inline __attribute__((always_inline, unused))
#else
#define FOOTFALL_EMPTY_ static inline
#endif
/* Not null, so that a game which checks footfall_open carries on. */
FOOTFALL_EMPTY_ footfall_session* footfall_off_session_(size_t unused) { return (footfall_session*)unused; }
FOOTFALL_EMPTY_ int footfall_off_status_(size_t unused) { return (void)unused, FOOTFALL_OK; }
FOOTFALL_EMPTY_ uint32_t footfall_off_actor_(size_t unused) { return (void)unused, 1U; }
FOOTFALL_EMPTY_ const char* footfall_off_text_(size_t unused) { return (void)unused, ""; }
FOOTFALL_EMPTY_ void footfall_off_counters_(size_t unused, footfall_counters* counters) {
    const footfall_counters none = {0, 0, 0, 0, 0};
    (void)unused;
    if (counters) *counters = none;
}
#define FOOTFALL_UNRUN_(call) sizeof((call), 0)
#define footfall_open(...) footfall_off_session_(sizeof footfall_open(__VA_ARGS__))
#define footfall_actor(...) footfall_off_actor_(sizeof footfall_actor(__VA_ARGS__))
#define footfall_position(...) ((void)FOOTFALL_UNRUN_(footfall_position(__VA_ARGS__)))
#define footfall_event(...) ((void)FOOTFALL_UNRUN_(footfall_event(__VA_ARGS__)))
#define footfall_close(...) footfall_off_status_(sizeof footfall_close(__VA_ARGS__))
#define footfall_pose(...) ((void)FOOTFALL_UNRUN_(footfall_pose(__VA_ARGS__)))
#define footfall_event_with(...) ((void)FOOTFALL_UNRUN_(footfall_event_with(__VA_ARGS__)))
#define footfall_number(...) ((void)FOOTFALL_UNRUN_(footfall_number(__VA_ARGS__)))
#define footfall_break(...) ((void)FOOTFALL_UNRUN_(footfall_break(__VA_ARGS__)))
#define footfall_describe(...) ((void)FOOTFALL_UNRUN_(footfall_describe(__VA_ARGS__)))
#define footfall_tag(...) ((void)FOOTFALL_UNRUN_(footfall_tag(__VA_ARGS__)))
#define footfall_frame(...) footfall_off_status_(sizeof footfall_frame(__VA_ARGS__))
#define footfall_level_mesh(...) footfall_off_status_(sizeof footfall_level_mesh(__VA_ARGS__))
#define footfall_level_picture(...) footfall_off_status_(sizeof footfall_level_picture(__VA_ARGS__))
#define footfall_level_marker(...) footfall_off_status_(sizeof footfall_level_marker(__VA_ARGS__))
#define footfall_level_zone(...) footfall_off_status_(sizeof footfall_level_zone(__VA_ARGS__))
#define footfall_wait_when_full(...) ((void)FOOTFALL_UNRUN_(footfall_wait_when_full(__VA_ARGS__)))
#define footfall_flush(...) footfall_off_status_(sizeof footfall_flush(__VA_ARGS__))
#define footfall_get_counters(session, counters) footfall_off_counters_(FOOTFALL_UNRUN_((void)(session)), counters)
#define footfall_error(...) footfall_off_text_(sizeof footfall_error(__VA_ARGS__))
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming,performance-enum-size) */

#endif
