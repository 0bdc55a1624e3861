# shellcheck shell=sh
# What run_tests.sh tells a reader.

# ---- Harmless edits pass, and so does a 3×3 search that compares each pair once ----
respelt=${scratch:?}/respelt
mkdir -p "$respelt/build"
cp -R -p Makefile run_tests.sh expected_output.txt README.md ./*.[ch] docs extras tests "$respelt"
cp -p build/*.o "$respelt/build"

# respell FILE SED_SCRIPT...: each script must change the file.
respell() {
    file=$respelt/$1
    shift
    rm "$respelt/build/$(basename "$file" .c).o"
    for script in "$@"; do
        sed "$script" "$file" >"${out:?}" && ! cmp -s "$out" "$file" && cp "$out" "$file" || return 1
    done
}
respells_all() {
    respell main.c 's/step = 8/step=8/' 's/^    heading(/    if (getchar() != EOF) return;\
&/' 's/^int main(.*/int main(void) {/; /(void)argv/d; s/argc > 1/0/' &&
        respell collide.c 's/a.x + a.w <= b.x/a.x+a.w<=b.x/' &&
        respell grid.c 's/is_good_box/check/g' '/^#include "grid.h"/i\
/* 笔记：桶 -> struct\
 * two\
 * three */' '/^    for (int other = next_after/,/own, 1, 0)/d' 's/compare(grid, id, other)/if (id < other) &/' \
            's/\(search_beside(.*\)1, 1)/for (int x = -1; x <= 1; x++) for (int y = -1; y <= 1; y++) \1x, y)/' \
            's/^int grid_contents(.*/static int tie(const void *a, const void *b) { return !a - !b; } & qsort(ids, 0, 1, tie);/'
}
# The input is not empty, so a section that could read it would print nothing.
passes_respelt() {
    (cd "$respelt" && "${MAKE:-make}" -s test <expected_output.txt) >"$out" 2>&1 &&
        tail -n 1 "$out" | grep -q ' passed, 0 failed$' && return
    cat "$out"
    return 1
}
says_the_match_first() {
    sed -n 2p "$out" | grep -q '^输出跟课文一字不差。The output matches' && sed -n 3p "$out" | grep -q Testing
}
check 'the harmless edits apply' respells_all
check 'make test passes after harmless edits, and gives the program no input' passes_respelt
check 'make test says that the output matches, and then names each group' says_the_match_first
check 'make test fits one screen' fits_one_screen

# ---- The rest runs in a copy, where a script stands in for collide and nothing is built ----
copy=$scratch/copy
mkdir -p "$copy/bin"
cp run_tests.sh expected_output.txt "$copy"
cp expected_output.txt "$copy/good"

# So does one for sleep. It takes $NAP seconds, and then leaves the time that it was asked for.
real_sleep=$(command -v sleep)
cat >"$copy/bin/sleep" <<END
#!/bin/sh
echo \$\$ >>pids
while [ \$((NAP -= 1)) -ge 0 ]; do "$real_sleep" 1; done
echo "\$1" >waited
END
chmod +x "$copy/bin/sleep"

stand_in() { printf '#!/bin/sh\necho $$ >>pids\n%s\n' "$2" >"$copy/$1" && chmod +x "$copy/$1"; }
# drive SCRIPT [VARIABLE=VALUE]: runs the driver with this as the program.
drive() {
    stand_in collide "$1"
    shift
    rm -f "$copy/pids" "$copy/waited"
    env PATH="$PWD/$copy/bin:$PATH" MAKE=true NAP=20 "$@" sh "$copy/run_tests.sh" >"$out" 2>&1
}

# stops_saying TEXT SCRIPT [VARIABLE=VALUE]: the driver fails early, and says this.
stops_saying() {
    text=$1
    shift
    ! drive "$@" && grep -F -q -e "$text" "$out" && ! grep -q 一字不差 "$out" &&
        [ "$(tail -n 1 "$out")" = '0 passed, 1 failed' ]
}
in_lines() { most=$1 && shift && "$@" && [ "$(wc -l <"$out")" -le "$most" ]; }
left_no_process() {
    while read -r pid; do ! kill -0 "$pid" 2>/dev/null || return 1; done <"$copy/pids"
}

