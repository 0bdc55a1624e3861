#include "inequality.h"

#include "../cli/exact.h"
#include "board.h"

/* low + size <= other */
typedef struct {
    double low, size, other;
} Terms;

static Terms terms_of(Box a, Box b, Side side) {
    const Terms terms[SIDES] = {{a.x, a.w, b.x}, {b.x, b.w, a.x}, {a.y, a.h, b.y}, {b.y, b.h, a.y}};
    return terms[side];
}

bool separates(Box a, Box b, Side side, BoxTest rule) {
    const Terms terms = terms_of(a, b, side);
    const double edge = exact_sum(terms.low, terms.size);
    return rule == collide_boxes_inclusive ? edge < terms.other : edge <= terms.other;
}

Text inequality_text(Side side, BoxTest rule) {
    static const char *const sums[SIDES] = {"a.x + a.w", "b.x + b.w", "a.y + a.h", "b.y + b.h"};
    static const char *const others[SIDES] = {"b.x", "a.x", "b.y", "a.y"};
    return text_of("%s %s %s", sums[side], edge_sign(rule), others[side]);
}

const char *side_name(Side side) {
    static const char *const names[SIDES] = {"右边", "左边", "下边", "上边"};
    return names[side];
}

void say_inequalities(Box a, Box b, BoxTest rule) {
    for (Side side = SIDE_RIGHT; side < SIDES; side++) {
        const Terms terms = terms_of(a, b, side);
        const Text filled =
            text_of("%s + %s = %s %s %s", number(terms.low).text, number(terms.size).text,
                    number(exact_sum(terms.low, terms.size)).text, edge_sign(rule),
                    number(terms.other).text);
        const Text result = separates(a, b, side, rule)
                                ? text_of("成立：B 在 A 的%s", side_name(side))
                                : text_of("不成立");
        say("  %s   %-23s  %s", inequality_text(side, rule).text, filled.text, result.text);
    }
}
