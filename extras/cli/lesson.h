/* All that the full program knows of main.c. The Makefile shows this file to the compiler along
 * with main.c, so that a section whose form has changed is an error and not a wrong result. The
 * error quotes one line only, so each has the advice. */
#ifndef CLI_LESSON_H
#define CLI_LESSON_H

void run_lesson(void);           /* 第一行请保持原样。Keep its first line as it was. */
void section_boxes(void);        /* 第一行请保持原样。Keep its first line as it was. */
void section_inequalities(void); /* 第一行请保持原样。Keep its first line as it was. */
void section_circle(void);       /* 第一行请保持原样。Keep its first line as it was. */
void section_pairs(void);        /* 第一行请保持原样。Keep its first line as it was. */
void section_grid(void);         /* 第一行请保持原样。Keep its first line as it was. */
void section_chase(void);        /* 第一行请保持原样。Keep its first line as it was. */
void section_jump(void);         /* 第一行请保持原样。Keep its first line as it was. */

#endif
