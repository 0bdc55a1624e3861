/* The command line, read and checked. */
#include "cli.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_BAD_INPUT = 2 };

/* clang-format off */
const OptionSpec option_table[OPTION_COUNT] = {
    [OPTION_TOUCH] = {"--touch", "1 2 6", "贴边也算碰上", "touching boxes count as a hit", {0}},
    [OPTION_BOX] = {"--box", "1", "多试一个框", "one more box",
        {4, "X,Y,W,H", "81,100,20,20", -1e6, 1e6, false}},
    [OPTION_POINT] = {"--point", "3", "多试一个点", "one more point",
        {2, "X,Y", "230,200", -1e6, 1e6, false}},
    [OPTION_OBJECTS] = {"--objects", "4", "对象的个数", "how many objects",
        {1, "N", "10000", 2, 1e6, true}},
    [OPTION_CELL] = {"--cell", "5", "格子的边长", "the size of a cell",
        {1, "N", "200", 1, 1e6, false}},
    [OPTION_STEP] = {"--step", "6", "猫每帧走多少像素", "the cat's pixels per frame",
        {1, "N", "20", 0.01, 1e6, false}},
    [OPTION_START] = {"--start", "6", "猫从哪里出发", "where the cat starts",
        {1, "X", "-100", -1e5, 1e5, false}},
    [OPTION_JUMP] = {"--jump", "7", "猫一帧跳到哪里", "where the cat lands",
        {1, "X", "200", -1e6, 1e6, false}},
    [OPTION_EXPLAIN] = {"--explain", "", "画图，跑错法和改法", "draw it, run the bug and the fix", {0}},
    [OPTION_BENCH] = {"--bench", "4", "给两两比和网格计时", "time pairwise against the grid", {0}},
    [OPTION_HELP] = {"--help", "", "这份帮助，也可写 -h", "this help; also -h", {0}},
    [OPTION_VERSION] = {"--version", "", "显示版本", "show the version", {0}},
};
/* clang-format on */

static const char *const section_signs[SECTIONS + 1] = {"", "①", "②", "③", "④", "⑤", "⑥", "⑦"};

/* An example that works, after a section that the option affects: "6 --step 20". */
static Text example_of(const OptionSpec *spec) {
    const bool has_numbers = spec->numbers.count > 0;
    return text_of("%.1s%s%s%s%s", spec->sections, spec->sections[0] ? " " : "", spec->name,
                   has_numbers ? " " : "", has_numbers ? spec->numbers.example : "");
}

/* Quotes what was typed, gives the cause in both languages, and shows how `spec` is used. */
static _Noreturn void refuse(const char *typed, const OptionSpec *spec, const char *chinese,
                             const char *english) {
    const Text quoted = quotable(typed), example = example_of(spec);
    fprintf(stderr, "collide: 「%s」：%s。\n         例如：./collide %s\n", quoted.text, chinese,
            example.text);
    fprintf(stderr, "collide: \"%s\": %s.\n         Example: ./collide %s\n", quoted.text, english,
            example.text);
    exit(EXIT_BAD_INPUT);
}

/* The same, for two causes that are formats with the same values. */
#define refuse_with(typed, spec, chinese, english, ...)                                            \
    refuse(typed, spec, text_of(chinese, __VA_ARGS__).text, text_of(english, __VA_ARGS__).text)

static Text plain_or_refuse(const char *typed, const OptionSpec *spec) {
    Text plain;
    if (!to_plain(typed, &plain)) refuse(typed, spec, "太长了", "too long");
    return plain;
}

/* Refuses a word that is no section or option. An option was probably meant if the word is two
 * slips from it at most, or if either begins with the other. */
static _Noreturn void refuse_unknown(const char *typed, const char *word, const char *chinese,
                                     const char *english) {
    word += strspn(word, "-/");
    const int length = (int)strlen(word);
    const OptionSpec *meant = NULL;
    int fewest = length < 4 ? (length + 1) / 2 : 3;
    for (const OptionSpec *spec = option_table; spec < option_table + OPTION_COUNT; spec++) {
        const char *name = spec->name + 2;
        const int slips = slips_between(word, name);
        const bool begins = slips_between(text_of("%.*s", (int)strlen(name), word).text,
                                          text_of("%.*s", length, name).text) == 0;
        if ((begins ? 0 : slips) >= fewest) continue;
        fewest = begins ? 0 : slips;
        meant = spec;
    }
    if (!meant) refuse(typed, &option_table[OPTION_HELP], chinese, english);
    refuse(typed, meant, text_of("%s。你要的大概是 %s", chinese, meant->name).text,
           text_of("%s. You probably mean %s", english, meant->name).text);
}

