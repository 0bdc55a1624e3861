/* ⑥ The chase frame by frame, the order of moving and checking, and the steps that miss. */
#include "explain.h"

#include "../text/pictures.h"
#include "reference.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_FRAMES = 3, LAST_FRAMES = 5, FASTEST = 300 };

typedef struct {
    Box cat, mouse; /* at the start */
    double step;
    BoxTest hit;
    Steps result;
} Chase;

static Box cat_at(const Chase *chase, int frame) {
    Box cat = chase->cat;
    cat.x = frame == chase->result.taken ? chase->result.stop.x : tidy(cat.x + frame * chase->step);
    return cat;
}

static void draw_frames(const Chase *chase) {
    const int last = chase->result.taken;
    const bool shortened = last > FIRST_FRAMES + LAST_FRAMES;
    Figure figures[FIRST_FRAMES + LAST_FRAMES + 2] = {{.box = chase->mouse, .letter = 'M'}};
    int count = 1;
    for (int frame = 0; frame <= last; frame++) {
        if (shortened && frame == FIRST_FRAMES) {
            figures[count++] = (Figure){.box = chase->mouse, .caption = {"..."}};
            frame = last + 1 - LAST_FRAMES;
        }
        const Box cat = cat_at(chase, frame);
        figures[count++] = (Figure){cat, 'C', .unlabelled = frame > 0 && frame < last,
                                    text_of("%d %10s", frame, number_text(cat.x).text)};
    }
    say("C 是猫，M 是老鼠，# 是重叠。图不严格按比例%s。", shortened ? "，中间的帧省略了" : "");
    draw_strips("第几帧     猫的 x", figures, count);
}

/* The test made after this many moves. */
static Text test_after(const Chase *chase, int moves) {
    if (moves < 0) return text_of("还没判");
    if (moves > chase->result.taken) return text_of("-");
    const Box cat = cat_at(chase, moves);
    return text_of("x = %s，%s", number_text(cat.x).text, verdict(chase->hit(cat, chase->mouse)));
}

/* Checking first sees where the frame before left the cat. */
static void compare_orders(const Chase *chase) {
    const int last = chase->result.taken;
    say_topic("先移后判，还是先判后移");
    say("最后几帧里，两种顺序各自判的是哪个位置：");
    say("  第几帧    %s先判后移", padded(-32, "先移后判").text);
    for (int frame = last > 0 ? last - 1 : 0; frame <= last + 1; frame++)
        say("  %-10d%s%s", frame, padded(-32, test_after(chase, frame).text).text,
            test_after(chase, frame - 1).text);
    if (chase->result.hit)
        say("先移后判在第 %d 帧发现，先判后移在第 %d 帧发现，是同一次碰撞。", last, last + 1);
    else
        say("两种顺序判的是同一串位置，所以都没撞上。");
    say("勘误：课文说先判后移会差一帧，快的对象就擦身而过。");
    say("其实只是晚一帧发现，不会漏掉；擦身而过是步子太大造成的。");
}

static bool misses(const Chase *chase, int step) {
    return !collide_steps(chase->cat, (Vec2){step, 0}, INT_MAX, chase->mouse, chase->hit).hit;
}

static void list_missing_steps(const Chase *chase) {
    char list[FASTEST * 8] = "  ";
    for (int first = 1; first <= FASTEST; first++) {
        if (!misses(chase, first)) continue;
        int last = first;
        while (last < FASTEST && misses(chase, last + 1)) last++;
        const Text range = last > first ? text_of("%d-%d", first, last) : text_of("%d", first);
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%.7s", used > 2 ? "、" : "", range.text);
        first = last;
    }
    say_topic("走多快会撞不上");
    say("从 x = %s 出发，每帧 1 到 %d 像素的整数速度挨个试，撞不上的有：",
        number_text(chase->cat.x).text, FASTEST);
    say_line(list[2] ? list : "  一个也没有");
}

void explain_chase(Box cat, double step, Box mouse, BoxTest hit, Steps result) {
    const Chase chase = {cat, mouse, step, hit, result};
    say_topic("一帧画一行");
    if (!assume_rule(hit)) return;
    draw_frames(&chase);
    compare_orders(&chase);
    list_missing_steps(&chase);
    say_try(result.hit ? "6 --explain --step 84" : "7 --explain");
}
