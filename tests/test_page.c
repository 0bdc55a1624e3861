/* The bullet of docs/library.md, cut out of the page by tests/programs.mk. */
#include "check.h"

int example_main(void);
#define main example_main
#include "../build/page/game.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

static int shoot(const Box boxes[COUNT], Box bullet, Vec2 motion) {
    Grid *grid = grid_create(16, COUNT);
    for (int id = 0; id < COUNT; id++) grid_insert(grid, id, boxes[id]);
    const int hit = first_hit(grid, boxes, bullet, motion);
    grid_destroy(grid);
    return hit;
}

/* A thin wall with a target on either side, turned to face the bullet's way. */
static void test_direction(const char *way, int dx, int dy) {
    enum { BEHIND, WALL, BEFORE, ASIDE };
    const struct {
        const char *name;
        double start, distance; /* of a bullet 4 wide; the wall stands from 100 to 102 */
        int expected;
    } shots[] = {{"hits the wall, not the target behind it", 50, 160, WALL},
                 {"hits a target before the wall", -50, 260, BEFORE},
                 {"that ends against the wall misses", 50, 46, NOTHING},
                 {"fired from against the wall hits it", 96, 114, WALL},
                 {"fired with its back to the wall flies on", 102, 108, BEHIND},
                 {"fired from inside the wall hits it", 99, 111, WALL}};
    const double lows[] = {200, 100, 0}, sizes[] = {30, 2, 30};
    Box boxes[COUNT] = {[ASIDE] = {50, 50, 9, 9}};
    for (int id = 0; id < ASIDE; id++) {
        const double low = dx + dy > 0 ? lows[id] : -lows[id] - sizes[id];
        boxes[id] = dx ? (Box){low, -9, sizes[id], 20} : (Box){-9, low, 20, sizes[id]};
    }
    for (size_t i = 0; i < sizeof shots / sizeof *shots; i++) {
        const double start = dx + dy > 0 ? shots[i].start : -shots[i].start - 4;
        const Box bullet = {dx ? start : 0, dy ? start : 0, 4, 4};
        const Vec2 motion = {dx * shots[i].distance, dy * shots[i].distance};
        char name[100];
        snprintf(name, sizeof name, "going %s, a bullet %s", way, shots[i].name);
        check(name, shoot(boxes, bullet, motion) == shots[i].expected);
    }
}

static Box random_box(void) {
    const double x = roll(-30, 30), y = roll(-30, 30), w = roll(0, 20), h = roll(0, 20);
    return (Box){x / 10, y / 10, w / 10, h / 10};
}

/* In tenths, many paths end a rounding error inside a box or short of it. */
static bool the_query_loses_no_hit(void) {
    for (int trial = 0; trial < 20000; trial++) {
        Box boxes[COUNT];
        for (int id = 0; id < COUNT; id++) boxes[id] = random_box();
        const Box bullet = random_box(), aim = random_box();
        const Vec2 motion = {aim.x, aim.y};
        const int hit = shoot(boxes, bullet, motion);
        const double time = hit == NOTHING ? 2 : collide_sweep(bullet, motion, boxes[hit]).time;
        for (int id = 0; id < COUNT; id++) {
            const Sweep sweep = collide_sweep(bullet, motion, boxes[id]);
            if (sweep.hit ? sweep.time < time : id == hit) return false;
        }
    }
    return true;
}

int main(void) {
    test_direction("right", 1, 0);
    test_direction("left", -1, 0);
    test_direction("down", 0, 1);
    test_direction("up", 0, -1);
    check("on fractions, a bullet hits what sweeping everything gives", the_query_loses_no_hit());
    return exit_status;
}
