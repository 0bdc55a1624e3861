/* ① Two boxes drawn, and the four inequalities worked out. */
#include "explain.h"

#include "../text/pictures.h"
#include "reference.h"

static void show_case(Box hero, Box other, EdgeRule rule) {
    const Figure figures[2] = {{.box = hero, .letter = 'A'}, {.box = other, .letter = 'B'}};
    const double gap = gap_between(hero, other);
    say_topic(text_of("B = %s", box_text(other).text).text);
    draw_boxes(figures, 2, 6, Y_DOWN);
    say_inequalities(hero, other, rule);
    say("用 <=（贴边不算）：%s。用 <（贴边也算）：%s。", verdict(!separates(gap, TOUCH_MISSES)),
        verdict(!separates(gap, TOUCH_HITS)));
}

void explain_boxes(Box hero, const Box *added, BoxTest hit) {
    say_topic("把两个框画出来");
    if (!assume_rule(hit)) return;
    const EdgeRule rule = edge_rule_of(hit);
    say("A 是主角，B 是另一个框，# 是重叠的部分。");
    say("轴上的数是各条边的坐标；右边缘和下边缘，标在框外紧挨着的那一格。");
    say("图不严格按比例：再窄的缝、再窄的重叠都至少占一格，太长的距离会缩短。");
    say("四个不等式只要有一个成立，两个框就是分开的。");
    if (added) {
        show_case(hero, *added, rule);
    } else {
        show_case(hero, (Box){hero.x + hero.w, hero.y, 20, 20}, rule);
        show_case(hero, (Box){hero.x + hero.w - 1, hero.y, 20, 20}, rule);
    }
    say_topic("勘误");
    say("课文说，写法选错了，隔着一道缝也会判成碰上。");
    say("其实两种写法只在刚好贴边时有区别。中间只要有缝，哪一种都不会判成碰上。");
    say_try(added ? "2 --explain" : "1 --explain --box 160.5,100,20,20");
}
