#include "help.h"

#include "option_table.h"
#include "options.h"
#include "print.h"
#include "version.h"

#include <stdio.h>

typedef enum { CHINESE, ENGLISH } Language;

static const Phrase sections[SECTIONS] = {
    {"两个框算不算碰上", "do two boxes hit?"},
    {"四个不等式", "the four inequalities"},
    {"圆：比距离", "circles: compare distances"},
    {"两两比要算多少对", "the cost of comparing every pair"},
    {"网格：只跟附近的比", "the grid: compare only what is nearby"},
    {"猫追老鼠", "the cat chases the mouse"},
    {"穿透", "tunneling"},
};

static const char *in(Language language, Phrase phrase) {
    return language == CHINESE ? phrase.chinese : phrase.english;
}

static void print_line(Language language, Phrase phrase) {
    printf("%s\n", in(language, phrase));
}

static void print_option(Language language, const OptionSpec *spec) {
    const Text usage = text_of("%s %s", spec->name, spec->pattern ? spec->pattern : "");
    printf("  %-15s%-7s%s", usage.text, spec->sections ? spec->sections : "",
           in(language, spec->effect));
    if (spec->count > 0)
        printf(language == CHINESE ? "（%s 到 %s）" : " (%s to %s)", number(spec->low).text,
               number(spec->high).text);
    printf("\n");
}

static void print_help_in(Language language) {
    print_line(language, (Phrase){"用法：./collide [段号...] [选项...]",
                                  "Usage: ./collide [SECTION...] [OPTION...]"});
    print_line(
        language,
        (Phrase){
            "不带参数，就打印课文《碰撞检测：四个不等式和一张网格》的实跑输出。",
            "With no argument, prints the run of a Chinese lesson on 2D collision detection."});
    print_line(
        language,
        (Phrase){"\n段号（1 到 7；课文正文说的第三到第六段，是这里的 ④ 到 ⑦）：",
                 "\nSections (1 to 7; the lesson's prose calls 4 to 7 its third to sixth):"});
    for (int i = 0; i < SECTIONS; i++) printf("  %d  %s\n", i + 1, in(language, sections[i]));
    print_line(language,
               (Phrase){"\n选项，以及它影响哪几段：", "\nOptions, and the sections they affect:"});
    for (int id = 0; id < OPTION_COUNT; id++) print_option(language, &option_table[id]);
    print_line(language, (Phrase){"\n课文的三个实验：", "\nThe lesson's three experiments:"});
    print_line(language, (Phrase){"  ./collide 1 --touch      把 <= 换成 <",
                                  "  ./collide 1 --touch      < in place of <="});
    print_line(language, (Phrase){"  ./collide 6 --step 20    让猫走快一点",
                                  "  ./collide 6 --step 20    a faster cat"});
    print_line(language, (Phrase){"  ./collide 5 --cell 200   把格子放大一倍",
                                  "  ./collide 5 --cell 200   cells twice as wide"});
}

void print_help(void) {
    print_help_in(CHINESE);
    printf("\n");
    print_help_in(ENGLISH);
}

void print_version(void) {
    printf("collide %s\n", COLLIDE_VERSION);
}
