/* Writes as to a terminal, where a line is sent at once and the last flush has nothing to fail on.
 * tests/input.sh runs this with nowhere to write. */
#include "../extras/text/text.h"

#include <stdio.h>

int main(void) {
    static char buffer[BUFSIZ];
    setvbuf(stdout, buffer, _IOLBF, sizeof buffer);
    puts("a line");
    puts("and another");
    flush_output();
    return 0;
}
