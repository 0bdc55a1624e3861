/* ⑤ A map of the cells, the cost of a cell size, and two ways to lose a hit. */
#include "explain.h"

#include "../text/pictures.h"
#include "reference.h"
#include "scene.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static GridCell cell_of(const Grid *grid, int id) {
    GridCell cell = {0, 0};
    grid_cell_of(grid, id, &cell);
    return cell;
}

/* ---- The map ---- */

/* The map's columns, or its rows. A run of empty ones is folded into one, labelled ~. */
typedef struct {
    int count;
    long long first[2 * GRID_POINTS];
    Text labels[2 * GRID_POINTS];
} Lanes;

/* The lowest occupied lane from `from` on, or LLONG_MAX. */
static long long next_occupied(const Grid *grid, bool across, long long from) {
    long long next = LLONG_MAX;
    for (int id = 0; id < GRID_POINTS; id++) {
        const long long lane = across ? cell_of(grid, id).x : cell_of(grid, id).y;
        if (lane >= from && lane < next) next = lane;
    }
    return next;
}

static Lanes lanes_of(const Grid *grid, bool across) {
    Lanes lanes = {.count = 0};
    long long lane = next_occupied(grid, across, LLONG_MIN);
    for (;;) {
        const long long next = next_occupied(grid, across, lane);
        if (next == LLONG_MAX) return lanes;
        lanes.first[lanes.count] = lane;
        lanes.labels[lanes.count++] = next > lane + 1 ? text_of("~") : text_of("%lld", lane);
        lane = next > lane ? next : lane + 1;
    }
}

static Text cell_content(const Grid *grid, long long x, long long y) {
    Text ids = {""};
    for (int id = 0; id < GRID_POINTS; id++)
        if (cell_of(grid, id).x == x && cell_of(grid, id).y == y)
            ids = text_of("%s%s%d", ids.text, ids.text[0] ? "," : "", id);
    return ids.text[0] ? ids : text_of(".");
}

/* Draws nothing, and returns false, if an edit to grid.c has made the cell numbers too long. */
static bool draw_map(const Grid *grid) {
    enum { WIDEST = 60 };
    const Lanes columns = lanes_of(grid, true), rows = lanes_of(grid, false);
    Canvas canvas = canvas_create(0, rows.count, ' ');
    for (int column = 0; column < columns.count; column++) {
        int widest = columns_in(columns.labels[column].text);
        for (int row = 0; row < rows.count; row++) {
            const Text ids = cell_content(grid, columns.first[column], rows.first[row]);
            if (columns_in(ids.text) > widest) widest = columns_in(ids.text);
            if (canvas.width + widest > WIDEST) return false;
            memcpy(&canvas.cells[row][canvas.width], ids.text, strlen(ids.text));
            canvas.row_labels[row] = rows.labels[row];
        }
        canvas.column_labels[canvas.width] = columns.labels[column];
        canvas.width += widest + (columns.count > 10 ? 1 : 3);
    }
    say("轴上是格子的编号，图里是对象的编号。. 是空格子，~ 是连着的几个空行或空列。");
    canvas_print(&canvas, "y", "x");
    return true;
}

static bool are_neighbours(const Grid *grid, int a, int b) {
    const GridCell first = cell_of(grid, a), second = cell_of(grid, b);
    return llabs(first.x - second.x) <= 1 && llabs(first.y - second.y) <= 1;
}

/* Lists the pairs in the same cell or in neighbouring ones, and returns how many there are. */
static int list_neighbours(const Grid *grid, Text *list) {
    int count = 0;
    for (int a = 0; a < GRID_POINTS; a++)
        for (int b = a + 1; b < GRID_POINTS; b++)
            if (are_neighbours(grid, a, b))
                *list = text_of("%s%s%d-%d", list->text, count++ > 0 ? " " : "：", a, b);
    return count;
}

bool searched_3_by_3(const Grid *grid) {
    return list_neighbours(grid, &(Text){""}) == grid_work(grid).boxes;
}

/* ---- The cell size ---- */

enum { CROWD = 1000, SIZE = 20 };

/* Files each object as a point, as the lesson does, so that the cells may be smaller than it. Two
 * equal squares overlap just when their corners are less than a side apart on each axis. */
