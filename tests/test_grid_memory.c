/* What grid_work cannot show: the grid's memory, and the steps that grid_contents takes. */
#include "../grid.h"
#include "check.h"
#include "watched_grid.h"

#include <math.h>
#include <stdlib.h>

long watched_steps;
static size_t bytes_asked;
static int calls, blocks_held, failing_call = -1;

void *watched_calloc(size_t count, size_t size) {
    bytes_asked += count * size;
    void *block = calls++ == failing_call ? NULL : calloc(count, size);
    if (block) blocks_held++;
    return block;
}

void watched_free(void *block) {
    if (block) blocks_held--;
    free(block);
}

static bool is_within_budget(int objects) {
    bytes_asked = 0;
    grid_destroy(grid_create(8, objects));
    return bytes_asked > 0 && bytes_asked <= 128 * (size_t)objects + 512;
}

static void test_budget(void) {
    bool within = is_within_budget(52429); /* five buckets each is just above a power of two */
    for (int objects = 1; objects <= 3000; objects++) within &= is_within_budget(objects);
    check("a grid takes at most 128 bytes per object", within);
    check("grid_destroy frees everything", blocks_held == 0);

    calls = 0;
    failing_call = 1; /* so that the test does not really take gigabytes */
    grid_destroy(grid_create(8, 16777216));
    check("16,777,216 objects are allowed", calls > 1);
    failing_call = -1;
}

static void test_allocations(void) {
    calls = 0;
    Grid *grid = grid_create(8, 100);
    const int calls_to_create = calls;
    for (int id = 0; id < 100; id++) {
        grid_insert(grid, id, (Box){id * 1e6, 0, id, id});
        grid_move(grid, id, (Box){id, id, id * id, 1});
    }
    grid_query(grid, (Box){0, 0, 1e9, 1e9}, NULL, 0);
    grid_pairs(grid, NULL, 0);
    GridContents cells[100];
    int ids[100];
    grid_contents(grid, cells, ids);
    grid_remove(grid, 0);
    check("only grid_create allocates", calls == calls_to_create);
    grid_destroy(grid);

    bool clean = true;
    for (failing_call = 0; failing_call < calls_to_create; failing_call++) {
        calls = 0;
        grid = grid_create(8, 100);
        if (grid || blocks_held != 0) clean = false;
        grid_destroy(grid);
    }
    check("without memory grid_create returns NULL and leaks nothing", clean);
}

enum { FEW = 1 << 8, MANY = 1 << 12 };

/* Every grid has room for MANY, so steps that follow the room and not the objects show as well. */
static double steps_to_list(int count, int stride) {
    static GridContents cells[MANY];
    static int ids[MANY];
    Grid *grid = grid_create(1, MANY);
    for (int id = 0; id < count; id++) grid_insert(grid, id, (Box){id * stride % count, 0, 1, 1});
    watched_steps = 0;
    const bool listed = grid_contents(grid, cells, ids) == (stride == 0 ? 1 : count);
    grid_destroy(grid);
    return listed ? (double)watched_steps : NAN;
}

/* From FEW to MANY, n grows 16 times, n log n 24 times, and n * n 256 times. */
static bool contents_are_quick(int stride) {
    const double growth = steps_to_list(MANY, stride) / steps_to_list(FEW, stride);
    return growth >= 12 && growth <= 40;
}

int main(void) {
    check("grid_contents takes n log n steps, in any order",
          contents_are_quick(1) && contents_are_quick(-1) && contents_are_quick(0) &&
              contents_are_quick(1237));
    test_budget();
    test_allocations();
    return exit_status;
}
