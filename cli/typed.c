#include "typed.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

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

static Text trimmed(const char *text, size_t length) {
    for (; length > 0 && text[0] == ' '; length--) text++;
    while (length > 0 && text[length - 1] == ' ') length--;
    return text_of("%.*s", (int)length, text);
}

bool to_plain(const char *typed, Text *plain) {
    char mapped[sizeof plain->text] = "";
    for (size_t length = 0; *typed; length++) {
        if (length + 1 == sizeof mapped) return false;
        const Character character = decode(typed);
        const char ascii = ascii_for(character.code);
        mapped[length] = (char)(ascii ? ascii : *typed);
        typed += ascii ? character.bytes : 1;
    }
    *plain = trimmed(mapped, strlen(mapped));
    return true;
}

Text quotable(const char *typed) {
    Text shown = {""};
    for (int count = 0; *typed && count < 60; count++) {
        const Character character = decode(typed);
        const bool printable =
            character.code >= 0xA0 || (character.code >= ' ' && character.code <= '~');
        shown = printable ? text_of("%s%.*s", shown.text, (int)character.bytes, typed)
                          : text_of("%s?", shown.text);
        typed += character.bytes;
    }
    return *typed ? text_of("%s...", shown.text) : shown;
}

/* ---- Numbers ---- */

static size_t sign_length(const char *text) {
    return *text == '+' || *text == '-' ? 1 : 0;
}

/* The digits that matter: "12" for both 0.0120 and 1.2e-2. */
static Text significant_digits(const char *text) {
    Text found = {""};
    size_t length = 0;
    for (; *text && *text != 'e' && *text != 'E'; text++)
        if ((*text >= '1' && *text <= '9') || (*text == '0' && length > 0))
            found.text[length++] = *text;
    while (length > 0 && found.text[length - 1] == '0') found.text[--length] = '\0';
    return found;
}

/* Whether the double gives back every digit that was typed, within 20 decimals. */
static bool keeps_every_digit(const char *text, double value) {
    const Text typed = significant_digits(text);
    const int count = (int)strlen(typed.text);
    if (count == 0 || fabs(value) > 1e15) return true; /* zero, or left to the range check */
    const Text kept = significant_digits(text_of("%.*e", count - 1, value).text);
    return strcmp(typed.text, kept.text) == 0 &&
           strtod(text_of("%.20f", value).text, NULL) == value;
}

static Reading read_plain_number(const char *text, double *value) {
    /* strtod alone would also take nan, inf and 0x10. */
    if (text[strspn(text, "0123456789+-.eE")] != '\0') return READ_NOT_A_NUMBER;
    char *end = NULL;
    *value = strtod(text, &end);
    if (end == text || *end != '\0') return READ_NOT_A_NUMBER;
    return keeps_every_digit(text, *value) ? READ_OK : READ_TOO_PRECISE;
}

/* 100,000 is a number. 1,5 and 0,500 may be meant as decimals, so they are not. */
static Reading read_grouped_number(const char *text, double *value) {
    if (!strchr(text, ',')) return read_plain_number(text, value);
    const size_t sign = sign_length(text), leading = strspn(text + sign, digits);
    if (leading < 1 || leading > 3 || text[sign] == '0') return READ_STRAY_COMMA;
    Text joined = text_of("%.*s", (int)(sign + leading), text);
    for (text += sign + leading; *text == ',' && strspn(text + 1, digits) == 3; text += 4)
        joined = text_of("%s%.3s", joined.text, text + 1);
    if (strchr(text, ',')) return READ_STRAY_COMMA;
    return read_plain_number(text_of("%s%s", joined.text, text).text, value);
}

static Text without_brackets(const char *text) {
    const size_t length = strlen(text);
    const bool bracketed =
        (text[0] == '(' && text[length - 1] == ')') || (text[0] == '[' && text[length - 1] == ']');
    return bracketed ? trimmed(text + 1, length - 2) : trimmed(text, length);
}

Reading read_numbers(const char *plain, int count, double *values) {
    if (count == 1) return read_grouped_number(plain, values);
    const Text list = without_brackets(plain);
    int items = 1;
    for (const char *at = list.text; *at; at++)
        if (*at == ',') items++;
    if (items != count) return READ_WRONG_COUNT;

    const char *item = list.text;
    for (int i = 0; i < count; i++) {
        const size_t length = strcspn(item, ",");
        const Reading reading = read_plain_number(trimmed(item, length).text, &values[i]);
        if (reading != READ_OK) return reading;
        item += length + 1;
    }
    return READ_OK;
}
