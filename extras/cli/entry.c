/* The full program: runs main.c's sections with the reader's numbers, and adds to each. */
#include "cli.h"
#include "lesson.h"

#include <math.h>
#include <stdio.h>

#define COLLIDE_VERSION "1.0.0" /* the Makefile names the archive after it */

static double value_or(const Options *options, OptionId id, double otherwise) {
    return options->given[id] ? options->values[id][0] : otherwise;
}

static BoxTest chosen_rule(const Options *options) {
    return options->given[OPTION_TOUCH] ? collide_boxes_inclusive : collide_boxes;
}

static void run_boxes(const Options *options) {
    const BoxTest hit = chosen_rule(options);
    const double *typed = options->values[OPTION_BOX];
    const Box box = {typed[0], typed[1], typed[2], typed[3]};
    const Box *added = options->given[OPTION_BOX] ? &box : NULL;
    const Text row =
        text_of("| %s | %s |\n", box_text(box).text, verdict(exact_boxes(hero, box, hit)));
    section_boxes(hit, added ? row.text : "");
    remark_on_rule(hit);
    if (options->given[OPTION_EXPLAIN]) explain_boxes(hero, added, hit);
}

static void run_inequalities(const Options *options) {
    section_inequalities(chosen_rule(options));
    remark_on_rule(chosen_rule(options));
    if (options->given[OPTION_EXPLAIN]) explain_inequalities(chosen_rule(options));
}

static void run_circle(const Options *options) {
    const double *typed = options->values[OPTION_POINT];
    const JudgedPoint point = exact_point((Vec2){typed[0], typed[1]}, circle);
    const JudgedPoint *added = options->given[OPTION_POINT] ? &point : NULL;
    const Text row = text_of("| %s | %s | %s |\n", point_text(point.at).text, point.distance.text,
                             verdict(point.hit));
    section_circle(added ? row.text : "");
    if (options->given[OPTION_EXPLAIN]) explain_circle(circle, added);
}

static void run_pairs(const Options *options) {
    const int added = (int)value_or(options, OPTION_OBJECTS, 0);
    section_pairs(added);
    if (options->given[OPTION_EXPLAIN]) explain_pairs(crowds, crowd_count, added);
}

static void run_grid(const Options *options) {
    double cell_size = value_or(options, OPTION_CELL, lesson_cell_size);
    /* 55 / 1.1 is 50, but 49.99999999999999 in doubles. The next double down puts that right. */
    if (options->given[OPTION_CELL] && cell_size != floor(cell_size))
        cell_size = nextafter(cell_size, 0);
    Grid *grid = section_grid(cell_size);
    remark_on_grid(grid);
    if (options->given[OPTION_EXPLAIN]) explain_grid(grid, point_count, cell_size);
    grid_destroy(grid);
}

static void run_chase(const Options *options) {
    const BoxTest hit = chosen_rule(options);
    const double step = value_or(options, OPTION_STEP, lesson_step);
    Box cat = lesson_cat;
    cat.x = value_or(options, OPTION_START, cat.x);
    const Steps chase = section_chase(cat, step, hit);
    remark_on_chase(cat, step, hit, chase);
    if (options->given[OPTION_EXPLAIN]) explain_chase(cat, step, mouse, hit, chase);
}

static void run_jump(const Options *options) {
    Box cat = lesson_cat, landed = lesson_cat;
    cat.x = jump_from;
    landed.x = value_or(options, OPTION_JUMP, lesson_jump_to);
    const bool hit = section_jump(landed.x);
    remark_on_jump(cat, landed, hit);
    if (options->given[OPTION_EXPLAIN]) explain_jump(cat, landed, mouse, hit);
}

static void run_lesson(const Options *options) {
    static void (*const run[SECTIONS])(const Options *) = {
        run_boxes, run_inequalities, run_circle, run_pairs, run_grid, run_chase, run_jump};
    if (options->whole_lesson) print_banner();
    for (int section = 1; section <= SECTIONS; section++)
        if (options->whole_lesson || options->chosen[section]) run[section - 1](options);
}

int main(int argc, char **argv) {
    const Options options = read_options(console_start(argv) + (argc > 0));
    if (options.given[OPTION_HELP])
        print_help();
    else if (options.given[OPTION_VERSION])
        puts("collide " COLLIDE_VERSION);
    else if (options.given[OPTION_BENCH])
        run_bench((int)value_or(&options, OPTION_OBJECTS, 0));
    else
        run_lesson(&options);
    flush_output();
    return 0;
}
