/* Records a minute of one player running laps and jumping.
 * With Footfall installed (docs/recorder.md has the other ways to build it):
 *   cc record.c -lfootfall -lm && ./a.out laps.db && footfall heatmap laps.db --layer jump -o jumps.png */
#include <footfall/footfall.h>
#include <math.h>
#include <stdio.h>

int main(int argc, char** argv) {
    const char* path = argc > 1 ? argv[1] : "laps.db";
    footfall_session* session = footfall_open(path, "track", "v1");
    if (session == NULL) {
        fprintf(stderr, "%s\n", footfall_error(NULL));
        return 1;
    }
    const uint32_t player = footfall_actor(session, "player");

    /* The game loop, at 20 frames a second. */
    for (int frame = 0; frame <= 20 * 60; ++frame) {
        const double t = frame / 20.0;
        const double x = 30 * cos(t / 4);
        const double y = 18 * sin(t / 4);

        footfall_position(session, player, t, x, y, 0);

        if (frame % 100 == 50) {
            footfall_event(session, player, t, "jump", x, y, 0);
        }
        if (frame == 20 * 60) {
            footfall_event(session, player, t, "death", x, y, 0);
        }
    }

    /* Closing stores whatever is still queued. */
    if (footfall_close(session) != FOOTFALL_OK) {
        fprintf(stderr, "%s\n", footfall_error(NULL));
        return 1;
    }

    printf("%s\n", path);
    return 0;
}
