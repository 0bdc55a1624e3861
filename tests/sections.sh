# shellcheck shell=sh
# The sections and the experiments. Expected values come from the lesson or from arithmetic.

# lesson_lines SED_SCRIPT: the output is these lines of the lesson's run.
lesson_lines() {
    sed -n "$1" expected_output.txt >"${scratch:?}/lines"
    check "${ran:?} prints the lesson's lines $1" matches "$scratch/lines"
}

# adds LINE TEXT: the output is the lesson's run, with this text after that line.
adds() {
    awk -v after="$1" -v text="$2" '{ print } NR == after { print text }' expected_output.txt \
        >"$scratch/lines"
    check "${ran} adds ${2}" matches "$scratch/lines"
}

# ---- Choosing sections ----
run 6; lesson_lines '65,71p'
run 3 1 3; lesson_lines '4,18p;29,42p'
run 7 6 5 4 3 2 1; lesson_lines '4,79p'
# Any option runs the second copy of the sections, in extras/cli/.
run --cell 100 --step 8 --start 0 --jump 260; lesson_lines p
run 6 2 6 --step 8; lesson_lines '19,28p;65,71p'

# ---- ① ② ----
run 1 --touch
says '| (160, 100, 20, 20) | 碰上 |' '| (160, 160, 20, 20) | 碰上 |' '| (0, 0, 20, 20) | 没碰上 |' '贴边也算碰上'
omits '贴边不算'
run 2 --touch; says 'a.x + a.w < b.x' 'b.x + b.w < a.x' 'a.y + a.h < b.y' 'b.y + b.h < a.y'; omits '<='
run --box 81,100,20,20; adds 16 '| (81, 100, 20, 20) | 碰上 |'
run --box 80,100,20,20; adds 16 '| (80, 100, 20, 20) | 没碰上 |'
run 1 --box 80,100,20,20 --touch; says '| (80, 100, 20, 20) | 碰上 |'
run 1 --box 130,130,0,0; says '| (130, 130, 0, 0) | 碰上 |'
run 1 --box -1e6,-0,1e6,1e-7; says '| (-1000000, 0, 1000000, 0.0000001) | 没碰上 |'
# Each of these ends at 100 exactly. In doubles the first ends beyond it, and the second short.
run 1 --box -1000.4,100,1100.4,20; says '1100.4, 20) | 没碰上 |'
run 1 --box 100,-1000.1,20,1100.1 --touch; says '1100.1) | 碰上 |'

# ---- ③ ----
run --point 230,200; adds 40 '| (230, 200) | 30.0 | 碰上 |'
run 3 --point 230.04,200; says '| (230.04, 200) | 30.04 | 没碰上 |'
run 3 --point 229.96,200; says '| (229.96, 200) | 30.0 | 碰上 |'
run 3 --point 230,201; says '| (230, 201) | 30.02 | 没碰上 |'
run 3 --point 208.4,228.8; says '| (208.4, 228.8) | 30.0 | 碰上 |' # 7, 24, 25 times 1.2
run 3 --point 230.000000001,200; says '| 30.000000001 | 没碰上 |'
run 3 --point 230,200.0000001; says '| (230, 200.0000001) | >30 | 没碰上 |'
run 3 --point 199.999999999,170; says '| >30 | 没碰上 |'
run 3 --point 206.191616,229.354112; says '| 30.0 | 碰上 |' # 16124, 76443, 78125 times 0.000384
run 3 --point 230.25,200; says '| 30.2 | 没碰上 |' # a tie goes to the even digit
run 3 --point 1e6,200; says '| (1000000, 200) | 999800.0 | 没碰上 |'

# ---- ④ ----
run --objects 100000; adds 48 '  100000 个对象就要算 4,999,950,000 对'
run 4 --objects 2; says '  2 个对象就要算 1 对'
run 4 --objects 141; says '算 9870 对'
run 4 --objects 142; says '算 10,011 对'
run 4 --objects 1e6; says '算 499,999,500,000 对'

# ---- ⑤ ----
run 5 --cell 200; says '按 200 像素一格' '占了 7 个格子' '有 3 个对象' '(0, 0) 里有 [0, 6, 7]' '少掉一大半'
omits 格子太大
run 5 --cell 1; says '占了 10 个格子' '(760, 30) 里有 [5]'
run 5 --cell 1.1; says '(50, 236) 里有 [1]' '(300, 81) 里有 [3]'
run 5 --cell 1000; says '占了 1 个格子' '45 对全都要比'; omits '少掉一大半'
run 5 --cell 400; says '占了 3 个格子' '45 对全都要比'
# Columns 0, 1 and 2 hold 5, 2 and 3 objects, in two rows: only 5 * 3 pairs are saved.
run 5 --cell 300; says '还要比 30 对'; omits '少掉一大半'

# ---- ⑥ ----
run 6 --step 20; says '猫每帧走 20 像素，第 10 帧撞上，猫在 x = 200' '右边缘在 240' '越过'
run 6 --step 20 --touch; says '第 9 帧撞上，猫在 x = 180' '刚好贴边'; omits '越过'
run 6 --touch; says '第 23 帧撞上' '越过'
run 6 --step 125 --touch; says '第 2 帧撞上，猫在 x = 250' '刚好贴边'; omits '越过'
run 6 --step 7.5; says '第 25 帧撞上，猫在 x = 187.5'
run 6 --step 0.3; says '第 601 帧撞上，猫在 x = 180.3' '右边缘在 220.3，'
run 6 --step 0.07 --start 5; says '第 2501 帧撞上，猫在 x = 180.07' # 2500 only touches
run 6 --step 0.07 --start 5 --touch; says '第 2500 帧撞上' '右边缘在 220，' '刚好贴边'
run 6 --step 0.01 --start -1e5; says '第 10018001 帧撞上，猫在 x = 180.01'
run 6 --start -100; says '猫 (-100, 200, 40, 40)' '第 36 帧撞上，猫在 x = 188'
run 6 --start 200; says '第 0 帧撞上' '一开始就重叠'; omits '越过'
run 6 --start 180 --touch; says '第 0 帧撞上' '一开始就贴着边'; omits '越过'
run 6 --start 300; says '没撞上' '一开始就在老鼠右边'; omits '穿透'
run 6 --start -0.00001; says '猫 (-0.00001, '
run 6 --start 250; says '没撞上'
run 6 --step 84; says '没撞上：第 2 帧还在 x = 168，第 3 帧已经到了 x = 252' '穿透'
run 6 --step 90; says '第 2 帧还在 x = 180' '穿透' # touching, and then past
run 6 --step 300; says '第 0 帧还在 x = 0' '穿透'
run 6 --step 1e6; says '第 1 帧已经到了 x = 1000000'

# ---- ⑦ ----
run 7 --jump 200; says '判碰撞：碰上' '右边缘在 240'; omits '穿透'
run 7 --jump 180.01; says '判碰撞：碰上' '右边缘在 220.01，'
run 7 --jump 180; says '判碰撞：没碰上' '刚好贴着'; omits '穿透' 重叠着 还没够着
run 7 --jump 150; says '判碰撞：没碰上' '还没够着'; omits '穿透'
run 7 --jump 100; says '原地不动' '没有动'; omits '穿透'
run 7 --jump -39.9; says '往回跳' '右边缘在 0.1，'; omits '穿透'
run 7 --jump 249.5; says '判碰撞：碰上'; omits '穿透'
run 7 --jump 250; says '判碰撞：没碰上' '穿透'
