/* The lesson's seven sections, in order. Read each beside what it prints.
 *
 * The geometry is in collide.c, and the grid in grid.c. The helpers need not be read:
 *   exact_NAME(...)    is collide_NAME(...), made exact for typed decimals such as 0.1
 *   number(x).text     is x as a string, and so are box_text(...).text and the like
 *   instead_...(...)   prints another sentence, where options have made the lesson's untrue
 *   explain_...(...)   prints what --explain adds */
#include "collide.h"
#include "grid.h"

#include "cli/exact.h"
#include "cli/help.h"
#include "cli/instead.h"
#include "cli/occupied.h"
#include "cli/options.h"
#include "cli/platform.h"
#include "cli/print.h"
#include "explain/explain.h"

#include <stdio.h>

/* Python's len(), for an array. */
#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* ⑥ and ⑦ go after the same mouse. */
static const Box mouse = {220, 200, 30, 30};

/* Is touching a hit? As in Python, a function can be handed around like any other value. */
static BoxTest edge_rule(const Options *options) {
    return options->touch ? collide_boxes_inclusive : collide_boxes;
}

static void print_box_row(Box hero, Box other, BoxTest rule) {
    const bool hit = exact_boxes(hero, other, rule);
    printf("| %s | %s |\n", box_text(other).text, verdict(hit));
}

static void section_boxes(const Options *options) {
    const Box hero = {100, 100, 60, 60};
    const Box others[] = {{0, 0, 20, 20},     {120, 120, 20, 20}, {160, 100, 20, 20},
                          {159, 100, 20, 20}, {100, 159, 20, 20}, {160, 160, 20, 20}};
    const BoxTest rule = edge_rule(options);

    print_heading("① 两个矩形算不算碰上");
    printf("  主角的框 (x=%g, y=%g, 宽=%g, 高=%g)\n", hero.x, hero.y, hero.w, hero.h);
    printf("\n| 另一个框 | 结果 |\n|---|---|\n");
    for (int i = 0; i < LENGTH(others); i++) print_box_row(hero, others[i], rule);
    if (options->has_box) print_box_row(hero, options->box, rule);
    printf("\n");
    if (options->touch)
        instead_touching_hits();
    else
        print_note("边界贴边不算碰上——代码里用的是「小于等于」不是「小于」。");
    if (options->explain) explain_boxes(options, hero, others[2], others[3], rule);
}

static void section_inequalities(const Options *options) {
    const char *sign = edge_sign(edge_rule(options)); /* "<=", or "<" under --touch */

    print_heading("② 为什么是四个不等式");
    printf("  两个框不重叠，只有四种可能：B 在 A 右边、B 在 A 左边、B 在 A 下面、B 在 A 上面。\n");
    printf("  四种可能全排除，剩下的就是重叠。所以判定写成「四个都不成立」。\n");
    printf("    a.x + a.w %s b.x      B 整个在 A 的右边\n", sign);
    printf("    b.x + b.w %s a.x      B 整个在 A 的左边\n", sign);
    printf("    a.y + a.h %s b.y      B 整个在 A 的下边\n", sign);
    printf("    b.y + b.h %s a.y      B 整个在 A 的上边\n", sign);
    /* The lesson has this backwards: that side gets false hits. See docs/errata.md. */
    print_note("四个条件用 or 串起来，取反。少写一个，就会有一侧「怎么也撞不上」。");
    if (options->explain) explain_inequalities(edge_rule(options));
}

static void print_point_row(Vec2 point, Circle circle) {
    const double distance = exact_distance(point, circle);
    const bool hit = exact_point_circle(point, circle);
    printf("| %s | %s | %s |\n", point_text(point).text, distance_text(distance, circle.r).text,
           verdict(hit));
}

static void section_circle(const Options *options) {
    const Circle circle = {200, 200, 30};
    const Vec2 points[] = {{200, 200}, {228, 200}, {250, 200}, {150, 150}, {100, 100}};

    print_heading("③ 圆和矩形：换个算法");
    printf("  圆心 (%g, %g)，半径 %g\n", circle.x, circle.y, circle.r);
    printf("\n| 点 | 到圆心距离 | 结果 |\n|---|---|---|\n");
    for (int i = 0; i < LENGTH(points); i++) print_point_row(points[i], circle);
    if (options->has_point) print_point_row(options->point, circle);
    printf("\n");
    print_note("圆的判定是比距离。距离用 hypot 算，别用直角边相加——那样得到的是曼哈顿距离。");
    if (options->explain) explain_circle(options, circle);
}

static void print_pairs_line(int objects, const char *words) {
    printf("  %d 个对象%s %s 对\n", objects, words, count_text(collide_pair_count(objects)).text);
}

static void section_pairs(const Options *options) {
    const int crowds[] = {100, 500, 2000};

    print_heading("④ 对象一多，两两比较就受不了");
    print_pairs_line(crowds[0], "两两比一次，要算");
    for (int i = 1; i < LENGTH(crowds); i++) print_pairs_line(crowds[i], "就要算");
    if (options->objects.given) print_pairs_line((int)options->objects.value, "就要算");
    print_note("数量翻四倍，比较次数翻十六倍。这就是为什么要有「网格」这种东西。");
    if (options->explain) explain_pairs(options, crowds, LENGTH(crowds));
}

