// CI compiles this as C++ and links it with the library compiled as C.
#include "../collide.h"
#include "../grid.h"

int main() {
    const Box box = {0, 0, 2, 2};
    Grid *grid = grid_create(8, 1);
    const bool works = collide_boxes(box, box) && grid && grid_insert(grid, 0, box) &&
                       grid_query(grid, box, nullptr, 0) == 1;
    grid_destroy(grid);
    return works ? 0 : 1;
}
