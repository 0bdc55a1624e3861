# shellcheck shell=sh
# Edits that a reader might make, each in a scratch copy that is rebuilt and run.
# Each is also built from the three files alone.

edited=${scratch:?}/edited
mkdir -p "$edited/build"
cp -R -p Makefile extras ./*.[ch] "$edited"
cp -p build/*.o "$edited/build"
touched=main.c

make_in_copy() { (cd "$edited" && "${MAKE:-make}" -s CFLAGS="${CFLAGS:-} -O0 -w" "$@"); }

rebuilds() {
    for file in $touched; do cp -p "$file" "$edited" && cp -p "build/${file%.c}.o" "$edited/build"; done
    touched=
    while [ $# -gt 0 ]; do
        sed "$2" "$1" >"$edited/$1" && ! cmp -s "$1" "$edited/$1" || return 1
        rm "$edited/build/${1%.c}.o"
        touched="$touched $1"
        shift 2
    done
    # A make that sees only whole seconds would take the last edit's program for up to date.
    rm -f "$edited/build/full" "$edited/build/full.exe"
    make_in_copy
}

# The three files alone print what the full program does.
plain_build_agrees() {
    (cd "$edited" && "${MAKE:-make}" -s EXTRAS= PROGRAM=plain.exe CFLAGS=-w) || return 1
    "$edited/plain.exe" >"$scratch/plain" 2>&1
    rm "$edited/plain.exe"
    "$edited/collide" 2>&1 | diff - "$scratch/plain"
}

# edit NAME FILE SED_SCRIPT...: from now on, `run` runs the program with only this edit.
edit() {
    edit_name=$1
    shift
    check "the edit \"${edit_name}\" applies and builds" rebuilds "$@"
    check "both builds agree after \"${edit_name}\"" plain_build_agrees
}

stops_with() { [ "${status:?}" -eq 1 ] && grep -q "$1" "${err:?}" && grep -q "$2" "$err"; }
in_boxes='/^bool collide_boxes(/,/^}/'
in_chase='/^void section_chase(/,/^}/'

# guide_says TEXT...: the edits and results below are the guide's, word for word.
guide_says() {
    for text in "$@"; do check "the guide says ${text}" grep -F -q -e "$text" docs/guide.zh.md; done
}

# paste_before LINE WORD: a sed script that puts in the guide's block of C with this word in it.
paste_before() {
    printf '/%s/i\\\n' "$1"
    awk -v word="$2" '/^ *```/ { if (inside && index(block, word)) printf "%s", block
        inside = /```c$/; block = ""; next } { block = block $0 "\n" }' docs/guide.zh.md |
        sed 's/\\/&&/g; $!s/$/\\/'
}

# ---- The example of library.md, with room for one pair, and frames that have 1, 3, 2, 1 and 1 ----
sed 's/MOST_PAIRS = 16/MOST_PAIRS = 1/; s/{290, 90,/{60, 0,/' build/page/game.c >"$edited/game.c"
make_in_copy EXTRAS= LESSON='game.c collide.c grid.c' PROGRAM=game.exe
check 'the example warns when it drops hits' [ "$("$edited/game.exe" 2>&1 >/dev/null | grep -c MOST_PAIRS)" = 2 ]

# ---- The lesson's three experiments ----
edit '< for <=' collide.c "${in_boxes}s/<=/</"
run; same_as --touch
run 1 2 6 --explain; same_as 1 2 6 --explain --touch
run 6 --step 20; says '第 9 帧撞上' '刚好贴边'; omits 越过 --touch
run 7 --jump 180 --explain; says '判碰撞：碰上' 摆不出擦角; omits 正好跟老鼠重叠 再往前一点
edit 'step 20, cell 200' main.c 's/step = 8/step = 20/; s/cell_size = 100/cell_size = 200/'
run; same_as --step 20 --cell 200
run 6 5; same_as 5 6 --step 20 --cell 200
run --explain; same_as --explain
run 6 --start 0; same_as 6

# ---- main.c belongs to its reader ----
edit 'new names, and an eighth section' main.c 's/hero/player/g; s/mouse/rat/g; s/remark/note/g
s/^void run_lesson/void section_mine(void) { heading("⑧ 我的"); } &/
s/^    section_jump();/& section_mine();/'
run; says '⑧ 我的' '第 23 帧撞上'
# The gap of 180 closes by 6 a frame, and frame 30 only touches.
edit 'the mouse flees' main.c 's/cat.x += step;/& mouse.x += 2;/'
run 6; says '第 31 帧撞上，猫在 x = 248' '老鼠的左边缘在 282' 越过
run 6 --explain; same_as 6 --explain
edit 'a second mouse' main.c "${in_chase}"'s/if (collide_boxes(cat, mouse))/\
Box second = {100, 200, 30, 30}; if (collide_boxes(cat, second)) mouse = second; &/'
run 6; says '第 8 帧撞上，猫在 x = 64' '老鼠的左边缘在 100'
edit 'a diagonal cat' main.c 's/cat.x += step;/& cat.y += 2;/'
run 6; says 都没撞上
run 6 --explain; same_as 6 --explain
edit 'test, then move' main.c "s/cat.x += step;//; ${in_chase}s/^        }/& cat.x += step;/"
run 6; says '第 24 帧撞上，猫在 x = 184'
edit 'a negative point, one too far, step 84, a jump on another row' main.c \
    's/{7, 13}/{-7, 13}/; s/{760, 30}/{2e9, 30}/; s/step = 8/step = 84/; s/{100, 200, 40/{100, 0, 40/'
run; says '格子 (-1, 0) 里有 [0]' 太远了 都没撞上 '判碰撞：没碰上'; omits '[5]' 穿透
edit 'a jump onto the mouse, and counts around 10,000' main.c \
    's/jump_to = 260/jump_to = 230/; s/{100, 500, 2000}/{141, 142, 200}/'
run 4 7; says '判碰撞：碰上' '算 9870 对' '算 10,011 对' '算 19,900 对'; omits 穿透
run 7 --explain; same_as 7 --explain
edit 'a jump that falls short' main.c 's/jump_to = 260/jump_to = 150/'
run 7; says '判碰撞：没碰上'; omits 穿透
edit 'cell 0' main.c 's/cell_size = 100/cell_size = 0/'
run; says '要大于 0' '第 23 帧撞上'
edit 'a sum as the distance in ③' main.c \
    's/collide_distance(p, centre)/p.x - centre.x + p.y - centre.y/; s/{228, 200}/{220, 220}, {230, 200}/'
run 3; says '| (220, 220) | 40.0 | 没碰上 |' '| (230, 200) | 30.0 | 碰上 |'
# A pipe holds output back as the Windows console's buffer does, so this shows on any system.
edit "a prompt, with Windows' printf" main.c 's/^#ifdef _WIN32.*Safe to skip.*/#include <stdlib.h>\
#if 1/; s/^#ifdef _WIN32.*buffered.*/#if 1/
s/^    section_jump();/int count = printf("Go on? "); system("echo waiting"); printf("%d bytes", count); &/'
run; says 'Go on? waiting' '7 bytes'
# The program waits for a key, which comes only once make is done.
# shellcheck disable=SC2094 # a FIFO
rebuilds_while_running() {
    mkfifo "$scratch/key" && rebuilds main.c 's/^    section_jump();/fflush(stdout); getchar();/' &&
        "$edited/collide" <"$scratch/key" |
        { read -r _ && rebuilds main.c 's/step = 8/step = 20/'; } 3>"$scratch/key" &&
        "$edited/collide" 6 | grep -q '第 10 帧撞上'
}
on_windows || check 'make replaces a program that is still running' rebuilds_while_running
guide_says 'cat.x = jump_to;' '第 2 步，x = 206.667：碰上'
edit 'three sub-steps' main.c "$(paste_before 'cat.x = jump_to;' midway)"
run 7; says '第 1 步，x = 153.333：没碰上' '第 2 步，x = 206.667：碰上' # 100 + 160 * 2 / 3
edit 'two sub-steps' main.c "$(paste_before 'cat.x = jump_to;' midway | sed 's/steps = 3/steps = 2/')"
run 7; says '第 1 步，x = 180：没碰上' '第 2 步，x = 260：没碰上'

