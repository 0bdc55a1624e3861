/* ⑤ 网格：只跟附近的比。The grid: compare an object only with those nearby.
 *
 * 对象按左上角丢进格子。只要对象都不比格子大，能碰上 A 的就都记在这九格里。
 * Objects are filed by their corners. While all fit a cell, what A hits is filed in these nine.
 *
 *     +---------+---------+---------+
 *     |         |         |         |    * 是 A 的左上角，所以 A 记在中间这一格。
 *     +---------+---------+---------+    A 能伸进右边和下边的格子，左边和上边的对象也能伸过来。
 *     |         |    *-------+      |
 *     +---------+----|   A   |------+    * is A's corner, so A is filed in the middle cell.
 *     |         |    +-------+      |    A can reach right and down, and others can reach in.
 *     +---------+---------+---------+
 *
 * 比格子大的对象另放一层（layer），那一层的格子更大。第一遍读，把 layer 都当成 0 就行。
 * A larger object goes on a layer with larger cells. On a first reading, take every layer to be 0.
 * grid.h says what each function promises. */
#include "grid.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

/* ---- 在哪一格？这就是课文的 x // G。Which cell? ---- */

/* Rounds down, as Python's // does. A cast alone rounds towards zero, and puts -0.5 in cell 0. */
static inline long long cell_number(double position, double cell_size) {
    const double limit = 1e18; /* still fits a long long */
    const double number = floor(position / cell_size);
    if (number < -limit) return (long long)-limit;
    if (number > limit) return (long long)limit;
    return (long long)number;
}

/* ---- 网格里存着什么。What a grid holds ---- */

enum {
    NONE = -1,               /* no object (the end of a list), or no layer */
    MOST_OBJECTS = 16777216, /* the limit of max_objects */
    BUCKETS_PER_OBJECT = 5,  /* at least: spare buckets keep the lists short */
    LAYERS = 16,
    LAYER_GROWTH = 4 /* a layer's cells are this many times as wide as the last one's */
};

/* Objects are chained into lists by their ids: first -> 6 -> 0 -> NONE. */
typedef struct {
    int previous, next;
} Link;

typedef struct {
    long long x, y;
    int layer;
} Cell;

static const Cell nowhere = {0, 0, NONE};

typedef struct {
    Box box;
    Cell cell;
    bool present;
} Object;

typedef struct {
    double cell_size;
    int first, count; /* the list of all its objects */
} Layer;

struct Grid {
    int max_objects;
    Object *objects;                  /* by id */
    Link *bucket_links, *layer_links; /* by id: an object is in one list of each kind */
    int *buckets;                     /* the first id of each bucket's list */
    int bucket_bits;                  /* there are 2^bucket_bits buckets */
    Layer layers[LAYERS];
    GridWork work;
};

typedef struct {
    int *ids;        /* the results of a query, or NULL */
    GridPair *pairs; /* the results of listing pairs, or NULL */
    size_t capacity, count;
    Box area;  /* what objects are compared with */
    int owner; /* whose box that is, when listing pairs */
} Search;

/* 这几个函数写在后半篇，先看名字就够了。Written out in the second half; the names will do.
 * (`inline` only hints to the compiler that a function is called a lot.) */
static bool is_good_box(Box box);
static bool is_good_id(const Grid *grid, int id);
static bool contains(const Grid *grid, int id);
static inline int layer_for(const Grid *grid, Box box);
static inline int *bucket_of(const Grid *grid, Cell cell);
static void list_add(Link *links, int *first, int id);
static void note_cell(Grid *grid, int id, Cell cell);
static inline void move_to_cell(Grid *grid, int id, Cell cell);
static inline void add_result(Search *search, int id);
static void search_between_layers(Grid *grid, Search *search, int smaller, int larger);

/* ---- 丢进格子，挪到新格子。Filing and moving ---- */

static inline Cell cell_at(const Grid *grid, int layer, double x, double y) {
    const double size = grid->layers[layer].cell_size;
    return (Cell){cell_number(x, size), cell_number(y, size), layer};
}

static inline Cell home_of(const Grid *grid, Box box) {
    return cell_at(grid, layer_for(grid, box), box.x, box.y);
}

static void file(Grid *grid, int id, Cell cell) {
    list_add(grid->bucket_links, bucket_of(grid, cell), id); /* 丢进这一格的桶里。Python's append */
    note_cell(grid, id, cell);
}

bool grid_insert(Grid *grid, int id, Box box) {
    if (!is_good_id(grid, id) || contains(grid, id) || !is_good_box(box)) return false;
    grid->objects[id] = (Object){.box = box, .cell = nowhere, .present = true};
    file(grid, id, home_of(grid, box));
    return true;
}

