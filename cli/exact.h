/* The library's functions, for numbers that a reader typed.
 *
 * A double cannot hold 0.07, so 5 + 2500 * 0.07 comes out as 180.00000000000003, and a cat that
 * only touches the mouse would hit it. Each exact_NAME multiplies its numbers by a power of ten
 * until they are whole, calls collide_NAME, and divides the answer back: it then matches pencil and
 * paper. Whole numbers, and decimals too long for this, go through unchanged. */
#ifndef CLI_EXACT_H
#define CLI_EXACT_H

#include "../collide.h"

double exact_sum(double a, double b);
bool exact_boxes(Box a, Box b, BoxTest rule);
double exact_distance(Vec2 point, Circle circle); /* to the centre */
bool exact_point_circle(Vec2 point, Circle circle);

/* The cat walks to the right until it hits the mouse or is past it. */
Steps exact_steps(Box cat, double step, Box mouse, BoxTest rule);

/* The cat at one frame of that walk. */
Box exact_cat_at(Box cat, double step, Box mouse, int frame);

/* A size for grid_create that files whole, positive coordinates where the typed size would:
 * 55 / 1.1 is 50, but 49.99999999999999 in doubles. */
double exact_cell_size(double cell_size);

#endif
