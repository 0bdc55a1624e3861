/* While few objects overlap, an object costs the same among many as among few. The cost is counted
 * by grid_work, never timed. */
#include "../grid.h"
#include "check.h"

#include <math.h>

enum { CELL = 32 };

typedef Box (*Layout)(int id, int count);

static double spacing;

static Box scattered(int count, double room, double size) {
    const int side = (int)(room * sqrt(count));
    const int x = roll(0, side), y = roll(0, side);
    return (Box){x, y, size, size};
}

static Box every_size(int id, int count) {
    return scattered(count, 50000, 1 << id % 15);
}

static Box few_giants_apart(int id, int count) {
    return id % 100 == 0 ? (Box){id * 300, -30000, 20000, 20000} : scattered(count, 50, 20);
}

static Box few_specks(int id, int count) {
    return scattered(count, 50000, id % 100 == 0 ? 1 : 16384);
}

static Box row(int id, int count) {
    return (Box){(id - count / 2.0) * spacing, 0, 20, 20};
}

static Box column(int id, int count) {
    return (Box){0, (id - count / 2.0) * spacing, 20, 20};
}

static Box tile(int id, int count) {
    const int side = (int)sqrt(count), x = id % side, y = id / side;
    return (Box){x * spacing, y * spacing, spacing, spacing};
}

static Grid *grid_of(Layout layout, int count) {
    Grid *grid = grid_create(CELL, count);
    for (int id = 0; id < count; id++)
        if (!grid_insert(grid, id, layout(id, count))) check("a layout's box goes in", false);
    return grid;
}

static GridWork work_of_pairs(Layout layout, int count) {
    Grid *grid = grid_of(layout, count);
    grid_pairs(grid, NULL, 0);
    const GridWork work = grid_work(grid);
    grid_destroy(grid);
    return work;
}

static double work_per_object(Layout layout, int count) {
    const GridWork work = work_of_pairs(layout, count);
    return (double)(work.cells + work.boxes + work.passed) / count;
}

static bool stays_flat(Layout layout, double most) {
    const double few = work_per_object(layout, 1000);
    if (!(few <= most && work_per_object(layout, 10000) <= most)) return false; /* fail early */
    return work_per_object(layout, 100000) <= 1.5 * few;
}

/* An object looks into 5 cells, and as many again is left for the strangers in their buckets. */
static bool is_cheap_at_any_spacing(Layout layout) {
    static const int cells_apart[] = {1, 2, 3, 64, 100, 512, 1000, 1024, 2048, 3072, 4096, 8192};
    for (size_t i = 0; i < sizeof cells_apart / sizeof *cells_apart; i++) {
        spacing = (double)CELL * cells_apart[i];
        if (!(work_per_object(layout, 500) <= 10 && work_per_object(layout, 6000) <= 10))
            return false;
    }
    return true;
}

/* If the small objects did the looking, each of them would test the wall. */
static bool a_lone_wall_does_the_looking(void) {
    spacing = 3 * CELL;
    Grid *grid = grid_of(row, 1000);
    grid_move(grid, 0, (Box){0, 0, 2 * CELL, 20});
    const bool cheap = grid_pairs(grid, NULL, 0) == 1 && grid_work(grid).boxes < 10;
    grid_destroy(grid);
    return cheap;
}

static Box lonely(int id, int count) {
    return scattered(count, 1e6, id % CELL);
}

/* Each object looks into its own cell and four more, however many strangers share their buckets. */
static bool strangers_are_counted_apart(void) {
    const GridWork work = work_of_pairs(lonely, 1000), larger = work_of_pairs(lonely, 10000);
    return work.cells == 5000 && work.boxes == 0 && work.passed > 0 && larger.passed > work.passed;
}

static void test_tiles(double tile_size) {
    spacing = tile_size;
    Grid *grid = grid_of(tile, 10000);
    check("tiles exactly a cell wide meet only the eight around them, once each",
          grid_pairs(grid, NULL, 0) == 0 && grid_work(grid).boxes <= 10000 * 8 / 2);
    const Box speck = {50 * spacing + 1, 50 * spacing + 1, 1, 1}, huge = {0, 0, 1e9, 1e9};
    check("a small query does not scan the objects",
          grid_query(grid, speck, NULL, 0) == 1 && grid_work(grid).boxes < 100);
    check("a huge query does not scan the cells",
          grid_query(grid, huge, NULL, 0) == 10000 &&
              grid_work(grid).cells + grid_work(grid).passed <= 9);
    for (int id = 0; id < 10000; id++) grid_remove(grid, id);
    check("removed objects cost a query nothing",
          grid_query(grid, speck, NULL, 0) == 0 && grid_work(grid).cells == 0);
    grid_destroy(grid);
}

int main(void) {
    /* Its own 5 cells, and at most 3x3 on each other layer in use. */
    check("squares of 1 to 16,384 pixels cost a flat amount", stays_flat(every_size, 5 + 9 * 5));
    check("1% of giants cost a flat amount", stays_flat(few_giants_apart, 5 + 9));
    check("1% of specks cost a flat amount", stays_flat(few_specks, 5 + 9));
    spacing = CELL;
    check("one row costs a flat amount", stays_flat(row, 10));
    check("one column costs a flat amount", stays_flat(column, 10));
    check("a row is cheap at any spacing", is_cheap_at_any_spacing(row));
    check("a column is cheap at any spacing", is_cheap_at_any_spacing(column));
    check("a lone wall does the looking", a_lone_wall_does_the_looking());
    check("objects passed over are not counted as cells", strangers_are_counted_apart());
    test_tiles(CELL);
    test_tiles(16 * CELL); /* the cells of a larger layer */
    return exit_status;
}
