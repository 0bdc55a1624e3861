/* 课文的七段，按顺序写在这里。对着课文读，随便改，改完重新编译再运行。
 * （--step、--explain 这些选项另有一套代码，不受这里的改动影响。）
 * The lesson's seven sections, to read and to change. The options have a run of their own.
 *
 * ① 到 ⑦ 是课文「实跑输出」里的编号，跟 Python 代码里的不一样。Numbered as in the printed run.
 * 框写成 {x, y, 宽, 高}。&&、||、! 就是 and、or、not。
 * printf 里，%g 打印 double，%d 打印 int，%s 打印文字。 */
#include "collide.h"
#include "grid.h"

#include <stdio.h>

#ifdef _WIN32 /* 这几行可以跳过：让 Windows 上打印的字马上显示出来。Safe to skip. */
#ifdef __MINGW_PRINTF_FORMAT
__attribute__((format(__MINGW_PRINTF_FORMAT, 1, 2)))
#elif defined(__GNUC__) || defined(__clang__)
__attribute__((format(printf, 1, 2)))
#endif
int print_now(const char *format, ...);
#define printf print_now
#endif

#define LEN(array) ((int)(sizeof(array) / sizeof((array)[0]))) /* 就是 Python 的 len() */
#define DASHES "--------------------------------------------------------------------"

static void heading(const char *title) {
    printf("\n  %s\n  %s\n", title, DASHES);
}

static void remark(const char *sentence) {
    printf("  ! %s\n", sentence);
}

static const char *verdict(bool is_hit) {
    if (is_hit) return "碰上";
    return "没碰上";
}

/* ---- ① 两个框。课文的 hit() 和实验 1 在 collide.c 里。Two boxes ---- */

/* a 的右边缘在 160，b 的左边缘在 x，碰得上吗？Does a box at x hit one that ends at 160? */
static bool hits_at(double x) {
    Box a = {100, 100, 60, 60};
    Box b = {x, 100, 20, 20};
    return collide_boxes(a, b);
}

void section_boxes(void) {
    Box hero = {100, 100, 60, 60};
    Box others[] = {{0, 0, 20, 20},     {120, 120, 20, 20}, {160, 100, 20, 20},
                    {159, 100, 20, 20}, {100, 159, 20, 20}, {160, 160, 20, 20}};

    heading("① 两个矩形算不算碰上");
    printf("  主角的框 (x=%g, y=%g, 宽=%g, 高=%g)\n", hero.x, hero.y, hero.w, hero.h);
    printf("\n| 另一个框 | 结果 |\n|---|---|\n");
    for (int i = 0; i < LEN(others); i++) {
        Box b = others[i];
        bool is_hit = collide_boxes(hero, b);
        printf("| (%g, %g, %g, %g) | %s |\n", b.x, b.y, b.w, b.h, verdict(is_hit));
    }
    printf("\n");
    if (hits_at(159) && !hits_at(160))
        remark("边界贴边不算碰上——代码里用的是「小于等于」不是「小于」。");
    if (hits_at(160) && !hits_at(161))
        remark("边界贴边也算碰上——这次用的是「小于」不是「小于等于」。");
}

/* ---- ② 四个不等式。The four inequalities ---- */

void section_inequalities(void) {
    const char *sign = "<=";
    if (hits_at(160) && !hits_at(161)) sign = "<"; /* 做了实验 1 就是这样。After experiment 1. */

    heading("② 为什么是四个不等式");
    printf("  两个框不重叠，只有四种可能：B 在 A 右边、B 在 A 左边、B 在 A 下面、B 在 A 上面。\n");
    printf("  四种可能全排除，剩下的就是重叠。所以判定写成「四个都不成立」。\n");
    printf("    a.x + a.w %s b.x      B 整个在 A 的右边\n", sign);
    printf("    b.x + b.w %s a.x      B 整个在 A 的左边\n", sign);
    printf("    a.y + a.h %s b.y      B 整个在 A 的下边\n", sign);
    printf("    b.y + b.h %s a.y      B 整个在 A 的上边\n", sign);
    /* 下面这句是反的：那一侧其实没碰上也会判成碰上。课文是这么打印的，所以这里照样打印。
     * Backwards: that side gives false hits. It is printed because the lesson prints it. */
    remark("四个条件用 or 串起来，取反。少写一个，就会有一侧「怎么也撞不上」。");
}

/* ---- ③ 圆比距离。A circle ---- */

