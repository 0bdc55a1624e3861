# shellcheck shell=sh
# The docs against the program.
#
# In a block marked "console", a line "$ ./collide ..." is followed by an unbroken part of what that
# command prints. Every other `./collide ...` in the docs must at least be accepted.

# is_excerpt PART WHOLE: the first file's lines stand together in the second.
is_excerpt() {
    [ -s "$1" ] && awk 'NR == FNR { part = part "\n" $0; next } { whole = whole "\n" $0 }
        END { exit !index(whole "\n", part "\n") }' "$1" "$2"
}

quote_is_true() {
    eval "$(sed 1q "$1")" >"${scratch:?}/printed" 2>&1
    sed 1d "$1" >"$scratch/quoted"
    is_excerpt "$scratch/quoted" "$scratch/printed"
}

awk -v prefix="${scratch:?}/quote." '
    /^```/ { inside = ($0 == "```console"); next }
    inside && /^\$ / { if (file) close(file); file = prefix (++count); sub(/^\$ /, "") }
    inside { print >file }' README.md docs/*.md
for quote in "$scratch"/quote.*; do
    check "the docs quote $(sed 1q "$quote") truly" quote_is_true "$quote"
done

# The full --bench takes seconds, and tests/explain.sh covers it.
cat README.md docs/*.md | tr '`' '\n' | sed -n 's|^\./collide \([-0-9⑥].*\)|\1|p' |
    grep -v -x -e --bench | sort -u >"$scratch/commands"
while read -r arguments; do
    check "the docs' ./collide ${arguments} works" works "$arguments"
done <"$scratch/commands"

# programs.mk builds the example from docs/library.md, beside the four files that it says to copy.
example_is_true() {
    build/page/game >"$scratch/raw" 2>&1 && tr -d '\r' <"$scratch/raw" >"$scratch/printed" &&
        awk '/^```/ { inside = ($0 == "```output"); next } inside' docs/library.md |
        diff -u - "$scratch/printed"
}
check 'the example in docs/library.md prints what the page says' example_is_true
