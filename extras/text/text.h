/* Text for the terminal. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "../../collide.h"

/* A string that can be returned by value: printf("%s", number_text(7.5).text). */
typedef struct {
    char text[512];
} Text;

/* text_of("%d", 8) is like printf, but gives a Text. It is a macro because tcc 0.9.27 miscompiles
 * a function that both takes `...` and returns a struct. */
#define text_of(...) (*format_into(&(Text){""}, __VA_ARGS__))
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3))) /* lets the compiler check the arguments */
#endif
const Text *
format_into(Text *result, const char *format, ...);

/* ---- Numbers as text: numbers.c ---- */

/* Rounds to nine decimals. A sum of two such numbers within +-1e6, once rounded
 * again, is what it is on paper. */
double tidy(double value);

/* At most nine decimals, and no exponent: 8, 187.5. */
Text number_text(double value);
Text point_text(Vec2 point);
Text box_text(Box box);

/* With thousands commas from five digits up: 4950, 124,750. */
Text count_text(long long count);

/* With this many decimals, or more where rounding would carry the value into or out of the range
 * between `low` and `high`, ends excluded. So a number never contradicts its verdict. */
Text rounded_text(double value, int decimals, double low, double high);

const char *verdict(bool hit);

/* ---- Lines wrapped to 80 columns, with Chinese counted double: wrap.c ---- */

enum { COLUMNS = 80 };

int columns_in(const char *text);

/* Like printf's %*s, but by columns: spaces go in front, or behind for a negative width. */
Text padded(int width, const char *text);

/* Prints one indented line. A line that is too long breaks at a space or punctuation. */
void say_line(const char *text);
#define say(...) say_line(text_of(__VA_ARGS__).text)
void say_topic(const char *title);   /* starts a part of an explanation */
void say_try(const char *arguments); /* ends an explanation, with a command to try */

/* ---- Failures that are not the command line's fault, and exit with 1: failure.c ---- */

_Noreturn void fail(const char *chinese, const char *english);
_Noreturn void fail_without_memory(void);

/* Sends everything printed so far, and fails if any of it could not be written. */
void flush_output(void);

#endif
