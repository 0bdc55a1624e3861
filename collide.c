/* 几何判定，课文用到的排在前面。The geometry, with what the lesson calls first.
 * collide.h says what each function promises. */
#include "collide.h"

#include <math.h>

/* ---- ① ② 两个框：这就是课文的 hit()。Two boxes: the lesson's hit() ----
 *
 *     a.x      a.x + a.w        b 躲开 a 只有四种办法，图里是第一种。四种都不是，就是碰上了。
 *      +---------+   +-----+    这里 y 轴朝下；朝上的话，「上」「下」对调，代码不变。
 *      |    a    |   |  b  |
 *      +---------+   +-----+    b can be clear of a in only four ways; this is the first.
 *                   b.x         y points down. If yours points up, swap "below" and "above".
 */
bool collide_boxes(Box a, Box b) {
    /* 实验 1：把下面四个「小于等于」改成「小于」。Experiment 1: drop the four equals signs. */
    return !(a.x + a.w <= b.x || /* b 在 a 的右边 right */
             b.x + b.w <= a.x || /* b 在 a 的左边 left */
             a.y + a.h <= b.y || /* b 在 a 的下边 below */
             b.y + b.h <= a.y);  /* b 在 a 的上边 above */
}

/* ---- ③ 圆：比距离。Circles: compare distances ---- */

double collide_distance(Vec2 a, Vec2 b) {
    /* 想试曼哈顿距离，绝对值要用 <math.h> 的 fabs，abs 只管整数。For doubles, fabs and not abs. */
    return hypot(a.x - b.x, a.y - b.y);
}

/* ---- ④ 两两比要算多少对。Everything against everything ---- */

long long collide_pair_count(int objects) {
    if (objects < 2) return 0;
    long long n = objects; /* long long 是更大的整数，装得下乘积。An int could overflow. */
    return n * (n - 1) / 2; /* 正整数相除，/ 就是 Python 的 //。Whole-number division. */
}

/* ==== 七段用到的就是上面这些，第一遍读到这里就够了。The seven sections call nothing below. ==== */

/* ---- 另一种规矩：贴边也算碰上。The other edge rule: touching is a hit ---- */

bool collide_boxes_inclusive(Box a, Box b) {
    return !(a.x + a.w < b.x || /* right */
             b.x + b.w < a.x || /* left */
             a.y + a.h < b.y || /* below */
             b.y + b.h < a.y);  /* above */
}

/* ---- 圆和点，圆和圆，圆和框。A circle against a point, a circle or a box ---- */

bool collide_point_circle(Vec2 point, Circle circle) {
    return collide_distance(point, (Vec2){circle.x, circle.y}) <= circle.r;
}

bool collide_circles(Circle a, Circle b) {
    return collide_distance((Vec2){a.x, a.y}, (Vec2){b.x, b.y}) <= a.r + b.r;
}

static double clamp(double value, double low, double high) {
    return fmax(low, fmin(value, high));
}

Vec2 collide_nearest_point(Vec2 point, Box box) {
    return (Vec2){clamp(point.x, box.x, box.x + box.w), clamp(point.y, box.y, box.y + box.h)};
}

/* If any point of the box is in the circle, the one nearest to the centre is. */
bool collide_circle_box(Circle circle, Box box) {
    const Vec2 nearest = collide_nearest_point((Vec2){circle.x, circle.y}, box);
    return collide_point_circle(nearest, circle);
}

/* ==== 从这里开始是对付穿透的三个办法。The three cures for tunneling begin here. ==== */

/* ---- 办法一：限制每帧的位移。Cure 1: a speed limit ---- */

Vec2 collide_cap_motion(Vec2 motion, double limit) {
    const double length = hypot(motion.x, motion.y);
    if (limit <= 0) return (Vec2){0, 0};
    if (length <= limit) return motion;
    return (Vec2){motion.x / length * limit, motion.y / length * limit};
}

/* ---- 办法二：拆成小步，每步判一次。Cure 2: smaller steps ---- */

/* The position after `taken` steps, where `parts` steps make up `motion` (in a chase, 1 does).
 * It multiplies, because adding 0.3 again and again drifts. `volatile` makes every compiler round
 * the product alike. */
static double position(double start, double motion, int parts, int taken) {
    const volatile double travelled = taken == parts ? motion : motion * taken / parts;
    return start + travelled;
}

/* Clear of the target on one side, and heading further that way. */
static bool is_past(Box mover, Vec2 motion, Box target) {
    return (motion.x > 0 && mover.x >= target.x + target.w) ||
           (motion.x < 0 && mover.x + mover.w <= target.x) ||
           (motion.y > 0 && mover.y >= target.y + target.h) ||
           (motion.y < 0 && mover.y + mover.h <= target.y);
}

