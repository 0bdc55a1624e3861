/* ⑥ The chase frame by frame, the order of moving and checking, and the steps that miss. */
#include "explain.h"

#include "../cli/exact.h"
#include "board.h"
#include "pictures.h"

#include <stdio.h>
#include <string.h>

enum {
    FIRST_FRAMES = 3,
    LAST_FRAMES = 5,
    MOST_STRIPS = FIRST_FRAMES + 1 + LAST_FRAMES,
    FASTEST = 300
};

typedef struct {
    Box cat, mouse; /* at the start */
    double step;
    BoxTest rule;
    Steps result;
} Chase;

static Box cat_at(const Chase *chase, int frame) {
    return exact_cat_at(chase->cat, chase->step, chase->mouse, frame);
}

static void draw_frames(const Chase *chase) {
    const int last = chase->result.taken;
    const bool shortened = last + 1 > MOST_STRIPS;
    Strip strips[MOST_STRIPS];
    int count = 0;
    for (int frame = 0; frame <= last; frame++) {
        if (shortened && frame == FIRST_FRAMES) {
            strips[count++] = (Strip){.label = {"..."}};
            frame = last + 1 - LAST_FRAMES;
        }
        const Box cat = cat_at(chase, frame);
        strips[count++] =
            (Strip){text_of("%d %10s", frame, brief(cat.x).text), {.box = cat, .letter = 'C'}};
    }
    say_topic("一帧画一行");
    say("C 是猫，M 是老鼠，# 是重叠。frame 是第几帧，x 是猫的位置。");
    say("图不严格按比例%s。", shortened ? "，中间的帧省略了" : "");
    draw_strips("frame          x", strips, count, (Figure){.box = chase->mouse, .letter = 'M'});
}

/* One way of ordering a frame. Checking first sees where the frame before left the cat. */
typedef struct {
    int lag;
    int hit_frame; /* -1 until it hits */
} Order;

static Text play_frame(const Chase *chase, Order *order, int frame) {
    if (order->hit_frame >= 0) return text_of("%18s-%7s", "", "");
    if (frame < order->lag) return text_of("%18s 还没判 ", "");
    const Box cat = cat_at(chase, frame - order->lag);
    const bool hit = exact_boxes(cat, chase->mouse, chase->rule);
    if (hit) order->hit_frame = frame;
    return text_of("%18s %s", text_of("x = %s", brief(cat.x).text).text,
                   hit ? "碰上   " : "没碰上 ");
}

static void compare_orders(const Chase *chase) {
    const int last = chase->result.taken;
    Order move_first = {.lag = 0, .hit_frame = -1}, check_first = {.lag = 1, .hit_frame = -1};
    say_topic("先移后判，还是先判后移");
    say("最后几帧里，两种顺序各自判的是哪个位置：");
    say("%s", "  第几帧                   先移后判                  先判后移");
    for (int frame = last > 0 ? last - 1 : 0; frame <= last + 1; frame++) {
        const Text left = play_frame(chase, &move_first, frame);
        const Text right = play_frame(chase, &check_first, frame);
        say("  %-8d%s%s", frame, left.text, right.text);
    }
    if (move_first.hit_frame >= 0)
        say("先移后判在第 %d 帧发现，先判后移在第 %d 帧发现，是同一次碰撞。", move_first.hit_frame,
            check_first.hit_frame);
    else
        say("两种顺序判的是同一串位置，所以都没撞上。");
    say("勘误：先判后移只是晚一帧发现，不会因此漏掉碰撞。");
}

static bool misses(const Chase *chase, int step) {
    return !exact_steps(chase->cat, step, chase->mouse, chase->rule).hit;
}

static void list_missing_steps(const Chase *chase) {
    char list[FASTEST * 8] = "";
    for (int first = 1; first <= FASTEST; first++) {
        if (!misses(chase, first)) continue;
        int last = first;
        while (last < FASTEST && misses(chase, last + 1)) last++;
        const Text range = last > first ? text_of("%d-%d", first, last) : text_of("%d", first);
        const size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%.7s", used > 0 ? "、" : "", range.text);
        first = last;
    }
    say_topic("走多快会撞不上");
    say("从 x = %s 出发，每帧 1 到 %d 像素的整数速度挨个试，撞不上的有：",
        number(chase->cat.x).text, FASTEST);
    say("  %s", list[0] ? list : "一个也没有");
    say("勘误：课文的 Python 代码不管撞没撞上都会报「撞上」，step = 84 就是个例子。");
    say("那份代码只有六段，这一段在那里是 ⑤，正文里叫「第五段」。");
}

void explain_chase(Box cat, double step, Box mouse, BoxTest rule, Steps result) {
    const Chase chase = {cat, mouse, step, rule, result};
    draw_frames(&chase);
    compare_orders(&chase);
    list_missing_steps(&chase);
    say_try(result.hit ? "6 --explain --step 84" : "7 --explain");
}
