# shellcheck shell=sh
# Runs the C tests, and counts each line that they print.

for source in tests/test_*.c; do
    program=build/${source%.c}
    "$program" >"${out:?}"
    check "${program} ends normally" [ $? -eq 0 ]
    tr -d '\r' <"$out" >"${scratch:?}/results"
    while read -r result name; do
        check "${source}: ${name}" [ "$result" = ok ]
    done <"$scratch/results"
done