bool grid_move(Grid *grid, int id, Box box) {
    if (!contains(grid, id) || !is_good_box(box)) return false;
    grid->objects[id].box = box;
    /* 删掉下面这一行，就会「明明撞上了却没反应」。Without the next line, hits go unnoticed. */
    move_to_cell(grid, id, home_of(grid, box));
    return true;
}

/* ---- 查碰撞：只看自己这一格和相邻八格。Searching: its own cell and the eight around it ---- */

/* 两个对象真正比一次，就在这里。Here two boxes are compared. */
static inline void compare(Grid *grid, Search *search, int id) {
    grid->work.boxes++;
    if (collide_boxes(search->area, grid->objects[id].box)) add_result(search, id);
}

static inline bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y && a.layer == b.layer;
}

/* 从 first 起挨个比。几个格子可能共用一个桶，别的格子的对象就跳过。Walks a bucket's list. */
static inline void search_list(Grid *grid, Search *search, Cell cell, int first) {
    grid->work.cells++;
    for (int id = first; id != NONE; id = grid->bucket_links[id].next) {
        if (same_cell(grid->objects[id].cell, cell))
            compare(grid, search, id);
        else
            grid->work.passed++;
    }
}

static inline void search_cell(Grid *grid, Search *search, Cell cell) {
    search_list(grid, search, cell, *bucket_of(grid, cell));
}

/* 八格里看四格就够了：另外四格里的对象会反过来看这一格，这样每一对正好比一次。
 * Four of the eight are enough: the other four look into this one, so each pair is compared once.
 *
 *     . . .     o  自己这一格         the object's own cell
 *     . o x     x  它去看的格子       the cells that it looks into
 *     x x x     .  反过来看 o 的格子  the cells whose objects look into o
 */
static void search_neighbours(Grid *grid, Search *search, int id) {
    const Cell own = grid->objects[id].cell;
    search->area = grid->objects[id].box;
    search->owner = id;
    /* 自己这一格里，只比排在自己后面的。In its own cell, only those after it in the list. */
    search_list(grid, search, own, grid->bucket_links[id].next);
    search_cell(grid, search, (Cell){own.x - 1, own.y + 1, own.layer}); /* 左下 below left */
    search_cell(grid, search, (Cell){own.x, own.y + 1, own.layer});     /* 正下 below */
    search_cell(grid, search, (Cell){own.x + 1, own.y, own.layer});     /* 正右 right */
    search_cell(grid, search, (Cell){own.x + 1, own.y + 1, own.layer}); /* 右下 below right */
}

size_t grid_pairs(Grid *grid, GridPair *pairs, size_t capacity) {
    Search search = {.ids = NULL, .pairs = pairs, .capacity = capacity};
    grid->work = (GridWork){0, 0, 0};
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int id = grid->layers[layer].first; id != NONE; id = grid->layer_links[id].next)
            search_neighbours(grid, &search, id);
        for (int smaller = 0; smaller < layer; smaller++)
            search_between_layers(grid, &search, smaller, layer);
    }
    return search.count;
}

/* ==== 课文的思路到这里就讲完了，第一遍可以不往下读。The lesson's idea ends here. ==== */

/* ---- 检查传进来的数。Checking the arguments ---- */

/* NaN fails every comparison, so it is refused as well. */
static bool is_good_box(Box box) {
    const double limit = 1e9;
    return fabs(box.x) <= limit && fabs(box.y) <= limit && box.w >= 0 && box.w <= limit &&
           box.h >= 0 && box.h <= limit;
}

static bool is_good_id(const Grid *grid, int id) {
    return id >= 0 && id < grid->max_objects;
}

static bool contains(const Grid *grid, int id) {
    return is_good_id(grid, id) && grid->objects[id].present;
}

/* ---- 存放：Python 里靠 dict 和 list。Storage: what Python's dict and list would do ---- */

/* An endless world has too many cells to store, so they share buckets, as the keys of a Python
 * dict do. Each run of 1024 cells in a row starts at a scrambled bucket and counts on from there:
 * cells side by side are then side by side in memory, which is fast. Only speed depends on this. */
static inline int *bucket_of(const Grid *grid, Cell cell) {
    const uint64_t golden = 0x9E3779B97F4A7C15U; /* 2^64 / the golden ratio: spreads runs evenly */
    const uint64_t x = (uint64_t)cell.x, y = (uint64_t)cell.y, layer = (uint64_t)cell.layer;
    const uint64_t run = (x / 1024 * LAYERS + layer) * 1000003 + y;
    const uint64_t start = (run * golden) >> (64 - grid->bucket_bits);
    return &grid->buckets[(start + x) % ((uint64_t)1 << grid->bucket_bits)];
}

