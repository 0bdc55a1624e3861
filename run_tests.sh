#!/bin/sh
# Builds collide, compares its output with the lesson's, then runs the tests in tests/.
# `run_tests.sh all` adds the maintainers' tests, which count work and edit or inspect the source.
set -u
CDPATH='' cd -- "$(dirname -- "$0")" || exit 1
LC_ALL=C # compare bytes, whatever the reader's language
export LC_ALL
exec </dev/null # so that a getchar() waits for nothing

passed=0
failed=0
runner=
scratch=build/scratch.$$
out=$scratch/out
mkdir -p "$scratch" || exit 1
trap '[ -z "$runner" ] || kill "$runner"; wait; rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT QUIT TERM

# check NAME COMMAND...: one test, which passes if the command does.
check() {
    test_name=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAIL %s\n' "$test_name"
    fi
}

finish() {
    echo "${passed} passed, ${failed} failed"
    exit $((failed > 0))
}

# stop LINE...: in Chinese and English, a failure after which the other tests would only add noise.
stop() {
    printf '%s\n' "$@"
    failed=$((failed + 1))
    finish
}

build() {
    "${MAKE:-make}" -s "$@" || stop '编译失败，原因见上。' 'The build failed; see above.'
}

# run_limited SECONDS PROGRAM: runs it into $out and sets $status, unless it is still running after
# that time or prints a megabyte. Whichever ends first, the program or the timer, ends the other.
run_limited() {
    sleep "$1" &
    timer=$!
    (
        trap 'kill -9 $!' INT TERM
        ulimit -f 2048
        "$2" >"$out" 2>&1 &
        wait $!
        status=$?
        kill -9 "$timer"
        wait
        exit "$status"
    ) &
    runner=$!
    wait "$timer" && endless "$2"
    wait "$runner"
    status=$? runner=
    [ "$(wc -c <"$out")" -lt 1000000 ] || endless "$2"
} 2>/dev/null # the shell's own notes on what was killed

endless() {
    stop "${1} 停不下来，或者打印得太多，已强行结束。" \
        '请检查刚改过的 for 或 while 是不是死循环，并删掉调试用的 printf。' \
        "${1} did not end, or printed too much." \
        'Check the for or while you changed for an endless loop. Remove any extra printf.'
}

# An editor can change these invisibly, and the diff would show lines that look alike.
if [ "$(tr -d -c '\r' <expected_output.txt | wc -c)" -gt 0 ]; then
    stop 'expected_output.txt 被存成了 CRLF 换行。请改回 LF，或运行 git checkout expected_output.txt。' \
        'expected_output.txt has CRLF line ends. Save it with LF, or run: git checkout expected_output.txt'
fi
if sed 1q expected_output.txt | grep -q "^$(printf '\357\273\277')"; then
    stop 'expected_output.txt 开头多了 BOM。请存成不带 BOM 的 UTF-8，或运行 git checkout expected_output.txt。' \
        'expected_output.txt starts with a BOM. Save it without, or run: git checkout expected_output.txt'
fi

echo '正在编译。Building...'
build all
run_limited 10 ./collide
[ "$status" -eq 0 ] || stop "程序出错退出了，退出码是 ${status}。请运行 ./collide，看它停在哪里。" \
    "The program failed with exit code ${status}. Run ./collide to see where it stops."
diff -u expected_output.txt - <"$out" || case $? in
1) stop '输出跟课文不一样：- 是课文的，+ 是程序的。' 'The output differs: - is the lesson, + is the program.' ;;
*) stop '没法比较：这一步要有 expected_output.txt 和 diff（diffutils）。' 'Could not compare: that needs expected_output.txt and diff (diffutils).' ;;
esac
echo '输出跟课文一字不差。The output matches the lesson.'
passed=1

if [ -d tests ] && [ -d extras ]; then
    . tests/groups.sh
else
    echo '这里没有 tests/ 和 extras/，能跑的测试只有这一项。'
    echo 'Without tests/ and extras/, that is all there is to run.'
fi
finish
