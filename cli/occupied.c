#include "occupied.h"

#include <assert.h>
#include <stdlib.h>

static int by_x_then_y(const void *left, const void *right) {
    const GridCell a = ((const OccupiedCell *)left)->at, b = ((const OccupiedCell *)right)->at;
    if (a.x != b.x) return a.x < b.x ? -1 : 1;
    if (a.y != b.y) return a.y < b.y ? -1 : 1;
    return 0;
}

static OccupiedCell *find_or_add(Occupied *occupied, GridCell at) {
    for (int i = 0; i < occupied->count; i++)
        if (occupied->cells[i].at.x == at.x && occupied->cells[i].at.y == at.y)
            return &occupied->cells[i];
    occupied->cells[occupied->count].at = at;
    return &occupied->cells[occupied->count++];
}

Occupied occupied_cells(const Grid *grid, int objects) {
    assert(objects <= MOST_LISTED);
    Occupied occupied = {.count = 0};
    for (int id = 0; id < objects; id++) {
        GridCell at;
        if (!grid_cell_of(grid, id, &at)) continue;
        OccupiedCell *cell = find_or_add(&occupied, at);
        cell->ids[cell->count++] = id;
        if (cell->count > occupied.fullest) occupied.fullest = cell->count;
    }
    qsort(occupied.cells, (size_t)occupied.count, sizeof(OccupiedCell), by_x_then_y);
    return occupied;
}

Text ids_text(const OccupiedCell *cell, const char *separator) {
    Text list = text_of("%d", cell->ids[0]);
    for (int i = 1; i < cell->count; i++)
        list = text_of("%s%s%d", list.text, separator, cell->ids[i]);
    return list;
}
