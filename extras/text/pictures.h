/* ASCII pictures with two axes: the canvas and bar charts (canvas.c), and boxes (pictures.c). */
#ifndef TEXT_PICTURES_H
#define TEXT_PICTURES_H

#include "text.h"

enum { CANVAS_ROWS = 24, CANVAS_COLUMNS = 72 };

typedef struct {
    int width, height;
    char cells[CANVAS_ROWS][CANVAS_COLUMNS];
    Text row_labels[CANVAS_ROWS];
    Text column_labels[CANVAS_COLUMNS]; /* each stands under a + on the axis */
} Canvas;

Canvas canvas_create(int width, int height, char background);
void canvas_print(const Canvas *canvas, const char *row_title, const char *column_title);

typedef struct {
    Text label;
    long long value;
} Bar;

/* To scale, a row each. A bar too short for one character is drawn as a colon. */
void draw_bars(const char *title, const char *unit, const Bar *bars, int count);

typedef struct {
    Box box;
    char letter;
    bool unlabelled; /* leave its edges off the axes */
    Text caption;    /* of its row, in draw_strips */
} Figure;

typedef enum { Y_DOWN, Y_UP } YDirection;

/* Where boxes overlap, and only there, a # is drawn. At most 12 figures.
 * `most_rows` must be at least the number of different y edges, less one. */
void draw_boxes(const Figure *figures, int count, int most_rows, YDirection direction);

/* Seen along x only: a row for each figure after the first, with the first in every row.
 * A figure without a letter gives a blank row. */
void draw_strips(const char *title, const Figure *figures, int count);

#endif
