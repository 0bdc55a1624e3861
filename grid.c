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
 * C 把类型写在名字前面，static、inline、const 和 * 先不用管。id 是对象的编号。
 * grid.h says what each function promises. */
#include "grid.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

enum { NONE = -1 }; /* 就是 Python 的 None */

/* 一个格子，就是课文里 dict 的键。A cell: the key of the lesson's dict. */
typedef struct {
    long long x, y; /* 第几列、第几行，都是整数 */
    int layer; /* 课文里总是 0；比格子大的对象才放到别的层。0, unless the object is large. */
} Cell;

/* C 没有 dict、list 和 //，靠下面这些函数顶替。这里只报个名字，看右边就知道它做什么。
 * What Python has built in, and the checks. They are written out in the second half. */
static long long floor_divide(double x, double size); /* x // size */
static void set_box(Grid *grid, int id, Box box);     /* boxes[id] = box */
static void append(Grid *grid, Cell cell, int id);    /* grid.setdefault(cell, []).append(id) */
static void move_to(Grid *grid, Cell cell, int id);   /* 从旧格子里 remove，再 append */
static int first_in(Grid *grid, Cell cell);           /* 这一格的第一个，或 NONE */
static int next_after(Grid *grid, int id);            /* 同一格的下一个，或 NONE */
static void compare(Grid *grid, int a, int b);        /* collide_boxes 碰上了就记下 */

static int layer_for(const Grid *grid, Box box);           /* 课文里总是 0 */
static double cell_size_of(const Grid *grid, int layer);   /* 课文的 G */
static bool can_insert(const Grid *grid, int id, Box box); /* 编号和框没问题吧？ */
static bool can_move(const Grid *grid, int id, Box box);

/* ---- 丢进格子，挪到新格子。Filing and moving ---- */

/* 课文的 (x // G, y // G)。G 是 100 时，6 号 (25, 25) 在 (0, 0)，7 号 (95, 105) 在 (0, 1)。 */
static inline Cell cell_at(const Grid *grid, int layer, double x, double y) {
    double size = cell_size_of(grid, layer);
    Cell cell = {floor_divide(x, size), floor_divide(y, size), layer};
    return cell;
}

/* 框的左上角在哪一格，它就记在哪一格。A box is filed by its corner. */
static inline Cell cell_for(const Grid *grid, Box box) {
    return cell_at(grid, layer_for(grid, box), box.x, box.y);
}

bool grid_insert(Grid *grid, int id, Box box) {
    if (!can_insert(grid, id, box)) return false;
    set_box(grid, id, box);
    append(grid, cell_for(grid, box), id); /* 删掉这一行，⑤ 就一个格子也不占了。Files it. */
    return true;
}

bool grid_move(Grid *grid, int id, Box box) {
    if (!can_move(grid, id, box)) return false;
    set_box(grid, id, box);
    /* 删掉下面这一行，就会「明明撞上了却没反应」。七段不挪网格里的对象，所以光删它看不出变化，
     * 请照 docs/guide.zh.md 的网格实验来试。Without the next line, hits go unnoticed.
     * The seven sections move nothing in a grid: to see it, do the guide's experiment. */
    move_to(grid, cell_for(grid, box), id);
    return true;
}

/* ---- 查碰撞。Searching ----
 * grid_pairs 就是 for id in 所有对象: search_neighbours(grid, id, 它所在的格子) */

/* 从 own 这一格往右数 dx 格、往下数 dy 格，跟那一格里的挨个比。One neighbouring cell. */
static inline void search_beside(Grid *grid, int id, Cell own, int dx, int dy) {
    Cell cell = {own.x + dx, own.y + dy, own.layer};
    /* 就是 for other in grid.get(cell, []): */
    for (int other = first_in(grid, cell); other != NONE; other = next_after(grid, other))
        compare(grid, id, other);
}

/* 课文说要看相邻八格。6 号往正下方看，比过了 7 号，7 号就不必再往上看 6 号了。
 * 所以每个对象只看一半，另一半由对方来看：八格都照顾到了，每一对正好比一次。
 * Each object looks into four of the eight. The other four look into its cell.
 *
 *     . . .     o  自己这一格 own     its own cell
 *     . o x     x  它去看的格子       the cells that it looks into
 *     x x x     .  反过来看 o 的格子  the cells whose objects look into o
 */
