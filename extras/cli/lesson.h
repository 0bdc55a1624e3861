/* All that the full program knows of main.c. The Makefile shows this file to the compiler along
 * with main.c, so that a section whose form has changed is an error and not a wrong result. */
#ifndef CLI_LESSON_H
#define CLI_LESSON_H

void run_lesson(void);           /* 完整版要调用这八个函数， */
void section_boxes(void);        /* 所以请保留它们的名字和 (void)。 */
void section_inequalities(void); /* Keep these names, and the (void). */
void section_circle(void);
void section_pairs(void);
void section_grid(void);
void section_chase(void);
void section_jump(void);

#endif
