#include "options.h"

#include "option_table.h"
#include "print.h"
#include "typed.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_BAD_INPUT = 2 };

typedef struct {
    bool given;
    double values[4];
} Setting;

/* ---- Refusing ---- */

static _Noreturn void refuse(const char *typed, Phrase cause, const char *example) {
    const Text quoted = quotable(typed);
    fprintf(stderr, "collide: 「%s」：%s。\n         例如：./collide %s\n", quoted.text,
            cause.chinese, example);
    fprintf(stderr, "collide: \"%s\": %s.\n         Example: ./collide %s\n", quoted.text,
            cause.english, example);
    exit(EXIT_BAD_INPUT);
}

static Text example_of(const OptionSpec *spec) {
    return spec->example ? text_of("%s %s", spec->name, spec->example) : text_of("%s", spec->name);
}

/* The same, after a section that the option affects: "6 --step 20". */
static Text example_in_section(const OptionSpec *spec) {
    if (!spec->sections) return example_of(spec);
    return text_of("%c %s", spec->sections[0], example_of(spec).text);
}

static _Noreturn void refuse_option(const char *typed, Phrase cause, const OptionSpec *spec) {
    refuse(typed, cause, example_of(spec).text);
}

/* ---- Values ---- */

static Text plain_or_refuse(const char *typed, const char *example) {
    Text plain;
    if (!to_plain(typed, &plain)) refuse(typed, (Phrase){"太长了", "too long"}, example);
    return plain;
}

static void check_reading(const char *typed, const OptionSpec *spec, Reading reading) {
    static const Phrase causes[] = {
        [READ_NOT_A_NUMBER] = {"这不是一个数，请只写数字，不带单位",
                               "not a number; give digits only, without a unit"},
        [READ_STRAY_COMMA] = {"这里只要一个数，小数点请写成「.」",
                              "one number is needed; write a decimal point as \".\""},
        [READ_TOO_PRECISE] = {
            "位数太多，存不准；请写 15 位以内的有效数字、20 位以内的小数",
            "too many digits to keep; use up to 15 significant ones and 20 decimals"}};
    if (reading == READ_OK) return;
    if (spec->count == 1 || reading == READ_TOO_PRECISE)
        refuse_option(typed, causes[reading], spec);
    const Text chinese = text_of("要 %d 个数 %s，用逗号隔开；带空格或括号时，请整个加上引号",
                                 spec->count, spec->pattern);
    const Text english =
        text_of("needs %d numbers, %s; put it in quotes if it has spaces or brackets", spec->count,
                spec->pattern);
    refuse_option(typed, (Phrase){chinese.text, english.text}, spec);
}

static void check_range(const char *typed, const OptionSpec *spec, const double *values) {
    const Text low = number(spec->low), high = number(spec->high);
    const Text chinese = text_of("超出范围，要在 %s 到 %s 之间", low.text, high.text);
    const Text english = text_of("out of range; it must be from %s to %s", low.text, high.text);
    for (int i = 0; i < spec->count; i++) {
        const bool is_size = i >= 2; /* the W and H of a box */
        if (is_size && values[i] < 0)
            refuse_option(typed, (Phrase){"宽和高不能是负数", "a size cannot be negative"}, spec);
        if (values[i] < spec->low || values[i] > spec->high)
            refuse_option(typed, (Phrase){chinese.text, english.text}, spec);
        if (spec->whole && values[i] != floor(values[i]))
            refuse_option(typed, (Phrase){"要一个整数", "needs a whole number"}, spec);
    }
}

/* ---- Arguments ---- */

static int read_section(const char *typed, const char *plain) {
    for (int section = 1; section <= SECTIONS; section++)
        if (strcmp(plain, section_sign(section)) == 0) return section;
    double value = 0;
    const bool is_number = read_numbers(plain, 1, &value) == READ_OK;
    if (!is_number || value < 1 || value > SECTIONS || value != floor(value))
        refuse(
            typed,
            (Phrase){
                "没有这一段。段号是 1 到 7，用空格隔开；选项以 -- 开头",
                "no such section. Sections are 1 to 7, with spaces between; options start with --"},
            "1 6 --step 20");
    return (int)value;
}

static OptionId find_option(const char *typed, const char *name) {
    if (strcmp(name, "-h") == 0) return OPTION_HELP;
    int id = 0;
    while (id < OPTION_COUNT && strcmp(name, option_table[id].name) != 0) id++;
    if (id == OPTION_COUNT)
        refuse(typed,
               (Phrase){"没有这个选项，--help 列出了全部选项",
                        "no such option; --help lists them all"},
               "--step 20");
    return (OptionId)id;
}

