/* 课文的七段，按顺序写在这里，可以对着课文读。The lesson's seven sections, in order.
 * 每一段都是先列数，再计算，最后打印。Each has its numbers, its computation and its sentences. */
#include "collide.h"
#include "grid.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef COLLIDE_FULL /* the full build, which adds options and has a main of its own */
#include "extras/cli/lesson.h"
#endif

_Static_assert(sizeof "碰" == 4, /* 请去掉 -fexec-charset=GBK，并把源文件存成 UTF-8。 */
               "Leave out -fexec-charset=GBK, and keep the source files in UTF-8.");

/* ---- 几个小工具。Small helpers ---- */

/* Python's len(), for an array. */
#define LEN(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Rounds to nine decimals, so that adding 0.07 again and again gives what it gives on paper. */
static double tidy(double number) {
    return round(number * 1e9) / 1e9 + 0.0; /* adding 0 turns -0 into 0 */
}

typedef struct {
    char text[400];
} String;

/* Python's str(): str(187.5).text is "187.5". */
static String str(double number) {
    String string;
    int length = snprintf(string.text, sizeof string.text, "%.9f", tidy(number));
    while (string.text[length - 1] == '0') length--;
    if (string.text[length - 1] == '.') length--;
    string.text[length] = '\0';
    return string;
}

static String str_box(Box box) {
    String string;
    snprintf(string.text, sizeof string.text, "(%.90s, %.90s, %.90s, %.90s)", str(box.x).text,
             str(box.y).text, str(box.w).text, str(box.h).text);
    return string;
}

static const char *verdict(bool hit) {
    return hit ? "碰上" : "没碰上";
}

static const char dashes[] = "--------------------------------------------------------------------";

void print_banner(void) {
    printf("%s\n碰撞检测：四个不等式和一张网格\n%s\n", dashes, dashes);
}

static void heading(const char *title) {
    printf("\n  %s\n  %s\n", title, dashes);
}

/* 带 ! 的那句话，只在它成立的时候才打印。A remark is printed only while it is true. */
void remark_if(bool is_true, const char *remark) {
    if (is_true) printf("  ! %s\n", remark);
}

static _Noreturn void stop(const char *chinese, const char *english) {
    fflush(stdout);
    fprintf(stderr, "collide: %s\ncollide: %s\n", chinese, english);
    exit(1);
}

/* ---- ① 两个框。Two boxes. `hit` is collide_boxes, under the lesson's name ---- */

const Box hero = {100, 100, 60, 60};
static const Box others[] = {{0, 0, 20, 20},     {120, 120, 20, 20}, {160, 100, 20, 20},
                             {159, 100, 20, 20}, {100, 159, 20, 20}, {160, 160, 20, 20}};

/* 拿两个小框去问 hit。Asks `hit` about a box on side (dx, dy) of another, with a gap between. */
static bool hits_across(BoxTest hit, double gap, int dx, int dy) {
    return hit((Box){0, 0, 1, 1}, (Box){dx * (1 + gap), dy * (1 + gap), 1, 1});
}

static int sides_hit(BoxTest hit, double gap) {
    return hits_across(hit, gap, 1, 0) + hits_across(hit, gap, -1, 0) +
           hits_across(hit, gap, 0, 1) + hits_across(hit, gap, 0, -1);
}

void section_boxes(BoxTest hit, const char *more_rows) {
    heading("① 两个矩形算不算碰上");
    printf("  主角的框 (x=%s, y=%s, 宽=%s, 高=%s)\n", str(hero.x).text, str(hero.y).text,
           str(hero.w).text, str(hero.h).text);
    printf("\n| 另一个框 | 结果 |\n|---|---|\n");
    for (int i = 0; i < LEN(others); i++)
        printf("| %s | %s |\n", str_box(others[i]).text, verdict(hit(hero, others[i])));
    printf("%s\n", more_rows);
    remark_if(sides_hit(hit, 0) == 0, "边界贴边不算碰上——代码里用的是「小于等于」不是「小于」。");
    remark_if(sides_hit(hit, 0) == 4 && sides_hit(hit, 1e-9) == 0,
              "边界贴边也算碰上——这次用的是「小于」不是「小于等于」。");
}

/* ---- ② 四个不等式。The four inequalities ---- */

