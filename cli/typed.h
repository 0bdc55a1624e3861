/* Reading what people type and paste: full-width signs, numbers, lists of numbers. */
#ifndef CLI_TYPED_H
#define CLI_TYPED_H

#include "print.h"

typedef enum {
    READ_OK,
    READ_NOT_A_NUMBER,
    READ_STRAY_COMMA, /* in one number, and not between thousands */
    READ_WRONG_COUNT,
    READ_TOO_PRECISE /* a double would drop some of its digits */
} Reading;

/* Turns full-width forms, Chinese punctuation and odd spaces into ASCII, and trims the ends.
 * Returns false if the result does not fit. */
bool to_plain(const char *typed, Text *plain);

/* Reads exactly `count` numbers from plain text. One number may have thousands commas. Several
 * are separated by commas, and may stand in brackets. A huge number may come back infinite. */
Reading read_numbers(const char *plain, int count, double *values);

/* The text as it is safe to quote in a message: short, valid UTF-8, without control characters. */
Text quotable(const char *typed);

#endif
