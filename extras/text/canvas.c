/* A sheet of ASCII characters, printed with its two axes. */
#include "pictures.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { INDENT = 4, BAR_WIDTH = 28 };

Canvas canvas_create(int width, int height, char background) {
    assert(width < CANVAS_COLUMNS && height <= CANVAS_ROWS);
    Canvas canvas = {.width = width, .height = height};
    memset(canvas.cells, background, sizeof canvas.cells);
    return canvas;
}

/* A label starts under its +, or ends there if the line has no room for that. Labels that would
 * run into each other go on further lines. */
static void print_column_labels(const Canvas *canvas, int margin) {
    bool printed[CANVAS_COLUMNS] = {false};
    for (;;) {
        int used = 0; /* how much of this line is taken */
        for (int column = 0; column <= canvas->width; column++) {
            const char *label = canvas->column_labels[column].text;
            const int length = columns_in(label), mark = margin + column;
            const int start = mark + length <= COLUMNS ? mark : mark + 1 - length;
            if (length == 0 || printed[column] || start <= used) continue;
            printf("%*s%s", start - used, "", label);
            used = start + length;
            printed[column] = true;
        }
        if (used == 0) return;
        printf("\n");
    }
}

void canvas_print(const Canvas *canvas, const char *row_title, const char *column_title) {
    int margin = INDENT + columns_in(row_title);
    for (int row = 0; row < canvas->height; row++) {
        const int needed = INDENT + columns_in(canvas->row_labels[row].text);
        if (needed > margin) margin = needed;
    }

    printf("%s\n", padded(margin, row_title).text);
    for (int row = 0; row < canvas->height; row++) {
        int length = canvas->width;
        while (length > 0 && canvas->cells[row][length - 1] == ' ') length--;
        printf("%s |%.*s\n", padded(margin, canvas->row_labels[row].text).text, length,
               canvas->cells[row]);
    }
    printf("%*s  ", margin, "");
    for (int column = 0; column <= canvas->width; column++)
        putchar(canvas->column_labels[column].text[0] ? '+' : '-');
    printf("> %s\n", column_title);
    print_column_labels(canvas, margin + 2);
}

void draw_bars(const char *title, const char *unit, const Bar *bars, int count) {
    long long longest = 1;
    for (int i = 0; i < count; i++)
        if (bars[i].value > longest) longest = bars[i].value;

    Canvas canvas = canvas_create(BAR_WIDTH, count, ' ');
    for (int row = 0; row < count; row++) {
        canvas.row_labels[row] = bars[row].label;
        if (bars[row].value > 0) canvas.cells[row][0] = ':';
        memset(canvas.cells[row], '#',
               (size_t)((bars[row].value * BAR_WIDTH + longest / 2) / longest));
    }
    canvas.column_labels[0] = count_text(0);
    canvas.column_labels[BAR_WIDTH] = count_text(longest);
    canvas_print(&canvas, title, unit);
}