static const char *sign(BoxTest hit, int dx, int dy) {
    return hits_across(hit, 0, dx, dy) && !hits_across(hit, 1e-9, dx, dy) ? "<" : "<=";
}

void section_inequalities(BoxTest hit) {
    heading("② 为什么是四个不等式");
    printf("  两个框不重叠，只有四种可能：B 在 A 右边、B 在 A 左边、B 在 A 下面、B 在 A 上面。\n");
    printf("  四种可能全排除，剩下的就是重叠。所以判定写成「四个都不成立」。\n");
    printf("    a.x + a.w %s b.x      B 整个在 A 的右边\n", sign(hit, 1, 0));
    printf("    b.x + b.w %s a.x      B 整个在 A 的左边\n", sign(hit, -1, 0));
    printf("    a.y + a.h %s b.y      B 整个在 A 的下边\n", sign(hit, 0, 1));
    printf("    b.y + b.h %s a.y      B 整个在 A 的上边\n", sign(hit, 0, -1));
    /* 课文这句说反了，删掉一条试试就知道。The lesson has it backwards: that side always hits. */
    remark_if(sides_hit(hit, 1) == 0,
              "四个条件用 or 串起来，取反。少写一个，就会有一侧「怎么也撞不上」。");
}

/* ---- ③ 圆比距离。A circle ---- */

const Circle circle = {200, 200, 30};
static const Vec2 spots[] = {{200, 200}, {228, 200}, {250, 200}, {150, 150}, {100, 100}};

void section_circle(const char *more_rows) {
    heading("③ 圆和矩形：换个算法");
    printf("  圆心 (%s, %s)，半径 %s\n", str(circle.x).text, str(circle.y).text,
           str(circle.r).text);
    printf("\n| 点 | 到圆心距离 | 结果 |\n|---|---|---|\n");
    for (int i = 0; i < LEN(spots); i++) {
        const double distance = collide_distance(spots[i], (Vec2){circle.x, circle.y});
        printf("| (%s, %s) | %.1f | %s |\n", str(spots[i].x).text, str(spots[i].y).text, distance,
               verdict(collide_point_circle(spots[i], circle)));
    }
    printf("%s\n", more_rows);
    remark_if(collide_distance((Vec2){0, 0}, (Vec2){3, 4}) == 5,
              "圆的判定是比距离。距离用 hypot 算，别用直角边相加——那样得到的是曼哈顿距离。");
}

/* ---- ④ 两两比的代价。The cost of comparing every pair ---- */

const int crowds[] = {100, 500, 2000};
const int crowd_count = LEN(crowds);

static void print_pairs(int objects, bool is_first) {
    const long long pairs = collide_pair_count(objects);
    long long unit = 1; /* commas start at five digits: 4950, but 124,750 */
    while (pairs >= 10000 && pairs / unit >= 1000) unit *= 1000;
    printf("  %d 个对象%s要算 %d", objects, is_first ? "两两比一次，" : "就", (int)(pairs / unit));
    for (unit /= 1000; unit > 0; unit /= 1000) printf(",%03d", (int)(pairs / unit % 1000));
    printf(" 对\n");
}

void section_pairs(int one_more_crowd) {
    heading("④ 对象一多，两两比较就受不了");
    for (int i = 0; i < crowd_count; i++) print_pairs(crowds[i], i == 0);
    if (one_more_crowd > 0) print_pairs(one_more_crowd, false);
    remark_if(round((double)collide_pair_count(4000) / (double)collide_pair_count(1000)) == 16,
              "数量翻四倍，比较次数翻十六倍。这就是为什么要有「网格」这种东西。");
}

/* ---- ⑤ 按格分桶。The grid ---- */

const double lesson_cell_size = 100; /* 实验 3：课文的 G，改成 200。Experiment 3: try 200. */
static const Vec2 points[] = {{7, 13},   {55, 260}, {120, 340}, {330, 90},  {410, 500},
                              {760, 30}, {25, 25},  {95, 105},  {690, 420}, {600, 210}};
const int point_count = LEN(points);

