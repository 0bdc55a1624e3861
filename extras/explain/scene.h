/* A seeded crowd of boxes, the same on every machine, and two ways to find its collisions. */
#ifndef EXPLAIN_SCENE_H
#define EXPLAIN_SCENE_H

#include "../../grid.h"

enum {
    SMALLEST_SIZE = 10,
    LARGEST_SIZE = 30,
    SCENE_CELL = 40,      /* twice the average size, as the lesson advises */
    MOST_PAIRWISE = 20000 /* beyond this, comparing every pair takes too long */
};

typedef struct {
    GridPair *pairs;
    size_t count;
    long long checks; /* calls of collide_boxes */
} Findings;

typedef struct {
    int count, side; /* the world is a square that grows with the count */
    Box *boxes;
    Vec2 *speeds;
    Grid *grid;
    size_t pair_room;
    Findings pairwise, by_grid;
} Scene;

/* grid_create for valid arguments. These two end the program if memory runs out. */
Grid *scene_grid(double cell_size, int count);
Scene scene_create(int count);
void scene_destroy(Scene *scene);

/* Moves every box by one frame. */
void scene_advance(Scene *scene);

/* Each fills in its own findings. The second first tells the grid where the boxes now are. */
void scene_find_pairwise(Scene *scene);
void scene_find_by_grid(Scene *scene);

/* Whether both ways found the very same pairs. */
bool scene_findings_agree(Scene *scene);

#endif
