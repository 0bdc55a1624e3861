/* What watched_grid.c reports to. The test that links it defines these. */
#ifndef TESTS_WATCHED_GRID_H
#define TESTS_WATCHED_GRID_H

#include <stddef.h>

/* A step is one turn of any loop, or one `if`, which a recursion needs to end. */
extern long watched_steps;

void *watched_calloc(size_t count, size_t size);
void watched_free(void *block);

#endif
