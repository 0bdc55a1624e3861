# shellcheck shell=sh
# Runs the reader's C tests. groups.sh runs the maintainers' later.

# run_c_test SOURCE: counts each line that its program prints. It may exit with 1 only after a FAIL.
run_c_test() {
    program=build/${1%.c}
    run_limited 60 "$program" # the slowest takes 5 seconds at -O0
    tr -d '\r' <"${out:?}" >"${scratch:?}/results"
    stray=$(grep -v -e '^ok ' -e '^FAIL ' "$scratch/results" | cut -c 1-200 | sed 's/^/  > /; 3q')
    [ "${status:?}" -le $(($(grep -c 'FAIL ' "$out") > 0)) ] ||
        stop "${program} 出错退出了，退出码是 ${status}。请检查刚改过的代码。" \
            "${program} failed with exit code ${status}. Check your last edit." ${stray:+"$stray"}
    [ -z "$stray" ] ||
        stop '有多余的输出：请删掉调试用的 printf（可以先看看 collide.c 和 grid.c）。' \
            'Extra output: remove the debugging printf (try collide.c and grid.c).' "$stray"
    while read -r result name; do check "${1}: ${name}" [ "$result" = ok ]; done <"$scratch/results"
    end_if_failed
}

maintainer_tests=$(sed -n 's/^MAINTAINER_TESTS = //p' tests/programs.mk)
run_c_test tests/test_shapes.c # the rest builds on the shapes
for source in tests/test_*.c; do
    case "tests/test_shapes.c ${maintainer_tests}" in *"$source"*) ;; *) run_c_test "$source" ;; esac
done
