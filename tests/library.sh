# shellcheck shell=sh
# Runs the reader's C tests. groups.sh runs the maintainers' later.

# run_c_test SOURCE: counts each line that its program prints. It may exit with 1 only after a FAIL.
run_c_test() {
    program=build/${1%.c}
    run_limited 60 "$program" # the slowest takes 5 seconds at -O0
    tr -d '\r' <"${out:?}" >"${scratch:?}/results"
    stray=$(grep -v -e '^ok ' -e '^FAIL ' "$scratch/results" | cut -c 1-200 | sed 's/^/  > /; 3q')
    [ "${status:?}" -le $(($(grep -c 'FAIL ' "$out") > 0)) ] ||
        stop "${program} 崩溃了，退出码是 ${status}。请检查刚改过的代码。" \
            "${program} crashed with exit code ${status}. Check your last edit." ${stray:+"$stray"}
    [ -z "$stray" ] ||
        stop 'collide.c 或 grid.c 打印了下面这些内容。请删掉调试用的 printf。' \
            'The library (collide.c or grid.c) printed this. Remove the debugging printf.' "$stray"
    while read -r result name; do check "${1}: ${name}" [ "$result" = ok ]; done <"$scratch/results"
    end_if_failed
}

maintainer_tests=$(sed -n 's/^MAINTAINER_TESTS = //p' tests/programs.mk)
run_c_test tests/test_shapes.c # the rest builds on the shapes
for source in tests/test_*.c; do
    case "tests/test_shapes.c ${maintainer_tests}" in *"$source"*) ;; *) run_c_test "$source" ;; esac
done
