/* --bench's arithmetic. bench.c is compiled here with a clock that only the test moves. */
#include "check.h"

#include <time.h>

static clock_t ticks;

#define clock() ticks
#include "../extras/explain/bench.c" /* NOLINT(bugprone-suspicious-include) */

static void take_3_ms(Scene *scene) {
    (void)scene;
    ticks += CLOCKS_PER_SEC / 1000 * 3;
}

int main(void) {
    Scene scene = scene_create(2);
    check("a batch's time is divided by its frames", ms_per_frame(&scene, take_3_ms) == 3);
    /* Batches of 1, 2, 4, 8 and 16 frames: the last is the first to take 40 ms. */
    check("batches double until one takes 40 ms", ticks == CLOCKS_PER_SEC / 1000 * 3 * 31);
    scene_destroy(&scene);
    return 0;
}
