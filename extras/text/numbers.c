/* MinGW's own printf rounds a tie as Python does, 30.25 to 30.2. Microsoft's old one gives 30.3. */
#define __USE_MINGW_ANSI_STDIO 1 /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#include "text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

const Text *format_into(Text *result, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result->text, sizeof result->text, format, arguments);
    va_end(arguments);
    return result;
}

double tidy(double value) {
    return round(value * 1e9) / 1e9 + 0.0; /* adding 0 turns -0 into 0 */
}

Text number_text(double value) {
    for (int decimals = 0;; decimals++) {
        const Text shown = text_of("%.*f", decimals, tidy(value));
        if (decimals == 9 || strtod(shown.text, NULL) == tidy(value)) return shown;
    }
}

Text point_text(Vec2 point) {
    return text_of("(%s, %s)", number_text(point.x).text, number_text(point.y).text);
}

Text box_text(Box box) {
    return text_of("(%s, %s, %s, %s)", number_text(box.x).text, number_text(box.y).text,
                   number_text(box.w).text, number_text(box.h).text);
}

Text count_text(long long count) {
    if (count < 10000) return text_of("%lld", count);
    Text groups = {""};
    for (; count >= 1000; count /= 1000) groups = text_of(",%03lld%s", count % 1000, groups.text);
    return text_of("%lld%s", count, groups.text);
}

Text rounded_text(double value, int decimals, double low, double high) {
    for (;; decimals++) {
        const Text shown = text_of("%.*f", decimals, value);
        const double read = strtod(shown.text, NULL);
        if ((low < read && read < high) == (low < value && value < high) || decimals == 40)
            return shown;
    }
}

const char *verdict(bool hit) {
    return hit ? "碰上" : "没碰上";
}
