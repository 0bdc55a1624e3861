/* All that the full program knows of main.c. The Makefile shows this file to the compiler along
 * with main.c, so that a section whose form has changed is an error and not a wrong result. The
 * error quotes one line only, so each has the advice. */
#ifndef CLI_LESSON_H
#define CLI_LESSON_H

void run_lesson(void);           /* 名字和 (void) 请留着。Keep the name and the (void). */
void section_boxes(void);        /* 名字和 (void) 请留着。Keep the name and the (void). */
void section_inequalities(void); /* 名字和 (void) 请留着。Keep the name and the (void). */
void section_circle(void);       /* 名字和 (void) 请留着。Keep the name and the (void). */
void section_pairs(void);        /* 名字和 (void) 请留着。Keep the name and the (void). */
void section_grid(void);         /* 名字和 (void) 请留着。Keep the name and the (void). */
void section_chase(void);        /* 名字和 (void) 请留着。Keep the name and the (void). */
void section_jump(void);         /* 名字和 (void) 请留着。Keep the name and the (void). */

#endif
