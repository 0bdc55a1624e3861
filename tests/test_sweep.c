/* The sweep: named cases, then two properties. */
#include "check.h"

#include <math.h>

static bool hits(Box mover, Vec2 motion, Box target, double time, Vec2 normal, Vec2 stop) {
    const Sweep sweep = collide_sweep(mover, motion, target);
    return sweep.hit && !sweep.started_inside && sweep.time == time && !signbit(sweep.time) &&
           is_at(sweep.normal, normal.x, normal.y) && is_at(sweep.stop, stop.x, stop.y);
}

static bool misses(Box mover, Vec2 motion, Box target) {
    const Sweep sweep = collide_sweep(mover, motion, target);
    const Vec2 end = {mover.x + motion.x, mover.y + motion.y};
    return !sweep.hit && !sweep.started_inside && sweep.time == 1 && is_at(sweep.normal, 0, 0) &&
           is_at(sweep.stop, end.x, end.y);
}

static bool starts_inside(Box mover, Vec2 motion, Box target) {
    const Sweep sweep = collide_sweep(mover, motion, target);
    return sweep.hit && sweep.started_inside && sweep.time == 0 && is_at(sweep.normal, 0, 0) &&
           is_at(sweep.stop, mover.x, mover.y);
}

static void test_hits(void) {
    const Box mover = {0, 0, 2, 2};
    const Vec2 left = {-1, 0}, right = {1, 0}, up = {0, -1}, down = {0, 1}, across = {10, 0};
    check("it hits with no motion on y",
          hits(mover, across, (Box){5, 1, 4, 4}, 0.3, left, (Vec2){3, 0}));
    check("it hits going left",
          hits(mover, (Vec2){-8, 4}, (Box){-6, 0, 2, 9}, 0.5, right, (Vec2){-4, 2}));
    check("it hits going down",
          hits(mover, (Vec2){0, 8}, (Box){0, 4, 2, 2}, 0.25, up, (Vec2){0, 2}));
    check("it hits going up",
          hits(mover, (Vec2){0, -8}, (Box){0, -4, 2, 2}, 0.25, down, (Vec2){0, -2}));
    check("an exact corner gives the x axis",
          hits(mover, (Vec2){4, 4}, (Box){4, 4, 2, 2}, 0.5, left, (Vec2){2, 2}));
    check("pushing on a wall hits at time 0",
          hits(mover, (Vec2){-1, 0}, (Box){-2, 0, 2, 2}, 0, right, (Vec2){0, 0}));
    /* 0.1 + 0.4 rounds to 0.5, but 0.5 - 0.4 is less than 0.1. */
    const Sweep resting = collide_sweep((Box){0.1, 0, 0.4, 1}, across, (Box){0.5, 0, 1, 1});
    check("a mover in touch is not pushed back", resting.hit && resting.stop.x == (double)0.1);
    check("it hits a thin wall",
          hits((Box){0, 0, 1, 1}, across, (Box){6, 0, 0.5, 1}, 0.5, left, (Vec2){5, 0}));
    check("a point hits a hair from far away", hits((Box){-1e9, 1, 0, 0}, (Vec2){2e9, 0},
                                                    (Box){0, 0, 1e-9, 2}, 0.5, left, (Vec2){0, 1}));
    check("starting inside is a hit at time 0",
          starts_inside((Box){3, 0, 2, 2}, (Vec2){1, 0}, (Box){0, 0, 10, 2}));
    check("standing still inside is too", starts_inside(mover, (Vec2){0, 0}, mover));
}

static void test_misses(void) {
    const Box mover = {0, 0, 2, 2};
    check("sliding along an edge misses", misses(mover, (Vec2){10, 0}, (Box){5, 2, 4, 4}));
    check("grazing a corner at the start misses", misses(mover, (Vec2){4, -4}, (Box){2, 2, 2, 2}));
    check("grazing a corner halfway misses", misses(mover, (Vec2){4, -4}, (Box){4, 0, 2, 2}));
    check("leaving a wall misses", misses(mover, (Vec2){-5, 0}, (Box){2, 0, 2, 2}));
    check("ending just in touch misses", misses(mover, (Vec2){3, 0}, (Box){5, 0, 2, 2}));
    check("standing still in touch misses", misses(mover, (Vec2){0, 0}, (Box){2, 0, 2, 2}));
    check("a point passes a wall of no width",
          misses((Box){0, 1, 0, 0}, (Vec2){9, 0}, (Box){5, 0, 0, 2}));
}

