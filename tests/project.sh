# shellcheck shell=sh
# The project around the program: the Makefile, and the eight files alone.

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

# A dry run, so that a folder named ~ is never made.
refuses_tilde() { ! quiet_make -n "$1" "$2" && grep -q "${2%%=*} 里的 ~.*Write .HOME" "$out"; }
for target in install uninstall; do
    for setting in 'PREFIX=~/.local' 'PREFIX=~' 'DESTDIR=~me/two words'; do
        check "make ${target} refuses ${setting}" refuses_tilde "$target" "$setting"
    done
    check "make ${target} takes a ~ inside a name" quiet_make -n "$target" 'PREFIX=PROGRA~1/a ~b'
done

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
restores_the_run_bit() { chmod a-x collide && quiet_make run && cmp -s "$out" expected_output.txt; }
check 'make run works after chmod -x' restores_the_run_bit

# The Makefile knows cmd by its echo, which keeps the quotes.
copy_may_speak() {
    printf '#!/bin/sh\necho \\"sh\\"\n' >"$scratch/cmd" && chmod +x "$scratch/cmd" &&
        quiet_make -n SHELL="$scratch/cmd" && grep -q 'copy /y' "$out" && ! grep -q 'copy /y.*nul' "$out"
}
on_windows || check "in cmd, copy's own error is shown" copy_may_speak

# With Git's sh.exe alone on PATH, mingw32-make finds these tools only through the shell.
tools_go_through_the_shell() {
    quiet_make -n -B all test-programs test-all-programs install uninstall dist clean &&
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
    (cd "$eight" && "${MAKE:-make}" -s test CFLAGS=) >"$out" 2>&1 && grep -q 一字不差 "$out" &&
        grep -q 'all there is' "$out" && [ "$(tail -n 1 "$out")" = '1 passed, 0 failed' ]
}
eight_take_no_option() {
    "$eight/collide" 6 >"$out" 2>"${err:?}"
    [ $? -eq 2 ] && [ ! -s "$out" ] && grep -q 完整版 "$err" && grep -q 'full build' "$err"
}
check 'the eight files pass make test alone' eight_pass
check 'their program refuses options' eight_take_no_option
reports_failed_write "$eight/collide"
reports_failed_write build/tests/line_buffered_lesson
