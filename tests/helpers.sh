# shellcheck shell=sh
# What the shell tests share. run_tests.sh provides check, $scratch and $out.
err=${scratch:?}/err

# run ARGUMENT...: runs collide once. The tests that follow look at what it did.
# Once edits.sh has set $edited, it is the copy there that runs.
run() {
    ran="./collide $*${edit_name:+ after \"${edit_name}\"}"
    "${edited:-.}/collide" "$@" >"${out:?}" 2>"$err"
    status=$?
}

on_windows() { [ "${OS:-}" = Windows_NT ]; }
succeeded() { [ "$status" -eq 0 ] && [ ! -s "$err" ]; }
has() { succeeded && grep -F -q -e "$1" "$out"; }
lacks() { succeeded && ! grep -F -q -e "$1" "$out"; }
matches() { succeeded && diff -u "$1" "$out"; }

# says TEXT...: each text is in the output.
says() {
    for text in "$@"; do check "${ran} says ${text}" has "$text"; done
}

# omits TEXT...: none is.
omits() {
    for text in "$@"; do check "${ran} omits ${text}" lacks "$text"; done
}

# same_as ARGUMENT...: the output is what the unedited program gives for these arguments.
same_as() {
    ./collide "$@" >"$scratch/other"
    check "${ran} is the same as ./collide $*" matches "$scratch/other"
}

# works WORDS: collide accepts these arguments, given as one string. A caller may be reading a list
# from its input, which the program must not see.
works() {
    eval "./collide $1" </dev/null >"$scratch/other" && [ -s "$scratch/other" ]
}

is_refusal() {
    [ "$status" -eq 2 ] && [ ! -s "$out" ] &&
        sed -n 1p "$err" | grep -F -e "「$1" | grep -F -q -e "$2" &&
        sed -n 3p "$err" | grep -F -e "\"$1" | grep -F -q -e "$3" &&
        example=$(sed -n 's|^ *Example: \./collide ||p' "$err") && [ -n "$example" ] &&
        works "$example"
}

# refused ARGUMENT CHINESE ENGLISH: exit 2 and no output. The message names the argument, gives the
# cause in Chinese and then in English, and has an example that works.
refused() {
    check "${ran} is refused: $3" is_refusal "$@"
}

# fits_80_columns FILE: with every character beyond ASCII counted double.
fits_80_columns() {
    tr -d '\200-\277' <"$1" | tr '\300-\377' '[@*]' | sed 's/@/@@/g' |
        awk 'length($0) > 80 { print "too wide: line " NR; wide = 1 } END { exit wide }'
}

# The output fits 80 by 24, with a line left for the prompt.
fits_one_screen() { fits_80_columns "$out" && [ "$(wc -l <"$out")" -le 23 ]; }

# cannot_write COMMAND...: with nowhere to write, it exits with 1 and says so.
cannot_write() {
    if [ -c /dev/full ]; then "$@" >/dev/full 2>"$err"; else "$@" >&- 2>"$err"; fi
    [ $? -eq 1 ] && grep -q 写不进去 "$err" && grep -q 'Could not write' "$err"
}

# reports_failed_write COMMAND...: skipped for a native Windows program, to which /dev/full may
# be just another file.
reports_failed_write() {
    on_windows || check "$* reports a failed write" cannot_write "$@"
}
