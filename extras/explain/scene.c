#include "scene.h"

#include "../text/text.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Our own generator, because rand() differs from one C library to the next. */
static int random_between(uint64_t *state, int low, int high) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return low + (int)((*state >> 33) % (uint64_t)(high - low + 1));
}

Grid *scene_grid(double cell_size, int count) {
    Grid *grid = grid_create(cell_size, count);
    if (!grid) fail_without_memory();
    return grid;
}

Scene scene_create(int count) {
    Scene scene = {.count = count, .side = (int)sqrt(2500.0 * count)}; /* 50 by 50 for each */
    scene.pair_room = (size_t)count + 100; /* there is about one collision per three objects */
    scene.boxes = calloc((size_t)count, sizeof(Box));
    scene.speeds = calloc((size_t)count, sizeof(Vec2));
    scene.pairwise.pairs = calloc(scene.pair_room, sizeof(GridPair));
    scene.by_grid.pairs = calloc(scene.pair_room, sizeof(GridPair));
    scene.grid = scene_grid(SCENE_CELL, count);
    if (!scene.boxes || !scene.speeds || !scene.pairwise.pairs || !scene.by_grid.pairs)
        fail_without_memory();

    uint64_t state = 1;
    for (int id = 0; id < count; id++) {
        scene.boxes[id].x = random_between(&state, 0, scene.side);
        scene.boxes[id].y = random_between(&state, 0, scene.side);
        scene.boxes[id].w = random_between(&state, SMALLEST_SIZE, LARGEST_SIZE);
        scene.boxes[id].h = random_between(&state, SMALLEST_SIZE, LARGEST_SIZE);
        scene.speeds[id].x = random_between(&state, -4, 4);
        scene.speeds[id].y = random_between(&state, -4, 4);
        grid_insert(scene.grid, id, scene.boxes[id]);
    }
    return scene;
}

void scene_destroy(Scene *scene) {
    free(scene->boxes);
    free(scene->speeds);
    free(scene->pairwise.pairs);
    free(scene->by_grid.pairs);
    grid_destroy(scene->grid);
}

static void bounce(double *position, double *speed, int side) {
    *position += *speed;
    if (*position < 0 || *position > side) *speed = -*speed;
}

void scene_advance(Scene *scene) {
    for (int id = 0; id < scene->count; id++) {
        bounce(&scene->boxes[id].x, &scene->speeds[id].x, scene->side);
        bounce(&scene->boxes[id].y, &scene->speeds[id].y, scene->side);
    }
}

void scene_find_pairwise(Scene *scene) {
    Findings found = {.pairs = scene->pairwise.pairs};
    for (int a = 0; a < scene->count; a++) {
        for (int b = a + 1; b < scene->count; b++) {
            found.checks++;
            if (!collide_boxes(scene->boxes[a], scene->boxes[b])) continue;
            if (found.count < scene->pair_room) found.pairs[found.count] = (GridPair){a, b};
            found.count++;
        }
    }
    scene->pairwise = found;
}

void scene_find_by_grid(Scene *scene) {
    for (int id = 0; id < scene->count; id++) grid_move(scene->grid, id, scene->boxes[id]);
    scene->by_grid.count = grid_pairs(scene->grid, scene->by_grid.pairs, scene->pair_room);
    scene->by_grid.checks = grid_work(scene->grid).boxes;
}

static int by_ids(const void *left, const void *right) {
    const GridPair *first = left, *second = right;
    return first->a != second->a ? first->a - second->a : first->b - second->b;
}

bool scene_findings_agree(Scene *scene) {
    const size_t count = scene->pairwise.count;
    if (count != scene->by_grid.count || count > scene->pair_room) return false;
    qsort(scene->by_grid.pairs, count, sizeof(GridPair), by_ids); /* pairwise is in order */
    return memcmp(scene->pairwise.pairs, scene->by_grid.pairs, count * sizeof(GridPair)) == 0;
}