check 'the driver reports a failed build' stops_saying 'build failed' 'cat good' MAKE=false
check 'the driver shows a mismatch as a diff' stops_saying '+  猫每帧走 8' 'sed s/184/185/ good'
check 'the driver shows what went to stderr' stops_saying '+oops' 'cat good; echo oops >&2'
check 'the driver reports a crash after the right output' stops_saying 'code 139' 'cat good; exit 139'
check 'the driver reports a crash that lost the output, without a diff' in_lines 4 stops_saying 'code 139' 'exit 139'

adds_no_wait() { drive 'cat good' && [ ! -e "$copy/waited" ] && left_no_process; }
cuts_a_silent_loop() {
    in_lines 6 stops_saying 死循环 "exec '$real_sleep' 20" NAP=1 && [ "$(cat "$copy/waited")" = 10 ] &&
        left_no_process
}
# cuts_a_flood STREAM: of 5 MB, before the time is up.
cuts_a_flood() {
    in_lines 6 stops_saying 'or printed too much' \
        "awk 'BEGIN { while (n++ < 500000) print \"ten bytes\" }' >&$1 && : >waited" &&
        [ ! -e "$copy/waited" ] && left_no_process
}
# The scratch folder is named after the driver's process.
cleans_up_when_interrupted() {
    ! drive "set -- build/scratch.*; kill \${1##*.}; exec '$real_sleep' 20" &&
        [ ! -e "$copy/waited" ] && left_no_process && [ -z "$(ls "$copy/build")" ]
}
check 'the driver adds no wait to a program that ends' adds_no_wait
check 'the driver stops a silent program after 10 seconds' cuts_a_silent_loop
for stream in 1 2; do
    on_windows || check "the driver stops a flood on stream ${stream}" cuts_a_flood "$stream"
done
check 'an interrupted driver leaves nothing behind' cleans_up_when_interrupted

mkdir -p "$copy/tests" "$copy/extras" "$copy/build/tests" && cp tests/*.sh tests/programs.mk "$copy/tests"
# c_test_stops TEXT SCRIPT: with this as its first C test, the driver fails once, and says this.
c_test_stops() {
    stand_in build/tests/test_shapes "$2" && ! drive 'cat good' && grep -F -q -e "$1" "$out" &&
        [ "$(tail -n 1 "$out")" = '1 passed, 1 failed' ]
}
stops_after_a_group() {
    echo 'check first false; check second false' >"$copy/tests/library.sh" &&
        echo 'check later false' >"$copy/tests/sections.sh" &&
        ! drive 'cat good' && [ "$(tail -n 1 "$out")" = '1 passed, 2 failed' ]
}
check 'the driver reports the exit code of a C test' c_test_stops 'test_shapes failed with exit code 1.' 'exit 1'
check 'the driver reports stray lines' c_test_stops 'Extra output: remove' 'cat good; echo FAIL a; exit 1'
check 'the driver stops after the first group that fails' stops_after_a_group
stand_in bin/diff 'exit 127'
check 'the driver says so when diff does not run' in_lines 4 stops_saying 'diff (diffutils)' 'cat good'
rm "$copy/bin/diff" "$copy/expected_output.txt"
check 'the driver names a missing expected_output.txt' stops_saying 'needs expected_output.txt' 'cat good'

awk '{ printf "%s\r\n", $0 }' expected_output.txt >"$copy/expected_output.txt"
check 'the driver names CRLF as the cause' in_lines 4 stops_saying CRLF 'cat good'
{ printf '\357\273\277' && cat expected_output.txt; } >"$copy/expected_output.txt"
check 'the driver names a BOM as the cause' in_lines 4 stops_saying BOM 'cat good'
