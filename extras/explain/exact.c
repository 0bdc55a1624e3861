/* Verdicts for typed decimals. A double cannot hold 0.1, so -1000.4 + 1100.4 is a hair over 100:
 * the numbers are multiplied by a power of ten until they are whole, and only then judged.
 * That suits the lesson's rules only: edited ones get the numbers as typed, and the last word. */
#include "explain.h"

#include "reference.h"

#include <math.h>
#include <stdint.h>

static const double finest = 1e9; /* options keep nine decimals */

static Box whole_box(Box box) {
    return (Box){round(box.x * finest), round(box.y * finest), round(box.w * finest),
                 round(box.h * finest)};
}

bool exact_boxes(Box a, Box b, BoxTest hit) {
    return edge_rule_of(hit) == RULE_CHANGED ? hit(a, b) : hit(whole_box(a), whole_box(b));
}

/* The smallest power of ten, from `scale` up, that makes the value whole. */
static double scale_for(double value, double scale) {
    while (scale < finest && tidy(round(value * scale) / scale) != tidy(value)) scale *= 10;
    return scale;
}

static uint64_t squared(double whole) {
    return (uint64_t)fabs(whole) * (uint64_t)fabs(whole);
}

JudgedPoint exact_point(Vec2 point, Circle circle) {
    if (circle_change())
        return (JudgedPoint){text_of("%.1f", collide_distance(point, (Vec2){circle.x, circle.y})),
                             collide_point_circle(point, circle)};
    const double dx = tidy(point.x - circle.x), dy = tidy(point.y - circle.y);
    const double scale = scale_for(dx, scale_for(dy, 1));
    const Vec2 offset = {round(dx * scale), round(dy * scale)};
    const Circle whole = {0, 0, circle.r * scale};
    const double distance = collide_distance(offset, (Vec2){0, 0});

    /* (230, 200.0000001) is outside by less than a double can show. The squares can tell: they
     * wrap around, but their small difference survives that. */
    if (distance == whole.r && distance < 1e15) {
        const uint64_t excess = squared(offset.x) + squared(offset.y) - squared(whole.r);
        if (excess > 0 && excess < UINT64_MAX / 2)
            return (JudgedPoint){text_of(">%s", number_text(circle.r).text), false};
    }
    return (JudgedPoint){rounded_text(distance / scale, 1, circle.r, INFINITY),
                         collide_point_circle(offset, whole)};
}