static GridWork work_with(const Scene *scene, int cell_size) {
    Grid *grid = scene_grid(cell_size, CROWD);
    GridWork total = {0, 0, 0};
    for (int id = 0; id < CROWD; id++)
        grid_insert(grid, id, (Box){scene->boxes[id].x, scene->boxes[id].y, 0, 0});
    for (int id = 0; id < CROWD; id++) {
        const Box at = scene->boxes[id];
        grid_query(grid, (Box){at.x - SIZE, at.y - SIZE, 2 * SIZE, 2 * SIZE}, NULL, 0);
        total.cells += grid_work(grid).cells;
        total.boxes += grid_work(grid).boxes;
    }
    grid_destroy(grid);
    return total;
}

static void show_cell_sizes(void) {
    enum { SIZES = 6, SMALLEST = SIZE / 4 };
    Scene scene = scene_create(CROWD);
    Bar bars[SIZES];
    int best = 0;
    for (int i = 0; i < SIZES; i++) {
        const int cell_size = SMALLEST << i;
        const GridWork work = work_with(&scene, cell_size);
        bars[i].label = text_of("%d %7g 倍 %8s %8s", cell_size, (double)cell_size / SIZE,
                                count_text(work.cells).text, count_text(work.boxes).text);
        bars[i].value = work.cells + work.boxes;
        if (bars[i].value < bars[best].value) best = i;
    }
    scene_destroy(&scene);
    say("课文的经验是：格子约为对象尺寸的两倍。拿 %d 个 %d 像素的对象试试：", CROWD, SIZE);
    say("每个都当成一个点丢进格子，再各查一遍上下左右 %d 像素以内有谁。", SIZE);
    draw_bars("格子边长 对象的几倍 看了几格 比了几次", "合计", bars, SIZES);
    say("格子太小，要看很多空格子；太大，又快变回两两比。两项加起来，%g 倍最省。",
        (double)(SMALLEST << best) / SIZE);
}

/* ---- Two lost hits ---- */

static void show_lost_hits(void) {
    const Box before = {0, 0, 20, 20}, after = {110, 0, 20, 20}, wall = {40, 0, 90, 20};
    const Box crate = {120, 0, 20, 20};
    Grid *grid = scene_grid(50, 2);
    grid_insert(grid, 0, before);
    grid_insert(grid, 1, crate);
    say_topic("错法一：对象动了，没告诉网格");
    say("50 像素一格。一个框从 x = %g 走到了 x = %g，跟 x = %g 的箱子%s了。", before.x, after.x,
        crate.x, verdict(collide_boxes(after, crate)));
    say("  忘了 grid_move：它还记在第 %lld 列，找到 %d 对", cell_of(grid, 0).x,
        (int)grid_pairs(grid, NULL, 0));
    grid_move(grid, 0, after);
    say("  补上 grid_move：它挪到了第 %lld 列，找到 %d 对", cell_of(grid, 0).x,
        (int)grid_pairs(grid, NULL, 0));

    grid_move(grid, 0, wall);
    say_topic("错法二：对象比格子还大");
    say("长墙 %s 记在第 %lld 列，却伸到了第 %lld 列的箱子 %s。", box_text(wall).text,
        cell_of(grid, 0).x, cell_of(grid, 1).x, box_text(crate).text);
    say("  只看相邻八格：找到 %d 对", are_neighbours(grid, 0, 1) && collide_boxes(wall, crate));
    say("  grid.c 把大对象另放一层，层和层之间再比：找到 %d 对", (int)grid_pairs(grid, NULL, 0));
    say("补充：课文说只看相邻八格就够了。照它的建议，格子比对象大，这是对的；");
    say("有对象比格子还大的时候，就得另想办法。");
    grid_destroy(grid);
}

void explain_grid(const Grid *grid, double cell_size) {
    say_topic("格子地图");
    say("（带选项时，main.c 里的改动不起作用。要换格子的大小，请用 --cell。）");
    assume(draw_map(grid), "网格改过了，格子的编号太长，地图画不下");
    if (!assume_grid_works() || !assume(searched_3_by_3(grid), "网格看的格子改过了")) return;
    Text list = {""};
    const int compared = list_neighbours(grid, &list);
    say("只跟同一格和相邻八格里的比，%lld 对里要比 %d 对%s", collide_pair_count(GRID_POINTS),
        compared, list.text);
    say_topic("格子多大才合适");
    show_cell_sizes();
    show_lost_hits();
    say_try(cell_size == 300 ? "5 --explain --cell 1000" : "5 --explain --cell 300");
}
