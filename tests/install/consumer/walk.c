/* The least of games. Its file's name is UTF-8 on every platform. */
#include <footfall/footfall.h>
#include <stdio.h>

int main(void) {
    footfall_session* session = footfall_open("Zo\xC3\xAB's caf\xC3\xA9 \xE5\x9C\xB0\xE5\x9B\xB3.db", "yard", "v1");
    const uint32_t player = footfall_actor(session, "player");
    for (int step = 0; step < 2000; ++step) footfall_position(session, player, step / 20.0, step / 100.0, 2, 0);
    footfall_event(session, player, 100, "death", 20, 2, 0);
    if (session != NULL && footfall_close(session) == 0) return 0;
    fprintf(stderr, "%s\n", footfall_error(NULL));
    return 1;
}
