/* What is printed instead of a sentence of the lesson, when other numbers make it untrue. */
#ifndef CLI_INSTEAD_H
#define CLI_INSTEAD_H

#include "../collide.h"

/* ①, under --touch. */
void instead_touching_hits(void);

/* ⑤, when the grid saves less than half of the pairs. */
void instead_grid_saves_little(long long compared, long long pairs);

/* ⑥, when the cat misses. `cat` is where it started. */
void instead_chase_missed(Box cat, double step, Box mouse, Steps chase);

/* ⑥, when the cat hits without crossing the mouse's edge: it never moved, or it only touches. */
void instead_edge_not_crossed(bool moved, bool overlaps);

/* ⑦, when the cat lands where it stood. */
void instead_no_jump(Box cat);

/* ⑦, when the jump does not carry the cat over the mouse. */
void instead_no_tunneling(Box cat, Box landed, Box mouse);

#endif
