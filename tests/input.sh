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
run 6 --step 2.6666666666666665; says '走 2.666666667 像素，第 68 帧撞上，猫在 x = 181.333333356'
for spelling in -100 －１００ −100 –100 —100; do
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

# Nine decimals are kept, and the output shows the number that was used.
for value in 1e-30 -1e-999 -0.0000000004; do
    run 7 --jump "$value"; same_as 7 --jump 0
done
for value in 180.0000000001 179.9999999999 180.00000000000000001; do
    run 7 --jump "$value"; same_as 7 --jump 180
done
run 7 --jump 180.0000000006; says 'x = 180.000000001' '判碰撞：碰上'

# What a web page adds to pasted text: U+200B and U+FEFF.
zero_width=$(printf '\342\200\213')
byte_order=$(printf '\357\273\277')
run "${byte_order}6${zero_width}" "${zero_width}--step" "2${zero_width}0"; same_as 6 --step 20
run "${zero_width}8${byte_order}"; refused 8 没有这一段 'no such section'
# U+202E, U+2028, U+2060, the C1 control U+009B, and Escape.
for hidden in '\0342\0200\0256' '\0342\0200\0250' '\0342\0201\0240' '\0302\0233' '\0033'; do
    run "$(printf '6%b6' "$hidden")"; refused '6?6' 没有这一段 'no such section'
done
# Bytes that are not UTF-8 cannot reach a Windows program, whose arguments are UTF-16.
if ! on_windows; then
    run "$(printf '6\355\240\2006')"; refused '6???6' 没有这一段 'no such section'
    run "$(printf 'a\033\377b')"; refused 'a??b' 没有这一段 'no such section'
fi

for slip in --explian -explain —explain --EXPLAIN --exp --explains; do
    run "$slip"; refused "$slip" '大概是 --explain' 'probably mean --explain'
done
for pair in setp:step step20:step cel:cell v:version object:objects; do
    run "--${pair%:*}"; refused "--${pair%:*}" "大概是 --${pair#*:}" "probably mean --${pair#*:}"
done
run explain; refused explain '大概是 --explain' 'probably mean --explain'
guesses_nothing() { [ "${status:?}" -eq 2 ] && ! grep -q probably "${err:?}"; }
for word in --speed -x -- 8 ''; do
    run "$word"; check "${ran:?} gets no guess" guesses_nothing
done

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
run 6 --step "$(printf '%0511d' 1)"; same_as 6 --step 1
run 6 --step "$(printf '%0512d' 1)"; refused 000 太长 'too long'
run 5 --step 20; refused --step '第 ⑥ 段' 'section 6'
run 7 --touch; refused --touch '第 ①②⑥ 段' 'section 1 2 6'

run --help
says 用法 Usage 穿透 tunneling 'Options ignore edits to main.c'
for option in touch box point objects cell step start jump explain bench help version; do
    says "  --${option} " # its own row, not an example
done
says './collide 1 --touch' './collide 6 --step 20' './collide 5 --cell 200'
check 'the help fits one screen' fits_one_screen
run -h; same_as --help
run 5 --step 20 --help; same_as --help
run --version
check '--version gives the version' grep -q -x 'collide [0-9]*\.[0-9]*\.[0-9]*' "${out:?}"

reports_failed_write ./collide
reports_failed_write ./collide --help
reports_failed_write build/tests/line_buffered
