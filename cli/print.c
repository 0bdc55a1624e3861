#include "print.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Enough for any sum of two numbers that the options accept. */
enum { MOST_DECIMALS = 40 };

static const char dashes[] = "--------------------------------------------------------------------";

const Text *format_into(Text *result, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result->text, sizeof result->text, format, arguments);
    va_end(arguments);
    return result;
}

Text number(double value) {
    if (value == 0) return text_of("0"); /* never "-0" */
    for (int decimals = 0;; decimals++) {
        const Text shown = text_of("%.*f", decimals, value);
        if (strtod(shown.text, NULL) == value || decimals == MOST_DECIMALS) return shown;
    }
}

Text point_text(Vec2 point) {
    return text_of("(%s, %s)", number(point.x).text, number(point.y).text);
}

Text box_text(Box box) {
    return text_of("(%s, %s, %s, %s)", number(box.x).text, number(box.y).text, number(box.w).text,
                   number(box.h).text);
}

Text count_text(long long count) {
    if (count < 10000) return text_of("%lld", count);
    Text groups = {""};
    for (; count >= 1000; count /= 1000) groups = text_of(",%03lld%s", count % 1000, groups.text);
    return text_of("%lld%s", count, groups.text);
}

Text distance_text(double distance, double radius) {
    for (int decimals = 1;; decimals++) {
        const Text shown = text_of("%.*f", decimals, distance);
        const bool agrees = (strtod(shown.text, NULL) <= radius) == (distance <= radius);
        if (agrees || decimals == MOST_DECIMALS) return shown;
    }
}

const char *verdict(bool hit) {
    return hit ? "碰上" : "没碰上";
}

const char *edge_sign(BoxTest rule) {
    return rule == collide_boxes_inclusive ? "<" : "<=";
}

const char *section_sign(int section) {
    static const char *const signs[] = {"①", "②", "③", "④", "⑤", "⑥", "⑦"};
    return signs[section - 1];
}

void print_banner(const char *title) {
    printf("%s\n%s\n%s\n", dashes, title, dashes);
}

void print_heading(const char *title) {
    printf("\n  %s\n  %s\n", title, dashes);
}

void print_note(const char *note) {
    printf("  ! %s\n", note);
}

void fail(Phrase problem) {
    fprintf(stderr, "collide: %s\ncollide: %s\n", problem.chinese, problem.english);
    exit(EXIT_FAILURE);
}

void fail_without_memory(void) {
    fail((Phrase){"内存不够。请关掉别的程序，或者把 --objects 调小。",
                  "Out of memory. Close other programs, or ask for fewer --objects."});
}

void flush_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        fail((Phrase){"输出写不进去。请检查磁盘是不是满了，或者换个地方输出。",
                      "Could not write the output. Check for a full disk, or write elsewhere."});
}