void section_circle(void) {
    Circle circle = {200, 200, 30};
    Vec2 centre = {circle.x, circle.y};
    Vec2 points[] = {{200, 200}, {228, 200}, {250, 200}, {150, 150}, {100, 100}};

    heading("③ 圆和矩形：换个算法");
    printf("  圆心 (%g, %g)，半径 %g\n", circle.x, circle.y, circle.r);
    printf("\n| 点 | 到圆心距离 | 结果 |\n|---|---|---|\n");
    for (int i = 0; i < LEN(points); i++) {
        Vec2 p = points[i];
        double distance = collide_distance(p, centre); /* math.hypot */
        bool is_hit = distance <= circle.r;
        printf("| (%g, %g) | %.1f | %s |\n", p.x, p.y, distance, verdict(is_hit));
    }
    printf("\n");
    remark("圆的判定是比距离。距离用 hypot 算，别用直角边相加——那样得到的是曼哈顿距离。");
}

/* ---- ④ 两两比的代价。The cost of comparing every pair ---- */

/* 打印一个数，如 124,750。跟碰撞无关，所以写在文件后面。Prints a count; written out below. */
static void print_count(long long count);

void section_pairs(void) {
    int crowds[] = {100, 500, 2000};

    heading("④ 对象一多，两两比较就受不了");
    for (int i = 0; i < LEN(crowds); i++) {
        if (i == 0)
            printf("  %d 个对象两两比一次，要算 ", crowds[i]);
        else
            printf("  %d 个对象就要算 ", crowds[i]);
        print_count(collide_pair_count(crowds[i])); /* n * (n - 1) // 2 */
        printf(" 对\n");
    }
    remark("数量翻四倍，比较次数翻十六倍。这就是为什么要有「网格」这种东西。");
}

/* ---- ⑤ 按格分桶。网格在 grid.c 里。The grid ---- */

/* 用网格实际查一遍碰撞，返回比了几对。Searches, and returns how many pairs were compared. */
static long long pairs_compared(Grid *grid) {
    grid_pairs(grid, NULL, 0);    /* NULL, 0：只查，不保存碰上的对。Keep no results. */
    return grid_work(grid).boxes; /* .boxes 是框和框比了几次。The number of comparisons. */
}

void section_grid(void) {
    double cell_size = 100; /* 实验 3：课文的 G，改成 200。Experiment 3: try 200. */
    Vec2 points[] = {{7, 13},   {55, 260}, {120, 340}, {330, 90},  {410, 500},
                     {760, 30}, {25, 25},  {95, 105},  {690, 420}, {600, 210}};

    heading("⑤ 网格加速：只跟附近的比");
    Grid *grid = grid_create(cell_size, LEN(points));
    if (!grid) {
        remark("建不了网格：cell_size 要大于 0。");
        return;
    }
    for (int id = 0; id < LEN(points); id++) { /* 每个点丢进 (x // G, y // G) 那一格 */
        Box dot = {points[id].x, points[id].y, 0, 0};
        if (!grid_insert(grid, id, dot)) remark("有个点太远了，没放进网格。");
    }

    GridContents cells[LEN(points)]; /* 课文的 dict：哪一格里有谁。Who is in which cell. */
    int ids[LEN(points)];
    int occupied = grid_contents(grid, cells, ids); /* 它把这两个数组填好。It fills both arrays. */
    int fullest = 0;
    for (int i = 0; i < occupied; i++)
        if (cells[i].count > fullest) fullest = cells[i].count;

    printf("  把 %d 个对象按 %g 像素一格丢进桶里，一共占了 %d 个格子\n", LEN(points), cell_size,
           occupied);
    printf("  最挤的一格有 %d 个对象\n", fullest);
    for (int i = 0; i < occupied; i++) {
        printf("    格子 (%g, %g) 里有 [%d", cells[i].x, cells[i].y, cells[i].ids[0]);
        for (int k = 1; k < cells[i].count; k++) printf(", %d", cells[i].ids[k]);
        printf("]\n");
    }
    if (2 * pairs_compared(grid) < collide_pair_count(LEN(points)))
        remark("查碰撞时只看自己这一格和相邻八格，比两两比少掉一大半。");
    grid_destroy(grid);
}

/* ---- ⑥ 猫追老鼠。The chase ---- */

void section_chase(void) {
    Box cat = {0, 200, 40, 40};
    Box mouse = {220, 200, 30, 30};
    double step = 8; /* 实验 2：改成 20。Experiment 2: try 20. */

    heading("⑥ 猫吃老鼠：一帧一帧走");
    printf("  猫 (%g, %g, %g, %g)，", cat.x, cat.y, cat.w, cat.h);
    printf("老鼠 (%g, %g, %g, %g)\n", mouse.x, mouse.y, mouse.w, mouse.h);
    for (int frame = 1; frame <= 10000; frame++) {
        cat.x += step;                   /* 先移动，   Move, */
        if (collide_boxes(cat, mouse)) { /* 再判碰撞。then test. */
            printf("  猫每帧走 %g 像素，第 %d 帧撞上，猫在 x = %g\n", step, frame, cat.x);
            printf("  这时候猫的右边缘在 %g，老鼠的左边缘在 %g\n", cat.x + cat.w, mouse.x);
            if (cat.x + cat.w > mouse.x)
                remark("撞上的那一帧，猫的右边缘已经越过老鼠的左边缘了——碰撞不是「刚好贴上」。");
            return;
        }
    }
    printf("  猫每帧走 %g 像素，一万帧都没撞上，已经到了 x = %g\n", step, cat.x);
}

