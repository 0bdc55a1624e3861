/* The seven sections as options run them: the lesson's numbers and the typed ones, exact to nine
 * decimals. Nothing here comes from main.c. collide.c and grid.c are shared with it, and may have
 * been edited, so each remark is printed only under its own condition. */
#include "../explain/reference.h"
#include "../explain/scene.h"
#include "cli.h"

#include <math.h>
#include <stdio.h>

static const char dashes[] = "--------------------------------------------------------------------";

static void heading(const char *title) {
    printf("\n  %s\n  %s\n", title, dashes);
}

static void remark_if(bool is_true, const char *remark) {
    if (is_true) printf("  ! %s\n", remark);
}

static BoxTest chosen_rule(const Options *options) {
    return options->given[OPTION_TOUCH] ? collide_boxes_inclusive : collide_boxes;
}

/* ---- ① ② Boxes ---- */

static void remark_on_rule(BoxTest hit) {
    remark_if(edge_rule_of(hit) == RULE_CHANGED, text_of("%s。", rule_change(hit).text).text);
}

static void run_boxes(const Options *options) {
    const BoxTest hit = chosen_rule(options);
    const EdgeRule rule = edge_rule_of(hit);
    const double *values = options->values[OPTION_BOX];
    const Box hero = {100, 100, 60, 60}, typed = {values[0], values[1], values[2], values[3]};
    const Box *added = options->given[OPTION_BOX] ? &typed : NULL;
    const Box others[] = {{0, 0, 20, 20},     {120, 120, 20, 20}, {160, 100, 20, 20},
                          {159, 100, 20, 20}, {100, 159, 20, 20}, {160, 160, 20, 20}};

    heading("① 两个矩形算不算碰上");
    printf("  主角的框 (x=%g, y=%g, 宽=%g, 高=%g)\n", hero.x, hero.y, hero.w, hero.h);
    printf("\n| 另一个框 | 结果 |\n|---|---|\n");
    for (int i = 0; i < (added ? 7 : 6); i++) {
        const Box other = i < 6 ? others[i] : typed;
        printf("| %s | %s |\n", box_text(other).text, verdict(exact_boxes(hero, other, hit)));
    }
    printf("\n");
    remark_if(rule == TOUCH_MISSES, "边界贴边不算碰上——代码里用的是「小于等于」不是「小于」。");
    remark_if(rule == TOUCH_HITS, "边界贴边也算碰上——这次用的是「小于」不是「小于等于」。");
    remark_on_rule(hit);
    if (options->given[OPTION_EXPLAIN]) explain_boxes(hero, added, hit);
}

static void run_inequalities(const Options *options) {
    const BoxTest hit = chosen_rule(options);
    heading("② 为什么是四个不等式");
    printf("  两个框不重叠，只有四种可能：B 在 A 右边、B 在 A 左边、B 在 A 下面、B 在 A 上面。\n");
    printf("  四种可能全排除，剩下的就是重叠。所以判定写成「四个都不成立」。\n");
    for (Side side = SIDE_RIGHT; side < SIDES; side++)
        printf("    %s      B 整个在 A 的%s\n", inequality_text(side, edge_rule_on(side, hit)).text,
               side_names[side]);
    remark_if(edge_rule_of(hit) != RULE_CHANGED,
              "四个条件用 or 串起来，取反。少写一个，就会有一侧「怎么也撞不上」。");
    remark_on_rule(hit);
    if (options->given[OPTION_EXPLAIN]) explain_inequalities(hit);
}

/* ---- ③ The circle ---- */

static void run_circle(const Options *options) {
    const double *typed = options->values[OPTION_POINT];
    const Vec2 points[] = {{200, 200}, {228, 200}, {250, 200},
                           {150, 150}, {100, 100}, {typed[0], typed[1]}};
    const Vec2 *added = options->given[OPTION_POINT] ? &points[5] : NULL;
    const Circle circle = {200, 200, 30};

    heading("③ 圆和矩形：换个算法");
    printf("  圆心 (%g, %g)，半径 %g\n", circle.x, circle.y, circle.r);
    printf("\n| 点 | 到圆心距离 | 结果 |\n|---|---|---|\n");
    for (int i = 0; i < (added ? 6 : 5); i++) {
        const JudgedPoint point = exact_point(points[i], circle);
        printf("| %s | %s | %s |\n", point_text(points[i]).text, point.distance.text,
               verdict(point.hit));
    }
    printf("\n");
    remark_if(!circle_change(),
              "圆的判定是比距离。距离用 hypot 算，别用直角边相加——那样得到的是曼哈顿距离。");
    if (options->given[OPTION_EXPLAIN]) explain_circle(circle, added);
}

/* ---- ④ Pairs ---- */

