/* The lesson's geometry as the lesson states it, and checks that collide.c and grid.c still follow
 * it: readers edit them. */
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
Text inequality_text(Side side, EdgeRule rule); /* "a.x + a.w <= b.x" */
extern const char *const side_names[SIDES];     /* "右边" */

/* Prints all four with the numbers filled in, and marks those that hold. */
void say_inequalities(Box a, Box b, EdgeRule rule);

/* ---- What explanations take for granted: assume.c ---- */

EdgeRule edge_rule_of(BoxTest hit);            /* asks it about boxes all around another */
EdgeRule edge_rule_on(Side side, BoxTest hit); /* whether that one inequality has <= or < */
Text rule_change(BoxTest hit);                 /* what is wrong, where the rule is RULE_CHANGED */
const char *circle_change(void); /* the same for circles, or NULL if nothing is wrong */

/* Each returns whether it holds. If not, it says in a line what has changed. */
bool assume(bool holds, const char *change);
bool assume_rule(BoxTest hit);
bool assume_grid_works(void);

#endif
