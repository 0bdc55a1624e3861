/* --help, on one screen: at most 23 lines of 80 columns. */
#include "cli.h"

#include <stdio.h>

void print_help(void) {
    puts("用法 Usage: ./collide [段号 SECTION...] [选项 OPTION...]");
    puts("不带参数就打印课文的实跑输出。With no argument, prints the lesson's run.");
    puts("  1 两个框 boxes   2 四个不等式 inequalities   3 圆 circles   4 两两比 pairs");
    puts("  5 网格 grid      6 猫追老鼠 the chase        7 穿透 tunneling");
    puts("课文正文的第三到第六段是这里的 4 到 7。The prose counts 4 to 7 as 3 to 6.");
    puts("\n选项 Option      影响哪几段 Sections affected");
    for (const OptionSpec *spec = option_table; spec < option_table + OPTION_COUNT; spec++) {
        const char *pattern = spec->numbers.count > 0 ? spec->numbers.pattern : "";
        printf("  %-15s%-7s%s%s\n", text_of("%s %s", spec->name, pattern).text, spec->sections,
               padded(-22, spec->chinese).text, spec->english);
    }
    puts("带选项运行时，main.c 里的改动不起作用。Options ignore edits to main.c.");
    puts("\n课文的三个实验 The lesson's three experiments:");
    puts("  ./collide 1 --touch    ./collide 6 --step 20    ./collide 5 --cell 200");
}
