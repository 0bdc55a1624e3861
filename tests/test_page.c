/* The bullet of docs/library.md, cut out of the page by tests/programs.mk. */
#include "check.h"

int example_main(void);
#define main example_main
#include "../build/page/game.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

static Box random_box(double scale) {
    const double x = roll(-30, 30), y = roll(-30, 30), w = roll(0, 20), h = roll(0, 20);
    return (Box){x * scale / 10, y * scale / 10, w * scale / 10, h * scale / 10};
}

/* In tenths, many paths end a rounding error inside a box or short of it. At a large scale, the
 * path's spare pixel hides no mistake. The cell size and the order of insertion must not matter. */
static bool hits_the_first(double scale) {
    for (int trial = 0; trial < 20000; trial++) {
        Box boxes[COUNT];
        for (int id = 0; id < COUNT; id++) boxes[id] = random_box(scale);
        Grid *grid = grid_create(1 << roll(0, 9), COUNT);
        for (int i = 0, id = roll(0, COUNT - 1); i < COUNT; i++, id = (id + 1) % COUNT)
            grid_insert(grid, id, boxes[id]);
        const Box bullet = random_box(scale), aim = random_box(scale);
        const Vec2 motion = {aim.x, aim.y};
        const int hit = first_hit(grid, boxes, bullet, motion);
        grid_destroy(grid);
        const double time = hit == NOTHING ? 2 : collide_sweep(bullet, motion, boxes[hit]).time;
        for (int id = 0; id < COUNT; id++) {
            const Sweep sweep = collide_sweep(bullet, motion, boxes[id]);
            const bool comes_first = sweep.time < time || (sweep.time == time && id < hit);
            if (sweep.hit ? comes_first : id == hit) return false;
        }
    }
    return true;
}

int main(void) {
    check("on fractions, a bullet hits the first box, or in a tie the lower id", hits_the_first(1));
    check("a long shot hits the first box, or in a tie the lower id", hits_the_first(100));
    return exit_status;
}
