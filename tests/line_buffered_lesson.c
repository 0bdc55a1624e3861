/* The same as line_buffered.c, for the plain main of main.c. tests/project.sh runs it. */
#include "../extras/cli/lesson.h"

int plain_main(int argc, char **argv);

#define main plain_main
#include "../main.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

int main(int argc, char **argv) {
    static char buffer[BUFSIZ];
    setvbuf(stdout, buffer, _IOLBF, sizeof buffer);
    return plain_main(argc, argv);
}
