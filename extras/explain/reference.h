/* The lesson's geometry as the lesson states it, and checks that the source still follows it:
 * readers edit the source. */
#ifndef EXPLAIN_REFERENCE_H
#define EXPLAIN_REFERENCE_H

#include "../text/text.h"

/* ---- The four inequalities, one at a time, without collide.c: inequality.c ---- */

/* Where B is, with y pointing down. In the lesson's order. */
typedef enum { SIDE_RIGHT, SIDE_LEFT, SIDE_BELOW, SIDE_ABOVE, SIDES } Side;

typedef enum { TOUCH_MISSES, TOUCH_HITS, RULE_CHANGED /* neither of the two */ } EdgeRule;

/* Above 0 if B is clear of A on that side, or on any. 0 if they just touch there. */
double gap_on(Side side, Box a, Box b);
double gap_between(Box a, Box b);

bool separates(double gap, EdgeRule rule);      /* whether boxes with this gap are a miss */
bool are_level(Box a, Box b);                   /* whether they overlap on y */
Text inequality_text(Side side, EdgeRule rule); /* "a.x + a.w <= b.x" */
extern const char *const side_names[SIDES];     /* "右边" */

/* Prints all four with the numbers filled in, and marks those that hold. */
void say_inequalities(Box a, Box b, EdgeRule rule);

/* ---- What explanations take for granted: assume.c ---- */

EdgeRule edge_rule_of(BoxTest hit); /* asks it about boxes that overlap, touch and lie apart */
Text rule_change(BoxTest hit);      /* what is wrong, where that gives RULE_CHANGED */

/* Each returns whether it holds. If not, it says in a line what has changed. */
bool assume(bool holds, const char *change);
bool assume_rule(BoxTest hit);
bool assume_drawable(Box box);
bool assume_circle_geometry(void);
bool assume_grid_works(void);

#endif
