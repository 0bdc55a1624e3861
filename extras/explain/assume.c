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

/* Asks `hit` about a box on that side of another, with this gap between them. */
static bool hits_across(Side side, double gap, BoxTest hit) {
    const Vec2 corners[SIDES] = {{13 + gap, 20}, {6 - gap, 20}, {10, 22 + gap}, {10, 19 - gap}};
    return hit(fixed, (Box){corners[side].x, corners[side].y, moved.w, moved.h});
}

EdgeRule edge_rule_on(Side side, BoxTest hit) {
    return hits_across(side, 0, hit) && !hits_across(side, 1e-9, hit) ? TOUCH_HITS : TOUCH_MISSES;
}

Text rule_change(BoxTest hit) {
    for (Side side = SIDE_RIGHT; side < SIDES; side++)
        if (hits_across(side, 1, hit))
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

const char *circle_change(void) {
    const Circle circle = {1, 2, 5};
    const Vec2 centre = {1, 2}, on_edge = {4, 6};
    const Vec2 nearest = collide_nearest_point(centre, (Box){4, 6, 7, 8});
    if (collide_distance(centre, on_edge) != 5 ||
        fabs(collide_distance(centre, (Vec2){0, 0}) - sqrt(5)) > 1e-12)
        return "距离的算法改过了，不再是直线距离";
    if (!collide_point_circle(on_edge, circle) || !collide_point_circle(centre, circle) ||
        collide_point_circle((Vec2){4, 6.000000001}, circle) || nearest.x != on_edge.x ||
        nearest.y != on_edge.y)
        return "圆的判定改过了，跟课文的不一样";
    return NULL;
}

bool assume_grid_works(void) {
    if (!assume_rule(collide_boxes)) return false;
    Scene scene = scene_create(1000); /* enough for hits in every direction */
    scene_find_pairwise(&scene);
    const bool starts_right = grid_pairs(scene.grid, NULL, 0) == scene.pairwise.count;
    scene.boxes[0].w = 10 * SCENE_CELL;
    for (int frame = 0; frame < 30; frame++) scene_advance(&scene);
    scene_find_by_grid(&scene);
    scene_find_pairwise(&scene);
    const bool agree = starts_right && scene_findings_agree(&scene);
    const bool loses_hits = scene.by_grid.count < scene.pairwise.count;
    scene_destroy(&scene);
    return assume(agree, loses_hits ? "网格改过了：有的对象明明撞上了，它却没反应"
                                    : "网格改过了：它找到的碰撞跟两两比的不一样");
}
