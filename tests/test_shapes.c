/* Boxes and circles that stand still. */
#include "check.h"

#include <limits.h>

static const Box hero = {100, 100, 60, 60};

/* Both edge rules, with the boxes in both orders. */
static bool judged(Box other, bool strict, bool inclusive) {
    return collide_boxes(hero, other) == strict && collide_boxes(other, hero) == strict &&
           collide_boxes_inclusive(hero, other) == inclusive &&
           collide_boxes_inclusive(other, hero) == inclusive;
}

static void test_boxes(void) {
    check("a gap across is a miss", judged((Box){161, 100, 20, 20}, false, false));
    check("a gap down is a miss", judged((Box){100, 161, 20, 20}, false, false));
    check("touching a side depends on the rule", judged((Box){160, 100, 20, 20}, false, true));
    check("touching the bottom depends on the rule", judged((Box){100, 160, 20, 20}, false, true));
    check("touching a corner depends on the rule", judged((Box){160, 160, 20, 20}, false, true));
    check("one pixel in is a hit", judged((Box){159, 159, 20, 20}, true, true));
    check("a box inside another hits it", judged((Box){120, 120, 20, 20}, true, true));
    check("a cross hits with no corner inside", judged((Box){0, 120, 300, 5}, true, true));
    check("a box of zero size strictly inside hits", judged((Box){130, 130, 0, 0}, true, true));
    check("a box of zero size on the edge touches", judged((Box){100, 130, 0, 0}, false, true));
    check("the largest int coordinates do not overflow",
          collide_boxes((Box){INT_MAX - 1, 0, INT_MAX, 1}, (Box){INT_MAX, 0, 1, 1}));
}

static void test_circles(void) {
    const Circle circle = {200, 200, 30};
    check("distance is Pythagoras", collide_distance((Vec2){1, 2}, (Vec2){-2, 6}) == 5);
    check("a point on the circle hits", collide_point_circle((Vec2){218, 224}, circle));
    check("a point just outside misses", !collide_point_circle((Vec2){230.001, 200}, circle));
    check("a point beyond Manhattan's reach hits", collide_point_circle((Vec2){220, 220}, circle));
    check("a circle of radius 0 is its centre",
          collide_point_circle((Vec2){1, 1}, (Circle){1, 1, 0}));
    check("touching circles hit", collide_circles(circle, (Circle){230, 240, 20}));
    check("circles with a gap miss", !collide_circles(circle, (Circle){230, 240, 19.99}));
    check("a circle inside another hits it", collide_circles(circle, (Circle){201, 200, 1}));
}

static void test_circle_and_box(void) {
    check("the nearest point can be a corner",
          is_at(collide_nearest_point((Vec2){0, 500}, hero), 100, 160));
    check("the nearest point can be on a side",
          is_at(collide_nearest_point((Vec2){500, 110}, hero), 160, 110));
    check("a point inside is its own nearest",
          is_at(collide_nearest_point((Vec2){110, 120}, hero), 110, 120));
    check("a circle touching a side hits", collide_circle_box((Circle){90, 130, 10}, hero));
    check("a circle touching a corner hits", collide_circle_box((Circle){163, 164, 5}, hero));
    check("a circle off a corner misses", !collide_circle_box((Circle){164, 164, 5}, hero));
    check("a box inside a circle hits it", collide_circle_box((Circle){0, 0, 1000}, hero));
    check("fractions are not lost",
          collide_circle_box((Circle){3, 3, 0.25}, (Box){2.5, 2.5, 0.75, 0.75}));
}

static void test_pair_count(void) {
    check("100 objects make 4950 pairs", collide_pair_count(100) == 4950);
    check("fewer than two objects make no pair",
          collide_pair_count(1) == 0 && collide_pair_count(-5) == 0);
    check("the pair count does not overflow", collide_pair_count(INT_MAX) == 2305843005992468481LL);
}

int main(void) {
    test_boxes();
    test_circles();
    test_circle_and_box();
    test_pair_count();
    return exit_status;
}
