/* Turning results into text, and the few shapes of line that the lesson prints. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "../collide.h"

/* Lets the compiler check the arguments of a function that works like printf. */
#if defined(__GNUC__) && !defined(_WIN32)
#define LIKE_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define LIKE_PRINTF(position)
#endif

/* A string that can be returned by value: printf("%s", number(7.5).text). */
typedef struct {
    char text[512];
} Text;

/* Help and errors come in both languages. */
typedef struct {
    const char *chinese, *english;
} Phrase;

/* text_of("%d", 8) is like printf, but gives a Text. It is a macro because tcc 0.9.27 miscompiles
 * a function that both takes `...` and returns a struct. */
#define text_of(...) (*format_into(&(Text){""}, __VA_ARGS__))
const Text *format_into(Text *result, const char *format, ...) LIKE_PRINTF(2);

/* The fewest decimals that name exactly this double, and no exponent: 8, 187.5. */
Text number(double value);
Text point_text(Vec2 point);
Text box_text(Box box);

/* With thousands commas from five digits up: 4950, 124,750. */
Text count_text(long long count);

/* One decimal, or more where one would round a miss down onto the circle: 30.04. */
Text distance_text(double distance, double radius);

const char *verdict(bool hit);

/* The sign of the four inequalities under an edge rule: "<=" or "<". */
const char *edge_sign(BoxTest rule);

/* "①" to "⑦". */
const char *section_sign(int section);

void print_banner(const char *title);
void print_heading(const char *title);
void print_note(const char *note);

/* Reports something that is not the reader's fault, and exits with 1. */
_Noreturn void fail(Phrase problem);
_Noreturn void fail_without_memory(void);

/* Sends everything printed so far, and fails if any of it could not be written. */
void flush_output(void);

#endif
