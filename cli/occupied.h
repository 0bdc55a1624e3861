/* The occupied cells of a small grid, in the order in which ⑤ prints them. */
#ifndef CLI_OCCUPIED_H
#define CLI_OCCUPIED_H

#include "../grid.h"
#include "print.h"

enum { MOST_LISTED = 64 };

typedef struct {
    GridCell at;
    int count;
    int ids[MOST_LISTED]; /* ascending */
} OccupiedCell;

typedef struct {
    int count;
    int fullest;                     /* the most objects in one cell */
    OccupiedCell cells[MOST_LISTED]; /* sorted by x, then y */
} Occupied;

/* Asks the grid where it filed each id below `objects`, which is at most MOST_LISTED. */
Occupied occupied_cells(const Grid *grid, int objects);

Text ids_text(const OccupiedCell *cell, const char *separator);

#endif
