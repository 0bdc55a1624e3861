# shellcheck shell=sh
# --explain and --bench. The files in tests/explained/ pin the layout. The answers are asserted
# here, apart from them, so that rewriting a file cannot hide a wrong one.

pictures() { grep '^  .* |' "${out:?}" | sed 's/^[^|]*|//'; }
overlap_is_drawn() { pictures | grep -q '#'; }
no_overlap_is_drawn() { succeeded && ! overlap_is_drawn; }
is_ascii() { [ "$(pictures | tr -d ' -~\n' | wc -c)" -eq 0 ]; }

# keeps_its_size LETTER: in every row where it stands, the box covers as many characters, # included.
keeps_its_size() {
    [ "$(pictures | grep "$1" | tr -d -c "$1#\n" | awk '{ print length($0) }' | sort -u | wc -l)" -eq 1 ]
}

# One notice comes first. The explanation follows the section as it was, fits the board, and ends
# with a command.
is_a_tidy_addition() {
    lines=$(($(wc -l <"${scratch:?}/plain") + 1))
    sed "2,${lines}d" "$out" >"$scratch/added"
    succeeded && sed -n "2,${lines}p" "$out" | cmp -s - "$scratch/plain" && is_ascii &&
        [ "$(grep -n 'main.c 里的改动不起作用' "$out" | cut -d : -f 1)" = 1 ] &&
        fits_80_columns "$scratch/added" && [ "$(wc -l <"$scratch/added")" -le 60 ] &&
        tail -n 1 "$out" | grep -q '^  试一试：\./collide '
}

# explain SECTION OPTION...: runs it with --explain, and checks what every explanation promises.
explain() {
    ./collide "$@" >"$scratch/plain"
    run "$@" --explain
    check "${ran:?} is a tidy addition" is_a_tidy_addition
    sed -n 's|^  试一试：\./collide ||p' "$out" >>"$scratch/suggested"
}

for section in 1 2 3 4 5 6 7; do
    explain "$section"
    check "${ran} matches its file" matches "tests/explained/${section}.txt"
done
run --explain 1 3 5 6 7 --touch --box 160,130,0,0 --point 230.04,200 --cell 300 --step 84 --jump 150
check "${ran} matches its file" matches tests/explained/options.txt
{ sed 1q tests/explained/1.txt && sed 3q expected_output.txt && awk 'FNR > 1' tests/explained/[1-7].txt; } >"$scratch/all"
run --explain
check '--explain alone explains every section' matches "$scratch/all"

# ---- ① ----
run 1 --explain
says '100 + 60 = 160，再比 160 <= 160，成立' '再比 160 <= 159，不成立' 课文说
says '|AAAAAAAAAAAAAAAAAAAAAAAABBBBBBBB' '|AAAAAAAAAAAAAAAAAAAAAAA#BBBBBBB.' '没碰上。用 <（贴边也算）：碰上'
for letter in A B; do check "${letter} keeps its size across the pair" keeps_its_size "$letter"; done
for box in 159.999999,159.999999,1e6,1e6 130,130,0,0 130,130,1e-20,5 -999899.5,0,1e6,1e6; do
    explain 1 --box "$box"
    check "${ran} draws the overlap" overlap_is_drawn
done
for box in 160,100,20,20 160.000000001,100,1,1 100,130,0,0 -1000.4,100,1100.4,20 1e6,-1e6,0,0 \
    -0.00012345678901234567,-0.00012345678901234567,0.0001234567890123457,0.0001234567890123457; do
    explain 1 --box "$box" --touch
    check "${ran} draws no overlap" no_overlap_is_drawn
done

# ---- ② ----
run 2 --explain
check 'each dropped inequality gives a false hit' [ "$(grep -c '只剩三条判成「碰上」，补回去判成「没碰上」' "$out")" -eq 4 ]
says 'Cocos2d 的 y 轴朝上'
explain 2 --touch; says '去掉 a.x + a.w < b.x'; omits '<='

# ---- ③ ----
run 3 --explain
says '(220, 220)：真实距离 28.3，碰上；曼哈顿距离 40，没碰上'
says '最近的点 (225, 225)，距离 35.4，没碰上' '圆没碰上，框不用比了' '再比框，没碰上' '再比框，碰上'
explain 3 --point 230.04,200; says '++P.' '真实距离 30.04，没碰上'
explain 3 --point 229.96,200; says '+P+.'
marks_one_place() { [ "$(pictures | tr -d -c P)" = P ]; }
for point in 232,200 168,165 200,235; do # on the first, a middle and the last column and row
    run 3 --point "$point" --explain; check "${ran} draws one P" marks_one_place
done
explain 3 --point -1e6,999999.123456789; says '|P...'

# ---- ④ ----
both_find_the_same() {
    [ "$(awk -v n="$1" '$1 == n && ($2 == "两两比" || $2 == "网格") { print $4 }' "$out" | uniq -c |
        awk '{ print $1 }')" = 2 ]
}
explain 4 --objects 3000
for crowd in 100 500 2000 3000; do
    check "both ways find the same among ${crowd}" both_find_the_same "$crowd"
done
says '两两比   1,999,000' '两两比   4,498,500'
explain 4 --objects 2; says '2 两两比           1'
explain 4 --objects 20001; says '跳过了' '20001   网格'; omits '20001 两两比'

# ---- ⑤ ----
run 5 --explain
says '45 对里要比 5 对：0-6 0-7 1-2 1-7 6-7' '第 0 列，找到 0 对' '第 2 列，找到 1 对' '八格：找到 0 对' '再比：找到 1 对'
says 补充 '，1 倍最省' 留了余地
says '0.25 倍    9x9   81,000 ' '0.5 倍    5x5   25,000 ' '1 倍    3x3     9000 ' '8 倍    3x3     9000 '
# An object meets itself, and the 999 others by the share of the world (1581 by 1581) that it looks
# into. At the world's edge it meets fewer.
chart_is_as_expected() {
    grep ' 倍 .*|' "$out" | tr -d , | awk '{ met = ($6 - 1000) / (999000 * ($1 * substr($4, 1, 1) / 1581) ^ 2) }
        met < 0.85 || met > 1.1 { wrong = 1 } END { exit wrong || NR != 6 }'
}
check 'the comparisons follow the area that is searched' chart_is_as_expected
# The chart compares each pair twice and each object with itself, and ④ each pair once.
once=$(./collide 4 --explain --objects 1000 | awk '$1 == 1000 && $2 == "网格" { print $3 }')
says 比两遍 "40 像素一格，只比 ${once} 次" "2 倍    3x3     9000     $((2 * once + 1000)) "
# y // 33 is 0, 2, 3, 6, 7, 10, 12 or 15. One empty row is drawn, and two are folded.
rows_are() { [ "$(sed -n 's/^ *\([0-9~]*\) |.*/\1/p' "$out" | tr '\n' ' ')" = "$1" ]; }
explain 5 --cell 33; check "${ran} folds its rows" rows_are '0 1 2 3 ~ 6 7 ~ 10 11 12 ~ 15 '
explain 5 --cell 1; says '要比 0 对'
explain 5 --cell 1e6; says '要比 45 对' '0,1,2,3,4,5,6,7,8,9'

# ---- ⑥ ----
run 6 --explain
says '先移后判在第 23 帧发现，先判后移在第 24 帧发现' ' 84-90、125-180、250-300' 'C#M' '中间的帧省略了'
for step in 8 20 84; do
    run 6 --explain --step "$step"
    for letter in C M; do check "${ran} keeps the size of ${letter}" keeps_its_size "$letter"; done
done
explain 6 --touch --step 20; says ' 84-89、126-179、251-300' 'CM'
check "${ran} draws no overlap" no_overlap_is_drawn
explain 6 --step 84; says '都没撞上'; omits '省略'
check "${ran} draws no overlap" no_overlap_is_drawn
explain 6 --start 200; says '第 0 帧发现，先判后移在第 1 帧' '一个也没有'
explain 6 --start -99999.123456789 --step 999999.987654321
explain 6 --start 1e5; says ' 1-300'
explain 6 --start -99999.123456 --step 0.03
check "${ran} draws the overlap" overlap_is_drawn

# ---- ⑦ ----
run 7 --explain
says '只判落点：没碰上' '走 3 帧到 x = 190，碰上' '拆成 2 步，步长是 80：没碰上' '拆成 3 步，步长约为 53.333：碰上'
says '在 180 和 250 之间' '步长小于 70' '160 // 70 + 1 = 3 步' '// 是 Python'
says '刚接触的那一刻，时间是 0.5（起跳是 0，落地是 1），x = 180'
# The cat clips the corner after 1/2 of the way and before 1/2 + 1/118. Of n steps, the first after
# 1/2 is 1/2n later for an odd n, and 1/n later for an even one.
says '拆成 1 到 60 步，全都没碰上；61 步碰上了，62 步又没碰上'
says '时间是 0.5，猫在 (180, 229.5)' 'C 是猫，M 是老鼠' 补充
cat_is_6_by_4() { [ "$(pictures | tr '#' 2 | grep -c "$1\{6\}")" -eq 4 ] && ! pictures | tr '#' 2 | grep -q "$1\{7\}"; }
for place in 1 2 3; do check "the cat at ${place} is as large as the others" cat_is_6_by_4 "$place"; done
explain 7 --jump 340.001; says '碰上，在第 1 步，x 约为 180.0003'
# The first step must end short of 250: 999900 / 6666 is 150 exactly.
explain 7 --jump 1e6; says '拆成 6666 步，步长是 150：没碰上' '拆成 6667 步，步长约为 149.978：碰上'
explain 7 --jump 310; says '210 // 70 + 1 = 4 步' # three steps would be 70 long, not less
explain 7 --jump 180; says '走 3 帧到 x = 180，没碰上' '整段路：没碰上'; omits 一定碰得上
explain 7 --jump 180.000000001; says '只判落点：碰上' '整段路：碰上' '时间约为 0.99999999999'
explain 7 --jump -0.4; says '走 4 帧到 x = -0.4，' # 100.4 is three frames of 30, and the rest
explain 7 --jump -999999.123456789
explain 7 --jump -1e6; says '整段路：没碰上'
explain 7 --jump 100.000000001; says '走 1 帧到 x = 100.000000001'
explain 7 --jump 100; says '走 0 帧'

# The full --bench takes seconds, so it is run below on a small crowd.
sort -u "$scratch/suggested" | grep -v -x -e --bench >"$scratch/commands"
while read -r arguments; do
    check "the suggested ./collide ${arguments} works" works "$arguments"
done <"$scratch/commands"

# ---- --bench: its shape only, never its timings ----
is_one_row_table() { [ "$(grep -c '^|' "$out")" -eq 3 ] && [ "$(wc -l <"$out")" -eq 6 ] && fits_80_columns "$out"; }
run 4 --bench --objects 300; says '16.7 ms' '|     300 |' '| 两边一样' '300 个对象时，两两比来'
check "${ran} prints a table and what it shows" is_one_row_table
run --bench --objects 20001; says '跳过' '没核对' '没有跑'
check "${ran} prints a table and what it shows" is_one_row_table
run --bench --explain; refused --explain '不能跟 --bench' 'cannot go with --bench'
run --bench --step 20; refused --step '不能跟 --bench' 'cannot go with --bench'
run 5 --bench; refused --bench '第 ④ 段' 'section 4'
reports_failed_write ./collide --bench