static void search_neighbours(Grid *grid, int id, Cell own) {
    /* 自己这一格也一样：[0, 6] 这一对只比一次。In its own cell too, a pair is compared once. */
    for (int other = next_after(grid, id); other != NONE; other = next_after(grid, other))
        compare(grid, id, other);
    search_beside(grid, id, own, -1, 1); /* 左下 below left */
    search_beside(grid, id, own, 0, 1);  /* 正下 below */
    search_beside(grid, id, own, 1, 0);  /* 正右 right */
    search_beside(grid, id, own, 1, 1);  /* 右下 below right */
}

/* ==== 课文的思路到这里就讲完了，第一遍可以不往下读。The lesson's idea ends here. ==== */

/* ---- 网格里存着什么。What a grid holds ----
 *
 * An endless world has too many cells to store, so cells share buckets, as the keys of a Python
 * dict do. (The lesson's 桶 is a cell, not one of these.) An object that is larger than a cell goes
 * on a layer with larger cells, so that on every layer the nine cells are enough. */

enum {
    MOST_OBJECTS = 16777216, /* the limit of max_objects */
    BUCKETS_PER_OBJECT = 5,  /* at least: spare buckets keep the lists short */
    LAYERS = 16,
    LAYER_GROWTH = 4 /* a layer's cells are this many times as wide as the last one's */
};

/* Objects are chained into lists by their ids: first -> 6 -> 0 -> NONE. */
typedef struct {
    int previous, next;
} Link;

typedef enum { IN_BUCKET, IN_LAYER, LIST_KINDS } ListKind;

typedef struct {
    Box box;
    Cell cell;              /* where it is filed */
    Link links[LIST_KINDS]; /* it is in one list of each kind */
} Object;

static const Cell nowhere = {0, 0, NONE}; /* the cell of an object that is not in */

typedef struct {
    double cell_size;
    int first, count; /* the list of all its objects */
} Layer;

/* The caller's buffer. Each search sets it first, and nothing else uses it. */
typedef struct {
    int *ids;        /* of grid_query, or NULL */
    GridPair *pairs; /* of grid_pairs, or NULL */
    size_t capacity, count;
} Results;

struct Grid {
    int max_objects;
    Object *objects; /* by id */
    int *buckets;    /* the first id of each bucket's list */
    int bucket_bits; /* there are 2^bucket_bits buckets */
    Layer layers[LAYERS];
    Results results;
    GridWork work;
};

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
    grid->buckets = (int *)calloc(bucket_count, sizeof(int));
    if (!grid->objects || !grid->buckets) {
        grid_destroy(grid);
        return NULL;
    }

    for (size_t i = 0; i < bucket_count; i++) grid->buckets[i] = NONE;
    for (int id = 0; id < max_objects; id++) grid->objects[id].cell = nowhere;
    for (int layer = 0; layer < LAYERS; layer++) {
        grid->layers[layer] = (Layer){.cell_size = cell_size, .first = NONE};
        cell_size *= (double)LAYER_GROWTH;
    }
    grid->layers[LAYERS - 1].cell_size = INFINITY; /* so that every box fits a layer */
    return grid;
}

void grid_destroy(Grid *grid) {
    if (!grid) return;
    free(grid->objects);
    free(grid->buckets);
    free(grid);
}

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
    return is_good_id(grid, id) && grid->objects[id].cell.layer != NONE;
}

static inline bool can_insert(const Grid *grid, int id, Box box) {
    return is_good_id(grid, id) && !contains(grid, id) && is_good_box(box);
}

static inline bool can_move(const Grid *grid, int id, Box box) {
    return contains(grid, id) && is_good_box(box);
}

/* ---- 在哪一层，哪一格。Which layer, and which cell ---- */

/* Rounds down, as Python's // does. A cast alone rounds towards zero, and puts -0.5 in cell 0. */
static inline long long floor_divide(double x, double size) {
    const double limit = 1e18; /* still fits a long long */
    const double number = floor(x / size);
    if (number < -limit) return (long long)-limit;
    if (number > limit) return (long long)limit;
    return (long long)number;
}

/* The first layer whose cells are at least as large as the box. */
static inline int layer_for(const Grid *grid, Box box) {
    int layer = 0;
    while (box.w > grid->layers[layer].cell_size || box.h > grid->layers[layer].cell_size) layer++;
    return layer;
}

