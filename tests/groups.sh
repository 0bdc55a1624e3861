# shellcheck shell=sh
# The groups of tests, in order. run_tests.sh reads this file once the output has matched.

# The later groups would fail for the same cause, and bury it.
end_if_failed() {
    [ "${failed:?}" -eq 0 ] || finish
}

# group TITLE: says what is tested next.
group() {
    end_if_failed
    printf '  正在测%s\n' "$1"
}

. tests/helpers.sh

# The reader's. These judge results, and not how the source is spelt.
group '碰撞判定和网格。Testing the geometry and the grid...'
build test-programs
. tests/library.sh
group '七段和实验。Testing the sections and the experiments...'
. tests/sections.sh
group '命令行。Testing the command line...'
. tests/input.sh
group '讲解和测速。Testing --explain and --bench...'
. tests/explain.sh
group '文档里的例子。Testing the examples in the docs...'
. tests/docs.sh

[ "${1:-}" = all ] || return 0

# The maintainers'. These count work or memory, edit or inspect the source, or rewrite ./collide.
group '网格的开销和计时。Testing what the grid costs, and how it is timed...'
build test-all-programs
for source in $maintainer_tests; do run_c_test "$source"; done
group '编译和安装。Testing the Makefile...'
. tests/project.sh
group '改过的代码。Testing edited copies...'
. tests/edits.sh
group '测试脚本自己。Testing run_tests.sh itself...'
. tests/driver.sh
