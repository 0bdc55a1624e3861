#include "reference.h"

#include "scene.h"

#include <math.h>

/* No two of their numbers are alike, so a mixed-up field shows. */
static const Box fixed = {10, 20, 3, 2}, moved = {0, 0, 4, 1};

static bool follows(BoxTest hit, EdgeRule rule) {
    const double hair = 1.0 / (1 << 28);
    for (int i = 0; i < 3 * 30; i++) {
        for (int k = 0; k < 3 * 30; k++) { /* each whole number, and a hair to either side */
            const int x = i / 3, y = k / 3;
            const Box b = {x + (i % 3 - 1) * hair, y + (k % 3 - 1) * hair, moved.w, moved.h};
            if (hit(fixed, b) == separates(gap_between(fixed, b), rule)) return false;
        }
    }
    return true;
}

EdgeRule edge_rule_of(BoxTest hit) {
    if (follows(hit, TOUCH_MISSES)) return TOUCH_MISSES;
    return follows(hit, TOUCH_HITS) ? TOUCH_HITS : RULE_CHANGED;
}

Text rule_change(BoxTest hit) {
    static const Vec2 clear[SIDES] = {{14, 20}, {5, 20}, {10, 23}, {10, 18}};
    for (Side side = SIDE_RIGHT; side < SIDES; side++)
        if (hit(fixed, (Box){clear[side].x, clear[side].y, moved.w, moved.h}))
            return text_of("框的判定改过了：B 在 A 的%s，隔着缝也算碰上", side_names[side]);
    return text_of("框的判定改过了：既不是四个「小于等于」，也不是四个「小于」");
}

bool assume(bool holds, const char *change) {
    if (!holds) say("（%s，这部分讲解跳过。）", change);
    return holds;
}

bool assume_rule(BoxTest hit) {
    return assume(edge_rule_of(hit) != RULE_CHANGED, rule_change(hit).text);
}

bool assume_drawable(Box box) {
    const bool in_range = fabs(box.x) <= 1e6 && fabs(box.y) <= 1e6 && box.w <= 1e6 && box.h <= 1e6;
    return assume(in_range && box.w >= 1 && box.h >= 1,
                  "画图要求宽高至少是 1，各个数都不超过一百万");
}

bool assume_circle_geometry(void) {
    const Circle circle = {1, 2, 5};
    const Vec2 centre = {1, 2}, on_edge = {4, 6};
    const Vec2 nearest = collide_nearest_point(centre, (Box){4, 6, 7, 8});
    return assume(collide_distance(centre, on_edge) == 5, "距离的算法改过了，不再是直线距离") &&
           assume(collide_point_circle(on_edge, circle) && collide_point_circle(centre, circle) &&
                      !collide_point_circle((Vec2){4, 6.001}, circle) && nearest.x == on_edge.x &&
                      nearest.y == on_edge.y,
                  "圆的判定改过了，跟课文的不一样");
}

bool assume_grid_works(void) {
    if (!assume_rule(collide_boxes)) return false;
    Scene scene = scene_create(300);
    scene.boxes[0].w = 10 * SCENE_CELL;
    for (int frame = 0; frame < 30; frame++) scene_advance(&scene);
    scene_find_by_grid(&scene);
    scene_find_pairwise(&scene);
    const bool agree = scene_findings_agree(&scene);
    scene_destroy(&scene);
    return assume(agree, "网格改过了，它找到的碰撞跟两两比的不一样");
}
