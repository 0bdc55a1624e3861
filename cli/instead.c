#include "instead.h"

#include "exact.h"
#include "print.h"

#include <stdio.h>

void instead_touching_hits(void) {
    print_note("边界贴边也算碰上——这次用的是「小于」不是「小于等于」。");
}

void instead_grid_saves_little(long long compared, long long pairs) {
    const Text note =
        compared == pairs
            ? text_of("格子太大，所有对象都在同一格或相邻的格子里：%lld 对全都要比，一对也没省下。",
                      pairs)
            : text_of(
                  "格子太大：只看自己这一格和相邻八格，%lld 对里也还要比 %lld 对，省下的不到一半。",
                  pairs, compared);
    print_note(note.text);
}

void instead_chase_missed(Box cat, double step, Box mouse, Steps chase) {
    printf("  猫每帧走 %s 像素，没撞上：", number(step).text);
    if (chase.taken == 0) {
        printf("猫一开始就在老鼠右边\n");
    } else {
        const Box before = exact_cat_at(cat, step, mouse, chase.taken - 1);
        printf("第 %d 帧还在 x = %s，第 %d 帧已经到了 x = %s\n", chase.taken - 1,
               number(before.x).text, chase.taken, number(chase.stop.x).text);
    }
    printf("  这时候猫的左边缘在 %s，老鼠的右边缘在 %s\n", number(chase.stop.x).text,
           number(mouse.x + mouse.w).text);
    print_note(chase.taken == 0 ? "猫只会往右走，越走离老鼠越远。"
                                : "步子太大，没有哪一帧跟老鼠重叠——这就是第 ⑦ 段讲的「穿透」。");
}

void instead_edge_not_crossed(bool moved, bool overlaps) {
    if (overlaps)
        print_note("猫还没动，两个框一开始就重叠着。");
    else if (moved)
        print_note("这一帧猫和老鼠刚好贴边，没有重叠——加了 --touch，贴边也算碰上。");
    else
        print_note("猫还没动，两个框一开始就贴着边——加了 --touch，贴边也算碰上。");
}

void instead_no_jump(Box cat) {
    printf("  这一帧原地不动，还在 x = %s\n", number(cat.x).text);
}

void instead_no_tunneling(Box cat, Box landed, Box mouse) {
    if (exact_boxes(landed, mouse, collide_boxes))
        print_note("猫落下来正好跟老鼠重叠，所以这一次判出来了。");
    else if (exact_boxes(landed, mouse, collide_boxes_inclusive))
        print_note("猫落下来刚好贴着老鼠，没有重叠——在这一段里，贴边不算碰上。");
    else if (landed.x > cat.x)
        print_note("猫跳得不够远，还没够着老鼠——这次是真的没碰上。");
    else if (landed.x < cat.x)
        print_note("猫是往回跳的，离老鼠更远了——这次是真的没碰上。");
    else
        print_note("猫没有动，空当还在——这次是真的没碰上。");
}
