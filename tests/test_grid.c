/* The grid: one case for each promise in grid.h, whatever it costs to keep. */
#include "../grid.h"
#include "check.h"

#include <float.h>
#include <math.h>

static const Box everywhere = {-5e8, -5e8, 1e9, 1e9};

static Grid *grid_of_two(double cell_size, Box first, Box second) {
    Grid *grid = grid_create(cell_size, 4);
    grid_insert(grid, 0, first);
    grid_insert(grid, 1, second);
    return grid;
}

static bool make_one_pair(double cell_size, Box first, Box second) {
    Grid *grid = grid_of_two(cell_size, first, second);
    GridPair pairs[2];
    const bool found = grid_pairs(grid, pairs, 2) == 1 && pairs[0].a == 0 && pairs[0].b == 1;
    grid_destroy(grid);
    return found;
}

static bool is_filed_in(double cell_size, double position, long long expected) {
    Grid *grid = grid_of_two(cell_size, (Box){position, 0, 1, 1}, (Box){0, position, 99, 99});
    GridCell across, down;
    const bool filed = grid_cell_of(grid, 0, &across) && across.x == expected && across.y == 0 &&
                       grid_cell_of(grid, 1, &down) && down.x == 0 && down.y == expected;
    grid_destroy(grid);
    return filed;
}

static void test_create(void) {
    check("a cell size must be positive", !grid_create(0, 1) && !grid_create(-8, 1));
    check("a cell size must be finite", !grid_create(INFINITY, 1) && !grid_create(NAN, 1));
    check("max_objects must be at least 1", !grid_create(8, 0) && !grid_create(8, -1));
    check("max_objects must be at most 16,777,216", !grid_create(8, 16777217));
    grid_destroy(NULL); /* a crash here fails the run */
}

static void test_cells(void) {
    check("-0.5 is in cell -1", is_filed_in(8, -0.5, -1));
    check("-8 is in cell -1", is_filed_in(8, -8, -1));
    check("-8.5 is in cell -2", is_filed_in(8, -8.5, -2));
    check("8 is in cell 1", is_filed_in(8, 8, 1));
    check("a cell number may exceed an int", is_filed_in(0.125, 1e9, 8000000000LL));
    check("cell numbers stop at 1e18", is_filed_in(1e-300, -1, -1000000000000000000LL));
}

static void test_pairs(void) {
    const Box huge = {0, 0, 1e9, 1e9}, a = {0, 0, 30, 30}, b = {5, 5, 30, 30};
    check("an object larger than a cell is found",
          make_one_pair(100, (Box){90, 0, 150, 20}, (Box){210, 0, 20, 20}));
    check("objects that share many cells make one pair", make_one_pair(8, a, b));
    check("a huge object is found", make_one_pair(8, huge, (Box){9e8, 9e8, 1, 1}));
    check("the smallest cell size works", make_one_pair(DBL_MIN, a, b));
    check("the largest cell size works", make_one_pair(DBL_MAX, (Box){-1, -1, 2, 2}, a));

    Grid *grid = grid_of_two(8, a, b);
    int ids[3] = {-1, -1, -1};
    check("no work is done before the first search", grid_work(grid).boxes == 0);
    check("a short buffer gets what fits and the full count",
          grid_query(grid, b, ids, 1) == 2 && ids[0] >= 0 && ids[1] == -1);
    check("a query finds each object once",
          grid_query(grid, b, ids, 3) == 2 && ids[0] + ids[1] == 1 && ids[2] == -1);
    check("NULL with 0 only counts",
          grid_query(grid, b, NULL, 0) == 2 && grid_pairs(grid, NULL, 0) == 1);
    const GridWork once = grid_work(grid);
    grid_pairs(grid, NULL, 0);
    const GridWork again = grid_work(grid);
    check("work is that of the latest search", once.boxes > 0 && again.boxes == once.boxes &&
                                                   again.cells == once.cells &&
                                                   again.passed == once.passed);
    check("a query with a bad box costs nothing",
          grid_query(grid, (Box){0, 0, -1, 1}, NULL, 0) == 0 && grid_work(grid).boxes == 0 &&
              grid_work(grid).cells == 0);
    check("touching the area is a miss", grid_query(grid, (Box){35, 0, 9, 99}, NULL, 0) == 0);
    grid_destroy(grid);
}

