#include "pictures.h"

#include "../cli/exact.h"
#include "axis.h"
#include "board.h"
#include "canvas.h"

enum { BOXES_WIDTH = 32, STRIP_WIDTH = 42, BAR_WIDTH = 32 };

static Canvas dotted_canvas(int width, int height, const char *row_title) {
    Canvas canvas = canvas_create(width, height, row_title, "x");
    for (int row = 0; row < height; row++) canvas_fill(&canvas, row, 0, width, '.');
    return canvas;
}

static void paint(Canvas *canvas, int row, const Axis *across, Figure figure) {
    const Stretch columns = axis_stretch(across, figure.box.x, figure.box.w);
    for (int column = columns.from; column < columns.to; column++) {
        char *cell = &canvas->cells[row][column];
        *cell = (char)(*cell == '.' ? figure.letter : '#');
    }
}

static void label_columns(Canvas *canvas, const Axis *across, Box box) {
    const Stretch columns = axis_stretch(across, box.x, box.w);
    canvas_label_column(canvas, columns.from, brief(box.x).text);
    if (box.w > 0) canvas_label_column(canvas, columns.to, brief(exact_sum(box.x, box.w)).text);
}

static int row_at(const Canvas *canvas, int position, YDirection direction) {
    return direction == Y_DOWN ? position : canvas->height - 1 - position;
}

void draw_boxes(const Figure *figures, int count, int rows, YDirection direction) {
    Axis across = {.count = 0}, down = {.count = 0};
    for (int i = 0; i < count; i++) {
        axis_add(&across, figures[i].box.x, figures[i].box.w);
        axis_add(&down, figures[i].box.y, figures[i].box.h);
    }
    axis_fit(&across, BOXES_WIDTH);
    axis_fit(&down, rows);

    /* A row is labelled with the y at which it begins, so the last edge needs one row more. */
    Canvas canvas = dotted_canvas(BOXES_WIDTH, rows + 1, "y");
    for (int i = 0; i < count; i++) {
        const Box box = figures[i].box;
        const Stretch covered = axis_stretch(&down, box.y, box.h);
        for (int position = covered.from; position < covered.to; position++)
            paint(&canvas, row_at(&canvas, position, direction), &across, figures[i]);
        if (figures[i].unlabelled) continue;
        label_columns(&canvas, &across, box);
        canvas_label_row(&canvas, row_at(&canvas, covered.from, direction), brief(box.y).text);
        if (box.h > 0)
            canvas_label_row(&canvas, row_at(&canvas, covered.to, direction),
                             brief(exact_sum(box.y, box.h)).text);
    }
    canvas_print(&canvas);
}

void draw_strips(const char *title, const Strip *strips, int count, Figure fixed) {
    Axis across = {.count = 0};
    axis_add(&across, fixed.box.x, fixed.box.w);
    for (int i = 0; i < count; i++)
        if (strips[i].figure.letter)
            axis_add(&across, strips[i].figure.box.x, strips[i].figure.box.w);
    axis_fit(&across, STRIP_WIDTH);

    Canvas canvas = dotted_canvas(STRIP_WIDTH, count, title);
    for (int row = 0; row < count; row++) {
        canvas_label_row(&canvas, row, strips[row].label.text);
        if (strips[row].figure.letter) {
            paint(&canvas, row, &across, fixed);
            paint(&canvas, row, &across, strips[row].figure);
        } else {
            canvas_fill(&canvas, row, 0, STRIP_WIDTH, ' ');
        }
    }
    label_columns(&canvas, &across, fixed.box);
    label_columns(&canvas, &across, strips[0].figure.box);
    label_columns(&canvas, &across, strips[count - 1].figure.box);
    canvas_print(&canvas);
}

void draw_bars(const char *title, const char *unit, const Bar *bars, int count) {
    long long longest = 1;
    for (int i = 0; i < count; i++)
        if (bars[i].value > longest) longest = bars[i].value;

    Canvas canvas = canvas_create(BAR_WIDTH, count, title, unit);
    for (int row = 0; row < count; row++) {
        const int length = (int)((bars[row].value * BAR_WIDTH + longest / 2) / longest);
        canvas_label_row(&canvas, row, bars[row].label.text);
        canvas_fill(&canvas, row, 0, length, '#');
        if (length == 0 && bars[row].value > 0) canvas_fill(&canvas, row, 0, 1, ':');
    }
    canvas_label_column(&canvas, 0, "0");
    canvas_label_column(&canvas, BAR_WIDTH, count_text(longest).text);
    canvas_print(&canvas);
}
