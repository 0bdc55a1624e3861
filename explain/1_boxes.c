/* ① Two boxes drawn, and the four inequalities worked out. */
#include "explain.h"

#include "../cli/exact.h"
#include "board.h"
#include "inequality.h"
#include "pictures.h"

static void show_case(Box hero, Box other, BoxTest rule) {
    const Figure figures[2] = {{.box = hero, .letter = 'A'}, {.box = other, .letter = 'B'}};
    say_topic(text_of("B = %s", box_text(other).text).text);
    draw_boxes(figures, 2, 6, Y_DOWN);
    say_inequalities(hero, other, rule);
    say("用 <=（贴边不算）：%s。用 <（贴边也算）：%s。",
        verdict(exact_boxes(hero, other, collide_boxes)),
        verdict(exact_boxes(hero, other, collide_boxes_inclusive)));
}

void explain_boxes(const Options *options, Box hero, Box touching, Box overlapping, BoxTest rule) {
    say_topic("把两个框画出来");
    say("A 是主角，B 是另一个框，# 是重叠的部分。刻度标在每一段开始的地方。");
    say("图不严格按比例：再窄的缝、再窄的重叠都至少占一格，太长的距离会缩短。");
    say("四个不等式只要有一个成立，两个框就是分开的。");
    if (options->has_box) {
        show_case(hero, options->box, rule);
    } else {
        show_case(hero, touching, rule);
        show_case(hero, overlapping, rule);
    }
    say_topic("勘误");
    say("两种写法只在刚好贴边时有区别。中间只要有缝，哪一种都不会判成碰上。");
    say_try(options->has_box ? "2 --explain" : "1 --explain --box 160.5,100,20,20");
}
