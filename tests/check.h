/* What the C tests share. Each check prints "ok NAME" or "FAIL NAME", and run_tests.sh counts. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include "../collide.h"

#include <stdint.h>
#include <stdio.h>

static int exit_status; /* for main to return: 1 once a check has failed */

static inline void check(const char *name, bool passed) {
    if (!passed) exit_status = 1;
    printf("%s %s\n", passed ? "ok" : "FAIL", name);
}

static inline bool is_at(Vec2 point, double x, double y) {
    return point.x == x && point.y == y;
}

static inline Box moved_to(Box box, Vec2 corner) {
    return (Box){corner.x, corner.y, box.w, box.h};
}

/* A whole number from low to high, both included. The sequence is the same on every run. */
static inline int roll(int low, int high) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return low + (int)((state >> 33) % (uint64_t)(high - low + 1));
}

#endif
