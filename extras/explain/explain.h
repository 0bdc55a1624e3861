/* What --explain adds to each section, and --bench. Each gets its section's numbers and results.
 * `added` is what the reader asked to add to the section, or NULL. */
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include "../../grid.h"
#include "../text/text.h"

enum {
    MOST_CROWDS = 4, /* in ④: the lesson's three, and --objects */
    GRID_POINTS = 10 /* in ⑤ */
};

typedef struct {
    Text distance; /* to the centre, as printed */
    bool hit;
} JudgedPoint;

/* The library's answers, as they come out on paper. The radius must be whole. */
bool exact_boxes(Box a, Box b, BoxTest hit);
JudgedPoint exact_point(Vec2 point, Circle circle);

/* Whether ⑤'s latest search compared as many pairs as lie in the same or neighbouring cells. */
bool searched_3_by_3(const Grid *grid);

void explain_boxes(Box hero, const Box *added, BoxTest hit);
void explain_inequalities(BoxTest hit);
void explain_circle(Circle circle, const Vec2 *added);
void explain_pairs(const int *crowds, int count);
void explain_grid(const Grid *grid, double cell_size);
void explain_chase(Box cat, double step, Box mouse, BoxTest hit, Steps result);
void explain_jump(Box cat, Box landed, Box mouse, bool hit);

/* One row for this many objects, or the usual rows for 0. */
void run_bench(int objects);

#endif
