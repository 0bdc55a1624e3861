/* ② Each inequality dropped in turn, and which way y points. */
#include "explain.h"

#include "../text/pictures.h"
#include "reference.h"

/* A box, and one clear of it on each side, in the order of Side. */
static const Figure figures[1 + SIDES] = {{.box = {40, 40, 60, 60}, .letter = 'A'},
                                          {.box = {120, 40, 20, 60}, .letter = '1'},
                                          {.box = {0, 40, 20, 60}, .letter = '2'},
                                          {.box = {40, 120, 60, 20}, .letter = '3'},
                                          {.box = {40, 0, 60, 20}, .letter = '4'}};

/* Deliberately wrong: one of the four is never asked. */
static bool hits_without(Side dropped, Box a, Box b, EdgeRule rule) {
    for (Side side = SIDE_RIGHT; side < SIDES; side++)
        if (side != dropped && separates(gap_on(side, a, b), rule)) return false;
    return true;
}

static void drop_each(BoxTest hit, EdgeRule rule) {
    const Box a = figures[0].box;
    for (Side dropped = SIDE_RIGHT; dropped < SIDES; dropped++) {
        const Figure clear = figures[1 + dropped];
        say("去掉 %s，试%s的框 %c %s：", inequality_text(dropped, rule).text, side_names[dropped],
            clear.letter, box_text(clear.box).text);
        say("  只剩三条判成「%s」，补回去判成「%s」",
            verdict(hits_without(dropped, a, clear.box, rule)), verdict(hit(a, clear.box)));
    }
}

void explain_inequalities(BoxTest hit) {
    say_topic("少写一个不等式会怎样");
    if (!assume_rule(hit)) return;
    say("A 是 %s，1 到 4 是四个没碰上它的框。这张图的 y 轴朝下。", box_text(figures[0].box).text);
    draw_boxes(figures, 1 + SIDES, 7, Y_DOWN);
    drop_each(hit, edge_rule_of(hit));
    say("勘误：课文说少写一条，那一侧就撞不上。这句说反了：");
    say("正对那一侧的框，隔得再远也会算撞上。");

    say_topic("y 轴朝哪边");
    say("还是这几个框，改成 y 轴朝上来画，3 和 4 就换了位置：");
    draw_boxes(figures, 1 + SIDES, 7, Y_UP);
    say("勘误：课文说第三条是 B 在下边，那是按 y 轴朝下说的；Cocos2d 的 y 轴朝上。");
    say("在 Cocos2d 里「上」「下」要对调，不等式和判定结果都不变。");
    say_try("1 --explain --box 100,180,60,20");
}
