/* Every option, once: the parser and the help both read this table. */
#ifndef CLI_OPTION_TABLE_H
#define CLI_OPTION_TABLE_H

#include "print.h"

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
    const char *sections; /* those it affects, as "1 2 6"; NULL if it is not tied to any */
    Phrase effect;
    const char *pattern; /* its numbers, as the help names them; NULL without any */
    const char *example; /* valid numbers; NULL without any */
    double low, high;
    int count; /* how many numbers follow it */
    bool whole;
} OptionSpec;

extern const OptionSpec option_table[OPTION_COUNT];

#endif