static void test_changes(void) {
    const Box here = {1, 1, 2, 2}, there = {41, 1, 2, 2};
    Grid *grid = grid_of_two(8, here, (Box){99, 99, 1, 1});
    GridCell cell = {7, 7};
    check("a moved object is found only where it went", grid_move(grid, 0, there) &&
                                                            grid_query(grid, there, NULL, 0) == 1 &&
                                                            grid_query(grid, here, NULL, 0) == 0);
    check("an id cannot go in twice",
          !grid_insert(grid, 0, here) && grid_query(grid, here, NULL, 0) == 0);
    check("a bad id is refused", !grid_insert(grid, -1, here) && !grid_insert(grid, 4, here) &&
                                     !grid_move(grid, -1, here) && !grid_move(grid, 4, here) &&
                                     !grid_remove(grid, -1) && !grid_remove(grid, 4));
    check("an id that is not in is refused", !grid_move(grid, 2, here) && !grid_remove(grid, 2));
    check("an id that is not in has no cell",
          !grid_cell_of(grid, 2, &cell) && !grid_cell_of(grid, 4, &cell) && cell.x == 7);
    check("a removed object is gone", grid_remove(grid, 0) && !grid_remove(grid, 0) &&
                                          grid_query(grid, everywhere, NULL, 0) == 1);
    check("a removed id can be used again", grid_insert(grid, 0, here));
    check("+-1e9 itself is allowed", grid_insert(grid, 3, (Box){-1e9, 1e9, 1e9, 1e9}));
    grid_destroy(grid);
}

static void test_bad_boxes(void) {
    const Box here = {1, 1, 2, 2};
    const double bad[] = {NAN, INFINITY, -INFINITY, 1e9 + 1, -1e9 - 1, -0.5};
    Grid *grid = grid_of_two(8, here, everywhere);
    bool refused = true;
    for (int field = 0; field < 4; field++) {
        for (int i = 0; i < (field < 2 ? 5 : 6); i++) { /* -0.5 is bad only as a size */
            double values[4] = {0, 0, 9, 9};
            values[field] = bad[i];
            const Box box = {values[0], values[1], values[2], values[3]};
            if (grid_insert(grid, 2, box) || grid_move(grid, 0, box) ||
                grid_query(grid, box, NULL, 0))
                refused = false;
        }
    }
    check("a bad value in any field is refused", refused);
    check("a refusal changes nothing",
          grid_query(grid, here, NULL, 0) == 2 && !grid_remove(grid, 2));
    grid_destroy(grid);
}

/* With so few buckets, cell (0, 0) of some layers must share one. */
static bool layers_stay_apart(void) {
    bool apart = true;
    for (int bits = 1; bits < 30; bits++) {
        Grid *grid = grid_create(1, 2);
        grid_insert(grid, 0, (Box){0, 0, 1, 1});
        grid_insert(grid, 1, (Box){0, 0, 1 << bits, 1});
        if (grid_pairs(grid, NULL, 0) != 1) apart = false;
        grid_destroy(grid);
    }
    return apart;
}

static bool holds(GridContents cell, double x, double y, int count, int first_id) {
    return cell.x == x && cell.y == y && cell.count == count && cell.ids[0] == first_id;
}

static void test_contents(void) {
    const Box boxes[] = {
        {9, 0, 1, 1}, {0, 8, 0, 0}, {15, 7, 500, 1}, {-0.5, 99, 1, 1}, {0, 0, 1, 1}};
    Grid *grid = grid_create(8, 100);
    GridContents cells[5];
    int ids[5];
    check("an empty grid has no contents", grid_contents(grid, cells, ids) == 0);
    for (int id = 0; id < 5; id++) grid_insert(grid, id, boxes[id]);
    check("the contents come by x and then by y",
          grid_contents(grid, cells, ids) == 4 && holds(cells[0], -1, 12, 1, 3) &&
              holds(cells[1], 0, 0, 1, 4) && holds(cells[2], 0, 1, 1, 1));
    check("a large object is listed in its corner's cell",
          holds(cells[3], 1, 0, 2, 0) && cells[3].ids[1] == 2);
    grid_destroy(grid);
}

/* In cells of 0.25, these are further apart than an int can count. */
static bool distant_cells_keep_their_order(double dx, double dy) {
    const double distances[] = {6e8, 0, 1 << 29, -(1 << 29)};
    Grid *grid = grid_create(0.25, 4);
    for (int id = 0; id < 4; id++)
        grid_insert(grid, id, (Box){dx * distances[id], dy * distances[id], 0, 0});
    GridContents cells[4];
    int ids[4];
    const bool ordered = grid_contents(grid, cells, ids) == 4 && cells[0].ids[0] == 3 &&
                         cells[1].ids[0] == 1 && cells[2].ids[0] == 2 && cells[3].ids[0] == 0;
    grid_destroy(grid);
    return ordered;
}

int main(void) {
    test_create();
    test_cells();
    test_pairs();
    test_changes();
    test_bad_boxes();
    test_contents();
    check("the contents are in order however far apart the cells are",
          distant_cells_keep_their_order(1, 0) && distant_cells_keep_their_order(0, 1));
    check("layers that share a bucket stay apart", layers_stay_apart());
    return exit_status;
}
