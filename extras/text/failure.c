#include "text.h"

#include <stdio.h>
#include <stdlib.h>

void fail(const char *chinese, const char *english) {
    fprintf(stderr, "collide: %s\ncollide: %s\n", chinese, english);
    exit(EXIT_FAILURE);
}

void fail_without_memory(void) {
    fail("内存不够。请关掉别的程序，或者把 --objects 调小。",
         "Out of memory. Close other programs, or ask for fewer --objects.");
}

void flush_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("输出写不进去。请检查磁盘是不是满了，或者换个地方输出。",
             "Could not write the output. Check for a full disk, or write elsewhere.");
}
