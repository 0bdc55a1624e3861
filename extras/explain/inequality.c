#include "reference.h"

#include <math.h>

/* low + size <= other */
typedef struct {
    double low, size, other;
} Terms;

static Terms terms_of(Side side, Box a, Box b) {
    const Terms terms[SIDES] = {{a.x, a.w, b.x}, {b.x, b.w, a.x}, {a.y, a.h, b.y}, {b.y, b.h, a.y}};
    return terms[side];
}

double gap_on(Side side, Box a, Box b) {
    const Terms terms = terms_of(side, a, b);
    return tidy(terms.other - tidy(terms.low + terms.size));
}

double gap_between(Box a, Box b) {
    return fmax(fmax(gap_on(SIDE_RIGHT, a, b), gap_on(SIDE_LEFT, a, b)),
                fmax(gap_on(SIDE_BELOW, a, b), gap_on(SIDE_ABOVE, a, b)));
}

bool separates(double gap, EdgeRule rule) {
    return rule == TOUCH_HITS ? gap > 0 : gap >= 0;
}

const char *const side_names[SIDES] = {"右边", "左边", "下边", "上边"};
static const char *const signs[] = {[TOUCH_MISSES] = "<=", [TOUCH_HITS] = "<"};

Text inequality_text(Side side, EdgeRule rule) {
    static const char *const sums[SIDES] = {"a.x + a.w", "b.x + b.w", "a.y + a.h", "b.y + b.h"};
    static const char *const others[SIDES] = {"b.x", "a.x", "b.y", "a.y"};
    return text_of("%s %s %s", sums[side], signs[rule], others[side]);
}

void say_inequalities(Box a, Box b, EdgeRule rule) {
    for (Side side = SIDE_RIGHT; side < SIDES; side++) {
        const Terms terms = terms_of(side, a, b);
        const Text edge = number_text(terms.low + terms.size);
        const Text result = separates(gap_on(side, a, b), rule)
                                ? text_of("成立：B 在 A 的%s", side_names[side])
                                : text_of("不成立");
        say("  %s   先算 %s + %s = %s，再比 %s %s %s，%s", inequality_text(side, rule).text,
            number_text(terms.low).text, number_text(terms.size).text, edge.text, edge.text,
            signs[rule], number_text(terms.other).text, result.text);
    }
}
