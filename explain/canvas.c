#include "canvas.h"

#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { INDENT = 4 };

Canvas canvas_create(int width, int height, const char *row_title, const char *column_title) {
    assert(width < CANVAS_COLUMNS && height <= CANVAS_ROWS);
    Canvas canvas = {
        .width = width, .height = height, .row_title = row_title, .column_title = column_title};
    memset(canvas.cells, ' ', sizeof canvas.cells);
    return canvas;
}

void canvas_fill(Canvas *canvas, int row, int from, int to, char letter) {
    assert(row >= 0 && row < canvas->height && from >= 0 && to <= canvas->width);
    for (int column = from; column < to; column++) canvas->cells[row][column] = letter;
}

void canvas_label_row(Canvas *canvas, int row, const char *label) {
    snprintf(canvas->row_labels[row], LABEL_SIZE, "%.*s", LABEL_SIZE - 1, label);
}

void canvas_label_column(Canvas *canvas, int column, const char *label) {
    snprintf(canvas->column_labels[column], LABEL_SIZE, "%.*s", LABEL_SIZE - 1, label);
}

/* Labels that would run into each other go on further lines. */
static void print_column_labels(const Canvas *canvas, int margin) {
    bool printed[CANVAS_COLUMNS] = {false};
    for (;;) {
        int used = 0; /* how much of this line is taken */
        for (int column = 0; column <= canvas->width; column++) {
            const char *label = canvas->column_labels[column];
            if (!label[0] || printed[column] || margin + column <= used) continue;
            printf("%*s%s", margin + column - used, "", label);
            used = margin + column + (int)strlen(label);
            printed[column] = true;
        }
        if (used == 0) return;
        printf("\n");
    }
}

void canvas_print(const Canvas *canvas) {
    size_t widest = strlen(canvas->row_title);
    for (int row = 0; row < canvas->height; row++)
        if (strlen(canvas->row_labels[row]) > widest) widest = strlen(canvas->row_labels[row]);
    const int margin = INDENT + (int)widest;

    printf("%*s\n", margin, canvas->row_title);
    for (int row = 0; row < canvas->height; row++) {
        int length = canvas->width;
        while (length > 0 && canvas->cells[row][length - 1] == ' ') length--;
        printf("%*s |%.*s\n", margin, canvas->row_labels[row], length, canvas->cells[row]);
    }
    printf("%*s  ", margin, "");
    for (int column = 0; column <= canvas->width; column++)
        putchar(canvas->column_labels[column][0] ? '+' : '-');
    printf("> %s\n", canvas->column_title);
    print_column_labels(canvas, margin + 2);
}
