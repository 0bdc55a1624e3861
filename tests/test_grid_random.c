/* The grid against collide_boxes on everything, over random inserts, moves and removals. */
#include "../grid.h"
#include "check.h"

#include <math.h>
#include <string.h>

enum { OBJECTS = 48, PAIRS = OBJECTS * OBJECTS, CHANGES = 1500 };

typedef struct {
    double cell, origin;
    Grid *grid, *twin; /* the twin gets the same calls, and must give the same order */
    Box boxes[OBJECTS];
    bool present[OBJECTS];
} World;

/* On a cell's border, one rounding step beside it, or anywhere. */
static double random_position(const World *world) {
    const double border = world->origin + roll(-5, 5) * world->cell;
    const int kind = roll(0, 4);
    if (kind == 0) return nextafter(border, INFINITY);
    if (kind == 1) return nextafter(border, -INFINITY);
    return kind == 2 ? border : border + world->cell * roll(0, 99) / 100;
}

static double random_size(const World *world) {
    const int kind = roll(0, 19);
    if (kind < 2) return 0;
    if (kind < 8) return world->cell;
    if (kind < 10) return world->cell * 1.001;
    if (kind < 17) return world->cell * roll(1, 99) / 100;
    if (kind < 19) return world->cell * roll(10, 200) / 10;
    return roll(0, 3) == 0 ? 1e9 : world->cell * roll(20, 999);
}

static Box random_box(const World *world) {
    const double x = random_position(world), y = random_position(world);
    const double w = random_size(world), h = random_size(world);
    return (Box){x, y, w, h};
}

static bool change_something(World *world) {
    const int id = roll(0, OBJECTS - 1), action = roll(0, 9);
    const Box box = random_box(world);
    const bool inserting = action < 4, removing = action == 9;
    const bool allowed = world->present[id] != inserting;
    Grid *const grids[] = {world->grid, world->twin};
    for (int i = 0; i < 2; i++) {
        const bool done = inserting  ? grid_insert(grids[i], id, box)
                          : removing ? grid_remove(grids[i], id)
                                     : grid_move(grids[i], id, box);
        if (done != allowed) return false;
    }
    if (allowed) {
        world->boxes[id] = box;
        world->present[id] = !removing;
    }
    return true;
}

static bool query_is_right(const World *world) {
    const Box area = random_box(world);
    int ids[OBJECTS], few[OBJECTS + 1], times[OBJECTS] = {0};
    const size_t count = grid_query(world->grid, area, ids, OBJECTS);
    if (count > OBJECTS) return false;
    for (size_t i = 0; i < count; i++) times[ids[i]]++;
    for (int id = 0; id < OBJECTS; id++)
        if (times[id] != (world->present[id] && collide_boxes(area, world->boxes[id])))
            return false;

    const size_t room = (size_t)roll(0, (int)count);
    few[room] = -1;
    return grid_query(world->twin, area, few, room) == count && few[room] == -1 &&
           memcmp(few, ids, room * sizeof *ids) == 0;
}

static bool pairs_are_right(const World *world) {
    GridPair pairs[PAIRS], few[PAIRS + 1];
    int times[OBJECTS][OBJECTS] = {{0}};
    const size_t count = grid_pairs(world->grid, pairs, PAIRS);
    if (count > PAIRS) return false;
    for (size_t i = 0; i < count; i++) times[pairs[i].a][pairs[i].b]++;
    for (int a = 0; a < OBJECTS; a++) {
        for (int b = 0; b < OBJECTS; b++) {
            const bool hit = a < b && world->present[a] && world->present[b] &&
                             collide_boxes(world->boxes[a], world->boxes[b]);
            if (times[a][b] != hit) return false;
        }
    }

    const size_t room = (size_t)roll(0, (int)count);
    few[room].a = -1;
    return grid_pairs(world->twin, few, room) == count && few[room].a == -1 &&
           memcmp(few, pairs, room * sizeof *pairs) == 0;
}

/* Every object once, in the cell that grid_cell_of gives, and everything in strict order. */
static bool contents_are_right(const World *world) {
    GridContents cells[OBJECTS];
    int ids[OBJECTS], unlisted = 0;
    const int occupied = grid_contents(world->grid, cells, ids);
    for (int id = 0; id < OBJECTS; id++) unlisted += world->present[id];
    for (int i = 0; i < occupied; i++) {
        const GridContents cell = cells[i], last = cells[i > 0 ? i - 1 : 0];
        const bool in_order = i == 0 || last.x < cell.x || (last.x == cell.x && last.y < cell.y);
        if (!in_order || cell.count < 1) return false;
        for (int k = 0; k < cell.count; k++, unlisted--) {
            GridCell at;
            if (!grid_cell_of(world->grid, cell.ids[k], &at) || at.x != (long long)cell.x ||
                at.y != (long long)cell.y || (k > 0 && cell.ids[k - 1] >= cell.ids[k]))
                return false;
        }
    }
    return unlisted == 0;
}

static void test_world(double cell, double origin) {
    World world = {.cell = cell, .origin = origin};
    world.grid = grid_create(cell, OBJECTS);
    world.twin = grid_create(cell, OBJECTS);
    int done = 0;
    while (done < CHANGES && change_something(&world) && query_is_right(&world) &&
           pairs_are_right(&world) && (done % 10 != 0 || contents_are_right(&world)))
        done++;
    char name[100];
    snprintf(name, sizeof name, "the grid matches all pairs with cell %g around %g", cell, origin);
    check(name, done == CHANGES);
    grid_destroy(world.grid);
    grid_destroy(world.twin);
}

int main(void) {
    const double cells[] = {8, 100, 0.1, 0.3, 1.0 / 3, 1e-7, 1e-12, 12345.678};
    const double origins[] = {0, 1.1, -1024, 999000000, -999000000};
    for (int c = 0; c < 8; c++) /* one failure is enough: a lost neighbour would fail all 40 */
        for (int o = 0; o < 5 && exit_status == 0; o++) test_world(cells[c], origins[o]);
    return exit_status;
}
