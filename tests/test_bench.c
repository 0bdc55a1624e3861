/* --bench's arithmetic. bench.c is compiled here with a clock that only the test moves. */
#include "check.h"

#include <string.h>
#include <time.h>

static clock_t ticks;

#define clock() ticks
#include "../extras/explain/bench.c" /* NOLINT(bugprone-suspicious-include) */

static void take_3_ms(Scene *scene) {
    (void)scene;
    ticks += CLOCKS_PER_SEC / 1000 * 3;
}

static bool shows(double pairwise, double grid, const char *text) {
    return strstr(lesson_of(9, pairwise, grid).text, text) != NULL;
}

static bool other_pairs_disagree(void) {
    Scene scene = scene_create(100);
    scene_find_pairwise(&scene);
    scene_find_by_grid(&scene);
    const bool agreed = scene_findings_agree(&scene) && scene.by_grid.count > 0;
    if (agreed) scene.by_grid.pairs[scene.by_grid.count - 1].b++;
    const bool noticed = agreed && !scene_findings_agree(&scene);
    scene_destroy(&scene);
    return noticed;
}

int main(void) {
    check("as many pairs, but other ones, do not agree", other_pairs_disagree());
    check("the closing sentence follows the figures",
          shows(17, 2, "两两比来不及，网格来得及；两两比的用时是网格的 8.5 倍") &&
              shows(16, 24, "两两比来得及，网格来不及；网格的用时是两两比的 1.5 倍") &&
              shows(0, 17, "9 个对象时，网格来不及；两两比太慢"));
    Scene scene = scene_create(2);
    check("a batch's time is divided by its frames", ms_per_frame(&scene, take_3_ms) == 3);
    /* Batches of 1, 2, 4, 8 and 16 frames: the last is the first to take 40 ms. */
    check("batches double until one takes 40 ms", ticks == CLOCKS_PER_SEC / 1000 * 3 * 31);
    scene_destroy(&scene);
    return exit_status;
}
