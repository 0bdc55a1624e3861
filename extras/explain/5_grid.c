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

/* One ring is the eight cells around a cell, and two are the 5 by 5. */
static bool is_within(int rings, GridCell a, GridCell b) {
    return llabs(a.x - b.x) <= rings && llabs(a.y - b.y) <= rings;
}

static bool are_neighbours(const Grid *grid, int a, int b) {
    return is_within(1, cell_of(grid, a), cell_of(grid, b));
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

/* The lesson's search, in full: each object meets all that is filed within these rings of its cell,
 * itself included. grid.c does half of that, and never uses cells smaller than an object. */
static long long comparisons_with(const Scene *scene, int cell_size, int rings) {
    GridCell cells[CROWD];
    long long comparisons = 0;
    for (int id = 0; id < CROWD; id++)
        cells[id] = (GridCell){(long long)scene->boxes[id].x / cell_size,
                               (long long)scene->boxes[id].y / cell_size}; /* never negative */
    for (int a = 0; a < CROWD; a++)
        for (int b = 0; b < CROWD; b++) comparisons += is_within(rings, cells[a], cells[b]);
    return comparisons;
}

static void show_cell_sizes(void) {
    enum { SIZES = 6 };
    const double multiples[SIZES] = {0.25, 0.5, 1, 2, 4, 8};
    Scene scene = scene_create(CROWD);
    Bar bars[SIZES];
    int best = 0;
    for (int i = 0; i < SIZES; i++) {
        const int cell_size = (int)(multiples[i] * SIZE);
        const int rings = (SIZE + cell_size - 1) / cell_size, across = 2 * rings + 1;
        const int cells = CROWD * across * across;
        const long long comparisons = comparisons_with(&scene, cell_size, rings);
        bars[i].label = text_of("%d %4g 倍 %4dx%d %8s %8s", cell_size, multiples[i], across, across,
                                count_text(cells).text, count_text(comparisons).text);
        bars[i].value = cells + comparisons;
        if (bars[i].value < bars[best].value) best = i;
    }
    say("%d 个 %d 像素的对象，照课文的办法各查一遍：跟周围格子里的挨个比。", CROWD, SIZE);
    say("格子装得下对象，看 3x3 格的范围就够；格子比对象小，就得多看几圈才够得着。");
    draw_bars("边长    倍数   范围 看了几格 比了几次", "合计", bars, SIZES);
    say("格子小了，看的格子多；格子大了，比的次数多。这批对象一样大，%g 倍最省。", multiples[best]);
    say("课文建议的两倍要多比一些，但给更大的对象留了余地，是个稳妥的起点。");
    scene_find_by_grid(&scene);
    say("课文的办法每一对要比两遍（A 找 B，B 又找 A），表里还算上了自己跟自己比。");
    say("④ 的讲解用的是 grid.c，每一对只比一遍：这批对象 %d 像素一格，只比 %s 次。", SCENE_CELL,
        count_text(scene.by_grid.checks).text);
    scene_destroy(&scene);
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
    if (!assume_grid_works()) return;
    assume(draw_map(grid), "网格改过了，格子的编号太长，地图画不下");
    if (!assume(searched_3_by_3(grid), "网格看的格子改过了")) return;
    Text list = {""};
    const int compared = list_neighbours(grid, &list);
    say("只跟同一格和相邻八格里的比，%lld 对里要比 %d 对%s", collide_pair_count(GRID_POINTS),
        compared, list.text);
    say_topic("格子多大才合适");
    show_cell_sizes();
    show_lost_hits();
    say_try(cell_size == 300 ? "5 --explain --cell 1000" : "5 --explain --cell 300");
}
