/* What --explain adds to each section, and --bench. A section passes in its own numbers. */
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include "../grid.h"

#include "../cli/occupied.h"
#include "../cli/options.h"

/* Draws the reader's --box against the hero, or else the two boxes given. */
void explain_boxes(const Options *options, Box hero, Box touching, Box overlapping, BoxTest rule);
void explain_inequalities(BoxTest rule);
void explain_circle(const Options *options, Circle circle);
void explain_pairs(const Options *options, const int *crowds, int count);
void explain_grid(const Grid *grid, int objects, double cell_size, const Occupied *occupied,
                  long long compared);
void explain_chase(Box cat, double step, Box mouse, BoxTest rule, Steps result);
void explain_jump(Box cat, Box landed, Box mouse);

void run_bench(const Options *options);

#endif
