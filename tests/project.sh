# shellcheck shell=sh
# The project around the program: make install, and what run_tests.sh itself reports.

quiet_make() { "${MAKE:-make}" -s "$@" >"${out:?}" 2>&1; }

# No path starts with a slash: MSYS would rewrite it for a native make, which reads no UTF-8 either.
stage="${scratch:?}/安装 目录"
if on_windows; then stage="$scratch/two words"; fi
installs() {
    quiet_make install DESTDIR="$stage/" PREFIX=opt/lesson &&
        (cd "$stage" && opt/lesson/bin/collide) | cmp -s - expected_output.txt
}
uninstalls() {
    quiet_make uninstall DESTDIR="$stage/" PREFIX=opt/lesson && [ -z "$(find "$stage" -type f)" ]
}
check 'make install gives a program that needs no other file' installs
check 'make uninstall removes it' uninstalls

# The three-file command leaves a ./collide that is newer than all that make has built.
install_leaves_it_alone() {
    quiet_make -B EXTRAS= CFLAGS=-w && installs && ! works 6 2>"${err:?}" &&
        "$stage/opt/lesson/bin/collide" 6 >"$out"
}
restores_the_full_program() { quiet_make && works '6 --explain'; }
writes_nothing() {
    touch -c -t 200001010000 collide collide.exe && touch -t 200101010000 "$scratch/stamp" && quiet_make &&
        [ -z "$(find collide collide.exe -newer "$scratch/stamp" 2>/dev/null)" ]
}
check 'make install takes the full program, and leaves ./collide alone' install_leaves_it_alone
check 'make leaves the full program, whatever last wrote ./collide' restores_the_full_program
check 'a second make writes nothing' writes_nothing

# With Git's sh.exe alone on PATH, mingw32-make finds these tools only through the shell.
tools_go_through_the_shell() {
    quiet_make -n -B all test-programs install uninstall dist clean &&
        ! grep -E '^(mkdir|rm|cp|cmp|chmod|awk|tar|gzip) [^"*>]*$' "$out"
}
check 'make runs every POSIX tool through the shell' tools_go_through_the_shell
check 'the tests leave no copy of an experiment under build/' \
    [ -z "$(find build -name 'scratch.*' -prune -o -name '*.[ch]' -exec grep -l 实验 {} +)" ]

# A dry run, so that a wrong name is only printed.
archive_is_named() {
    quiet_make -n dist && grep -F -q "\"$(./collide --version | tr ' ' -).tar.gz\"" "$out"
}
check 'make dist names the archive after the version, and nothing else on its line' archive_is_named

sources_are_listed() {
    printf '%s\n' -DCOLLIDE_FULL main.c collide.c grid.c extras/*/*.c | diff -u extras/sources.txt -
}
check 'extras/sources.txt lists every source' sources_are_listed

# The eight files, without the run bit, as a zip file gives them.
eight=$scratch/eight
mkdir -p "$eight"
cp main.c collide.[ch] grid.[ch] expected_output.txt run_tests.sh Makefile "$eight"
chmod a-x "$eight/run_tests.sh"
eight_pass() {
    (cd "$eight" && "${MAKE:-make}" -s test CFLAGS=) >"$out" 2>&1 && grep -q 'all there is' "$out" &&
        [ "$(tail -n 1 "$out")" = '1 passed, 0 failed' ]
}
eight_take_no_option() {
    "$eight/collide" 6 >"$out" 2>"${err:?}"
    [ $? -eq 2 ] && [ ! -s "$out" ] && grep -q 完整版 "$err" && grep -q 'full build' "$err"
}
check 'the eight files pass make test alone' eight_pass
check 'their program refuses options' eight_take_no_option
reports_failed_write "$eight/collide"

# The driver is run in a copy, where a script stands in for collide and nothing is built.
copy=$scratch/copy
mkdir -p "$copy"
cp run_tests.sh "$copy"

# driver_stops MAKE SCRIPT TEXT: it fails early, and says this.
driver_stops() {
    printf '#!/bin/sh\n%s\n' "$2" >"$copy/collide" && chmod +x "$copy/collide" &&
        ! MAKE=$1 sh "$copy/run_tests.sh" >"$out" 2>&1 && grep -F -q -e "$3" "$out" &&
        [ "$(tail -n 1 "$out")" = '0 passed, 1 failed' ]
}
names_the_cause() { driver_stops true 'cat good' "$1" && [ "$(wc -l <"$out")" -le 3 ]; }

cp expected_output.txt "$copy/good"
cp expected_output.txt "$copy"
check 'the driver reports a failed build' driver_stops false 'cat good' 'build failed'
check 'the driver shows a mismatch as a diff' driver_stops true 'sed s/184/185/ good' '+  猫每帧走 8'
check 'the driver reports a crash after the right output' driver_stops true 'cat good; exit 139' 139
stops_after_a_group() {
    mkdir -p "$copy/tests" "$copy/extras" && : >"$copy/tests/helpers.sh" &&
        echo 'check first false; check second false' >"$copy/tests/library.sh" &&
        echo 'check later false' >"$copy/tests/sections.sh" &&
        printf '#!/bin/sh\ncat good\n' >"$copy/collide" &&
        [ "$(MAKE=true sh "$copy/run_tests.sh" | tail -n 1)" = '1 passed, 2 failed' ]
}
check 'the driver stops after the first group that fails' stops_after_a_group
awk '{ printf "%s\r\n", $0 }' expected_output.txt >"$copy/expected_output.txt"
check 'the driver names CRLF as the cause' names_the_cause CRLF
{ printf '\357\273\277' && cat expected_output.txt; } >"$copy/expected_output.txt"
check 'the driver names a BOM as the cause' names_the_cause BOM
