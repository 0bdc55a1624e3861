#include "board.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 80, MARGIN = 2 };

/* In UTF-8, every character beyond ASCII has one byte from 0xC0 up, and the rest below it. */
static int columns_of(char byte) {
    const unsigned char code = (unsigned char)byte;
    return code < 0x80 ? 1 : code >= 0xC0 ? 2 : 0;
}

/* If a line may end after the character at `text`, that character's length in bytes. Else 0. */
static int break_length(const char *text) {
    static const char *const marks[] = {" ", "，", "。", "：", "；", "、"};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (strncmp(text, marks[i], strlen(marks[i])) == 0) return (int)strlen(marks[i]);
    return 0;
}

/* How many bytes of the text go on a line with this much room. */
static int line_length(const char *text, int room) {
    int length = 0, last_break = 0;
    for (; text[length]; length++) {
        room -= columns_of(text[length]);
        if (room < 0) return last_break > 0 ? last_break : length;
        if (break_length(text + length) > 0) last_break = length + break_length(text + length);
    }
    return length;
}

void say(const char *format, ...) {
    char buffer[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer, sizeof buffer, format, arguments);
    va_end(arguments);

    const int indent = MARGIN + (int)strspn(buffer, " ");
    for (const char *rest = buffer + strspn(buffer, " "); *rest; rest += strspn(rest, " ")) {
        int length = line_length(rest, COLUMNS - indent);
        while (length > 1 && rest[length - 1] == ' ') length--;
        printf("%*s%.*s\n", indent, "", length, rest);
        rest += length;
    }
}

void say_topic(const char *title) {
    printf("\n");
    say("【%s】", title);
}

void say_try(const char *arguments) {
    printf("\n");
    say("试一试：./collide %s", arguments);
}

Text brief(double value) {
    const Text whole = number(value);
    if (strlen(whole.text) <= 10) return whole;
    const Text rounded = text_of("%.*f", fabs(value) < 1 ? 6 : fabs(value) < 1000 ? 3 : 0, value);
    return text_of("~%s", number(strtod(rounded.text, NULL)).text);
}
