#!/bin/sh
# Builds collide, compares its output with the lesson's, then runs the tests in tests/.
set -u
CDPATH='' cd -- "$(dirname -- "$0")" || exit 1
LC_ALL=C # compare bytes, whatever the reader's language
export LC_ALL

passed=0
failed=0
scratch=build/scratch.$$
mkdir -p "$scratch" || exit 1
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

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

# The later groups would fail for the same cause, and bury it.
end_of_group() {
    [ "$failed" -eq 0 ] || finish
}

# stop CHINESE ENGLISH: a failure after which the other tests would only add noise.
stop() {
    printf '%s\n%s\n' "$1" "$2"
    failed=$((failed + 1))
    finish
}

build() {
    "${MAKE:-make}" -s "$@" || stop '编译失败，原因见上。' 'The build failed; see above.'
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

build all
./collide >"$scratch/actual"
status=$?
diff -u expected_output.txt - <"$scratch/actual" ||
    stop '输出跟课文不一样：- 是课文的，+ 是程序的。' 'The output differs: - is the lesson, + is the program.'
[ "$status" -eq 0 ] ||
    stop "输出是对的，但程序的退出码是 ${status}。" "The output is right, but the exit code is ${status}."
passed=1

if [ ! -d tests ] || [ ! -d extras ]; then
    echo '输出跟课文一字不差。这里没有 tests/ 和 extras/，能跑的测试只有这一项。'
    echo 'The output matches the lesson. Without tests/ and extras/, that is all there is to run.'
    finish
fi

build test-programs
. tests/helpers.sh
. tests/library.sh; end_of_group
. tests/sections.sh; end_of_group
. tests/input.sh; end_of_group
. tests/explain.sh; end_of_group
. tests/docs.sh; end_of_group
. tests/project.sh; end_of_group
. tests/edits.sh
finish
