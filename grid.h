/* A grid that finds overlapping boxes without comparing every pair. The world has no bounds.
 *
 * An id is your own array index, from 0 to max_objects - 1. The grid keeps a copy of each box.
 * A bad box has a negative size, or a value that is not finite or is beyond +-1e9.
 *
 * Nothing here prints, exits or keeps global state. Every call but grid_destroy needs a grid that
 * is not NULL. Searches write to the grid too, so use it from one thread at a time. */
#ifndef GRID_H
#define GRID_H

#include "collide.h"

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Grid Grid;

typedef struct {
    int a, b; /* a < b */
} GridPair;

/* The only call that allocates: at most 128 bytes per object, plus a few hundred for the grid.
 * Returns NULL if cell_size is not positive and finite, if max_objects is outside 1 to 16,777,216,
 * or without memory. The cell size changes the speed, never the answers. */
Grid *grid_create(double cell_size, int max_objects);

/* Frees the grid. NULL does nothing. */
void grid_destroy(Grid *grid);

/* Each returns false and changes nothing for a bad id, a bad box, an id that is already in
 * (insert) or one that is not in (move, remove). A box may be any size, and change it in a move. */
bool grid_insert(Grid *grid, int id, Box box);
bool grid_move(Grid *grid, int id, Box box);
bool grid_remove(Grid *grid, int id);

/* The objects that overlap `area`, and the pairs that overlap each other: exactly what
 * collide_boxes on everything would give, each once. The same calls give the same order.
 *
 * Like snprintf, they write at most `capacity` results and return the full count. NULL with 0 only
 * counts. A query with a bad box finds nothing. */
size_t grid_query(Grid *grid, Box area, int *ids, size_t capacity);
size_t grid_pairs(Grid *grid, GridPair *pairs, size_t capacity);

/* ---- Looking inside ---- */

typedef struct {
    long long x, y;
} GridCell;

/* Writes the cell of the object's corner: floor(x / cell_size), floor(y / cell_size), kept within
 * +-1e18. Returns false and writes nothing if the id is not in. */
bool grid_cell_of(const Grid *grid, int id, GridCell *cell);

typedef struct {
    double x, y;    /* the cell, as grid_cell_of gives it: whole numbers */
    const int *ids; /* its objects, ascending. It points into the `ids` given to grid_contents */
    int count;      /* at least 1 */
} GridContents;

/* Writes the occupied cells, by x and then by y, and returns how many there are. Each of the two
 * arrays needs room for as many items as the grid holds objects. n objects take n log n steps. */
int grid_contents(const Grid *grid, GridContents *cells, int *ids);

typedef struct {
    long long cells;  /* cells looked at */
    long long boxes;  /* calls of collide_boxes */
    long long passed; /* objects of other cells passed over, where cells share a bucket */
} GridWork;

/* What the latest grid_query or grid_pairs cost. Zero before the first, and after a bad box. */
GridWork grid_work(const Grid *grid);

#ifdef __cplusplus
}
#endif

#endif
