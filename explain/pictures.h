/* Pictures of boxes, and bar charts. Where two boxes overlap, and only there, a # is drawn. */
#ifndef EXPLAIN_PICTURES_H
#define EXPLAIN_PICTURES_H

#include "../cli/print.h"

typedef struct {
    Box box;
    char letter;
    bool unlabelled; /* leave its edges off the axes */
} Figure;

typedef enum { Y_DOWN, Y_UP } YDirection;

/* `rows` must be at least the number of different y edges, less one. */
void draw_boxes(const Figure *figures, int count, int rows, YDirection direction);

typedef struct {
    Text label;
    Figure figure;
} Strip;

/* One row per strip, seen along x only, each with the fixed figure. At most 12 strips.
 * A strip without a letter is a blank row. */
void draw_strips(const char *title, const Strip *strips, int count, Figure fixed);

typedef struct {
    Text label;
    long long value;
} Bar;

/* To scale. A bar too short for one character is drawn as a colon. */
void draw_bars(const char *title, const char *unit, const Bar *bars, int count);

#endif