/* ---- ⑦ 穿透。Tunneling ---- */

void section_jump(void) {
    Box cat = {100, 200, 40, 40};
    Box mouse = {220, 200, 30, 30};
    double jump_to = 260;

    heading("⑦ 一帧挪太远会穿过去");
    bool has_gap = cat.x + cat.w < mouse.x;
    printf("  猫在 x = %g，老鼠在 x = %g", cat.x, mouse.x);
    if (has_gap) printf("，中间隔着一段空当");
    printf("\n");

    cat.x = jump_to;
    bool is_hit = collide_boxes(cat, mouse); /* 只判落点。Only where it lands. */
    printf("  这一帧直接跳到 x = %g\n", cat.x);
    printf("  这时候判碰撞：%s\n", verdict(is_hit));
    printf("  猫的右边缘在 %g，老鼠的左边缘在 %g\n", cat.x + cat.w, mouse.x);
    bool same_row = cat.y < mouse.y + mouse.h && mouse.y < cat.y + cat.h;
    if (has_gap && same_row && cat.x > mouse.x && !is_hit)
        remark("整段路都跨过去了，一次都没判过——这就叫「穿透」。移动越快，越要在中间补判定。");
}

/* ---- 从头到尾跑一遍。自己写的新段落也加在这里。The whole lesson; add yours here ---- */

void run_lesson(void) {
    printf("%s\n碰撞检测：四个不等式和一张网格\n%s\n", DASHES, DASHES);
    section_boxes();
    section_inequalities();
    section_circle();
    section_pairs();
    section_grid();
    section_chase();
    section_jump();
}

/* ==== 课文到这里结束。The lesson ends here. ==== */

/* 五位数起才加逗号，跟课文一样。Commas, from five digits up. */
static void print_count(long long count) {
    long long unit = 1;
    while (count >= 10000 && count / unit >= 1000) unit *= 1000;
    printf("%d", (int)(count / unit));
    for (unit /= 1000; unit > 0; unit /= 1000) printf(",%03d", (int)(count / unit % 1000));
}

#ifdef _WIN32 /* Output is buffered there, and would show only when the program ends. */
#include <stdarg.h>

int print_now(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int count = vprintf(format, arguments);
    va_end(arguments);
    fflush(stdout);
    return count;
}
#endif

#ifndef COLLIDE_FULL /* 完整版另有一个 main，不用下面这些。The full build has its own main. */

#ifdef _WIN32 /* 让 Windows 的控制台显示中文。Chinese in the Windows console. */
/* Declared by hand: a header here would clash with the reader's names above, such as N or SIZE. */
#ifdef __cplusplus
extern "C" {
#endif
__declspec(dllimport) unsigned __stdcall GetConsoleOutputCP(void);
__declspec(dllimport) int __stdcall SetConsoleOutputCP(unsigned);
_CRTIMP int _setmode(int, int); /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
int atexit(void (*)(void));
#ifdef __cplusplus
}
#endif

static unsigned code_page; /* 936 on Chinese Windows */

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(code_page);
}

static void prepare_console(void) {
    code_page = GetConsoleOutputCP();
    atexit(restore_console);
    if (sizeof "碰" == 4) SetConsoleOutputCP(65001); /* UTF-8, unless an IDE has chosen GBK */
    _setmode(1, 0x8000); /* _O_BINARY on stdout and stderr, or \n becomes \r\n */
    _setmode(2, 0x8000);
    setvbuf(stdout, NULL, _IOFBF, 65536); /* or a character may arrive one byte at a time */
    setvbuf(stderr, NULL, _IOFBF, 65536);
}
#endif

int main(int argc, char **argv) {
#ifdef _WIN32
    prepare_console();
#endif
    (void)argv;
    if (argc > 1) {
        fprintf(stderr, "段号和选项要完整版才有，请在完整的项目里运行 make。\n");
        fprintf(stderr, "Options need the full build: run make in the whole project.\n");
        return 2;
    }
    run_lesson();
    if (fflush(stdout) == 0 && !ferror(stdout)) return 0;
    fprintf(stderr, "输出写不进去，磁盘满了吗？Could not write the output. Is the disk full?\n");
    return 1;
}
#endif
