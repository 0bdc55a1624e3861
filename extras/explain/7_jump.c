/* ⑦ One jump judged four ways, and a corner that only the sweep is sure to catch. */
#include "explain.h"

#include "../text/pictures.h"
#include "reference.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_SUBSTEPS = 10000 };

/* "是 180", or "约为 180.0003" with enough digits to stay between `low` and `high`. */
static Text value_text(double value, double low, double high) {
    const Text rounded = rounded_text(value, 3, low, high);
    const double shown = strtod(rounded.text, NULL);
    const Text digits = shown == tidy(shown) ? number_text(shown) : rounded;
    return text_of("%s %s", fabs(shown - value) < 1e-13 ? "是" : "约为", digits.text);
}

static void draw_jump(Box cat, Box landed, Box mouse) {
    const Figure figures[3] = {{.box = mouse, .letter = 'M'},
                               {.box = cat, .letter = 'C', .caption = number_text(cat.x)},
                               {.box = landed, .letter = 'C', .caption = number_text(landed.x)}};
    say("C 是猫，M 是老鼠，# 是重叠。图不严格按比例。");
    draw_strips("x", figures, 3);
}

static void judge_capped(Box cat, Box landed, Box mouse) {
    const double limit = mouse.w, enough = fabs(landed.x - cat.x) / limit + 1;
    int frames = 0;
    for (; frames < enough && cat.x != landed.x && !collide_boxes(cat, mouse); frames++)
        cat.x = tidy(cat.x + collide_cap_motion((Vec2){landed.x - cat.x, 0}, limit).x);
    say("2. 限速，每帧最多 %s 像素：走 %d 帧到 x = %s，%s", number_text(limit).text, frames,
        number_text(cat.x).text, verdict(collide_boxes(cat, mouse)));
}

/* The first number of sub-steps, from `count` up, with this verdict. At most MOST_SUBSTEPS. */
static int substeps_until(bool hit, int count, Box cat, Vec2 motion, Box mouse) {
    while (count < MOST_SUBSTEPS && collide_substeps(cat, motion, count, mouse).hit != hit) count++;
    return count;
}

static void say_substeps(Box cat, Vec2 motion, int count, Box mouse) {
    const Steps steps = collide_substeps(cat, motion, count, mouse);
    const Text length = value_text(fabs(motion.x) / count, 0, cat.w + mouse.w);
    const Text where = text_of("，在第 %d 步，x %s", steps.taken,
                               value_text(steps.stop.x, mouse.x - cat.w, mouse.x + mouse.w).text);
    say("     拆成 %d 步，步长%s：%s%s", count, length.text, verdict(steps.hit),
        steps.hit ? where.text : "");
}

static void say_step_rule(Box cat, double distance, Box mouse) {
    const double span = cat.w + mouse.w;
    say("     猫的 x 在 %g 和 %g 之间才跟老鼠重叠，这一段长 %g，就是猫宽加老鼠宽。",
        mouse.x - cat.w, mouse.x + mouse.w, span);
    say("     步长小于 %g 就跨不过去，所以拆成 %s // %g + 1 = %.0f 步一定碰得上。", span,
        number_text(distance).text, span, floor(distance / span) + 1);
    say("     （// 是 Python 的整除。在 C 里它是注释，要写成 floor(a / b)。）");
}

static void judge_four_ways(Box cat, Box landed, Box mouse, bool hit) {
    const Vec2 motion = {tidy(landed.x - cat.x), 0};
    const Sweep sweep = collide_sweep(cat, motion, mouse);
    const int fewest = sweep.hit ? substeps_until(true, 1, cat, motion, mouse) : 0;
    say("1. 只判落点：%s", verdict(hit));
    judge_capped(cat, landed, mouse);
    say("3. 拆成小步，每步判一次：");
    say_substeps(cat, motion, fewest > 2 ? fewest - 1 : 2, mouse);
    say_substeps(cat, motion, fewest > 2 ? fewest : 3, mouse);
    if (sweep.hit) say_step_rule(cat, motion.x, mouse);
    say("4. 扫掠，直接算整段路：%s", verdict(sweep.hit));
    if (!sweep.hit) return;
    say("     刚接触的那一刻，时间%s（起跳是 0，落地是 1），x = %s。",
        value_text(sweep.time, 0, 1).text, number_text(sweep.stop.x).text);
    if (sweep.time < 1) say("     这时还只是贴边，再往前一点就重叠了。");
}

/* Aims so that halfway the cat reaches the mouse's left edge, with half a pixel of overlap on y. */
static void show_clipped_corner(Box cat, Box mouse) {
    const Vec2 motion = {2 * gap_on(SIDE_RIGHT, cat, mouse), 2 * (mouse.y + mouse.h - cat.y) - 1};
    const Box landed = {cat.x + motion.x, cat.y + motion.y, cat.w, cat.h};
    const Sweep sweep = collide_sweep(cat, motion, mouse);
    const int fewest = substeps_until(true, 1, cat, motion, mouse);
    const int missing = substeps_until(false, fewest, cat, motion, mouse);
    const Steps clip = collide_substeps(cat, motion, fewest, mouse);
    const Box clipping = {clip.stop.x, clip.stop.y, cat.w, cat.h};
    const Figure figures[4] = {{.box = mouse, .letter = 'M'},
                               {.box = cat, .letter = '1'},
                               {.box = clipping, .letter = '2', .unlabelled = true},
                               {.box = landed, .letter = '3'}};
    if (!assume(sweep.hit && gap_between(clipping, mouse) < 0 && missing < MOST_SUBSTEPS,
                "贴边的规矩或者对付穿透的办法改过了，摆不出擦角的例子"))
        return;
    say("1 是起点，2 是擦到的那一步，3 是落点 %s，M 是老鼠，# 是重叠。",
        point_text((Vec2){landed.x, landed.y}).text);
    draw_boxes(figures, 4, 10, Y_DOWN);
    say("拆成 1 到 %d 步，全都没碰上；%d 步碰上了，%d 步又没碰上：步数多了也不保险。", fewest - 1,
        fewest, missing);
    say("扫掠算一次就碰上了：刚接触的那一刻，时间%s，猫在 %s。", value_text(sweep.time, 0, 1).text,
        point_text(sweep.stop).text);
    say("补充：课文说拆成小步比限速更彻底，这没错。不过擦角还是可能漏掉，扫掠不会。");
}

void explain_jump(Box cat, Box landed, Box mouse, bool hit) {
    say_topic("跳之前，跳之后");
    if (!assume_rule(collide_boxes)) return;
    draw_jump(cat, landed, mouse);
    say_topic("同一跳，四种判法");
    judge_four_ways(cat, landed, mouse, hit);
    say_topic("斜着跳，只擦到一个角");
    show_clipped_corner(cat, mouse);
    say_try(landed.x == 1000 ? "7 --explain --jump 200" : "7 --explain --jump 1000");
}
