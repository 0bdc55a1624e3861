/* The words of an explanation. No line is wider than 80 columns, with Chinese counted double. */
#ifndef EXPLAIN_BOARD_H
#define EXPLAIN_BOARD_H

#include "../cli/print.h"

/* Like printf, for one indented line. A line that is too long breaks at a space or punctuation. */
void say(const char *format, ...) LIKE_PRINTF(1);

/* Starts a new part of the explanation. */
void say_topic(const char *title);

/* Ends the explanation with a command to try. */
void say_try(const char *arguments);

/* A number in at most 10 characters. If it had to be rounded, it starts with ~. */
Text brief(double value);

#endif
