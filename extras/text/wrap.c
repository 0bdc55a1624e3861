/* Wraps lines of Chinese and ASCII text. */
#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2 };

/* In UTF-8, every character beyond ASCII has one byte from 0xC0 up, and the rest below it. */
static int columns_of(char byte) {
    const unsigned char code = (unsigned char)byte;
    return code < 0x80 ? 1 : code >= 0xC0 ? 2 : 0;
}

int columns_in(const char *text) {
    int columns = 0;
    for (; *text; text++) columns += columns_of(*text);
    return columns;
}

Text padded(int width, const char *text) {
    const int bytes = abs(width) + (int)strlen(text) - columns_in(text);
    return text_of("%*s", width < 0 ? -bytes : bytes, text);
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

void say_line(const char *text) {
    const int indent = MARGIN + (int)strspn(text, " ");
    for (const char *rest = text + strspn(text, " "); *rest; rest += strspn(rest, " ")) {
        int length = line_length(rest, COLUMNS - indent);
        while (length > 1 && rest[length - 1] == ' ') length--;
        printf("%*s%.*s\n", indent, "", length, rest);
        rest += length;
    }
}

void say_topic(const char *title) {
    printf("\n  【%s】\n", title);
}

void say_try(const char *arguments) {
    printf("\n  试一试：./collide %s\n", arguments);
}