static Steps walk(Box start, Vec2 motion, int parts, int max_steps, Box target, BoxTest test) {
    Box mover = start;
    int taken = 0;
    bool hit = test(mover, target);
    while (!hit && taken < max_steps && !is_past(mover, motion, target)) {
        taken++;
        mover.x = position(start.x, motion.x, parts, taken); /* move, */
        mover.y = position(start.y, motion.y, parts, taken);
        hit = test(mover, target); /* then test */
    }
    return (Steps){.hit = hit, .taken = taken, .stop = {mover.x, mover.y}};
}

Steps collide_steps(Box mover, Vec2 step, int max_steps, Box target, BoxTest test) {
    return walk(mover, step, 1, max_steps, target, test);
}

Steps collide_substeps(Box mover, Vec2 motion, int count, Box target) {
    if (count < 1) count = 1;
    const Steps steps = walk(mover, motion, count, count, target, collide_boxes);
    if (steps.hit) return steps;
    return (Steps){.hit = false, .taken = count, .stop = {mover.x + motion.x, mover.y + motion.y}};
}

/* ---- 办法三：扫掠，整段路一次算完。Cure 3: a sweep ---- */

/* A sweep asks of each axis when the boxes overlap on it. They hit if the two answers share a
 * moment, and the later `enter` is the first contact.
 *
 *     time    0 ------------------------------ 1
 *     on x         enter ========= leave
 *     on y               enter ========== leave
 *                        ^ first contact
 */
typedef struct {
    double low, size;
} Span; /* a box, seen on one axis */

typedef struct {
    double enter, leave;
} Overlap;

static Overlap overlap_times(Span mover, double motion, Span target) {
    const Overlap never = {INFINITY, -INFINITY}, always = {-INFINITY, INFINITY};
    const double end = mover.low + motion;
    if (fmax(mover.low, end) + mover.size <= target.low) return never;  /* stays before it */
    if (fmin(mover.low, end) >= target.low + target.size) return never; /* stays beyond it */
    if (mover.size == 0 && target.size == 0) return never;              /* can only touch */
    if (motion == 0) return always;

    const double at_low_side = (target.low - (mover.low + mover.size)) / motion;
    const double at_high_side = (target.low + target.size - mover.low) / motion;
    return (Overlap){fmin(at_low_side, at_high_side), fmax(at_low_side, at_high_side)};
}

/* Where the mover rests against the target. Rounding can leave it a hair inside, as in
 * (0.9 - 0.3) + 0.3 > 0.9, and then it backs off to the very next double. */
static double resting_place(Span mover, double motion, Span target) {
    if (motion > 0) {
        const double place = fmax(target.low - mover.size, mover.low); /* never behind the start */
        return place + mover.size <= target.low ? place : nextafter(place, -INFINITY);
    }
    const double place = target.low + target.size; /* a hair inside only on 32-bit x86 */
    return target.low + target.size <= place ? place : nextafter(place, INFINITY);
}

Sweep collide_sweep(Box mover, Vec2 motion, Box target) {
    const bool inside = collide_boxes(mover, target);
    Sweep sweep = {.hit = inside, .started_inside = inside};
    sweep.stop = (Vec2){mover.x, mover.y};
    if (inside) return sweep;

    const Span mover_x = {mover.x, mover.w}, target_x = {target.x, target.w};
    const Span mover_y = {mover.y, mover.h}, target_y = {target.y, target.h};
    const Overlap x = overlap_times(mover_x, motion.x, target_x);
    const Overlap y = overlap_times(mover_y, motion.y, target_y);
    const Box end = {mover.x + motion.x, mover.y + motion.y, mover.w, mover.h};
    /* The times are rounded, so the end is tested too: a miss must not stop inside. */
    sweep.hit = (x.enter < y.leave && y.enter < x.leave) || collide_boxes(end, target);
    sweep.time = 1;
    sweep.stop = (Vec2){end.x, end.y};
    if (!sweep.hit) return sweep;

    const double enter = fmax(x.enter, y.enter);
    sweep.time = enter > 0 ? fmin(enter, 1) : 0;
    sweep.stop = (Vec2){mover.x + motion.x * sweep.time, mover.y + motion.y * sweep.time};
    if (x.enter >= y.enter) {
        sweep.normal.x = motion.x > 0 ? -1 : 1;
        sweep.stop.x = resting_place(mover_x, motion.x, target_x);
    } else {
        sweep.normal.y = motion.y > 0 ? -1 : 1;
        sweep.stop.y = resting_place(mover_y, motion.y, target_y);
    }
    return sweep;
}