static inline double cell_size_of(const Grid *grid, int layer) {
    return grid->layers[layer].cell_size;
}

static inline bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y && a.layer == b.layer;
}

/* ---- 存放：Python 里靠 dict 和 list。Storage: what Python's dict and list would do ---- */

/* Each run of 1024 cells in a row starts at a scrambled bucket and counts on from there: cells side
 * by side are then side by side in memory, which is fast. Only speed depends on this. */
static inline int *bucket_of(const Grid *grid, Cell cell) {
    const uint64_t golden = 0x9E3779B97F4A7C15U; /* 2^64 / the golden ratio: spreads runs evenly */
    const uint64_t x = (uint64_t)cell.x, y = (uint64_t)cell.y, layer = (uint64_t)cell.layer;
    const uint64_t run = (x / 1024 * LAYERS + layer) * 1000003 + y;
    const uint64_t start = (run * golden) >> (64 - grid->bucket_bits);
    return &grid->buckets[(start + x) % ((uint64_t)1 << grid->bucket_bits)];
}

static void list_add(Grid *grid, ListKind kind, int *first, int id) {
    grid->objects[id].links[kind] = (Link){.previous = NONE, .next = *first};
    if (*first != NONE) grid->objects[*first].links[kind].previous = id;
    *first = id;
}

static void list_remove(Grid *grid, ListKind kind, int *first, int id) {
    const Link link = grid->objects[id].links[kind];
    if (link.previous == NONE) *first = link.next;
    if (link.previous != NONE) grid->objects[link.previous].links[kind].next = link.next;
    if (link.next != NONE) grid->objects[link.next].links[kind].previous = link.previous;
}

static inline int list_next(const Grid *grid, ListKind kind, int id) {
    return grid->objects[id].links[kind].next;
}

/* Keeps the layers' lists in step. An object that stays on its layer keeps its place in the list:
 * a shuffled one is slow to walk. */
static void set_cell(Grid *grid, int id, Cell cell) {
    const int old = grid->objects[id].cell.layer;
    grid->objects[id].cell = cell;
    if (cell.layer == old) return;
    if (old != NONE) {
        list_remove(grid, IN_LAYER, &grid->layers[old].first, id);
        grid->layers[old].count--;
    }
    if (cell.layer != NONE) {
        list_add(grid, IN_LAYER, &grid->layers[cell.layer].first, id);
        grid->layers[cell.layer].count++;
    }
}

static inline void set_box(Grid *grid, int id, Box box) {
    grid->objects[id].box = box;
}

static void append(Grid *grid, Cell cell, int id) {
    list_add(grid, IN_BUCKET, bucket_of(grid, cell), id); /* in front, which takes no walk */
    set_cell(grid, id, cell);
}

static inline void move_to(Grid *grid, Cell cell, int id) {
    if (same_cell(cell, grid->objects[id].cell)) return; /* most moves stay in their cell */
    list_remove(grid, IN_BUCKET, bucket_of(grid, grid->objects[id].cell), id);
    append(grid, cell, id);
}

bool grid_remove(Grid *grid, int id) {
    if (!contains(grid, id)) return false;
    list_remove(grid, IN_BUCKET, bucket_of(grid, grid->objects[id].cell), id);
    set_cell(grid, id, nowhere);
    return true;
}

/* Goes along a bucket's list from `id`, past the objects of other cells. */
static inline int first_from(Grid *grid, Cell cell, int id) {
    while (id != NONE && !same_cell(grid->objects[id].cell, cell)) {
        grid->work.passed++;
        id = list_next(grid, IN_BUCKET, id);
    }
    return id;
}

static inline int first_in(Grid *grid, Cell cell) {
    grid->work.cells++;
    return first_from(grid, cell, *bucket_of(grid, cell));
}

static inline int next_after(Grid *grid, int id) {
    return first_from(grid, grid->objects[id].cell, list_next(grid, IN_BUCKET, id));
}

/* ---- 比一次，记下结果。Comparing, and keeping the results ---- */

/* `owner` is the object that has found `id`, or NONE in a query. */
static void add_result(Results *results, int owner, int id) {
    if (results->count < results->capacity) {
        const GridPair pair = id < owner ? (GridPair){id, owner} : (GridPair){owner, id};
        if (results->ids) results->ids[results->count] = id;
        if (results->pairs) results->pairs[results->count] = pair;
    }
    results->count++;
}