static void read_values(const char *typed, const char *plain, const OptionSpec *spec,
                        double *values) {
    const Reading reading = read_numbers(plain, spec->numbers.count, values);
    if (reading != READ_OK && spec->numbers.count > 1)
        refuse_with(typed, spec, "要 %d 个数 %s，用逗号隔开；带空格或括号时，请整个加上引号",
                    "needs %d numbers, %s; put it in quotes if it has spaces or brackets",
                    spec->numbers.count, spec->numbers.pattern);
    if (reading == READ_NOT_A_NUMBER)
        refuse(typed, spec, "这不是一个数，请只写数字，不带单位",
               "not a number; give digits only, without a unit");
    if (reading == READ_STRAY_COMMA)
        refuse(typed, spec, "这里只要一个数，小数点请写成「.」",
               "one number is needed; write a decimal point as \".\"");
    for (int i = 0; i < spec->numbers.count; i++) {
        const bool is_size = i >= 2; /* the W and H of a box */
        if (is_size && values[i] < 0)
            refuse(typed, spec, "宽和高不能是负数", "a size cannot be negative");
        if (values[i] < spec->numbers.low || values[i] > spec->numbers.high)
            refuse_with(typed, spec, "超出范围，要在 %s 到 %s 之间",
                        "out of range; it must be from %s to %s",
                        number_text(spec->numbers.low).text, number_text(spec->numbers.high).text);
        if (spec->numbers.whole && values[i] != floor(values[i]))
            refuse(typed, spec, "要一个整数", "needs a whole number");
        values[i] = tidy(values[i]);
    }
}

static int read_section(const char *typed, const char *plain) {
    double value = 0;
    const bool is_number = read_numbers(plain, 1, &value) == READ_OK;
    for (int section = 1; section <= SECTIONS; section++)
        if ((is_number && value == section) || strcmp(plain, section_signs[section]) == 0)
            return section;
    refuse_unknown(
        typed, plain, "没有这一段。段号是 1 到 7，用空格隔开；选项以 -- 开头",
        "no such section. Sections are 1 to 7, with spaces between; options start with --");
}

static OptionId find_option(const char *typed, const char *name) {
    if (strcmp(name, "-h") == 0) return OPTION_HELP;
    for (int id = 0; id < OPTION_COUNT; id++)
        if (strcmp(name, option_table[id].name) == 0) return (OptionId)id;
    refuse_unknown(typed, name, "没有这个选项", "no such option");
}

/* Reads one option. `next` is the argument after it, or NULL. Returns whether it took that too. */
static bool read_option(const char *typed, const char *plain, const char *next, Options *options) {
    /* A full-width space does not split arguments, so it may stand where = does. */
    const size_t name_length = strcspn(plain, "= ");
    const OptionId id = find_option(typed, text_of("%.*s", (int)name_length, plain).text);
    const OptionSpec *spec = &option_table[id];
    const bool attached = plain[name_length] != '\0', repeated = options->given[id];
    options->given[id] = options->has_option = true;
    if (spec->numbers.count == 0) {
        if (attached) refuse(typed, spec, "这个选项不带值", "takes no value");
        return false;
    }

    const char *source = attached ? plain + name_length + 1 : next;
    const Text value = plain_or_refuse(source ? source : "", spec);
    if (value.text[0] == '\0' || strncmp(value.text, "--", 2) == 0)
        refuse(typed, spec, "后面缺少数值", "its value is missing");
    const Text both = attached ? text_of("%s", typed) : text_of("%s %s", typed, next);
    if (repeated)
        refuse(both.text, spec, "这个选项重复了，只能给一次", "repeated; give it only once");
    read_values(both.text, value.text, spec, options->values[id]);
    return !attached;
}

/* An option that would change nothing is refused, or the reader would think it had no effect. */
static void check_has_effect(OptionId id, const Options *options) {
    const OptionSpec *spec = &option_table[id];
    bool has_effect = options->whole_lesson || !spec->sections[0];
    Text signs = {""};
    for (int section = 1; section <= SECTIONS; section++) {
        if (!strchr(spec->sections, '0' + section)) continue;
        if (options->chosen[section]) has_effect = true;
        signs = text_of("%s%s", signs.text, section_signs[section]);
    }
    if (!has_effect)
        refuse(spec->name, spec,
               text_of("只对第 %s 段起作用，不在所选的段里（段号以实跑输出为准）", signs.text).text,
               text_of("affects only section %s of the printed run, which is not chosen",
                       spec->sections)
                   .text);
    if (options->given[OPTION_BENCH] && id != OPTION_BENCH && id != OPTION_OBJECTS)
        refuse(spec->name, spec,
               "不能跟 --bench 一起用，--bench 只打印第 ④ 段的计时表；请分两次运行",
               "cannot go with --bench, which only times section 4; run them one at a time");
}

Options read_options(char **arguments) {
    Options options = {.whole_lesson = true};
    for (; *arguments; arguments++) {
        const Text plain = plain_or_refuse(*arguments, &option_table[OPTION_HELP]);
        if (plain.text[0] != '-') {
            options.chosen[read_section(*arguments, plain.text)] = true;
            options.whole_lesson = false;
        } else if (read_option(*arguments, plain.text, arguments[1], &options)) {
            arguments++;
        }
    }
    if (options.given[OPTION_HELP] || options.given[OPTION_VERSION]) return options;
    for (int id = 0; id < OPTION_COUNT; id++)
        if (options.given[id]) check_has_effect((OptionId)id, &options);
    return options;
}

double value_or(const Options *options, OptionId id, double otherwise) {
    return options->given[id] ? options->values[id][0] : otherwise;
}
