/* ⑤ A map of the cells, the cost of a cell size, and two ways to lose a hit. */
#include "explain.h"

#include "../cli/occupied.h"
#include "board.h"
#include "canvas.h"
#include "pictures.h"
#include "scene.h"

#include <stdlib.h>
#include <string.h>

/* ---- The map ---- */

/* The map's columns, or its rows. A run of empty ones is folded into one. */
typedef struct {
    int count;
    long long first[CANVAS_ROWS];
    bool folded[CANVAS_ROWS];
} Lanes;

static long long lane_of(const OccupiedCell *cell, bool across) {
    return across ? cell->at.x : cell->at.y;
}

/* The lowest occupied lane from `from` on, or -1. The lesson's points are not negative. */
static long long next_occupied(const Occupied *occupied, bool across, long long from) {
    long long next = -1;
    for (int i = 0; i < occupied->count; i++) {
        const long long lane = lane_of(&occupied->cells[i], across);
        if (lane >= from && (next < 0 || lane < next)) next = lane;
    }
    return next;
}

static Lanes lanes_of(const Occupied *occupied, bool across) {
    Lanes lanes = {.count = 0};
    long long lane = next_occupied(occupied, across, 0);
    while (lanes.count < CANVAS_ROWS) {
        const long long next = next_occupied(occupied, across, lane);
        if (next < 0) break;
        lanes.first[lanes.count] = lane;
        lanes.folded[lanes.count++] = next > lane + 1;
        lane = next > lane ? next : lane + 1;
    }
    return lanes;
}

static Text lane_label(const Lanes *lanes, int i) {
    return lanes->folded[i] ? text_of("~") : text_of("%lld", lanes->first[i]);
}

static Text cell_content(const Occupied *occupied, long long x, long long y) {
    for (int i = 0; i < occupied->count; i++)
        if (occupied->cells[i].at.x == x && occupied->cells[i].at.y == y)
            return ids_text(&occupied->cells[i], ",");
    return text_of(".");
}

static void draw_map(const Occupied *occupied) {
    const Lanes columns = lanes_of(occupied, true), rows = lanes_of(occupied, false);
    Canvas canvas = canvas_create(0, rows.count, "y", "x");
    for (int column = 0; column < columns.count; column++) {
        const Text label = lane_label(&columns, column);
        size_t widest = strlen(label.text);
        for (int row = 0; row < rows.count; row++) {
            const Text content = cell_content(occupied, columns.first[column], rows.first[row]);
            const size_t length = strlen(content.text);
            memcpy(&canvas.cells[row][canvas.width], content.text, length);
            if (length > widest) widest = length;
        }
        canvas_label_column(&canvas, canvas.width, label.text);
        canvas.width += (int)widest + (columns.count > 10 ? 1 : 3);
    }
    for (int row = 0; row < rows.count; row++)
        canvas_label_row(&canvas, row, lane_label(&rows, row).text);
    canvas_print(&canvas);
}

/* ---- The 3x3 search ---- */

static GridCell cell_of(const Grid *grid, int id) {
    GridCell cell = {0, 0};
    grid_cell_of(grid, id, &cell);
    return cell;
}

static bool are_neighbours(const Grid *grid, int a, int b) {
    const GridCell first = cell_of(grid, a), second = cell_of(grid, b);
    return llabs(first.x - second.x) <= 1 && llabs(first.y - second.y) <= 1;
}

static void show_candidates(const Grid *grid, int objects, long long compared) {
    Text list = {""};
    for (int a = 0; a < objects; a++)
        for (int b = a + 1; b < objects; b++)
            if (are_neighbours(grid, a, b)) list = text_of("%s %d-%d", list.text, a, b);
    say("只跟同一格和相邻八格里的比，%lld 对里要比 %lld 对%s%s", collide_pair_count(objects),
        compared, list.text[0] ? "：" : "。", list.text[0] ? list.text + 1 : "");
}

/* ---- The cell size ---- */

enum { CROWD = 1000 };

