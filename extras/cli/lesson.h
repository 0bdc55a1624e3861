/* What main.c offers the full program. main.c includes this too, so the compiler checks it. */
#ifndef CLI_LESSON_H
#define CLI_LESSON_H

#include "../../grid.h"

extern const Box hero, lesson_cat, mouse;
extern const Circle circle;
extern const int crowds[], crowd_count, point_count;
extern const double lesson_cell_size, lesson_step, jump_from, lesson_jump_to;

void print_banner(void);
void remark_if(bool is_true, const char *remark);
bool is_left_of_mouse(Box cat); /* touching counts, here and below */
bool is_right_of_mouse(Box cat);
void use_utf8_console(void); /* on Windows only */

/* Each prints its section. `more_rows` is whole lines to end its table with, or "". */
void section_boxes(BoxTest hit, const char *more_rows);
void section_inequalities(BoxTest hit);
void section_circle(const char *more_rows);
void section_pairs(int one_more_crowd); /* 0 for none */
Grid *section_grid(double cell_size);   /* just searched for pairs; the caller destroys it */
Steps section_chase(Box cat, double step, BoxTest hit);
bool section_jump(double jump_to); /* whether the cat hits where it lands */

#endif