static void section_grid(const Options *options) {
    const Vec2 points[] = {{7, 13},   {55, 260}, {120, 340}, {330, 90},  {410, 500},
                           {760, 30}, {25, 25},  {95, 105},  {690, 420}, {600, 210}};
    const int count = LENGTH(points);
    double cell_size = 100;
    if (options->cell.given) cell_size = options->cell.value;

    Grid *grid = grid_create(exact_cell_size(cell_size), count);
    if (!grid) fail_without_memory();
    for (int id = 0; id < count; id++)
        grid_insert(grid, id, (Box){points[id].x, points[id].y, 0, 0}); /* a point has no size */
    const Occupied occupied = occupied_cells(grid, count);
    grid_pairs(grid, NULL, 0); /* search once, to see how many pairs the grid compares */
    const long long compared = grid_work(grid).boxes, all_pairs = collide_pair_count(count);

    print_heading("⑤ 网格加速：只跟附近的比");
    printf("  把 %d 个对象按 %s 像素一格丢进桶里，一共占了 %d 个格子\n", count,
           number(cell_size).text, occupied.count);
    printf("  最挤的一格有 %d 个对象\n", occupied.fullest);
    for (int i = 0; i < occupied.count; i++) {
        const OccupiedCell *cell = &occupied.cells[i];
        printf("    格子 (%lld, %lld) 里有 [%s]\n", cell->at.x, cell->at.y,
               ids_text(cell, ", ").text);
    }
    if (2 * compared < all_pairs)
        print_note("查碰撞时只看自己这一格和相邻八格，比两两比少掉一大半。");
    else
        instead_grid_saves_little(compared, all_pairs);
    if (options->explain) explain_grid(grid, count, cell_size, &occupied, compared);
    grid_destroy(grid);
}

static void print_catch(Box cat, double step, Steps chase) {
    cat.x = chase.stop.x;
    printf("  猫每帧走 %s 像素，第 %d 帧撞上，猫在 x = %s\n", number(step).text, chase.taken,
           number(cat.x).text);
    printf("  这时候猫的右边缘在 %s，老鼠的左边缘在 %g\n", number(exact_sum(cat.x, cat.w)).text,
           mouse.x);
    const bool moved = chase.taken > 0, overlaps = exact_boxes(cat, mouse, collide_boxes);
    if (moved && overlaps)
        print_note("撞上的那一帧，猫的右边缘已经越过老鼠的左边缘了——碰撞不是「刚好贴上」。");
    else
        instead_edge_not_crossed(moved, overlaps);
}

static void section_chase(const Options *options) {
    Box cat = {0, 200, 40, 40};
    double step = 8;
    if (options->start.given) cat.x = options->start.value;
    if (options->step.given) step = options->step.value;

    /* The loop, "move, then test", is walk() in collide.c. One step is one frame. */
    const Steps chase = exact_steps(cat, step, mouse, edge_rule(options));

    print_heading("⑥ 猫吃老鼠：一帧一帧走");
    printf("  猫 %s，老鼠 %s\n", box_text(cat).text, box_text(mouse).text);
    if (chase.hit)
        print_catch(cat, step, chase);
    else
        instead_chase_missed(cat, step, mouse, chase);
    if (options->explain) explain_chase(cat, step, mouse, edge_rule(options), chase);
}

static void section_jump(const Options *options) {
    const Box cat = {100, 200, 40, 40};
    Box landed = cat;
    landed.x = 260;
    if (options->jump.given) landed.x = options->jump.value;

    const bool hit = exact_boxes(landed, mouse, collide_boxes); /* only where it lands */
    const bool tunneled = !hit && landed.x > mouse.x;

    print_heading("⑦ 一帧挪太远会穿过去");
    printf("  猫在 x = %g，老鼠在 x = %g，中间隔着一段空当\n", cat.x, mouse.x);
    if (landed.x != cat.x)
        printf("  这一帧直接跳到 x = %s\n", number(landed.x).text);
    else
        instead_no_jump(cat);
    printf("  这时候判碰撞：%s\n", verdict(hit));
    printf("  猫的右边缘在 %s，老鼠的左边缘在 %g\n", number(exact_sum(landed.x, landed.w)).text,
           mouse.x);
    if (tunneled)
        print_note("整段路都跨过去了，一次都没判过——这就叫「穿透」。移动越快，越要在中间补判定。");
    else
        instead_no_tunneling(cat, landed, mouse);
    if (options->explain) explain_jump(cat, landed, mouse);
}

static void print_lesson(const Options *options) {
    if (options->whole_lesson) print_banner("碰撞检测：四个不等式和一张网格");
    if (options->chosen[1]) section_boxes(options);
    if (options->chosen[2]) section_inequalities(options);
    if (options->chosen[3]) section_circle(options);
    if (options->chosen[4]) section_pairs(options);
    if (options->chosen[5]) section_grid(options);
    if (options->chosen[6]) section_chase(options);
    if (options->chosen[7]) section_jump(options);
}

int main(int argc, char **argv) {
    const Arguments arguments = platform_start(argc, argv);
    const Options options = read_options(arguments.count, arguments.values);
    if (options.help)
        print_help();
    else if (options.version)
        print_version();
    else if (options.bench)
        run_bench(&options);
    else
        print_lesson(&options);
    flush_output();
    return 0;
}