static void run_pairs(const Options *options) {
    const int crowds[MOST_CROWDS] = {100, 500, 2000, (int)value_or(options, OPTION_OBJECTS, 0)};
    const int count = options->given[OPTION_OBJECTS] ? MOST_CROWDS : MOST_CROWDS - 1;

    heading("④ 对象一多，两两比较就受不了");
    for (int i = 0; i < count; i++)
        printf("  %d 个对象%s要算 %s 对\n", crowds[i], i == 0 ? "两两比一次，" : "就",
               count_text(collide_pair_count(crowds[i])).text);
    remark_if(round((double)collide_pair_count(4000) / (double)collide_pair_count(1000)) == 16,
              "数量翻四倍，比较次数翻十六倍。这就是为什么要有「网格」这种东西。");
    if (options->given[OPTION_EXPLAIN]) explain_pairs(crowds, count);
}

/* ---- ⑤ The grid ---- */

static void print_cells(const Grid *grid, double cell_size) {
    GridContents cells[GRID_POINTS];
    int ids[GRID_POINTS], fullest = 0;
    const int occupied = grid_contents(grid, cells, ids);
    for (int i = 0; i < occupied; i++)
        if (cells[i].count > fullest) fullest = cells[i].count;

    printf("  把 %d 个对象按 %s 像素一格丢进桶里，一共占了 %d 个格子\n", GRID_POINTS,
           number_text(cell_size).text, occupied);
    printf("  最挤的一格有 %d 个对象\n", fullest);
    for (int i = 0; i < occupied; i++) {
        printf("    格子 (%.0f, %.0f) 里有 [%d", cells[i].x, cells[i].y, cells[i].ids[0]);
        for (int k = 1; k < cells[i].count; k++) printf(", %d", cells[i].ids[k]);
        printf("]\n");
    }
}

/* Of a grid that has just been searched for pairs. */
static void remark_on_grid(const Grid *grid) {
    const long long compared = grid_work(grid).boxes, pairs = collide_pair_count(GRID_POINTS);
    const Text none_saved = text_of(
        "格子太大，所有对象都在同一格或相邻的格子里：%lld 对全都要比，一对也没省下。", pairs);
    const Text few_saved =
        text_of("格子太大：只看自己这一格和相邻八格，%lld 对里也还要比 %lld 对，省下的不到一半。",
                pairs, compared);
    const bool usual = searched_3_by_3(grid);
    remark_if(usual && 2 * compared < pairs,
              "查碰撞时只看自己这一格和相邻八格，比两两比少掉一大半。");
    remark_if(usual && 2 * compared > pairs && compared < pairs, few_saved.text);
    remark_if(usual && compared == pairs, none_saved.text);
    remark_if(!usual, text_of("网格看的格子改过了：这次一共比了 %lld 次。", compared).text);
}

static void run_grid(const Options *options) {
    const Vec2 points[GRID_POINTS] = {{7, 13},   {55, 260}, {120, 340}, {330, 90},  {410, 500},
                                      {760, 30}, {25, 25},  {95, 105},  {690, 420}, {600, 210}};
    const double size = value_or(options, OPTION_CELL, 100);
    /* 55 / 1.1 is 50, but 49.99999999999999 in doubles. The next double down puts that right. */
    Grid *grid = scene_grid(size == floor(size) ? size : nextafter(size, 0), GRID_POINTS);
    for (int id = 0; id < GRID_POINTS; id++)
        grid_insert(grid, id, (Box){points[id].x, points[id].y, 0, 0});
    grid_pairs(grid, NULL, 0);

    heading("⑤ 网格加速：只跟附近的比");
    print_cells(grid, size);
    remark_on_grid(grid);
    if (options->given[OPTION_EXPLAIN]) explain_grid(grid, size);
    grid_destroy(grid);
}

/* ---- ⑥ ⑦ The cat and the mouse ---- */

static const Box mouse = {220, 200, 30, 30};

static Box cat_at(double x) {
    return (Box){x, 200, 40, 40};
}

static bool is_past_mouse(double x) {
    return x >= mouse.x + mouse.w;
}

static void print_facing_edges(Box cat) {
    printf("猫的右边缘在 %s，老鼠的左边缘在 %g\n", number_text(cat.x + cat.w).text, mouse.x);
}

static void remark_on_verdict(Box cat, bool hit) {
    const double gap = gap_between(cat, mouse);
    remark_if(hit && gap > 0, "猫和老鼠并没有挨着，却判成了碰上——请检查 collide_boxes。");
    remark_if(!hit && gap < 0, "猫和老鼠明明重叠着，却判成了没碰上——请检查 collide_boxes。");
}