static void list_add(Link *links, int *first, int id) {
    links[id] = (Link){.previous = NONE, .next = *first};
    if (*first != NONE) links[*first].previous = id;
    *first = id;
}

static void list_remove(Link *links, int *first, int id) {
    const Link link = links[id];
    if (link.previous == NONE) *first = link.next;
    if (link.previous != NONE) links[link.previous].next = link.next;
    if (link.next != NONE) links[link.next].previous = link.previous;
}

/* An object that stays on its layer keeps its place in the list: a shuffled one is slow to walk. */
static void note_cell(Grid *grid, int id, Cell cell) {
    const int old = grid->objects[id].cell.layer;
    grid->objects[id].cell = cell;
    if (cell.layer == old) return;
    if (old != NONE) {
        list_remove(grid->layer_links, &grid->layers[old].first, id);
        grid->layers[old].count--;
    }
    if (cell.layer != NONE) {
        list_add(grid->layer_links, &grid->layers[cell.layer].first, id);
        grid->layers[cell.layer].count++;
    }
}

static inline void move_to_cell(Grid *grid, int id, Cell cell) {
    if (same_cell(cell, grid->objects[id].cell)) return; /* most moves stay in their cell */
    list_remove(grid->bucket_links, bucket_of(grid, grid->objects[id].cell), id);
    file(grid, id, cell);
}

bool grid_remove(Grid *grid, int id) {
    if (!contains(grid, id)) return false;
    list_remove(grid->bucket_links, bucket_of(grid, grid->objects[id].cell), id);
    note_cell(grid, id, nowhere);
    grid->objects[id].present = false;
    return true;
}

static inline void add_result(Search *search, int id) {
    if (search->count < search->capacity) {
        const int owner = search->owner;
        const GridPair pair = id < owner ? (GridPair){id, owner} : (GridPair){owner, id};
        if (search->ids) search->ids[search->count] = id;
        if (search->pairs) search->pairs[search->count] = pair;
    }
    search->count++;
}

/* The casts are for IDEs that compile this file as C++. */
Grid *grid_create(double cell_size, int max_objects) {
    if (!isfinite(cell_size) || cell_size <= 0) return NULL;
    if (max_objects < 1 || max_objects > MOST_OBJECTS) return NULL;
    Grid *grid = (Grid *)calloc(1, sizeof *grid);
    if (!grid) return NULL;

    grid->max_objects = max_objects;
    while ((1 << grid->bucket_bits) < max_objects * BUCKETS_PER_OBJECT) grid->bucket_bits++;
    const size_t bucket_count = (size_t)1 << grid->bucket_bits;
    grid->objects = (Object *)calloc((size_t)max_objects, sizeof(Object));
    grid->bucket_links = (Link *)calloc((size_t)max_objects, sizeof(Link));
    grid->layer_links = (Link *)calloc((size_t)max_objects, sizeof(Link));
    grid->buckets = (int *)calloc(bucket_count, sizeof(int));
    if (!grid->objects || !grid->bucket_links || !grid->layer_links || !grid->buckets) {
        grid_destroy(grid);
        return NULL;
    }

    for (size_t i = 0; i < bucket_count; i++) grid->buckets[i] = NONE;
    for (int id = 0; id < max_objects; id++) grid->bucket_links[id] = (Link){NONE, NONE};
    for (int layer = 0; layer < LAYERS; layer++) {
        grid->layers[layer] = (Layer){.cell_size = cell_size, .first = NONE};
        cell_size *= LAYER_GROWTH;
    }
    grid->layers[LAYERS - 1].cell_size = INFINITY; /* so that every box fits a layer */
    return grid;
}

void grid_destroy(Grid *grid) {
    if (!grid) return;
    free(grid->objects);
    free(grid->bucket_links);
    free(grid->layer_links);
    free(grid->buckets);
    free(grid);
}

/* ---- 比格子大的对象，和任意大小的范围。Large objects, and areas of any size ---- */

/* The first layer whose cells are at least as large as the box. */
static inline int layer_for(const Grid *grid, Box box) {
    int layer = 0;
    while (box.w > grid->layers[layer].cell_size || box.h > grid->layers[layer].cell_size) layer++;
    return layer;
}

/* How many cells search_area would look into. */
static inline double cells_around(const Grid *grid, int layer, Box area) {
    const double size = grid->layers[layer].cell_size;
    return (area.w / size + 2) * (area.h / size + 2); /* on average */
}

/* Looks into the cells under the area, and one more to the left and above: objects there can reach
 * in. Where that is more cells than the layer has objects, testing them all is less work. */
