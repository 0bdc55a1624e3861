/* Reading what people type and paste: full-width signs, numbers, lists of numbers. */
#include "cli.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ---- Characters ---- */

typedef struct {
    long code; /* the Unicode number, or -1 for a byte that is not UTF-8 */
    size_t bytes;
} Character;

static Character decode(const char *text) {
    static const long smallest[] = {0, 0, 0x80, 0x800, 0x10000}; /* by number of bytes */
    const Character broken = {-1, 1};
    const unsigned char lead = (unsigned char)text[0];
    if (lead < 0x80) return (Character){lead, 1};
    if (lead < 0xC0 || lead > 0xF4) return broken;
    const size_t bytes = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    long code = lead & (0x7F >> bytes);
    for (size_t i = 1; i < bytes; i++) {
        if (((unsigned char)text[i] & 0xC0) != 0x80) return broken;
        code = code * 64 + ((unsigned char)text[i] & 0x3F);
    }
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < smallest[bytes] || code > 0x10FFFF || is_surrogate) return broken;
    return (Character){code, bytes};
}

/* The ASCII character that was meant, or 0 if there is none. */
static char ascii_for(long code) {
    if (code >= 0xFF01 && code <= 0xFF5E) return (char)(code - 0xFF01 + '!'); /* ！ to ～ */
    if (code == 0x3002) return '.';                                           /* 。 */
    if (code == 0x3001) return ',';                                           /* 、 */
    if (code == 0x2212 || code == 0x2013 || code == 0x2014) return '-';       /* − – — */
    if (code == 0x3000 || code == 0xA0 || code == '\t' || code == '\r' || code == '\n') return ' ';
    return 0;
}

/* A zero-width space or a byte order mark, which text copied from a web page often carries. */
static bool is_ignored(long code) {
    return code == 0x200B || code == 0xFEFF;
}

/* Not broken bytes, controls, odd spaces, direction marks, fillers, selectors or tags. */
static bool is_visible(long code) {
    static const long hidden[][2] = {{-1, 0x1F},         {0x7F, 0x9F},       {0xAD, 0xAD},
                                     {0x34F, 0x34F},     {0x61C, 0x61C},     {0x115F, 0x1160},
                                     {0x17B4, 0x17B5},   {0x180B, 0x180F},   {0x2000, 0x200F},
                                     {0x2028, 0x202F},   {0x205F, 0x206F},   {0x3164, 0x3164},
                                     {0xFE00, 0xFE0F},   {0xFFA0, 0xFFA0},   {0xFFF0, 0xFFFB},
                                     {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF}};
    for (size_t i = 0; i < sizeof hidden / sizeof *hidden; i++)
        if (code >= hidden[i][0] && code <= hidden[i][1]) return false;
    return true;
}

static Text trimmed(const char *text, size_t length) {
    for (; length > 0 && text[0] == ' '; length--) text++;
    while (length > 0 && text[length - 1] == ' ') length--;
    return text_of("%.*s", (int)length, text);
}

bool to_plain(const char *typed, Text *plain) {
    char mapped[sizeof plain->text] = "";
    for (size_t length = 0; *typed;) {
        const Character character = decode(typed);
        const char ascii = ascii_for(character.code);
        const size_t kept = is_ignored(character.code) ? 0 : ascii ? 1 : character.bytes;
        if (length + kept >= sizeof mapped) return false;
        memcpy(mapped + length, ascii ? &ascii : typed, kept);
        length += kept;
        typed += character.bytes;
    }
    *plain = trimmed(mapped, strlen(mapped));
    return true;
}

Text quotable(const char *typed) {
    Text shown = {""};
    for (int count = 0; *typed && count < 60; count++) {
        const Character character = decode(typed);
        if (is_visible(character.code))
            shown = text_of("%s%.*s", shown.text, (int)character.bytes, typed);
        else if (!is_ignored(character.code))
            shown = text_of("%s?", shown.text);
        typed += character.bytes;
    }
    return *typed ? text_of("%s...", shown.text) : shown;
}

int slips_between(const char *typed, const char *meant) {
    int slips[sizeof(Text)]; /* from the letters read so far, to each beginning of `meant` */
    const int length = (int)strlen(meant);
    for (int i = 0; i <= length; i++) slips[i] = i;
    for (; *typed; typed++) {
        int diagonal = slips[0]++;
        for (int i = 1; i <= length; i++) {
            const int changed = diagonal + (tolower((unsigned char)*typed) != meant[i - 1]);
            diagonal = slips[i];
            slips[i] = (int)fmin(changed, fmin(slips[i], slips[i - 1]) + 1);
        }
    }
    return slips[length];
}

/* ---- Numbers ---- */

static Reading read_plain_number(const char *text, double *value) {
    /* strtod alone would also take nan, inf and 0x10. */
    if (text[strspn(text, "0123456789+-.eE")] != '\0') return READ_NOT_A_NUMBER;
    char *end = NULL;
    *value = strtod(text, &end);
    return end > text && *end == '\0' ? READ_OK : READ_NOT_A_NUMBER;
}

/* 100,000 is a number. 1,5 and 0,500 may be meant as decimals, so they are not. */
static Reading read_grouped_number(const char *text, double *value) {
    if (!strchr(text, ',')) return read_plain_number(text, value);
    const size_t sign = *text == '+' || *text == '-', leading = strspn(text + sign, "0123456789");
    if (leading < 1 || leading > 3 || text[sign] == '0') return READ_STRAY_COMMA;
    Text joined = text_of("%.*s", (int)(sign + leading), text);
    for (text += sign + leading; *text == ',' && strspn(text + 1, "0123456789") == 3; text += 4)
        joined = text_of("%s%.3s", joined.text, text + 1);
    if (strchr(text, ',')) return READ_STRAY_COMMA;
    return read_plain_number(text_of("%s%s", joined.text, text).text, value);
}

Reading read_numbers(const char *plain, int count, double *values) {
    if (count == 1) return read_grouped_number(plain, values);
    const size_t size = strlen(plain);
    const bool bracketed =
        (plain[0] == '(' && plain[size - 1] == ')') || (plain[0] == '[' && plain[size - 1] == ']');
    const Text list = bracketed ? trimmed(plain + 1, size - 2) : trimmed(plain, size);
    const char *item = list.text;
    for (int i = 0; i < count; i++) {
        const size_t length = strcspn(item, ",");
        const bool ends_right = item[length] == (i + 1 < count ? ',' : '\0');
        if (!ends_right || read_plain_number(trimmed(item, length).text, &values[i]) != READ_OK)
            return READ_NOT_A_NUMBER;
        item += length + 1;
    }
    return READ_OK;
}
