/* ④ Checks made pairwise and by the grid, on the same crowds. */
#include "explain.h"

#include "../text/pictures.h"
#include "reference.h"
#include "scene.h"

static Bar bar_of(int objects, const char *way, Findings found) {
    return (Bar){text_of("%d %s %11s %8s", objects, padded(6, way).text,
                         count_text(found.checks).text, count_text((long long)found.count).text),
                 found.checks};
}

void explain_pairs(const int *crowds, int count) {
    Bar bars[2 * MOST_CROWDS];
    int rows = 0;
    bool agree = true;
    say_topic("真的比一遍");
    if (!assume_grid_works()) return;
    for (int i = 0; i < count; i++) {
        const int objects = crowds[i];
        Scene scene = scene_create(objects);
        scene_find_by_grid(&scene);
        if (objects <= MOST_PAIRWISE) {
            scene_find_pairwise(&scene);
            if (!scene_findings_agree(&scene)) agree = false;
            bars[rows++] = bar_of(objects, "两两比", scene.pairwise);
        } else {
            say("%d 个对象两两比太慢，跳过了，这一批只有网格这一行。", objects);
        }
        bars[rows++] = bar_of(objects, "网格", scene.by_grid);
        scene_destroy(&scene);
    }
    say("用固定的随机种子撒一批 %d 到 %d 像素的框，对象越多场地越大，疏密不变。", SMALLEST_SIZE,
        LARGEST_SIZE);
    say("网格是 %d 像素一格。# 按比例画出比较的次数，短得画不出来的画一个冒号。", SCENE_CELL);
    draw_bars("对象   办法    比了几次 碰上几对", "次数", bars, rows);
    say("两种办法都跑了的，已经逐对核对过：找到的碰撞%s。", agree ? "完全一样" : "不一样");

    say_topic("勘误");
    say("课文说，两百万对已经超过了每秒能做的判定次数。其实连 Python 也用不了一秒。");
    say("难的是一帧只有 16.7 毫秒，还得留时间画图。C 要花多久，下面这条命令可以量出来。");
    say_try("--bench");
}