# ---- Wrong geometry shows its symptom, and the options say nothing false of it ----
edit 'one < only' collide.c "${in_boxes}s/a.w <=/a.w </"
run --step 8; says '| (160, 100, 20, 20) | 碰上 |' 'a.x + a.w < b.x' 'b.x + b.w <= a.x' 判定改过了; omits 边界贴边
edit 'no first inequality' collide.c "${in_boxes}s/a.x + a.w <= b.x ||//"
run --explain; says '第 0 帧撞上' '并没有挨着' '右边，隔着缝也算碰上'
omits 这句说反了 怎么也撞不上 一开始就重叠 边界贴边 'a.w < b.x' 逐对核对 '|CC'
edit 'boxes never hit' collide.c "${in_boxes}s/return /return 0 \\&\\& /"
run 7 --jump 200; says 明明重叠着
fails_in_the_copy() {
    cp -R tests "$edited" && make_in_copy "$1" || return 1
    "$edited/$1" >"${out:?}"
    [ $? -eq 1 ] && grep -q ^FAIL "$out"
}
check 'a C test that fails exits with 1' fails_in_the_copy build/tests/test_shapes* # or .exe

# without SIDE INEQUALITY X Y: the box that the guide suggests shows the loss of this inequality.
without() {
    guide_says "{$3, $4, 20, 20}"
    edit "no $2" collide.c "${in_boxes}s/$2/0/" main.c "s/{0, 0, 20, 20}/{$3, $4, 20, 20}, &/"
    run 1; says "| ($3, $4, 20, 20) | 碰上 |"
    run 2 --explain; says "$1，隔着缝也算碰上" 跳过; omits 补回去
}
without 右边 'a.x + a.w <= b.x' 300 100
without 左边 'b.x + b.w <= a.x' 0 100
without 下边 'a.y + a.h <= b.y' 100 300
without 上边 'b.y + b.h <= a.y' 100 0

