/* Pictures of boxes. Plain scaling would round a thin gap or a thin overlap away. So distances are
 * only roughly to scale, and the order of the edges is kept exactly: different edges get different
 * characters. Two boxes then share a character if, and only if, they overlap. Where that order
 * allows it, boxes of one size also get one number of characters. */
#include "pictures.h"

#include <math.h>
#include <string.h>

enum { BOXES_WIDTH = 32, STRIP_WIDTH = 42, MOST_EDGES = 24 };

/* A longer distance is drawn as this long, so that a far box does not squash the others. */
static const double longest_drawn = 160;

typedef struct {
    bool across; /* x, or else y */
    int count;
    double edges[MOST_EDGES]; /* ascending; twice where a box has no size, to give it a character */
    double along[MOST_EDGES]; /* each edge's distance from the first, with long gaps shortened */
    int positions[MOST_EDGES];
} Axis;

typedef struct {
    double low, high;
    int from, to;    /* the characters covered, without `to` */
    int first, last; /* which of the axis's edges stand there */
} Stretch;

static Stretch stretch_of(const Axis *axis, Box box) {
    const double low = axis->across ? box.x : box.y, size = axis->across ? box.w : box.h;
    Stretch stretch = {.low = tidy(low), .high = tidy(low + size)};
    int last_low = 0, first_high = 0;
    for (int i = 0; i < axis->count; i++) {
        if (axis->edges[i] <= stretch.low) last_low = i;
        if (axis->edges[i] < stretch.high) first_high = i + 1;
    }
    stretch.first = last_low < first_high ? last_low : first_high;
    stretch.last = last_low < first_high ? first_high : last_low;
    stretch.from = axis->positions[stretch.first];
    stretch.to = axis->positions[stretch.last];
    return stretch;
}

/* Sees to it that the axis has this edge `times` times. */
static void add_edge(Axis *axis, double at, int times) {
    for (int i = 0; i < axis->count; i++) times -= axis->edges[i] == at;
    if (times <= 0) return;
    int place = axis->count++;
    for (; place > 0 && axis->edges[place - 1] > at; place--)
        axis->edges[place] = axis->edges[place - 1];
    axis->edges[place] = at;
}

/* Returns whether the edge had to move, to stand at `least` or beyond. */
static bool push_edge(Axis *axis, int edge, int least) {
    if (axis->positions[edge] >= least) return false;
    axis->positions[edge] = least;
    return true;
}

/* Places the edges to a scale of `room` characters in all. Then it pushes them along until they are
 * in order and each figure has its size, which takes a round per edge if it can be done at all. */
static bool place_edges(Axis *axis, const Figure *figures, int count, int room) {
    const double scale = room / axis->along[axis->count - 1];
    for (int i = 0; i < axis->count; i++) axis->positions[i] = (int)tidy(axis->along[i] * scale);
    bool pushed = true;
    for (int turn = 0; pushed && turn <= axis->count; turn++) {
        pushed = false;
        for (int i = 1; i < axis->count; i++)
            pushed |= push_edge(axis, i, axis->positions[i - 1] + 1);
        for (int i = 0; i < count; i++) {
            const Stretch box = stretch_of(axis, figures[i].box);
            const double size = tidy(axis->along[box.last] - axis->along[box.first]);
            const int characters = (int)fmax(1, round(size * scale));
            pushed |= push_edge(axis, box.last, box.from + characters);
            pushed |= push_edge(axis, box.first, box.to - characters);
        }
    }
    for (int i = axis->count - 1; i >= 0; i--) axis->positions[i] -= axis->positions[0];
    return !pushed;
}

/* Spreads the figures' edges from position 0 to at most `length`. */
static Axis axis_of(const Figure *figures, int count, bool across, int length) {
    Axis axis = {.across = across};
    for (int i = 0; i < count; i++) {
        const Stretch stretch = stretch_of(&axis, figures[i].box);
        add_edge(&axis, stretch.low, 1);
        add_edge(&axis, stretch.high, stretch.high == stretch.low ? 2 : 1);
    }
    const int last = axis.count - 1;
    for (int i = 1; i <= last; i++)
        axis.along[i] = axis.along[i - 1] + fmin(axis.edges[i] - axis.edges[i - 1], longest_drawn);
    for (int sized = count; sized >= 0; sized--) /* with no size to keep, the order always fits */
        for (int room = length; room >= 0; room--)
            if (place_edges(&axis, figures, sized, room) && axis.positions[last] <= length)
                return axis;
    return axis;
}

static void paint(Canvas *canvas, int row, const Axis *across, const Figure *figure) {
    const Stretch columns = stretch_of(across, figure->box);
    for (int column = columns.from; column < columns.to; column++) {
        char *cell = &canvas->cells[row][column];
        *cell = (char)(*cell == '.' ? figure->letter : '#');
    }
    if (figure->unlabelled) return;
    canvas->column_labels[columns.from] = number_text(columns.low);
    if (columns.high > columns.low) canvas->column_labels[columns.to] = number_text(columns.high);
}

void draw_boxes(const Figure *figures, int count, int most_rows, YDirection direction) {
    const Axis across = axis_of(figures, count, true, BOXES_WIDTH);
    const Axis down = axis_of(figures, count, false, most_rows);
    const int rows = down.positions[down.count - 1];
    const int origin = direction == Y_DOWN ? 0 : rows, sign = direction == Y_DOWN ? 1 : -1;

    /* A row is labelled with the y at which it begins, so the last edge needs one row more. */
    Canvas canvas = canvas_create(BOXES_WIDTH, rows + 1, '.');
    for (int i = 0; i < count; i++) {
        const Stretch covered = stretch_of(&down, figures[i].box);
        for (int position = covered.from; position < covered.to; position++)
            paint(&canvas, origin + sign * position, &across, &figures[i]);
        if (figures[i].unlabelled) continue;
        canvas.row_labels[origin + sign * covered.from] = number_text(covered.low);
        if (covered.high > covered.low)
            canvas.row_labels[origin + sign * covered.to] = number_text(covered.high);
    }
    canvas_print(&canvas, "y", "x");
}

void draw_strips(const char *title, const Figure *figures, int count) {
    const Axis across = axis_of(figures, count, true, STRIP_WIDTH);
    Canvas canvas = canvas_create(STRIP_WIDTH, count - 1, '.');
    for (int row = 0; row < count - 1; row++) {
        canvas.row_labels[row] = figures[row + 1].caption;
        paint(&canvas, row, &across, &figures[0]);
        paint(&canvas, row, &across, &figures[row + 1]);
        if (!figures[row + 1].letter) memset(canvas.cells[row], ' ', STRIP_WIDTH);
    }
    canvas_print(&canvas, title, "x");
}
