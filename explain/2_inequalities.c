/* ② Each inequality dropped in turn, and which way y points. */
#include "explain.h"

#include "board.h"
#include "inequality.h"
#include "pictures.h"

/* A box, and one clear of it on each side, in the order of Side. */
static const Figure figures[1 + SIDES] = {{.box = {100, 100, 60, 60}, .letter = 'A'},
                                          {.box = {180, 100, 20, 60}, .letter = '1'},
                                          {.box = {60, 100, 20, 60}, .letter = '2'},
                                          {.box = {100, 180, 60, 20}, .letter = '3'},
                                          {.box = {100, 60, 60, 20}, .letter = '4'}};

/* Deliberately wrong: one of the four is never asked. */
static bool hits_without(Side dropped, Box a, Box b, BoxTest rule) {
    for (Side side = SIDE_RIGHT; side < SIDES; side++)
        if (side != dropped && separates(a, b, side, rule)) return false;
    return true;
}

static void show_dropped(Side dropped, BoxTest rule) {
    const Box a = figures[0].box;
    const Figure b = figures[1 + dropped];
    say("去掉 %s，试%s的框 %c %s：", inequality_text(dropped, rule).text, side_name(dropped),
        b.letter, box_text(b.box).text);
    say("  只剩三条判成「%s」，补回去判成「%s」", verdict(hits_without(dropped, a, b.box, rule)),
        verdict(rule(a, b.box)));
}

static void count_mistakes(BoxTest rule) {
    const Box a = figures[0].box;
    int tries = 0, false_hits = 0, lost_hits = 0;
    for (Side dropped = SIDE_RIGHT; dropped < SIDES; dropped++) {
        for (int y = 0; y <= 240; y += 10) {
            for (int x = 0; x <= 240; x += 10) {
                const Box b = {x, y, 20, 20};
                const bool right = rule(a, b), judged = hits_without(dropped, a, b, rule);
                tries++;
                if (judged && !right) false_hits++;
                if (right && !judged) lost_hits++;
            }
        }
    }
    say("把一个小框在 A 周围摆个遍，四种错法共试 %d 次：误判碰上 %d 次，漏判 %d 次。", tries,
        false_hits, lost_hits);
}

void explain_inequalities(BoxTest rule) {
    say_topic("少写一个不等式会怎样");
    say("A 是 %s，1 到 4 是四个没碰上它的框。这张图的 y 轴朝下。", box_text(figures[0].box).text);
    draw_boxes(figures, 1 + SIDES, 7, Y_DOWN);
    for (Side side = SIDE_RIGHT; side < SIDES; side++) show_dropped(side, rule);
    count_mistakes(rule);
    say("勘误：课文说反了。少一条不会撞不上，而是正对那一侧的框隔得再远也算撞上。");

    say_topic("y 轴朝哪边");
    say("还是这几个框，改成 y 轴朝上来画，3 和 4 就换了位置：");
    draw_boxes(figures, 1 + SIDES, 7, Y_UP);
    say("勘误：课文的「上」「下」是按 y 轴朝下说的，而 Cocos2d 的 y 轴朝上。");
    say("在 Cocos2d 里这两个字要对调，不等式和判定结果都不变。");
    say_try("1 --explain --box 100,180,60,20");
}
