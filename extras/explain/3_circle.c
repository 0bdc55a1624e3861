/* ③ The circle against Manhattan distance, circle against box, and coarse before fine. */
#include "explain.h"

#include "../text/pictures.h"
#include "reference.h"

#include <math.h>

/* Deliberately wrong as a distance. */
static double manhattan(Vec2 point, Circle circle) {
    return tidy(fabs(point.x - circle.x) + fabs(point.y - circle.y));
}

/* Writes the coordinates that the picture's columns, or its rows, stand for, and returns how many:
 * even steps, plus the marked point's own. Rounding it could carry it over the circle's edge. */
static int sample(double centre, double radius, int steps, double marked, double *at) {
    int count = 0;
    for (int i = -steps - 1; i <= steps + 1; i++) {
        const double next = centre + radius * i / steps;
        if (marked < next && (count == 0 || at[count - 1] < marked)) at[count++] = marked;
        at[count++] = next;
    }
    if (at[count - 1] < marked) at[count++] = marked;
    return count;
}

static Text label_of(double at, double centre, double radius, double marked) {
    return at == centre || fabs(at - centre) == radius || at == marked ? number_text(at)
                                                                       : text_of("%s", "");
}

static void draw_circle(Circle circle, Vec2 marked) {
    double xs[CANVAS_COLUMNS], ys[CANVAS_ROWS];
    Canvas canvas = canvas_create(sample(circle.x, circle.r, 15, marked.x, xs),
                                  sample(circle.y, circle.r, 6, marked.y, ys), '.');
    for (int row = 0; row < canvas.height; row++) {
        canvas.row_labels[row] = label_of(ys[row], circle.y, circle.r, marked.y);
        for (int column = 0; column < canvas.width; column++) {
            const Vec2 point = {xs[column], ys[row]};
            char *cell = &canvas.cells[row][column];
            if (exact_point(point, circle).hit) *cell = 'o';
            if (manhattan(point, circle) <= circle.r) *cell = '+';
            if (point.x == marked.x && point.y == marked.y) *cell = 'P';
            canvas.column_labels[column] = label_of(point.x, circle.x, circle.r, marked.x);
        }
    }
    canvas_print(&canvas, "y", "x");
}

static void compare_distances(const char *name, Vec2 point, Circle circle) {
    const JudgedPoint right = exact_point(point, circle);
    const double wrong = manhattan(point, circle);
    say("%s%s：真实距离 %s，%s；曼哈顿距离 %s，%s。", name, point_text(point).text,
        right.distance.text, verdict(right.hit), number_text(wrong).text,
        verdict(wrong <= circle.r));
}

static void show_nearest(Circle circle, Box box) {
    const Vec2 nearest = collide_nearest_point((Vec2){circle.x, circle.y}, box);
    say("  框 %s：最近的点 %s，距离 %s，%s", box_text(box).text, point_text(nearest).text,
        exact_point(nearest, circle).distance.text, verdict(collide_circle_box(circle, box)));
}

static Circle circle_around(Box box) {
    const Vec2 centre = {box.x + box.w / 2, box.y + box.h / 2};
    return (Circle){centre.x, centre.y, collide_distance(centre, (Vec2){box.x, box.y})};
}

static void show_coarse_then_fine(void) {
    const Box box = {0, 0, 60, 60};
    const Box others[] = {{200, 20, 20, 20}, {65, 20, 20, 20}, {50, 20, 20, 20}};
    say_topic("先粗后细");
    if (!assume_rule(collide_boxes)) return;
    say("给每个框套一个外接圆，圆碰上了才去比框。拿 %s 跟三个框试：", box_text(box).text);
    for (int i = 0; i < 3; i++) {
        if (collide_circles(circle_around(box), circle_around(others[i])))
            say("  %s：圆碰上了，再比框，%s", box_text(others[i]).text,
                verdict(collide_boxes(box, others[i])));
        else
            say("  %s：圆没碰上，框不用比了", box_text(others[i]).text);
    }
}

void explain_circle(Circle circle, const Vec2 *added) {
    const Vec2 diagonal = {circle.x + 20, circle.y + 20};
    say_topic("圆，和曼哈顿距离的菱形");
    if (!assume(!circle_change(), circle_change())) return;
    say("+ 两种距离都算碰上；o 在圆里，曼哈顿距离却漏掉了；. 在圆外。");
    say("P 是要试的点，它那一行和那一列按它自己的坐标来画，不一定合比例。");
    draw_circle(circle, added ? *added : diagonal);
    if (added) compare_distances("P ", *added, circle);
    compare_distances(added ? "再看 " : "P ", diagonal, circle);
    say("勘误：课文说曼哈顿距离偏大、判定偏严，这是对的；只是把症状说反了。");
    say("它不会把没挨着的判成碰上，而是在斜方向上漏判。");

    say_topic("圆和框");
    say("先找出框上离圆心最近的点，再看这个点在不在圆里：");
    show_nearest(circle, (Box){circle.x + 20, circle.y - 20, 40, 40});
    show_nearest(circle, (Box){circle.x + 25, circle.y + 25, 40, 40});
    show_nearest(circle, (Box){circle.x + circle.r, circle.y - 20, 40, 40});
    say("注意最后一个：课文里圆贴边算碰上，框和框贴边却不算，两处规矩不一样。");

    show_coarse_then_fine();
    say_try(added ? "4 --explain" : "3 --explain --point 218,224");
}
