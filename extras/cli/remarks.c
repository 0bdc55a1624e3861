/* Remarks for other numbers and edited code. Each is printed under its own condition. */
#include "../explain/reference.h"
#include "cli.h"
#include "lesson.h"

void remark_on_rule(BoxTest hit) {
    remark_if(edge_rule_of(hit) == RULE_CHANGED, text_of("%s。", rule_change(hit).text).text);
}

void remark_on_grid(const Grid *grid) {
    const long long compared = grid_work(grid).boxes, pairs = collide_pair_count(point_count);
    const Text none_saved = text_of(
        "格子太大，所有对象都在同一格或相邻的格子里：%lld 对全都要比，一对也没省下。", pairs);
    const Text few_saved =
        text_of("格子太大：只看自己这一格和相邻八格，%lld 对里也还要比 %lld 对，省下的不到一半。",
                pairs, compared);
    remark_if(pairs > 0 && compared == pairs, none_saved.text);
    remark_if(2 * compared > pairs && compared < pairs, few_saved.text);
}

/* What ⑥ and ⑦ can both say of the cat where it was last judged. */
static void remark_on_verdict(Box cat, bool hit) {
    const double gap = gap_between(cat, mouse);
    remark_if(!hit && !are_level(cat, mouse), "猫和老鼠不在同一排，上下是错开的。");
    remark_if(hit && gap > 0, "猫和老鼠并没有挨着，却判成了碰上——请检查 collide_boxes。");
    remark_if(!hit && gap < 0, "猫和老鼠明明重叠着，却判成了没碰上——请检查 collide_boxes。");
}

void remark_on_chase(Box cat, double step, BoxTest hit, Steps chase) {
    const Box end = {chase.stop.x, cat.y, cat.w, cat.h};
    const Box before = {tidy(end.x - step), cat.y, cat.w, cat.h};
    const bool moved = chase.taken > 0, missed = !chase.hit;
    const bool touched =
        chase.hit && gap_between(end, mouse) == 0 && edge_rule_of(hit) == TOUCH_HITS;
    const bool crossed = is_left_of_mouse(before) && is_right_of_mouse(end);
    const char *why =
        edge_rule_of(collide_boxes) == TOUCH_HITS ? "代码里用的是「小于」" : "加了 --touch";

    remark_on_verdict(end, chase.hit);
    remark_if(chase.hit && !moved && gap_between(end, mouse) < 0,
              "猫还没动，两个框一开始就重叠着。");
    remark_if(touched && !moved,
              text_of("猫还没动，两个框一开始就贴着边——%s，贴边也算碰上。", why).text);
    remark_if(touched && moved,
              text_of("这一帧猫和老鼠刚好贴边，没有重叠——%s，贴边也算碰上。", why).text);
    remark_if(missed && step == 0, "每帧走 0 像素，猫没有动。");
    remark_if(missed && step > 0 && is_right_of_mouse(cat), "猫只会往右走，越走离老鼠越远。");
    remark_if(missed && step < 0 && is_left_of_mouse(cat), "猫在往左走，越走离老鼠越远。");
    remark_if(missed && moved && crossed && are_level(cat, mouse),
              "步子太大，没有哪一帧跟老鼠重叠——这就是第 ⑦ 段讲的「穿透」。");
}

void remark_on_jump(Box cat, Box landed, bool hit) {
    const double gap = gap_between(landed, mouse);
    const bool stayed_left =
        !hit && is_left_of_mouse(cat) && is_left_of_mouse(landed) && are_level(cat, mouse);

    remark_on_verdict(landed, hit);
    remark_if(hit && gap < 0, "猫落下来正好跟老鼠重叠，所以这一次判出来了。");
    remark_if(stayed_left && gap == 0,
              "猫落下来刚好贴着老鼠，没有重叠——在这一段里，贴边不算碰上。");
    remark_if(stayed_left && gap > 0 && landed.x > cat.x,
              "猫跳得不够远，还没够着老鼠——这次是真的没碰上。");
    remark_if(stayed_left && gap > 0 && landed.x < cat.x,
              "猫是往回跳的，离老鼠更远了——这次是真的没碰上。");
    remark_if(stayed_left && gap > 0 && landed.x == cat.x,
              "猫没有动，空当还在——这次是真的没碰上。");
}
