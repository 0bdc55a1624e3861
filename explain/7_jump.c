/* ⑦ One jump judged four ways, and a corner that only the sweep is sure to catch. */
#include "explain.h"

#include "../cli/exact.h"
#include "board.h"
#include "inequality.h"
#include "pictures.h"

static void draw_jump(Box cat, Box landed, Box mouse) {
    const Strip strips[2] = {{brief(cat.x), {.box = cat, .letter = 'A'}},
                             {brief(landed.x), {.box = landed, .letter = 'A'}}};
    say_topic("跳之前，跳之后");
    say("A 是猫，B 是老鼠，# 是重叠。图不严格按比例。下面的不等式判的是落点。");
    draw_strips("x", strips, 2, (Figure){.box = mouse, .letter = 'B'});
    say_inequalities(landed, mouse, collide_boxes);
}

static void judge_capped(Box cat, Box landed, Box mouse) {
    const double limit = mouse.w;
    int frames = 0;
    while (cat.x != landed.x && !collide_boxes(cat, mouse)) {
        const Vec2 wanted = {landed.x - cat.x, 0}, allowed = collide_cap_motion(wanted, limit);
        cat.x = allowed.x == wanted.x ? landed.x : cat.x + allowed.x;
        frames++;
    }
    say("2. 限速，每帧最多 %g 像素：走 %d 帧到 x = %s，%s", limit, frames, number(cat.x).text,
        verdict(collide_boxes(cat, mouse)));
}

/* The smallest number of sub-steps that hits, for a motion that the sweep says hits. */
static int fewest_substeps(Box cat, Vec2 motion, Box mouse) {
    const double most = collide_distance((Vec2){0, 0}, motion); /* steps of one pixel */
    int count = 1;
    while (count < most && !collide_substeps(cat, motion, count, mouse).hit) count++;
    return count;
}

static void say_substeps(Box cat, Vec2 motion, int count, Box mouse) {
    const Steps steps = collide_substeps(cat, motion, count, mouse);
    if (steps.hit)
        say("     拆成 %d 步：碰上，在第 %d 步，x = %s", count, steps.taken,
            brief(steps.stop.x).text);
    else
        say("     拆成 %d 步：没碰上", count);
}

static void judge_four_ways(Box cat, Box landed, Box mouse) {
    const Vec2 motion = {exact_sum(landed.x, -cat.x), 0};
    const Sweep sweep = collide_sweep(cat, motion, mouse);
    const int fewest = sweep.hit ? fewest_substeps(cat, motion, mouse) : 0;
    say_topic("同一跳，四种判法");
    say("1. 只判落点：%s", verdict(exact_boxes(landed, mouse, collide_boxes)));
    judge_capped(cat, landed, mouse);
    say("3. 拆成小步，每步判一次：");
    say_substeps(cat, motion, fewest > 2 ? fewest - 1 : 2, mouse);
    say_substeps(cat, motion, fewest > 2 ? fewest : 3, mouse);
    if (sweep.hit)
        say("4. 扫掠，直接算整段路：碰上，时间 %s（起跳是 0，落地是 1），x = %s",
            brief(sweep.time).text, number(sweep.stop.x).text);
    else
        say("4. 扫掠，直接算整段路：没碰上，这一路上确实没有重叠");
}

static void show_clipped_corner(Box cat, Box mouse) {
    const Box landed = {260, 259, cat.w, cat.h};
    const Vec2 motion = {landed.x - cat.x, landed.y - cat.y};
    const Sweep sweep = collide_sweep(cat, motion, mouse);
    if (!sweep.hit) return; /* only if main.c's numbers were changed */
    const int fewest = fewest_substeps(cat, motion, mouse);
    const Vec2 clip = collide_substeps(cat, motion, fewest, mouse).stop;
    const Figure figures[4] = {
        {.box = mouse, .letter = 'B'},
        {.box = cat, .letter = '1'},
        {.box = {clip.x, clip.y, cat.w, cat.h}, .letter = '2', .unlabelled = true},
        {.box = landed, .letter = '3'}};

    say_topic(
        text_of("斜着跳到 %s，只擦到一个角", point_text((Vec2){landed.x, landed.y}).text).text);
    say("1 是起点，2 是擦到的那一刻，3 是落点，B 是老鼠，# 是重叠。");
    draw_boxes(figures, 4, 8, Y_DOWN);
    say("拆成 1 到 %d 步，全都没碰上；拆成 %d 步才碰上。", fewest - 1, fewest);
    say("扫掠算一次就碰上了：时间 %s，猫在 %s。", brief(sweep.time).text,
        point_text(sweep.stop).text);
    say("勘误：拆小步还是可能漏掉擦角的碰撞，扫掠不会。");
}

void explain_jump(Box cat, Box landed, Box mouse) {
    draw_jump(cat, landed, mouse);
    judge_four_ways(cat, landed, mouse);
    show_clipped_corner(cat, mouse);
    say_try(landed.x == 1000 ? "7 --explain --jump 200" : "7 --explain --jump 1000");
}
