/* ④ Checks made pairwise and by the grid, on the same crowds. */
#include "explain.h"

#include "board.h"
#include "pictures.h"
#include "scene.h"

#include <assert.h>

enum { MOST_CROWDS = 8 };

typedef struct {
    int count;
    Bar bars[2 * MOST_CROWDS];
} Chart;

static void add_bar(Chart *chart, int objects, const char *way, Findings found) {
    const Text label = text_of("%d %4s %11s %7s", objects, way, count_text(found.checks).text,
                               count_text((long long)found.count).text);
    chart->bars[chart->count++] = (Bar){label, found.checks};
}

static void add_crowd(Chart *chart, int objects) {
    Scene scene = scene_create(objects, SCENE_CELL);
    scene_find_by_grid(&scene);
    if (objects <= MOST_PAIRWISE) {
        scene_find_pairwise(&scene);
        scene_check_agreement(&scene);
        add_bar(chart, objects, "all", scene.pairwise);
    }
    add_bar(chart, objects, "grid", scene.by_grid);
    scene_destroy(&scene);
}

void explain_pairs(const Options *options, const int *crowds, int count) {
    assert(count < MOST_CROWDS);
    const int extra = options->objects.given ? (int)options->objects.value : 0;
    Chart chart = {.count = 0};
    for (int i = 0; i < count; i++) add_crowd(&chart, crowds[i]);
    if (extra > 0) add_crowd(&chart, extra);

    say_topic("真的比一遍");
    say("用固定的随机种子撒一批 %d 到 %d 像素的框，对象越多场地越大，疏密不变。", SMALLEST_SIZE,
        LARGEST_SIZE);
    say("n 是对象个数；all 是两两比，grid 是 %d 像素一格的网格；hits 是碰上了几对。", SCENE_CELL);
    say("checks 是比了几次，按比例画成 #；短得画不出来的，画一个冒号。");
    draw_bars("n  way      checks    hits", "checks", chart.bars, chart.count);
    if (extra > MOST_PAIRWISE)
        say("对象超过 %s 个，两两比太慢，跳过了：最后一批只有网格这一行。",
            count_text(MOST_PAIRWISE).text);
    say("两种办法都跑了的，已经逐对核对过：找到的碰撞完全一样。");

    say_topic("勘误");
    say("两百万次判定，电脑一秒钟算得完。难的是一帧只有 16.7 毫秒，还得留时间画图。");
    say("你的电脑要花多久，下面这条命令可以量出来。");
    say_try("--bench");
}
