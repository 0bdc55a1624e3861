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
static Text time_text(double ms, int width) {
    const Text time = ms < 0.001 ? text_of("<0.001") : text_of("%.3f", ms);
    return text_of("%*s | %9.1f%%", width, time.text, 100 * ms / frame_ms);
}

/* What a row shows. `pairwise` is 0 if it was not timed. */
static Text lesson_of(int objects, double pairwise, double grid) {
    const char *in_time = grid <= frame_ms ? "来得及" : "来不及";
    if (pairwise == 0)
        return text_of("%d 个对象时，网格%s；两两比太慢，没有跑。", objects, in_time);
    const bool grid_wins = grid < pairwise;
    return text_of("%d 个对象时，两两比%s，网格%s；%s的用时是%s的 %.1f 倍。", objects,
                   pairwise <= frame_ms ? "来得及" : "来不及", in_time,
                   grid_wins ? "两两比" : "网格", grid_wins ? "网格" : "两两比",
                   grid_wins ? pairwise / grid : grid / pairwise);
}

/* Prints a row, and returns what it shows. */
static Text print_row(int objects) {
    Scene scene = scene_create(objects);
    const double grid = ms_per_frame(&scene, scene_find_by_grid);
    double pairwise = 0;
    if (objects <= MOST_PAIRWISE) {
        pairwise = ms_per_frame(&scene, scene_find_pairwise);
        scene_find_by_grid(&scene); /* on the frame that pairwise saw last */
        if (!scene_findings_agree(&scene))
            fail(
                "网格和两两比找到的碰撞不一样。改过 collide.c 或 grid.c 的话，请改回去。",
                "The grid and pairwise checking disagree. Undo any change to collide.c or grid.c.");
        printf("| %7d | %s | %s | 两边一样   |\n", objects, time_text(pairwise, 12).text,
               time_text(grid, 10).text);
    } else {
        printf("| %7d | >%s 跳过 | %10s | %s | 没核对     |\n", objects,
               count_text(MOST_PAIRWISE).text, "-", time_text(grid, 10).text);
    }
    scene_destroy(&scene);
    flush_output();
    return lesson_of(objects, pairwise, grid);
}

void run_bench(int objects) {
    printf("|    对象 | 两两比 ms/帧 | 占 %.1f ms | 网格 ms/帧 | 占 %.1f ms | 找到的碰撞 |\n",
           frame_ms, frame_ms);
    printf("|---------|--------------|------------|------------|------------|------------|\n");
    flush_output();
    static const int smaller[] = {100, 500, 2000};
    for (size_t i = 0; objects == 0 && i < sizeof smaller / sizeof *smaller; i++)
        print_row(smaller[i]);
    const Text lesson = print_row(objects > 0 ? objects : MOST_PAIRWISE);
    printf("\n");
    say("每秒 60 帧，找碰撞就得在一帧的 %.1f ms 里做完。", frame_ms);
    say_line(lesson.text);
}