static void search_area(Grid *grid, Search *search, int layer) {
    const Box area = search->area;
    if (cells_around(grid, layer, area) > grid->layers[layer].count) {
        for (int id = grid->layers[layer].first; id != NONE; id = grid->layer_links[id].next)
            compare(grid, search, id);
        return;
    }
    const Cell first = cell_at(grid, layer, area.x, area.y);
    const Cell last = cell_at(grid, layer, area.x + area.w, area.y + area.h);
    for (long long y = first.y - 1; y <= last.y; y++)
        for (long long x = first.x - 1; x <= last.x; x++)
            search_cell(grid, search, (Cell){x, y, layer});
}

size_t grid_query(Grid *grid, Box area, int *ids, size_t capacity) {
    Search search = {.ids = ids, .pairs = NULL, .capacity = capacity, .count = 0, .area = area};
    grid->work = (GridWork){0, 0, 0};
    if (!is_good_box(area)) return 0;
    for (int layer = 0; layer < LAYERS; layer++)
        if (grid->layers[layer].count > 0) search_area(grid, &search, layer);
    return search.count;
}

/* A smaller object looks into about 2x2 larger cells. A larger one may cover thousands of smaller
 * cells, which pays only while the larger objects are few. */
static bool is_cheaper_from_larger(const Grid *grid, int smaller, int larger) {
    const double smaller_count = grid->layers[smaller].count;
    double saved = smaller_count * fmin(4, grid->layers[larger].count);
    for (int id = grid->layers[larger].first; id != NONE && saved > 0;
         id = grid->layer_links[id].next)
        saved -= fmin(cells_around(grid, smaller, grid->objects[id].box), smaller_count);
    return saved > 0;
}

/* Either layer's objects can look into the other layer: they find the same pairs. */
static void search_between_layers(Grid *grid, Search *search, int smaller, int larger) {
    if (grid->layers[smaller].count == 0 || grid->layers[larger].count == 0) return;
    const int from = is_cheaper_from_larger(grid, smaller, larger) ? larger : smaller;
    for (int id = grid->layers[from].first; id != NONE; id = grid->layer_links[id].next) {
        search->area = grid->objects[id].box;
        search->owner = id;
        search_area(grid, search, from == larger ? smaller : larger);
    }
}

/* ---- 看看网格里面。Looking inside ---- */

static Cell corner_cell(const Grid *grid, int id) {
    return cell_at(grid, 0, grid->objects[id].box.x, grid->objects[id].box.y);
}

bool grid_cell_of(const Grid *grid, int id, GridCell *cell) {
    if (!contains(grid, id)) return false;
    const Cell corner = corner_cell(grid, id);
    *cell = (GridCell){corner.x, corner.y};
    return true;
}

static bool comes_before(const Grid *grid, int a, int b) {
    const Cell first = corner_cell(grid, a), second = corner_cell(grid, b);
    if (first.x != second.x) return first.x < second.x;
    return first.y != second.y ? first.y < second.y : a < b;
}

/* In a heap, ids[2i + 1] and ids[2i + 2] come before ids[i]. Sinks `id` from `place` to fit. */
static void sink(const Grid *grid, int *ids, int count, int place, int id) {
    for (int child = 2 * place + 1; child < count; child = 2 * place + 1) {
        if (child + 1 < count && comes_before(grid, ids[child], ids[child + 1])) child++;
        if (comes_before(grid, ids[child], id)) break;
        ids[place] = ids[child];
        place = child;
    }
    ids[place] = id;
}

/* Python's sorted(), as a heapsort: C's qsort may allocate, and may take n * n steps. */
static void sort_by_cell(const Grid *grid, int *ids, int count) {
    for (int place = count / 2 - 1; place >= 0; place--) sink(grid, ids, count, place, ids[place]);
    for (int last = count - 1; last > 0; last--) {
        const int id = ids[last];
        ids[last] = ids[0];
        sink(grid, ids, last, 0, id);
    }
}

int grid_contents(const Grid *grid, GridContents *cells, int *ids) {
    int count = 0, occupied = 0;
    for (int layer = 0; layer < LAYERS; layer++)
        for (int id = grid->layers[layer].first; id != NONE; id = grid->layer_links[id].next)
            ids[count++] = id;
    sort_by_cell(grid, ids, count);
    for (int i = 0; i < count; i++) {
        const Cell cell = corner_cell(grid, ids[i]);
        if (i == 0 || !same_cell(cell, corner_cell(grid, ids[i - 1])))
            cells[occupied++] = (GridContents){(double)cell.x, (double)cell.y, &ids[i], 0};
        cells[occupied - 1].count++;
    }
    return occupied;
}

GridWork grid_work(const Grid *grid) {
    return grid->work;
}