manhattan='fabs(a.x - b.x) + fabs(a.y - b.y)'
guide_says "$manhattan" '{220, 220}'
edit 'Manhattan distance' collide.c "s/hypot(a.x - b.x, a.y - b.y)/${manhattan}/" main.c 's/{228, 200}/&, {220, 220}/'
run 3; says '| (220, 220) | 40.0 | 没碰上 |' '| (228, 200) | 28.0 | 碰上 |'
run 3 --point 220,220 --explain; says '| (150, 150) | 100.0 |' '| (220, 220) | 40.0 | 没碰上 |' 不再是直线距离
omits 真实距离 漏掉 '用 hypot 算'
edit 'the longer side as the distance' collide.c 's/hypot(a.x - b.x, a.y - b.y)/fmax(fabs(a.x - b.x), fabs(a.y - b.y))/'
run 3 --point 230,230; says '| (230, 230) | 30.0 | 碰上 |'
edit 'a rounded distance' collide.c 's/hypot(a.x - b.x, a.y - b.y)/round(&)/'
run 3 --point 230.4,201; says '| (230.4, 201) | 30.0 | 碰上 |'
edit 'a margin of 5' collide.c "s/<= circle.r/& + 5/; ${in_boxes}s/a.w <=/a.w + 5 <=/"
run 1 3 --point 234.5,200 --box 162,100,20,20; says '| 34.5 | 碰上 |' '| (162, 100, 20, 20) | 碰上 |'

