/* The four inequalities of collide_boxes, taken one at a time. */
#ifndef EXPLAIN_INEQUALITY_H
#define EXPLAIN_INEQUALITY_H

#include "../cli/print.h"

/* Where B is, with y pointing down. In the lesson's order. */
typedef enum { SIDE_RIGHT, SIDE_LEFT, SIDE_BELOW, SIDE_ABOVE, SIDES } Side;

/* Whether this side's inequality holds, and so separates the boxes. */
bool separates(Box a, Box b, Side side, BoxTest rule);

/* "a.x + a.w <= b.x" */
Text inequality_text(Side side, BoxTest rule);

/* "右边" */
const char *side_name(Side side);

/* Prints all four with the numbers filled in, and marks those that hold. */
void say_inequalities(Box a, Box b, BoxTest rule);

#endif
