#include "option_table.h"

/* clang-format off */
const OptionSpec option_table[OPTION_COUNT] = {
    [OPTION_TOUCH] = {.name = "--touch", .sections = "1 2 6",
        .effect = {"贴边也算碰上", "touching boxes count as a hit"}},
    [OPTION_BOX] = {.name = "--box", .sections = "1",
        .effect = {"多试一个框，宽高不能为负", "one more box, size >= 0"},
        .count = 4, .pattern = "X,Y,W,H", .example = "81,100,20,20", .low = -1e6, .high = 1e6},
    [OPTION_POINT] = {.name = "--point", .sections = "3",
        .effect = {"多试一个点", "one more point"},
        .count = 2, .pattern = "X,Y", .example = "230,200", .low = -1e6, .high = 1e6},
    [OPTION_OBJECTS] = {.name = "--objects", .sections = "4",
        .effect = {"对象的个数，整数", "how many objects, whole"},
        .count = 1, .pattern = "N", .example = "10000", .low = 2, .high = 1e6, .whole = true},
    [OPTION_CELL] = {.name = "--cell", .sections = "5",
        .effect = {"格子的边长", "the size of a cell"},
        .count = 1, .pattern = "N", .example = "200", .low = 1, .high = 1e6},
    [OPTION_STEP] = {.name = "--step", .sections = "6",
        .effect = {"猫每帧走多少像素", "the cat's pixels per frame"},
        .count = 1, .pattern = "N", .example = "20", .low = 0.01, .high = 1e6},
    [OPTION_START] = {.name = "--start", .sections = "6",
        .effect = {"猫从哪里出发", "where the cat starts"},
        .count = 1, .pattern = "X", .example = "-100", .low = -1e5, .high = 1e5},
    [OPTION_JUMP] = {.name = "--jump", .sections = "7",
        .effect = {"猫一帧跳到哪里", "where the cat lands"},
        .count = 1, .pattern = "X", .example = "200", .low = -1e6, .high = 1e6},
    [OPTION_HELP] = {.name = "--help",
        .effect = {"显示这份帮助，也可以写 -h", "show this help; also -h"}},
    [OPTION_VERSION] = {.name = "--version",
        .effect = {"显示版本", "show the version"}},
};
/* clang-format on */