static Grid *grid_of_points(double cell_size) {
    if (!(isfinite(cell_size) && tidy(cell_size) > 0))
        stop("格子的边长 cell_size 要大于 0。", "cell_size must be greater than 0.");
    Grid *grid = grid_create(cell_size, point_count);
    if (!grid) stop("内存不够。", "Out of memory.");
    for (int id = 0; id < point_count; id++)
        if (!grid_insert(grid, id, (Box){points[id].x, points[id].y, 0, 0})) /* no size */
            stop("points 里有个点太远了：网格只收 ±1e9 以内的坐标。",
                 "One of the points is too far out: the grid takes coordinates within +-1e9.");
    return grid;
}

/* 这一格里有谁。Writes the ids in a cell, and returns how many there are. */
static int ids_in(const Grid *grid, GridCell cell, int ids[]) {
    int count = 0;
    GridCell at;
    for (int id = 0; id < point_count; id++)
        if (grid_cell_of(grid, id, &at) && at.x == cell.x && at.y == cell.y) ids[count++] = id;
    return count;
}

/* Tells qsort, C's sorted(), which of two different cells comes first. */
static int by_x_then_y(const void *first, const void *second) {
    const GridCell *a = first, *b = second;
    return a->x < b->x || (a->x == b->x && a->y < b->y) ? -1 : 1;
}

Grid *section_grid(double cell_size) {
    Grid *grid = grid_of_points(cell_size);
    GridCell cells[LEN(points)];
    int ids[LEN(points)] = {0}, occupied = 0, fullest = 0;
    for (int id = 0; id < point_count; id++) {
        GridCell cell = {0, 0};
        grid_cell_of(grid, id, &cell);
        const int count = ids_in(grid, cell, ids);
        if (ids[0] == id) cells[occupied++] = cell; /* its first object lists the cell */
        if (count > fullest) fullest = count;
    }
    qsort(cells, (size_t)occupied, sizeof(GridCell), by_x_then_y);
    grid_pairs(grid, NULL, 0); /* search once, to see how many pairs the grid compares */

    heading("⑤ 网格加速：只跟附近的比");
    printf("  把 %d 个对象按 %s 像素一格丢进桶里，一共占了 %d 个格子\n", point_count,
           str(cell_size).text, occupied);
    printf("  最挤的一格有 %d 个对象\n", fullest);
    for (int i = 0; i < occupied; i++) {
        const int count = ids_in(grid, cells[i], ids);
        printf("    格子 (%.0f, %.0f) 里有 [%d", (double)cells[i].x, (double)cells[i].y, ids[0]);
        for (int k = 1; k < count; k++) printf(", %d", ids[k]);
        printf("]\n");
    }
    remark_if(2 * grid_work(grid).boxes < collide_pair_count(point_count),
              "查碰撞时只看自己这一格和相邻八格，比两两比少掉一大半。");
    return grid;
}

/* ---- ⑥ 猫追老鼠。The chase ---- */

const Box lesson_cat = {0, 200, 40, 40};
const Box mouse = {220, 200, 30, 30};
const double lesson_step = 8;    /* 实验 2：改成 20。Experiment 2: try 20. */
enum { MOST_FRAMES = 11000000 }; /* enough for 0.01 pixels a frame from x = -100,000 */

bool is_left_of_mouse(Box cat) {
    return tidy(cat.x + cat.w) <= mouse.x;
}

bool is_right_of_mouse(Box cat) {
    return cat.x >= tidy(mouse.x + mouse.w);
}

static bool is_level_with_mouse(Box cat) {
    return tidy(cat.y + cat.h) > mouse.y && cat.y < tidy(mouse.y + mouse.h);
}

static bool is_mouse_ahead(Box cat, double step) {
    return (step > 0 && !is_right_of_mouse(cat)) || (step < 0 && !is_left_of_mouse(cat));
}

static void print_miss(Box cat, double step, int frame) {
    printf("没撞上");
    if (frame == 0 && is_right_of_mouse(cat)) printf("：猫一开始就在老鼠右边");
    if (frame > 0)
        printf("：第 %d 帧还在 x = %s，第 %d 帧已经到了 x = %s", frame - 1, str(cat.x - step).text,
               frame, str(cat.x).text);
    printf("\n  这时候猫的左边缘在 %s，老鼠的右边缘在 %s\n", str(cat.x).text,
           str(mouse.x + mouse.w).text);
    remark_if(frame == MOST_FRAMES, "帧数到了上限 MOST_FRAMES，没有再往下算。");
}

