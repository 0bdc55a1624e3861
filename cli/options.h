/* The command line, read and checked. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "../collide.h"

enum { SECTIONS = 7 };

typedef struct {
    bool given;
    double value;
} Number;

typedef struct {
    bool whole_lesson;         /* no section was named */
    bool chosen[SECTIONS + 1]; /* by section number, from 1 */
    bool touch, explain, bench, help, version;
    bool has_box, has_point;
    Box box;
    Vec2 point;
    Number objects, cell, step, start, jump;
} Options;

/* On bad input it says why on stderr and exits with 2, before anything else is printed. */
Options read_options(int argc, char **argv);

#endif
