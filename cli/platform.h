/* The only code that differs between systems. */
#ifndef CLI_PLATFORM_H
#define CLI_PLATFORM_H

typedef struct {
    int count;
    char **values;
} Arguments;

/* Call it first. From then on the output is UTF-8 with LF line ends, until the program exits.
 * Returns main's arguments, in UTF-8. */
Arguments platform_start(int argc, char **argv);

#endif
