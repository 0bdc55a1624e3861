/* --bench: what a frame costs on this machine, pairwise and by the grid. */
#include "explain.h"

#include "scene.h"

#include <stdio.h>
#include <time.h>

static const double frame_ms = 1000.0 / 60;

static double now_ms(void) {
    const clock_t now = clock();
    if (now == (clock_t)-1)
        fail("读不到时钟，没法计时。", "The clock cannot be read, so nothing can be timed.");
    return (double)now * 1000 / CLOCKS_PER_SEC;
}

/* A frame moves everything and lists the collisions. Runs ever more frames, until they take long
 * enough for a coarse clock to measure. */
static double ms_per_frame(Scene *scene, void (*find)(Scene *)) {
    for (int frames = 1;; frames *= 2) {
        const double start = now_ms();
        for (int frame = 0; frame < frames; frame++) {
            scene_advance(scene);
            find(scene);
        }
        const double elapsed = now_ms() - start;
        if (elapsed >= 40) return elapsed / frames;
    }
}

/* Two columns: the time, and its share of a frame. */
static Text time_text(double ms) {
    const Text time = ms < 0.001 ? text_of("<0.001") : text_of("%.3f", ms);
    return text_of("%12s | %9.1f%%", time.text, 100 * ms / frame_ms);
}

static void print_row(int objects) {
    Scene scene = scene_create(objects);
    const Text grid = time_text(ms_per_frame(&scene, scene_find_by_grid));
    if (objects <= MOST_PAIRWISE) {
        const Text pairwise = time_text(ms_per_frame(&scene, scene_find_pairwise));
        scene_find_by_grid(&scene); /* on the frame that pairwise saw last */
        if (!scene_findings_agree(&scene))
            fail(
                "网格和两两比找到的碰撞不一样。改过 collide.c 或 grid.c 的话，请改回去。",
                "The grid and pairwise checking disagree. Undo any change to collide.c or grid.c.");
        printf("| %7d | %s | %s | 一样   |\n", objects, pairwise.text, grid.text);
    } else {
        printf("| %7d | >%s 跳过 | %10s | %s | 没核对 |\n", objects, count_text(MOST_PAIRWISE).text,
               "-", grid.text);
    }
    scene_destroy(&scene);
    flush_output();
}

void run_bench(int objects) {
    static const int crowds[] = {100, 500, 2000, 20000};
    printf("|    对象 | 两两比 ms/帧 | 占 %.1f ms |   网格 ms/帧 | 占 %.1f ms | 碰撞   |\n",
           frame_ms, frame_ms);
    printf("|---------|--------------|------------|--------------|------------|--------|\n");
    flush_output();
    if (objects > 0)
        print_row(objects);
    else
        for (size_t i = 0; i < sizeof crowds / sizeof *crowds; i++) print_row(crowds[i]);
}