Steps section_chase(Box cat, double step, BoxTest hit) {
    heading("⑥ 猫吃老鼠：一帧一帧走");
    printf("  猫 %s，老鼠 %s\n", str_box(cat).text, str_box(mouse).text);

    int frame = 0;
    while (!hit(cat, mouse) && is_mouse_ahead(cat, step) && frame < MOST_FRAMES) {
        cat.x = tidy(cat.x + step); /* 先移动，再判碰撞。Move, then test. */
        frame++;
    }
    const bool caught = hit(cat, mouse);

    printf("  猫每帧走 %s 像素，", str(step).text);
    if (caught) {
        printf("第 %d 帧撞上，猫在 x = %s\n", frame, str(cat.x).text);
        printf("  这时候猫的右边缘在 %s，老鼠的左边缘在 %s\n", str(cat.x + cat.w).text,
               str(mouse.x).text);
    } else {
        print_miss(cat, step, frame);
    }
    const bool overlaps =
        is_level_with_mouse(cat) && !is_left_of_mouse(cat) && !is_right_of_mouse(cat);
    remark_if(caught && overlaps && frame > 0 && step > 0,
              "撞上的那一帧，猫的右边缘已经越过老鼠的左边缘了——碰撞不是「刚好贴上」。");
    return (Steps){.hit = caught, .taken = frame, .stop = {cat.x, cat.y}};
}

/* ---- ⑦ 穿透：还是那只猫，一帧跳过去。Tunneling: the same cat, in one jump ---- */

const double jump_from = 100, lesson_jump_to = 260;

bool section_jump(double jump_to) {
    Box cat = lesson_cat, landed = lesson_cat;
    cat.x = jump_from;
    landed.x = jump_to;
    const bool hit = collide_boxes(landed, mouse); /* 只判落点。Only where it lands. */

    heading("⑦ 一帧挪太远会穿过去");
    printf("  猫在 x = %s，老鼠在 x = %s%s\n", str(cat.x).text, str(mouse.x).text,
           tidy(cat.x + cat.w) < mouse.x ? "，中间隔着一段空当" : "");
    printf("  这一帧%s x = %s\n", landed.x == cat.x ? "原地不动，还在" : "直接跳到",
           str(landed.x).text);
    printf("  这时候判碰撞：%s\n", verdict(hit));
    printf("  猫的右边缘在 %s，老鼠的左边缘在 %s\n", str(landed.x + landed.w).text,
           str(mouse.x).text);
    remark_if(!hit && is_level_with_mouse(cat) && is_left_of_mouse(cat) &&
                  is_right_of_mouse(landed),
              "整段路都跨过去了，一次都没判过——这就叫「穿透」。移动越快，越要在中间补判定。");
    return hit;
}

/* ---- 让 Windows 的控制台显示中文，跟碰撞无关。UTF-8 for the Windows console ---- */

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

static UINT code_page; /* 936 on Chinese Windows */

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(code_page);
}

void use_utf8_console(void) {
    code_page = GetConsoleOutputCP();
    atexit(restore_console);
    SetConsoleOutputCP(CP_UTF8);
    _setmode(1, _O_BINARY); /* on stdout and stderr, or \n becomes \r\n */
    _setmode(2, _O_BINARY);
    setvbuf(stdout, NULL, _IOFBF, 65536); /* or a character may arrive one byte at a time */
    setvbuf(stderr, NULL, _IOFBF, 65536);
}
#endif

/* ---- 从头到尾跑一遍。The whole lesson ---- */

#ifndef COLLIDE_FULL
int main(int argc, char **argv) {
#ifdef _WIN32
    use_utf8_console();
#endif
    (void)argv;
    if (argc > 1) {
        fprintf(stderr, "段号和选项要完整版才有，请在完整的项目里运行 make。\n");
        fprintf(stderr, "Options need the full build: run make in the whole project.\n");
        return 2;
    }
    print_banner();
    section_boxes(collide_boxes, "");
    section_inequalities(collide_boxes);
    section_circle("");
    section_pairs(0);
    grid_destroy(section_grid(lesson_cell_size));
    section_chase(lesson_cat, lesson_step, collide_boxes);
    section_jump(lesson_jump_to);
    if (fflush(stdout) != 0 || ferror(stdout))
        stop("输出写不进去。", "Could not write the output.");
    return 0;
}
#endif
