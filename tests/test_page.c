/* The bullet of docs/library.md, cut out of the page by tests/programs.mk. */
#include "check.h"

int example_main(void);
#define main example_main
#include "../build/page/game.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

/* Neither the cell size nor the order of insertion may matter, so both change with every shot. */
static int shoot(const Box boxes[COUNT], Box bullet, Vec2 motion) {
    Grid *grid = grid_create(1 << roll(0, 9), COUNT);
    for (int i = 0, id = roll(0, COUNT - 1); i < COUNT; i++, id = (id + 1) % COUNT)
        grid_insert(grid, id, boxes[id]);
    const int hit = first_hit(grid, boxes, bullet, motion);
    grid_destroy(grid);
    return hit;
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
    const Box tiles[COUNT] = {{200, 70, 30, 30}, {200, 100, 30, 30}};
    int wins = 0;
    for (int i = 0; i < 100; i++) wins += shoot(tiles, (Box){0, 98, 4, 4}, (Vec2){300, 0}) == 0;
    check("on the seam of two tiles, the lower id always wins", wins == 100);
    check("on fractions, a bullet hits what sweeping everything gives", the_query_loses_no_hit());
    return exit_status;
}
