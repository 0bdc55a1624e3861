/* ③ The circle against Manhattan distance, circle against box, and coarse before fine. */
#include "explain.h"

#include "../cli/exact.h"
#include "board.h"
#include "canvas.h"

#include <math.h>
#include <string.h>

/* Deliberately wrong as a distance. */
static double manhattan(Vec2 point, Circle circle) {
    return exact_sum(fabs(exact_sum(point.x, -circle.x)), fabs(exact_sum(point.y, -circle.y)));
}

/* The coordinates that the picture's columns, or its rows, stand for. */
typedef struct {
    int count;
    double at[CANVAS_COLUMNS];
} Samples;

/* Even steps across the circle, plus the marked point's own coordinate. Rounding the point to a
 * step could carry it over the circle's edge. */
static Samples samples_across(double centre, double radius, int steps, double marked) {
    Samples samples = {.count = 0};
    double previous = -INFINITY;
    for (int i = -steps - 1; i <= steps + 1; i++) {
        const double at = centre + radius * i / steps;
        if (previous < marked && marked < at) samples.at[samples.count++] = marked;
        samples.at[samples.count++] = previous = at;
    }
    if (marked > previous) samples.at[samples.count++] = marked;
    return samples;
}

static bool is_labelled(double at, double centre, double radius, double marked) {
    return at == centre || fabs(at - centre) == radius || at == marked;
}

static void draw_circle(Circle circle, Vec2 marked) {
    const Samples xs = samples_across(circle.x, circle.r, 15, marked.x);
    const Samples ys = samples_across(circle.y, circle.r, 6, marked.y);
    Canvas canvas = canvas_create(xs.count, ys.count, "y", "x");
    for (int row = 0; row < ys.count; row++) {
        for (int column = 0; column < xs.count; column++) {
            const Vec2 point = {xs.at[column], ys.at[row]};
            char *cell = &canvas.cells[row][column];
            *cell = '.';
            if (exact_point_circle(point, circle)) *cell = 'o';
            if (manhattan(point, circle) <= circle.r) *cell = '+';
            if (point.x == marked.x && point.y == marked.y) *cell = 'P';
        }
        if (is_labelled(ys.at[row], circle.y, circle.r, marked.y))
            canvas_label_row(&canvas, row, brief(ys.at[row]).text);
    }
    for (int column = 0; column < xs.count; column++)
        if (is_labelled(xs.at[column], circle.x, circle.r, marked.x))
            canvas_label_column(&canvas, column, brief(xs.at[column]).text);
    canvas_print(&canvas);
}

static void compare_distances(const char *name, Vec2 point, Circle circle) {
    const double wrong = manhattan(point, circle);
    const Text shown =
        strlen(number(wrong).text) <= 12 ? number(wrong) : distance_text(wrong, circle.r);
    say("%s%s：真实距离 %s，%s；曼哈顿距离 %s，%s。", name, point_text(point).text,
        distance_text(exact_distance(point, circle), circle.r).text,
        verdict(exact_point_circle(point, circle)), shown.text, verdict(wrong <= circle.r));
}

static void count_whole_points(Circle circle) {
    const int reach = 2 * (int)circle.r;
    int inside = 0, lost = 0, added = 0;
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            const Vec2 point = {circle.x + dx, circle.y + dy};
            const bool right = collide_point_circle(point, circle);
            const bool judged = manhattan(point, circle) <= circle.r;
            if (right) inside++;
            if (right && !judged) lost++;
            if (judged && !right) added++;
        }
    }
    say("圆里有 %d 个整数点，曼哈顿距离漏掉 %d 个，多算 %d 个。", inside, lost, added);
}

static void show_nearest(Circle circle, Box box) {
    const Vec2 nearest = collide_nearest_point((Vec2){circle.x, circle.y}, box);
    say("  框 %s：最近的点 %s，距离 %s，%s", box_text(box).text, point_text(nearest).text,
        distance_text(exact_distance(nearest, circle), circle.r).text,
        verdict(collide_circle_box(circle, box)));
}

static Circle circle_around(Box box) {
    const Vec2 centre = {box.x + box.w / 2, box.y + box.h / 2};
    return (Circle){centre.x, centre.y, collide_distance(centre, (Vec2){box.x, box.y})};
}

static void show_coarse_then_fine(void) {
    const Box hero = {100, 100, 60, 60};
    const Box others[] = {{300, 120, 20, 20}, {165, 120, 20, 20}, {150, 120, 20, 20}};
    say_topic("先粗后细");
    say("给每个框套一个外接圆，圆碰上了才去比框。拿 %s 跟三个框试：", box_text(hero).text);
    for (int i = 0; i < 3; i++) {
        if (collide_circles(circle_around(hero), circle_around(others[i])))
            say("  %s：圆碰上了，再比框，%s", box_text(others[i]).text,
                verdict(collide_boxes(hero, others[i])));
        else
            say("  %s：圆没碰上，框不用比了", box_text(others[i]).text);
    }
}

void explain_circle(const Options *options, Circle circle) {
    const Vec2 diagonal = {circle.x + 20, circle.y + 20};
    say_topic("圆，和曼哈顿距离的菱形");
    say("+ 两种距离都算碰上；o 在圆里，曼哈顿距离却漏掉了；. 在圆外。");
    say("P 是要试的点，它那一行和那一列按它自己的坐标来画，不一定合比例。");
    draw_circle(circle, options->has_point ? options->point : diagonal);
    if (options->has_point) compare_distances("P ", options->point, circle);
    compare_distances(options->has_point ? "再看 " : "P ", diagonal, circle);
    count_whole_points(circle);
    say("勘误：曼哈顿距离的毛病是斜方向上漏判，它不会把没挨着的判成碰上。");

    say_topic("圆和框");
    say("先找出框上离圆心最近的点，再看这个点在不在圆里：");
    show_nearest(circle, (Box){circle.x + 20, circle.y - 20, 40, 40});
    show_nearest(circle, (Box){circle.x + 25, circle.y + 25, 40, 40});
    show_nearest(circle, (Box){circle.x + circle.r, circle.y - 20, 40, 40});
    say("注意最后一个：课文里圆贴边算碰上，框和框贴边却不算，两处规矩不一样。");

    show_coarse_then_fine();
    say_try(options->has_point ? "4 --explain" : "3 --explain --point 218,224");
}
