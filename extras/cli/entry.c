/* The full program. Without an option it runs main.c's code; with any, its own. */
#include "cli.h"
#include "lesson.h"

#include <stdio.h>

#define COLLIDE_VERSION "1.0.0" /* the Makefile names the archive after it */

static void run_chosen_from_main(const Options *options) {
    static void (*const run[SECTIONS])(void) = {section_boxes, section_inequalities, section_circle,
                                                section_pairs, section_grid,         section_chase,
                                                section_jump};
    for (int section = 1; section <= SECTIONS; section++)
        if (options->chosen[section]) run[section - 1]();
}

int main(int argc, char **argv) {
    const Options options = read_options(console_start(argv) + (argc > 0));
    if (options.given[OPTION_HELP])
        print_help();
    else if (options.given[OPTION_VERSION])
        puts("collide " COLLIDE_VERSION);
    else if (options.given[OPTION_BENCH])
        run_bench((int)value_or(&options, OPTION_OBJECTS, 0));
    else if (options.has_option)
        run_with_options(&options);
    else if (options.whole_lesson)
        run_lesson();
    else
        run_chosen_from_main(&options);
    flush_output();
    return 0;
}
