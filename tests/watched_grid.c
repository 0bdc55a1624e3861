/* grid.c with its allocator and its loops watched. It stands apart from the test, whose names could
 * clash with a reader's. */
#include "watched_grid.h"

#include <math.h>
#include <stdlib.h>

#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
/* clang-format off */
#define if(...) if (watched_steps++, (__VA_ARGS__))
#define while(...) while (watched_steps++, (__VA_ARGS__))
#define for(...) for (__VA_ARGS__) if (0) {} else /* that `if` counts the turn */
/* clang-format on */
#define qsort may_allocate /* so that a call does not link */
#define calloc watched_calloc
#define free watched_free
#define malloc(size) watched_calloc(1, size)
#include "../grid.c" /* NOLINT(bugprone-suspicious-include) */