/* Reads one option. `next` is the argument after it, or NULL. Returns whether it took that too. */
static bool read_option(const char *typed, const char *plain, const char *next, Setting *settings) {
    /* A full-width space does not split arguments, so it may stand where = does. */
    const size_t name_length = strcspn(plain, "= ");
    const OptionId id = find_option(typed, text_of("%.*s", (int)name_length, plain).text);
    const OptionSpec *spec = &option_table[id];
    const bool attached = plain[name_length] != '\0', repeated = settings[id].given;
    settings[id].given = true;
    if (spec->count == 0) {
        if (attached) refuse_option(typed, (Phrase){"这个选项不带值", "takes no value"}, spec);
        return false;
    }

    const char *source = attached ? plain + name_length + 1 : next;
    const Text value = plain_or_refuse(source ? source : "", example_of(spec).text);
    if (value.text[0] == '\0' || strncmp(value.text, "--", 2) == 0)
        refuse_option(typed, (Phrase){"后面缺少数值", "its value is missing"}, spec);
    const Text both = attached ? text_of("%s", typed) : text_of("%s %s", typed, next);
    if (repeated)
        refuse_option(both.text,
                      (Phrase){"这个选项重复了，只能给一次", "repeated; give it only once"}, spec);
    check_reading(both.text, spec, read_numbers(value.text, spec->count, settings[id].values));
    check_range(both.text, spec, settings[id].values);
    return !attached;
}

/* An option that would change nothing is refused, or the reader would think it had no effect. */
static void check_has_effect(const OptionSpec *spec, const bool *chosen) {
    if (!spec->sections) return;
    Text signs = {""};
    for (int section = 1; section <= SECTIONS; section++) {
        if (!strchr(spec->sections, '0' + section)) continue;
        if (chosen[section]) return;
        signs = text_of("%s%s", signs.text, section_sign(section));
    }
    const Text chinese =
        text_of("只对第 %s 段起作用，不在所选的段里（段号以实跑输出为准）", signs.text);
    const Text english =
        text_of("affects only section %s of the printed run, which is not chosen", spec->sections);
    refuse(spec->name, (Phrase){chinese.text, english.text}, example_in_section(spec).text);
}

/* --bench prints its table and nothing else, so only --objects can change it. */
static void check_goes_with_bench(OptionId id) {
    if (id == OPTION_BENCH || id == OPTION_OBJECTS) return;
    const OptionSpec *spec = &option_table[id];
    refuse(spec->name,
           (Phrase){"不能跟 --bench 一起用，--bench 只打印第 ④ 段的计时表；请分两次运行",
                    "cannot go with --bench, which only times section 4; run them one at a time"},
           example_in_section(spec).text);
}

static Number number_of(Setting setting) {
    return (Number){setting.given, setting.values[0]};
}

static void copy_settings(const Setting *settings, Options *options) {
    const double *box = settings[OPTION_BOX].values, *point = settings[OPTION_POINT].values;
    options->touch = settings[OPTION_TOUCH].given;
    options->explain = settings[OPTION_EXPLAIN].given;
    options->bench = settings[OPTION_BENCH].given;
    options->help = settings[OPTION_HELP].given;
    options->version = settings[OPTION_VERSION].given;
    options->has_box = settings[OPTION_BOX].given;
    options->has_point = settings[OPTION_POINT].given;
    options->box = (Box){box[0], box[1], box[2], box[3]};
    options->point = (Vec2){point[0], point[1]};
    options->objects = number_of(settings[OPTION_OBJECTS]);
    options->cell = number_of(settings[OPTION_CELL]);
    options->step = number_of(settings[OPTION_STEP]);
    options->start = number_of(settings[OPTION_START]);
    options->jump = number_of(settings[OPTION_JUMP]);
}

Options read_options(int argc, char **argv) {
    Options options = {.whole_lesson = true};
    Setting settings[OPTION_COUNT] = {{.given = false}};
    for (int i = 1; i < argc; i++) {
        const Text plain = plain_or_refuse(argv[i], "6 --step 20");
        if (plain.text[0] != '-') {
            options.chosen[read_section(argv[i], plain.text)] = true;
            options.whole_lesson = false;
        } else if (read_option(argv[i], plain.text, i + 1 < argc ? argv[i + 1] : NULL, settings)) {
            i++;
        }
    }
    copy_settings(settings, &options);
    if (options.help || options.version) return options;

    if (options.whole_lesson)
        for (int section = 1; section <= SECTIONS; section++) options.chosen[section] = true;
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!settings[id].given) continue;
        check_has_effect(&option_table[id], options.chosen);
        if (options.bench) check_goes_with_bench((OptionId)id);
    }
    return options;
}