static inline void compare_area(Grid *grid, Box area, int owner, int id) {
    grid->work.boxes++;
    if (collide_boxes(area, grid->objects[id].box)) add_result(&grid->results, owner, id);
}

static inline void compare(Grid *grid, int a, int b) {
    compare_area(grid, grid->objects[a].box, a, b);
}

/* ---- 查一块范围，查所有的对。Searching an area, and listing every pair ---- */

/* How many cells search_area would look into. */
static inline double cells_around(const Grid *grid, int layer, Box area) {
    const double size = cell_size_of(grid, layer);
    return (area.w / size + 2) * (area.h / size + 2); /* on average */
}

/* Looks into the cells under the area, and one more to the left and above: objects there can reach
 * in. Where that is more cells than the layer has objects, testing them all is less work. */
static void search_area(Grid *grid, Box area, int owner, int layer) {
    if (cells_around(grid, layer, area) > grid->layers[layer].count) {
        for (int id = grid->layers[layer].first; id != NONE; id = list_next(grid, IN_LAYER, id))
            compare_area(grid, area, owner, id);
        return;
    }
    const Cell first = cell_at(grid, layer, area.x, area.y);
    const Cell last = cell_at(grid, layer, area.x + area.w, area.y + area.h);
    for (Cell cell = {0, first.y - 1, layer}; cell.y <= last.y; cell.y++)
        for (cell.x = first.x - 1; cell.x <= last.x; cell.x++)
            for (int id = first_in(grid, cell); id != NONE; id = next_after(grid, id))
                compare_area(grid, area, owner, id);
}

size_t grid_query(Grid *grid, Box area, int *ids, size_t capacity) {
    grid->results = (Results){ids, NULL, capacity, 0};
    grid->work = (GridWork){0, 0, 0};
    if (!is_good_box(area)) return 0;
    for (int layer = 0; layer < LAYERS; layer++)
        if (grid->layers[layer].count > 0) search_area(grid, area, NONE, layer);
    return grid->results.count;
}

/* A smaller object looks into about 2x2 larger cells. A larger one may cover thousands of smaller
 * cells, which pays only while the larger objects are few. */
static bool is_cheaper_from_larger(const Grid *grid, int smaller, int larger) {
    const double smaller_count = grid->layers[smaller].count;
    double saved = smaller_count * fmin(4, grid->layers[larger].count);
    for (int id = grid->layers[larger].first; id != NONE && saved > 0;
         id = list_next(grid, IN_LAYER, id))
        saved -= fmin(cells_around(grid, smaller, grid->objects[id].box), smaller_count);
    return saved > 0;
}

/* Either layer's objects can look into the other layer: they find the same pairs. */
static void search_between_layers(Grid *grid, int smaller, int larger) {
    if (grid->layers[smaller].count == 0 || grid->layers[larger].count == 0) return;
    const int from = is_cheaper_from_larger(grid, smaller, larger) ? larger : smaller;
    for (int id = grid->layers[from].first; id != NONE; id = list_next(grid, IN_LAYER, id))
        search_area(grid, grid->objects[id].box, id, from == larger ? smaller : larger);
}

size_t grid_pairs(Grid *grid, GridPair *pairs, size_t capacity) {
    grid->results = (Results){NULL, pairs, capacity, 0};
    grid->work = (GridWork){0, 0, 0};
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int id = grid->layers[layer].first; id != NONE; id = list_next(grid, IN_LAYER, id))
            search_neighbours(grid, id, grid->objects[id].cell);
        grid->work.cells += grid->layers[layer].count; /* each looked into its own cell too */
        for (int smaller = 0; smaller < layer; smaller++)
            search_between_layers(grid, smaller, layer);
    }
    return grid->results.count;
}

/* ---- 看看网格里面，⑤ 的表就是从这里来的。Looking inside ---- */

/* The cell where it is filed. A large object is filed among larger cells, so only for that one is
 * the cell of the lesson's size worked out from its box. */
static Cell corner_cell(const Grid *grid, int id) {
    const Object *object = &grid->objects[id];
    return object->cell.layer == 0 ? object->cell : cell_at(grid, 0, object->box.x, object->box.y);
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
        for (int id = grid->layers[layer].first; id != NONE; id = list_next(grid, IN_LAYER, id))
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
