/* The parts of the full program's command line. entry.c puts them together. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "../explain/explain.h"

/* ---- options.c, help.c ---- */

enum { SECTIONS = 7 };

typedef enum {
    OPTION_TOUCH,
    OPTION_BOX,
    OPTION_POINT,
    OPTION_OBJECTS,
    OPTION_CELL,
    OPTION_STEP,
    OPTION_START,
    OPTION_JUMP,
    OPTION_EXPLAIN,
    OPTION_BENCH,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

typedef struct {
    const char *name;
    const char *sections;          /* those it affects, as "1 2 6"; "" if it is not tied to any */
    const char *chinese, *english; /* its line in the help */
    struct {
        int count;
        const char *pattern, *example; /* as the help names them, and valid ones */
        double low, high;
        bool whole;
    } numbers; /* those that follow it */
} OptionSpec;

/* Every option, once: the parser and the help both read this table. */
extern const OptionSpec option_table[OPTION_COUNT];

typedef struct {
    bool whole_lesson;         /* no section was named */
    bool has_option;           /* any at all */
    bool chosen[SECTIONS + 1]; /* by section number, from 1 */
    bool given[OPTION_COUNT];
    double values[OPTION_COUNT][4]; /* rounded to nine decimals */
} Options;

/* On bad input it says why on stderr and exits with 2, before anything else is printed. */
Options read_options(char **arguments); /* without the program's name, and ending in NULL */

/* The option's number, if it was given. */
double value_or(const Options *options, OptionId id, double otherwise);

void print_help(void);

/* ---- What people type and paste: typed.c ---- */

typedef enum { READ_OK, READ_NOT_A_NUMBER, READ_STRAY_COMMA /* not between thousands */ } Reading;

/* Turns full-width forms, Chinese punctuation and odd spaces into ASCII, drops zero-width marks and
 * trims the ends. Returns false if the result does not fit. */
bool to_plain(const char *typed, Text *plain);

/* Reads exactly `count` numbers from plain text. One number may have thousands commas. Several
 * are separated by commas, and may stand in brackets. A huge number may come back infinite. */
Reading read_numbers(const char *plain, int count, double *values);

/* The text as it is safe to quote in a message: short, valid UTF-8, with ? for the invisible. */
Text quotable(const char *typed);

/* How many letters must be added, dropped or changed to give `meant`. Capitals count as small. */
int slips_between(const char *typed, const char *meant);

/* ---- console.c, sections.c ---- */

/* Call it first. From then on the output is UTF-8 with LF line ends. Returns argv in UTF-8. */
char **console_start(char **argv);

/* Prints the chosen sections with the lesson's numbers and the typed ones, whatever main.c says. */
void run_with_options(const Options *options);

#endif