# ---- The guide's experiment with the grid ----
finds_only() { succeeded && [ "$(grep 碰上了 "${out:?}")" = "${1:+  $1}" ]; }
the_move='move_to(grid, cell_for(grid, box), id);'
the_look='search_beside(grid, id, own, 0, 1);'
guide_says 'points[id].y, 20, 20' 'GridContents cells' "$the_move" "$the_look" '0 和 6 碰上了' '0 和 3 碰上了'
sized="s/points.id..y, 0, 0/points[id].y, 20, 20/
$(paste_before 'GridContents cells' grid_pairs)"
moved="$(paste_before 'GridContents cells' grid_move)
${sized}"
edit 'dots of 20 by 20' main.c "$sized"
run 5; check "${ran:?} finds 0 and 6" finds_only '0 和 6 碰上了'
edit 'object 0 moves' main.c "$moved"
run 5; says '(0, 0) 里有 [6]' '(3, 0) 里有 [3]' '(3, 1) 里有 [0]'
check "${ran} finds 0 and 3" finds_only '0 和 3 碰上了'
edit 'no look below' main.c "$moved" grid.c "/${the_look}/d"
run 5; says '(3, 1) 里有 [0]'; check "${ran} finds no pair" finds_only ''
edit 'no move between cells' main.c "$moved" grid.c "/${the_move}/d"
run 5; says '(0, 0) 里有 [0, 6]' '(3, 0) 里有 [3]'; check "${ran} finds no pair" finds_only ''
run 4 5 --explain; says '明明撞上了，它却没反应'; omits 逐对核对 补上
run --bench --objects 2000; check "${ran} reports the disagreement" stops_with 不一样 disagree

# ---- The grid that is read is the grid that runs ----
edit 'no append' grid.c '/^    append(grid, cell_for/d'
run; says '一共占了 0 个格子'
# Filing and queries share the one x // G. The area holds points 0 and 6, and is small enough to be
# searched by its cells.
edit 'cells shifted by 150' grid.c '1,/ ==== /s/floor_divide(x, size)/floor_divide(x + 150, size)/' \
    main.c 's/^    grid_destroy(grid);/printf("[%d found]", (int)grid_query(grid, (Box){0, 0, 30, 30}, NULL, 0)); &/'
run 5; says '(1, 0) 里有 [0, 6]' '[2 found]'

# Without any one call, the program still ends, and the explanation sees that the grid is wrong.
# (Without a declaration or a `return`, the compiler objects.)
# shellcheck disable=SC3045 # without ulimit -t the test still runs, but a hang is not cut short
ends_and_notices() { (ulimit -t 20 2>/dev/null; run && succeeded && run 5 --explain && has 网格改过了); }
calls=$(sed -n '/ ==== /q; /^  *[a-z_]*(.*);/=' grid.c)
check "grid.c's first half has calls to delete" [ -n "$calls" ]
for line in $calls; do
    edit "no line ${line}" grid.c "${line}s/.*/;/"
    check "without line ${line} of grid.c, the program ends and notices" ends_and_notices
done

edit 'its own cell only' grid.c '/^    search_beside(/d'
run 4 5 --explain; says '明明撞上了，它却没反应'; omits 逐对核对 相邻八格
run 5 --cell 100; says '一共比了 1 次'; omits 相邻八格 # only 0 and 6 share a cell
edit '5 by 5 cells' grid.c '/^    search_beside(grid, id, own, 1, 1)/a\
for (int y = 0; y <= 2; y++) for (int x = -2; x <= 2; x++) if (y == 2 || x == 2 || (x == -2 && y == 1))\
search_beside(grid, id, own, x, y);'
run 5 --explain; says '一共比了 11 次' 跳过; omits 相邻八格 0-6
edit 'long cell numbers' grid.c 's|floor(x / size)|& + 1e15|'
run 5 --explain; says '格子 (1000000000000007, 1000000000000000) 里有 [5]' 地图画不下