static bool wall_holds(double start, double push, Box wall) {
    Box mover = {start, 0, 0.3, 1};
    for (int frame = 0; frame < 100; frame++) {
        const Sweep sweep = collide_sweep(mover, (Vec2){push, 0}, wall);
        mover = moved_to(mover, sweep.stop);
        if (sweep.started_inside || collide_boxes(mover, wall)) return false;
    }
    const double gap = push > 0 ? wall.x - (mover.x + mover.w) : mover.x - (wall.x + wall.w);
    return fabs(gap) < 1e-12;
}

static Box random_box(int reach, int largest, double unit) {
    const int x = roll(-reach, reach), y = roll(-reach, reach);
    const int w = roll(0, largest), h = roll(0, largest);
    return (Box){x * unit, y * unit, w * unit, h * unit};
}

static Vec2 random_motion(int reach, double unit) {
    const int x = roll(-reach, reach), y = roll(-reach, reach);
    return (Vec2){x * unit, y * unit};
}

static Box magnified(Box box, double by) {
    return (Box){box.x * by, box.y * by, box.w * by, box.h * by};
}

/* The independent method. On whole numbers, contact can only begin or end at a multiple of
 * 1 / slices, so testing the middle of every slice finds every overlap, without rounding. */
static bool agrees_with_slicing(Box mover, Vec2 motion, Box target) {
    if (collide_boxes(mover, target)) return starts_inside(mover, motion, target);
    const int slices = (int)(fmax(1, fabs(motion.x)) * fmax(1, fabs(motion.y)));
    const Box start = magnified(mover, 2 * slices), goal = magnified(target, 2 * slices);
    for (int slice = 0; slice < slices; slice++) {
        const double half = 2 * slice + 1;
        const Vec2 middle = {start.x + motion.x * half, start.y + motion.y * half};
        if (!collide_boxes(moved_to(start, middle), goal)) continue;

        const double x = start.x + motion.x * (half - 1), y = start.y + motion.y * (half - 1);
        const bool on_x = x + start.w <= goal.x || goal.x + goal.w <= x;
        const Vec2 normal = {on_x ? -copysign(1, motion.x) : 0, on_x ? 0 : -copysign(1, motion.y)};
        const Vec2 stop = {x / (2 * slices), y / (2 * slices)};
        const Sweep sweep = collide_sweep(mover, motion, target);
        return sweep.hit && !sweep.started_inside && is_at(sweep.normal, normal.x, normal.y) &&
               fabs(sweep.time - (double)slice / slices) < 1e-12 &&
               collide_distance(sweep.stop, stop) < 1e-12;
    }
    return misses(mover, motion, target);
}

static void test_whole_numbers(void) {
    bool agrees = true;
    for (int round = 0; round < 100000 && agrees; round++) {
        const Box mover = random_box(6, 4, 1), target = random_box(4, 5, 1);
        agrees = agrees_with_slicing(mover, random_motion(12, 1), target);
    }
    check("on whole numbers the sweep agrees with an exact method", agrees);
}

static void test_fractions(void) {
    static const double units[] = {0.1, 0.3, 1.0 / 3, 1e-7, 12345.678};
    bool outside = true, on_the_path = true;
    int hit_count = 0;
    for (int round = 0; round < 500000; round++) {
        const double unit = units[round % 5];
        const Box mover = random_box(12, 6, unit), target = random_box(8, 9, unit);
        const Vec2 motion = random_motion(20, unit);
        const Sweep sweep = collide_sweep(mover, motion, target);
        if (sweep.started_inside) continue;
        const Vec2 ideal = {mover.x + motion.x * sweep.time, mover.y + motion.y * sweep.time};
        if (sweep.hit) hit_count++;
        if (collide_boxes(moved_to(mover, sweep.stop), target)) outside = false;
        if (!(sweep.time >= 0 && sweep.time <= 1) ||
            collide_distance(sweep.stop, ideal) > unit * 1e-9)
            on_the_path = false;
    }
    check("on fractions the stop is never inside", outside && hit_count > 10000);
    check("on fractions the stop is on the path, at the time given", on_the_path);
}

int main(void) {
    test_hits();
    test_misses();
    check("a wall holds for 100 frames from the left", wall_holds(0, 0.7, (Box){0.9, 0, 0.1, 1}));
    check("a wall holds for 100 frames from the right", wall_holds(2, -0.7, (Box){0.1, 0, 0.2, 1}));
    test_whole_numbers();
    test_fractions();
    return exit_status;
}
