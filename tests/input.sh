# shellcheck shell=sh
# What the command line accepts and what it refuses.

for spelling in 12 +12 012 12. 12.0 1.2e1 120E-1 .12e+2 ' 12 ' １２ ＋１２ １２．０ 12。0 '　12'; do
    run 6 --step "$spelling"; says '猫每帧走 12 像素'
done
run --step=20 6; same_as 6 --step 20
run 6 －－ｓｔｅｐ＝２０; same_as 6 --step 20
run 6 '--step　20'; same_as 6 --step 20
run 6 ——step 20; same_as 6 --step 20
run --step 20 6 --touch 1 --touch; same_as 1 6 --touch --step 20
run 6 --step .5; says '走 0.5 像素'
run 6 --step 7。5; says '走 7.5 像素'
run 6 --step 1,234.5; says '走 1234.5 像素'
run 6 --step 2.6666666666666665; says '走 2.6666666666666665 像素，第 68 帧撞上'
for spelling in -100 －１００ −100; do
    run 6 --start "$spelling"; says '猫 (-100, '
done
for spelling in 100,000 1e5 １００，０００; do
    run 4 --objects "$spelling"; says '  100000 个对象'
done
for spelling in １６０，１００，２０，２１ '(160, 100, 20, 21)' '（160，100，20，21）' '[160, 100, 20, 21]' 160、100、20、21; do
    run 1 --box "$spelling"; says '| (160, 100, 20, 21) |'
done
run ⑥ ①; same_as 1 6
run ６; same_as 6

run --speed 20; refused --speed 没有这个选项 'no such option'
run -x; refused -x 没有这个选项 'no such option'
run --step; refused --step 缺少数值 missing
run --step=; refused --step= 缺少数值 missing
run --step --touch; refused --step 缺少数值 missing
run --step 1 --step=2; refused --step=2 重复 repeated
run --touch=1; refused --touch=1 不带值 'no value'
for value in 20px nan inf 0x10 1e . - 1.2.3 '1 000' '(5)' 5- 50% 二十; do
    run --start "$value"; refused "--start ${value}" 不是一个数 'not a number'
done
for value in 1,5 0,500 1,0000 1234,567 1.234,5 '1,000,' ,5; do
    run --start "$value"; refused "--start ${value}" 小数点 'decimal point'
done
for value in 1e-30 1e-999 180.00000000000000001; do
    run --jump "$value"; refused "--jump ${value}" 位数太多 'too many digits'
done
for value in 1,2,3 1,2,3,4,5 1,2,,4 '1,2,3,4,' '(1,2,3,4' '1 2 3 4' 1,2,3,4px '()'; do
    run --box "$value"; refused "--box ${value}" '4 个数' '4 numbers'
done
run --box 160, 100, 20, 20; refused '--box 160,' 引号 quotes
run --point 230; refused '--point 230' '2 个数' '2 numbers'
run --box 0,0,5,-1; refused --box 负数 negative
run --objects 2.5; refused --objects 整数 whole
for pair in box=1000001,0,1,1 box=0,0,1,1000001 point=0,-1000001 objects=1 objects=1000001 cell=0.9 \
    cell=1000001 step=0 step=0.009 step=-8 step=1000001 step=1e999 start=100001 start=-100001 jump=1000001; do
    run "--${pair}"; refused "--${pair}" 超出范围 'out of range'
done
for section in 0 8 ⑧ 1.5 1,3 step ''; do
    run "$section"; refused "$section" 没有这一段 'no such section'
done
run --step "$(printf '%0600d' 1)"; refused 000 太长 'too long'
run "$(printf 'a\033\377b')"; refused 'a??b' 没有这一段 'no such section'
run 5 --step 20; refused --step '第 ⑥ 段' 'section 6'
run 7 --touch; refused --touch '第 ①②⑥ 段' 'section 1 2 6'

run --help
says 用法 Usage 穿透 tunneling --touch --box --point --objects --cell --step --start --jump
says --explain --bench --version
says './collide 1 --touch' './collide 6 --step 20' './collide 5 --cell 200'
check 'the help fits 80 columns' fits_80_columns "${out:?}"
run -h; same_as --help
run 5 --step 20 --help; same_as --help
run --version
check '--version gives the version' grep -q -x 'collide [0-9]*\.[0-9]*\.[0-9]*' "$out"

check 'a failed write of the lesson is reported' cannot_write
check 'a failed write of the help is reported' cannot_write --help
