#include "exact.h"

#include <limits.h>
#include <math.h>

/* How large the whole numbers may get. Sums stay within the 15 digits that a double always keeps.
 * Roots and quotients need spare digits to tell "equal" from "very nearly". */
static const double sum_limit = 1e14, quotient_limit = 1e9;

/* The smallest power of ten that makes every value whole. 1 if none does within the limit. */
static double scale_for(const double *values, int count, double limit) {
    double scale = 1;
    for (int decimals = 0; decimals <= 20; decimals++) {
        bool all_whole = true;
        for (int i = 0; i < count; i++) {
            const double whole = round(values[i] * scale), back = whole / scale;
            if (fabs(whole) > limit) return 1;
            if (back != values[i]) all_whole = false;
        }
        if (all_whole) return scale;
        scale *= 10;
    }
    return 1;
}

static double scaled(double value, double scale) {
    return scale == 1 ? value : round(value * scale);
}

static Box scaled_box(Box box, double across, double down) {
    return (Box){scaled(box.x, across), scaled(box.y, down), scaled(box.w, across),
                 scaled(box.h, down)};
}

double exact_sum(double a, double b) {
    const double scale = scale_for((const double[]){a, b}, 2, sum_limit);
    return (scaled(a, scale) + scaled(b, scale)) / scale;
}

bool exact_boxes(Box a, Box b, BoxTest rule) {
    const double across = scale_for((const double[]){a.x, a.w, b.x, b.w}, 4, sum_limit);
    const double down = scale_for((const double[]){a.y, a.h, b.y, b.h}, 4, sum_limit);
    return rule(scaled_box(a, across, down), scaled_box(b, across, down));
}

static double circle_scale(Vec2 point, Circle circle) {
    const double values[] = {point.x, point.y, circle.x, circle.y, circle.r};
    return scale_for(values, 5, quotient_limit);
}

static Vec2 scaled_point(double x, double y, double scale) {
    return (Vec2){scaled(x, scale), scaled(y, scale)};
}

double exact_distance(Vec2 point, Circle circle) {
    const double scale = circle_scale(point, circle);
    const Vec2 centre = scaled_point(circle.x, circle.y, scale);
    return collide_distance(scaled_point(point.x, point.y, scale), centre) / scale;
}

bool exact_point_circle(Vec2 point, Circle circle) {
    const double scale = circle_scale(point, circle);
    const Circle whole = {scaled(circle.x, scale), scaled(circle.y, scale),
                          scaled(circle.r, scale)};
    return collide_point_circle(scaled_point(point.x, point.y, scale), whole);
}

static double chase_scale(Box cat, double step, Box mouse) {
    return scale_for((const double[]){cat.x, cat.w, step, mouse.x, mouse.w}, 5, sum_limit);
}

Steps exact_steps(Box cat, double step, Box mouse, BoxTest rule) {
    const double scale = chase_scale(cat, step, mouse);
    Steps steps = collide_steps(scaled_box(cat, scale, 1), (Vec2){scaled(step, scale), 0}, INT_MAX,
                                scaled_box(mouse, scale, 1), rule);
    steps.stop.x /= scale;
    return steps;
}

Box exact_cat_at(Box cat, double step, Box mouse, int frame) {
    const double scale = chase_scale(cat, step, mouse);
    const volatile double travelled = scaled(step, scale) * frame; /* rounded as collide.c does */
    cat.x = (scaled(cat.x, scale) + travelled) / scale;
    return cat;
}

double exact_cell_size(double cell_size) {
    const bool short_decimal = scale_for(&cell_size, 1, quotient_limit) > 1;
    return short_decimal ? nextafter(cell_size, 0) : cell_size;
}