static void print_catch(Box cat, int frame, BoxTest hit) {
    const double gap = gap_between(cat, mouse);
    const bool touched = gap == 0 && edge_rule_of(hit) == TOUCH_HITS;
    const char *why =
        edge_rule_of(collide_boxes) == TOUCH_HITS ? "代码里用的是「小于」" : "加了 --touch";
    printf("第 %d 帧撞上，猫在 x = %s\n  这时候", frame, number_text(cat.x).text);
    print_facing_edges(cat);
    remark_if(gap < 0 && frame > 0,
              "撞上的那一帧，猫的右边缘已经越过老鼠的左边缘了——碰撞不是「刚好贴上」。");
    remark_if(gap < 0 && frame == 0, "猫还没动，两个框一开始就重叠着。");
    remark_if(touched && frame > 0,
              text_of("这一帧猫和老鼠刚好贴边，没有重叠——%s，贴边也算碰上。", why).text);
    remark_if(touched && frame == 0,
              text_of("猫还没动，两个框一开始就贴着边——%s，贴边也算碰上。", why).text);
}

static void print_miss(Box cat, int frame, double step) {
    const Box before = cat_at(tidy(cat.x - step));
    if (frame == 0)
        printf("没撞上：猫一开始就在老鼠右边\n");
    else
        printf("没撞上：第 %d 帧还在 x = %s，第 %d 帧已经到了 x = %s\n", frame - 1,
               number_text(before.x).text, frame, number_text(cat.x).text);
    printf("  这时候猫的左边缘在 %s，老鼠的右边缘在 %g\n", number_text(cat.x).text,
           mouse.x + mouse.w);
    remark_if(frame == 0, "猫只会往右走，越走离老鼠越远。");
    remark_if(frame > 0 && gap_between(before, mouse) >= 0,
              "步子太大，没有哪一帧跟老鼠重叠——这就是第 ⑦ 段讲的「穿透」。");
}

static void run_chase(const Options *options) {
    const BoxTest hit = chosen_rule(options);
    const double step = value_or(options, OPTION_STEP, 8);
    const Box start = cat_at(value_or(options, OPTION_START, 0));
    Box cat = start;
    int frame = 0;
    for (; !hit(cat, mouse) && !is_past_mouse(cat.x); frame++) cat.x = tidy(cat.x + step);
    const Steps chase = {.hit = hit(cat, mouse), .taken = frame, .stop = {cat.x, cat.y}};

    heading("⑥ 猫吃老鼠：一帧一帧走");
    printf("  猫 %s，老鼠 %s\n", box_text(start).text, box_text(mouse).text);
    printf("  猫每帧走 %s 像素，", number_text(step).text);
    if (chase.hit)
        print_catch(cat, frame, hit);
    else
        print_miss(cat, frame, step);
    remark_on_verdict(cat, chase.hit);
    if (options->given[OPTION_EXPLAIN]) explain_chase(start, step, mouse, hit, chase);
}

static void remark_on_jump(Box cat, Box landed, bool hit) {
    const double gap = gap_between(landed, mouse);
    const bool crossed = is_past_mouse(landed.x), fell_short = !hit && !crossed && gap > 0;
    remark_on_verdict(landed, hit);
    remark_if(!hit && crossed,
              "整段路都跨过去了，一次都没判过——这就叫「穿透」。移动越快，越要在中间补判定。");
    remark_if(hit && gap < 0, "猫落下来正好跟老鼠重叠，所以这一次判出来了。");
    remark_if(!hit && !crossed && gap == 0,
              "猫落下来刚好贴着老鼠，没有重叠——在这一段里，贴边不算碰上。");
    remark_if(fell_short && landed.x > cat.x, "猫跳得不够远，还没够着老鼠——这次是真的没碰上。");
    remark_if(fell_short && landed.x < cat.x, "猫是往回跳的，离老鼠更远了——这次是真的没碰上。");
    remark_if(fell_short && landed.x == cat.x, "猫没有动，空当还在——这次是真的没碰上。");
}

static void run_jump(const Options *options) {
    const Box cat = cat_at(100), landed = cat_at(value_or(options, OPTION_JUMP, 260));
    const bool hit = collide_boxes(landed, mouse);

    heading("⑦ 一帧挪太远会穿过去");
    printf("  猫在 x = %g，老鼠在 x = %g，中间隔着一段空当\n", cat.x, mouse.x);
    printf("  这一帧%s x = %s\n", landed.x == cat.x ? "原地不动，还在" : "直接跳到",
           number_text(landed.x).text);
    printf("  这时候判碰撞：%s\n  ", verdict(hit));
    print_facing_edges(landed);
    remark_on_jump(cat, landed, hit);
    if (options->given[OPTION_EXPLAIN]) explain_jump(cat, landed, mouse, hit);
}

void run_with_options(const Options *options) {
    static void (*const run[SECTIONS])(const Options *) = {
        run_boxes, run_inequalities, run_circle, run_pairs, run_grid, run_chase, run_jump};
    if (options->given[OPTION_EXPLAIN])
        say("（带选项时，main.c 里的改动不起作用。换数要用选项，见 ./collide --help。）");
    if (options->whole_lesson) printf("%s\n碰撞检测：四个不等式和一张网格\n%s\n", dashes, dashes);
    for (int section = 1; section <= SECTIONS; section++)
        if (options->whole_lesson || options->chosen[section]) run[section - 1](options);
}
