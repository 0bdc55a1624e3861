/* Stepping, sub-stepping and the speed limit. */
#include "check.h"

#include <math.h>

static const Box cat = {0, 200, 40, 40}, mouse = {220, 200, 30, 30};

static bool ended(Steps steps, bool hit, int taken, double x, double y) {
    return steps.hit == hit && steps.taken == taken && is_at(steps.stop, x, y);
}

static Steps chase(double x, double y, Vec2 step, BoxTest rule) {
    return collide_steps(moved_to(cat, (Vec2){x, y}), step, 1000, mouse, rule);
}

static void test_chase(void) {
    const BoxTest strict = collide_boxes, inclusive = collide_boxes_inclusive;
    check("the lesson's cat hits in frame 23",
          ended(chase(0, 200, (Vec2){8, 0}, strict), true, 23, 184, 200));
    check("touching does not end a strict chase",
          ended(chase(0, 200, (Vec2){20, 0}, strict), true, 10, 200, 200));
    check("touching ends an inclusive chase",
          ended(chase(0, 200, (Vec2){20, 0}, inclusive), true, 9, 180, 200));
    check("an inclusive chase can touch the far side",
          ended(chase(0, 200, (Vec2){125, 0}, inclusive), true, 2, 250, 200));
    check("the start is tested before any move",
          ended(chase(200, 200, (Vec2){8, 0}, strict), true, 0, 200, 200));
    check("steps of 0.3 do not drift", chase(0, 200, (Vec2){0.3, 0}, strict).taken == 601);
    check("it is a miss once past, going right",
          ended(chase(0, 200, (Vec2){84, 0}, strict), false, 3, 252, 200));
    check("it is a miss once past, going left",
          ended(chase(260, 200, (Vec2){-80, 0}, strict), false, 1, 180, 200));
    check("it is a miss once past, going down",
          ended(chase(220, 150, (Vec2){0, 80}, strict), false, 1, 220, 230));
    check("it is a miss once past, going up",
          ended(chase(220, 240, (Vec2){0, -80}, strict), false, 1, 220, 160));
    check("a start beyond the target misses at once",
          ended(chase(300, 200, (Vec2){8, 0}, strict), false, 0, 300, 200));
    check("standing still ends at max_steps",
          ended(chase(0, 200, (Vec2){0, 0}, strict), false, 1000, 0, 200));
    /* 2500 * 0.07 rounds up to 175.00000000000003. Fused with the addition, it rounds down. */
    const Steps fused = collide_steps((Box){-175, 0, 1, 1}, (Vec2){0.07, 0}, 2500, mouse, strict);
    check("the product is rounded before the sum", fused.stop.x == ldexp(1, -45));
}

/* A box is past only when its trailing edge is: on y, that takes the heights, not the widths. */
static void test_oblong_boxes(void) {
    const Box tall = {0, 0, 1, 10}, wide = {0, 0, 10, 1};
    const BoxTest test = collide_boxes;
    check("a tall box moving up is not past early",
          ended(collide_steps((Box){-3, -4, 1, 10}, (Vec2){1, -1}, 9, wide, test), true, 3, 0, -7));
    check("nor is a box moving down beside a tall one",
          ended(collide_steps((Box){-3, 2, 1, 1}, (Vec2){1, 1}, 9, tall, test), true, 3, 0, 5));
    check("nor is a wide box moving left",
          ended(collide_steps((Box){-4, -3, 10, 1}, (Vec2){-1, 1}, 9, tall, test), true, 3, -7, 0));
    check("nor is a box moving right above a wide one",
          ended(collide_steps((Box){2, -3, 1, 1}, (Vec2){1, 1}, 9, wide, test), true, 3, 5, 0));
}

static void test_substeps(void) {
    const Box mover = {0, 0, 1, 1}, wall = {6, 0, 0.5, 1};
    const Vec2 motion = {10, 0};
    check("2 sub-steps miss a thin wall",
          ended(collide_substeps(mover, motion, 2, wall), false, 2, 10, 0));
    check("10 sub-steps hit it", ended(collide_substeps(mover, motion, 10, wall), true, 6, 6, 0));
    check("a miss takes every sub-step",
          ended(collide_substeps(mover, (Vec2){40, 0}, 4, wall), false, 4, 40, 0));
    check("a count below 1 counts as 1",
          ended(collide_substeps(mover, (Vec2){6, 0}, 0, wall), true, 1, 6, 0));
    check("sub-steps test the start",
          ended(collide_substeps(wall, motion, 3, wall), true, 0, 6, 0));
    /* 0.1 * 3 / 3 is not 0.1 in doubles. */
    check("the last sub-step is the end of the motion",
          ended(collide_substeps(mover, (Vec2){0.1, 0}, 3, (Box){1.09, 0, 1, 1}), true, 3, 0.1, 0));
}

static void test_cap(void) {
    const Vec2 diagonal = collide_cap_motion((Vec2){-30, 40}, 10);
    check("a long motion is shortened", is_at(collide_cap_motion((Vec2){160, 0}, 30), 30, 0));
    check("the direction is kept", fabs(diagonal.x + 6) < 1e-12 && fabs(diagonal.y - 8) < 1e-12);
    check("a short motion is unchanged", is_at(collide_cap_motion((Vec2){0.1, -3}, 5), 0.1, -3));
    check("no motion stays none", is_at(collide_cap_motion((Vec2){0, 0}, 5), 0, 0));
    check("a negative limit gives no motion", is_at(collide_cap_motion((Vec2){3, 4}, -1), 0, 0));
}

int main(void) {
    test_chase();
    test_oblong_boxes();
    test_substeps();
    test_cap();
    return exit_status;
}
