/* A sheet of ASCII characters, printed with its two axes. */
#ifndef EXPLAIN_CANVAS_H
#define EXPLAIN_CANVAS_H

enum { CANVAS_ROWS = 24, CANVAS_COLUMNS = 72, LABEL_SIZE = 40 };

typedef struct {
    int width, height;
    const char *row_title, *column_title; /* the names of the axes */
    char cells[CANVAS_ROWS][CANVAS_COLUMNS];
    char row_labels[CANVAS_ROWS][LABEL_SIZE];
    char column_labels[CANVAS_COLUMNS][LABEL_SIZE];
} Canvas;

/* A blank sheet. */
Canvas canvas_create(int width, int height, const char *row_title, const char *column_title);

/* Fills one row from column `from` up to, but not including, column `to`. */
void canvas_fill(Canvas *canvas, int row, int from, int to, char letter);

void canvas_label_row(Canvas *canvas, int row, const char *label);

/* The label starts under a + on the axis. `column` may be the one just after the last. */
void canvas_label_column(Canvas *canvas, int column, const char *label);

void canvas_print(const Canvas *canvas);

#endif
