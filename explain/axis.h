/* Lays boxes out along one side of a picture.
 *
 * Plain scaling would round a thin gap or a thin overlap away. So distances are only roughly to
 * scale, and the order of the edges is kept exactly: different edges get different characters.
 * Two boxes then share a character if, and only if, they overlap. */
#ifndef EXPLAIN_AXIS_H
#define EXPLAIN_AXIS_H

#include <stdbool.h>

enum { MOST_EDGES = 32 };

typedef struct {
    double at;
    bool closes_point; /* a box of zero size has two edges at one place, and this is the second */
    int position;      /* in characters, set by axis_fit */
} Edge;

typedef struct {
    int count;
    Edge edges[MOST_EDGES]; /* ascending */
} Axis;

typedef struct {
    int from, to; /* `to` is not included */
} Stretch;

void axis_add(Axis *axis, double low, double size);

/* Spreads the edges from position 0 to `length`, which must be at least their count - 1. */
void axis_fit(Axis *axis, int length);

/* The characters that a box covers. It must have been added. */
Stretch axis_stretch(const Axis *axis, double low, double size);

#endif
