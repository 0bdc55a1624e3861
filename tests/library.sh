# shellcheck shell=sh
# Runs the C tests, and counts each line that they print. The rest builds on the shapes.

for source in tests/test_shapes.c $(printf '%s\n' tests/test_*.c | grep -v shapes); do
    run_limited 60 "build/${source%.c}" # the slowest takes 5 seconds at -O0
    check "${source} exits with 1 after a failure, and else with 0" \
        [ "${status:?}" -eq $(($(grep -c ^FAIL "${out:?}") > 0)) ]
    tr -d '\r' <"$out" >"${scratch:?}/results"
    while read -r result name; do
        check "${source}: ${name}" [ "$result" = ok ]
    done <"$scratch/results"
    end_if_failed
done
