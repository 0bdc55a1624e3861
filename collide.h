/* 2D collision tests. Pure functions: no printing, no allocation, no global state.
 *
 * Use any one unit of length. Every value must be finite, and no size or radius negative. */
#ifndef COLLIDE_H
#define COLLIDE_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    double x, y;
} Vec2;

typedef struct {
    double x, y; /* the corner with the smallest coordinates */
    double w, h;
} Box;

typedef struct {
    double x, y; /* the centre */
    double r;
} Circle;

/* ---- Shapes that stand still ---- */

/* The four inequalities. Touching is a miss. A box of zero size strictly inside another hits it. */
bool collide_boxes(Box a, Box b);

/* The same with <, so touching is a hit, at an edge or a corner. */
bool collide_boxes_inclusive(Box a, Box b);

/* An edge rule: pass either of the two functions above. */
typedef bool (*BoxTest)(Box a, Box b);

/* The length of the straight line from a to b. */
double collide_distance(Vec2 a, Vec2 b);

/* The point of the box that is nearest to `point`: the point itself if it is inside. */
Vec2 collide_nearest_point(Vec2 point, Box box);

/* With a circle, touching is a hit. */
bool collide_point_circle(Vec2 point, Circle circle);
bool collide_circles(Circle a, Circle b);
bool collide_circle_box(Circle circle, Box box);

/* How many tests it takes to compare every object with every other. 0 for fewer than two. */
long long collide_pair_count(int objects);

/* ---- A box that moves in steps ---- */

typedef struct {
    bool hit;
    int taken; /* steps taken: 0 if it never moved */
    Vec2 stop; /* the mover's corner after them; after a hit, `test` is true there */
} Steps;

/* Tests once at the start, then moves and tests. After n steps the mover is at start + n * step.
 * It is a miss once the mover is past the target, or after `max_steps` steps. */
Steps collide_steps(Box mover, Vec2 step, int max_steps, Box target, BoxTest test);

/* Splits one frame's motion into `count` equal steps (1 if `count` is less), and tests with
 * collide_boxes at the start and after each. A miss takes them all and stops at the end of the
 * motion. A thin target or a clipped corner can still fall between two steps. */
Steps collide_substeps(Box mover, Vec2 motion, int count, Box target);

/* Shortens a motion to the length `limit` (to within rounding), in the same direction. A shorter
 * motion comes back unchanged. A limit of 0 or less gives no motion. */
Vec2 collide_cap_motion(Vec2 motion, double limit);

/* ---- A box that moves in one sweep ---- */

typedef struct {
    bool hit, started_inside;
    double time; /* the share of the motion done, 0 to 1 */
    Vec2 normal, stop;
} Sweep;

/* Hits if the boxes overlap, by collide_boxes, at some moment of the motion. So sliding along an
 * edge, grazing a corner, leaving a wall and ending just in touch are all misses.
 *
 *                    time            normal                    stop (the mover's corner)
 *   hit              first contact   unit, out of the target   against the target
 *   started_inside   0               zero                      the start
 *   miss             1               zero                      the end of the motion
 *
 * started_inside is a hit too. In every other case the mover placed at `stop` does not overlap the
 * target, rounding included. The normal lies along one axis: x, on an exact corner. */
Sweep collide_sweep(Box mover, Vec2 motion, Box target);

#ifdef __cplusplus
}
#endif

#endif