static GridWork work_with(int cell_size) {
    Scene scene = scene_create(CROWD, cell_size);
    for (int id = 0; id < CROWD; id += 2) scene.boxes[id].w = scene.boxes[id].h = 2; /* bullets */
    scene_find_by_grid(&scene);
    const GridWork work = grid_work(scene.grid);
    scene_destroy(&scene);
    return work;
}

static void show_cell_sizes(void) {
    enum { SIZES = 6 };
    static const int sizes[SIZES] = {2, 5, 10, 40, 160, 320};
    Bar bars[SIZES];
    for (int i = 0; i < SIZES; i++) {
        const GridWork work = work_with(sizes[i]);
        const Text label = text_of("%d %8s %8s", sizes[i], count_text(work.cells).text,
                                   count_text(work.boxes).text);
        bars[i] = (Bar){label, work.cells + work.boxes};
    }
    say_topic("格子多大才合适");
    say("%d 个对象，一半是 2 像素的子弹，一半是 %d 到 %d 像素的框。size 是格子边长，", CROWD,
        SMALLEST_SIZE, LARGEST_SIZE);
    say("cells 是看了几个格子，boxes 是比了几次框，# 是两样加起来。");
    draw_bars("size    cells    boxes", "work", bars, SIZES);
    say("格子太小，力气花在翻空格子上；格子太大，又快变回两两比了。");
}

/* ---- Two lost hits ---- */

static Grid *grid_of_two(Box first, Box second) {
    Grid *grid = grid_create(100, 2);
    if (!grid) fail_without_memory();
    grid_insert(grid, 0, first);
    grid_insert(grid, 1, second);
    return grid;
}

static void show_forgotten_move(void) {
    const Box before = {0, 200, 40, 40}, after = {200, 200, 40, 40}, mouse = {220, 200, 30, 30};
    Grid *grid = grid_of_two(before, mouse);
    say_topic("错法一：对象动了，没告诉网格");
    say("100 像素一格。猫从 x = %g 走到了 x = %g，跟 x = %g 的老鼠%s了。", before.x, after.x,
        mouse.x, verdict(collide_boxes(after, mouse)));
    say("  忘了 grid_move：猫还记在格子 (%lld, %lld)，找到 %d 对", cell_of(grid, 0).x,
        cell_of(grid, 0).y, (int)grid_pairs(grid, NULL, 0));
    grid_move(grid, 0, after);
    say("  补上 grid_move：猫挪到了格子 (%lld, %lld)，找到 %d 对", cell_of(grid, 0).x,
        cell_of(grid, 0).y, (int)grid_pairs(grid, NULL, 0));
    grid_destroy(grid);
}

static void show_large_object(void) {
    const Box wall = {90, 0, 150, 20}, crate = {210, 0, 20, 20};
    Grid *grid = grid_of_two(wall, crate);
    const bool bare_search = are_neighbours(grid, 0, 1) && collide_boxes(wall, crate);
    say_topic("错法二：对象比格子还大");
    say("长墙 %s 记在第 %lld 列，却伸到了第 %lld 列的箱子 %s。", box_text(wall).text,
        cell_of(grid, 0).x, cell_of(grid, 1).x, box_text(crate).text);
    say("  只看相邻八格：找到 %d 对", bare_search ? 1 : 0);
    say("  grid.c 让大对象把它盖到的格子都看一遍：找到 %d 对", (int)grid_pairs(grid, NULL, 0));
    say("勘误：只看相邻八格有个前提，就是没有哪个对象比格子大。");
    grid_destroy(grid);
}

void explain_grid(const Grid *grid, int objects, double cell_size, const Occupied *occupied,
                  long long compared) {
    say_topic("格子地图");
    say("轴上是格子的编号，图里是对象的编号。. 是空格子，~ 是连着的几个空行或空列。");
    draw_map(occupied);
    show_candidates(grid, objects, compared);
    show_cell_sizes();
    show_forgotten_move();
    show_large_object();
    say_try(cell_size == 300 ? "5 --explain --cell 1000" : "5 --explain --cell 300");
}
