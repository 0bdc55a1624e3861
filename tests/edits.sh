# shellcheck shell=sh
# Edits that a reader might make, each in a scratch copy that is rebuilt and run.
# With BOTH_BUILDS=1, as in CI, each is also built from the three files alone.

edited=${scratch:?}/edited
mkdir -p "$edited/build"
cp -R -p Makefile extras ./*.[ch] "$edited"
cp -p build/*.o "$edited/build"
touched=main.c

rebuilds() {
    for file in $touched; do cp -p "$file" "$edited" && cp -p "build/${file%.c}.o" "$edited/build"; done
    touched=
    while [ $# -gt 0 ]; do
        sed "$2" "$1" >"$edited/$1" && ! cmp -s "$1" "$edited/$1" || return 1
        rm "$edited/build/${1%.c}.o"
        touched="$touched $1"
        shift 2
    done
    (cd "$edited" && "${MAKE:-make}" -s CFLAGS="${CFLAGS:-} -O0 -w")
}

# The three files alone print what the full program does, but for its own remarks.
plain_build_agrees() {
    (cd "$edited" && "${MAKE:-make}" -s EXTRAS= PROGRAM=plain.exe CFLAGS=-w) || return 1
    "$edited/plain.exe" >"$scratch/plain" 2>&1
    "$edited/collide" 2>&1 | diff - "$scratch/plain" >"$scratch/difference"
    rm "$edited/plain.exe"
    ! grep '^[<>]' "$scratch/difference" | grep -v '^<   ! '
}

# edit NAME FILE SED_SCRIPT...: from now on, `run` runs the program with only this edit.
edit() {
    edit_name=$1
    shift
    check "the edit \"${edit_name}\" applies and builds" rebuilds "$@"
    [ -z "${BOTH_BUILDS:-}" ] || check "both builds agree after \"${edit_name}\"" plain_build_agrees
}

has_no_remark() { lacks '  ! '; }
stops_with() { [ "${status:?}" -eq 1 ] && grep -q "$1" "${err:?}" && grep -q "$2" "$err"; }
in_boxes='/^bool collide_boxes(/,/^}/'

# ---- The lesson's three experiments ----
edit '< for <=' collide.c "${in_boxes}s/<=/</"
run 1 2 6 --explain; same_as 1 2 6 --explain --touch
run 6 --step 20; says '第 9 帧撞上' '刚好贴边'; omits 越过 --touch
run 7 --jump 180 --explain; says '判碰撞：碰上'; omits 正好跟老鼠重叠 再往前一点
edit 'step 20, cell 200' main.c 's/step = 8/step = 20/; s/cell_size = 100/cell_size = 200/'
run --explain; same_as --explain --step 20 --cell 200
run --step 8 --cell 100; same_as --step 8 --cell 100

# ---- Wrong geometry shows its symptom, and nothing false is said of it ----
edit 'one < only' collide.c "${in_boxes}s/a.w <=/a.w </"
run 1 2; says '| (160, 100, 20, 20) | 碰上 |' 'a.x + a.w < b.x' 'b.x + b.w <= a.x' 判定改过了; omits 边界贴边
edit 'no first inequality' collide.c "${in_boxes}s/a.x + a.w <= b.x ||//"
run --explain; says '第 0 帧撞上' '并没有挨着' '右边，隔着缝也算碰上'
omits 这句说反了 怎么也撞不上 一开始就重叠 边界贴边 'a.w < b.x' 完全一样 '#'
edit 'no third inequality' collide.c "${in_boxes}s/a.y + a.h <= b.y ||//"
run 2 --explain; says '下边，隔着缝也算碰上' 跳过; omits 漏判
edit 'Manhattan distance' collide.c 's/hypot(a.x - b.x, a.y - b.y)/fabs(a.x - b.x) + fabs(a.y - b.y)/'
run 3 --point 220,220 --explain; says '| (150, 150) | 100.0 |' '| (220, 220) | 40.0 | 没碰上 |' 不再是直线距离
omits 真实距离 漏掉 '用 hypot 算'
edit 'a move that is not filed' grid.c 's/if (!same_cell(cell, grid->objects.id..cell))/if (0)/'
run 4 5 --explain; says 网格改过了; omits 完全一样 补上
run --bench --objects 2000; check "${ran:?} reports the disagreement" stops_with 不一样 disagree

# ---- Other numbers ----
edit 'cat at y = 100' main.c 's/{0, 200, 40, 40}/{0, 100, 40, 40}/'
run 6 7 --explain; says 没撞上 '判碰撞：没碰上' 不在同一排; omits 穿透 步子太大 '#'
edit 'mouse at y = 300' main.c 's/{220, 200, 30, 30}/{220, 300, 30, 30}/'
run 6 7 --explain --step 84; says 没撞上 不在同一排; omits 穿透 步子太大 '#'
edit 'mouse at x = 50' main.c 's/{220, 200, 30, 30}/{50, 200, 30, 30}/'
run 7 --explain; says '判碰撞：没碰上' '整段路：没碰上'; omits 穿透 还没够着
edit 'mouse at x = 120' main.c 's/{220, 200, 30, 30}/{120, 200, 30, 30}/'
run 7; omits 穿透 空当
edit 'step 0, radius 0, a crowd of 0' main.c \
    's/step = 8/step = 0/; s/{200, 200, 30}/{200, 200, 0}/; s/{100, 500, 2000}/{0, 100}/'
run 6 --explain; says '走 0 像素，没撞上' 没有动; omits 步子太大 老鼠右边
run 3 --explain; says '半径从 5 到 500'; omits +++
run 4 --explain; says '有一批是 0 个对象' '100 两两比        4950'
edit 'step -8, radius 3000, two boxes' main.c \
    's/step = 8/step = -8/; s/{200, 200, 30}/{200, 200, 3000}/; /others.. = /,/;/c\
static const Box others[] = {{0, 0, 20, 20}, {120, 120, 20, 20}};'
run 6 --explain; says '走 -8 像素，没撞上' 在往左走; omits 老鼠右边 只会往右走
run 6 --start 300; says '第 7 帧撞上，猫在 x = 244'; check "$ran has no remark" has_no_remark
run 3 --explain; says '半径从 5 到 500'
run 1 --explain; says '【B = (160, 100, 20, 20)】' 'A#B'; omits '| (160, 100'
edit 'a crawl, cell 0' main.c 's/step = 8/step = 0.000001/; s/cell_size = 100/cell_size = 0/'
run 6 --explain; says '第 11000000 帧已经到了 x = 11' 到了上限 还没走到; omits 步子太大
run 5; check "$ran names the cell size" stops_with '要大于 0' 'cell_size must be greater'
edit 'a negative point, mouse 60x60' main.c 's/{7, 13}/{-7, 13}/; s/{220, 200, 30, 30}/{220, 200, 60, 60}/'
run 5 --explain; says '格子 (-1, 0) 里有 [0]' '0 |0    6 ' '-1   0 '
run 7 --explain; says '落点 (260, 319)' '2#M' '猫在 (180, 259.5)'; omits '1 到 0 步'
edit 'a point out of range' main.c 's/{7, 13}/{2e9, 13}/'
run 5; check "$ran names the range" stops_with 太远了 'within +-1e9'

# more_points COUNT GAP: a sed script that adds points on a diagonal.
more_points() {
    awk -v count="$1" -v gap="$2" 'BEGIN {
        printf "s/{600, 210}/&"
        for (i = 1; i <= count; i++) printf ", {%d, %d}", 2000 + i * gap, 2000 + i * gap
        print "/"
    }'
}
edit '20 points' main.c "$(more_points 10 1)"
run 5 --explain; says '[10, 11, 12, 13, 14, 15, 16, 17, 18, 19]' '190 对里要比 50 对：0-6' ' 18-19'
run 5 --explain --cell 1e6; says '190 对里要比 190 对，太多了'
edit '65 points' main.c "$(more_points 55 300)"
run 5 --explain; says '把 65 个对象' '格子 (185, 185) 里有 [64]' 地图画不下 '2080 对里要比 5 对'
