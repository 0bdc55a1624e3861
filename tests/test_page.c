/* The code in docs/library.md, cut out of the page by tests/programs.mk. */
#include "check.h"

int example_main(void);
#define main example_main
#include "../build/page/game.c" /* NOLINT(bugprone-suspicious-include) */
#undef main
#include "../build/page/targets.c" /* NOLINT(bugprone-suspicious-include) */

enum { ROOM = 14, TILES = ROOM * ROOM };

typedef struct {
    int count;
    Box walls[TILES];
    Grid *grid;
} World;

/* Files the walls in a random order. */
static void file_walls(World *world, double cell_size) {
    for (int i = world->count - 1; i > 0; i--) {
        const int other = roll(0, i);
        const Box kept = world->walls[i];
        world->walls[i] = world->walls[other];
        world->walls[other] = kept;
    }
    world->grid = grid_create(cell_size, TILES);
    for (int id = 0; id < world->count; id++) grid_insert(world->grid, id, world->walls[id]);
}

static bool is_in_a_wall(const World *world, Box mover) {
    for (int id = 0; id < world->count; id++)
        if (collide_boxes(mover, world->walls[id])) return true;
    return false;
}

/* Whether it ends here, to within rounding, without having ended any frame in a wall. */
static bool arrives(World world, Box mover, Vec2 motion, int frames, Vec2 goal) {
    bool right = true;
    for (int order = 0; order < 8; order++) {
        file_walls(&world, 32);
        Box at = mover;
        for (int frame = 0; frame < frames; frame++) {
            at = slide(world.grid, world.walls, at, motion);
            if (is_in_a_wall(&world, at) && !is_in_a_wall(&world, mover)) right = false;
        }
        if (collide_distance((Vec2){at.x, at.y}, goal) > 1e-9) right = false;
        grid_destroy(world.grid);
    }
    return right;
}

static void test_cases(void) {
    check("a wall just at the end of the path stops it",
          arrives((World){1, {{0.6, 0, 2, 100}}, NULL}, (Box){0.1, 50, 0.2, 4}, (Vec2){0.3, 0}, 3,
                  (Vec2){0.4, 50}));
    check("so it does at speed 2.1",
          arrives((World){1, {{25, 0, 2, 100}}, NULL}, (Box){0, 50, 4, 4}, (Vec2){2.1, 0}, 20,
                  (Vec2){21, 50}));
    World floor = {.count = 16};
    for (int i = 0; i < floor.count; i++) floor.walls[i] = (Box){16.0 * i, 16, 16, 16};
    check("seams do not stop it",
          arrives(floor, (Box){0, 0, 16, 16}, (Vec2){2, 1}, 100, (Vec2){200, 0}));
    check("two walls reached at once hold it",
          arrives((World){2, {{0.6, 0, 0.7, 0.3}, {0.9, 0.1, 0.3, 0.2}}, NULL},
                  (Box){2.2, 1.3, 0.4, 0.3}, (Vec2){-1.9, -1.8}, 1, (Vec2){0.3, 0.3}));
    check("it can leave a wall that it starts in, and stops at the next",
          arrives((World){2, {{0, 0, 10, 10}, {30, 0, 1, 10}}, NULL}, (Box){4, 4, 2, 2},
                  (Vec2){3, 0}, 20, (Vec2){28, 4}));
}

/* A closed room, with blocks scattered in its upper half. */
static void build_room(World *world, double tile, double origin) {
    world->count = 0;
    for (int y = 0; y < ROOM; y++) {
        for (int x = 0; x < ROOM; x++) {
            const bool is_border = x == 0 || y == 0 || x == ROOM - 1 || y == ROOM - 1;
            const volatile double across = x * tile, down = y * tile; /* never fused */
            if (is_border || (y < ROOM / 2 && roll(0, 5) == 0))
                world->walls[world->count++] = (Box){origin + across, origin + down, tile, tile};
        }
    }
    file_walls(world, 2 * tile);
}

static double random_speed(double tile) {
    const int kind = roll(0, 3);
    if (kind == 0) return roll(-40, 40);
    if (kind == 1) return tile * roll(-5, 5);
    return tile * roll(-30, 30) / (kind == 2 ? 10 : 97);
}

static void walk_in_rooms(double tile) {
    static World world;
    bool outside_walls = true, in_room = true, unslowed = true;
    for (int room = 0; room < 40; room++) {
        const double origin = tile * roll(-1, 1) * roll(0, 1000), side = ROOM * tile;
        const double w = tile * roll(1, 15) / 10, h = tile * roll(1, 15) / 10;
        build_room(&world, tile, origin);
        Box mover = {origin + 2 * tile, origin + 10 * tile, w, h};
        const Vec2 skid = {tile * roll(1, 30) / 100, tile * roll(1, 40) / 10};
        for (int frame = 0; frame < 30; frame++) { /* falls to the floor, and on along it */
            const double expected = mover.x + skid.x;
            mover = slide(world.grid, world.walls, mover, skid);
            if (fabs(mover.x - expected) > 1e-9) unslowed = false;
        }
        for (int frame = 0; frame < 300; frame++) {
            const double dx = random_speed(tile), dy = random_speed(tile);
            mover = slide(world.grid, world.walls, mover, (Vec2){dx, dy});
            if (is_in_a_wall(&world, mover)) outside_walls = false;
            if (!collide_boxes(mover, (Box){origin, origin, side, side})) in_room = false;
        }
        grid_destroy(world.grid);
    }
    check("a walk through a room of tiles never ends a frame in a wall", outside_walls);
    check("it never leaves the room", in_room);
    check("a flat floor never slows it", unslowed);
}

/* What the page advises for a moving target, from the query to the places. */
static bool is_met(Box *mover, Vec2 motion, Box *target, Vec2 target_motion) {
    Grid *grid = grid_create(8, 1);
    grid_insert(grid, 0, path_of(*target, target_motion));
    const bool found = grid_query(grid, path_of(*mover, motion), NULL, 0) == 1;
    grid_destroy(grid);
    return found && meet(mover, motion, target, target_motion);
}

static bool meet_at(Box mover, double speed, Box target, double target_speed, double x) {
    return is_met(&mover, (Vec2){speed, 0}, &target, (Vec2){target_speed, 0}) &&
           !collide_boxes(mover, target) && fabs(target.x - x) < 1e-9 &&
           fabs(mover.x + mover.w - x) < 1e-5;
}

static Vec2 random_vector(double unit) {
    const int x = roll(-12, 12), y = roll(-12, 12);
    return (Vec2){x * unit, y * unit};
}

static void test_moving_targets(void) {
    check("a target that crosses the path is found",
          meet_at((Box){0, 0, 4, 4}, 10, (Box){20, 0, 4, 4}, -30, 20 - 30 * 16.0 / 40));
    check("two that meet are not left overlapping",
          meet_at((Box){0, 0, 10, 10}, 1, (Box){11, 0, 10, 10}, -10, 11 - 10.0 / 11));
    static const double units[] = {1, 0.1, 1.0 / 3, 12345.678};
    bool right = true;
    int hits = 0;
    for (int round = 0; round < 40000; round++) {
        const double unit = units[round % 4];
        const Vec2 a = random_vector(unit), b = random_vector(unit);
        const Vec2 motion = random_vector(unit), other = random_vector(unit);
        Box mover = {a.x, a.y, 3 * unit, 4 * unit}, target = {b.x, b.y, 5 * unit, 2 * unit};
        const Sweep sweep =
            collide_sweep(mover, (Vec2){motion.x - other.x, motion.y - other.y}, target);
        if (!sweep.hit || sweep.started_inside) continue;
        hits++;
        if (!is_met(&mover, motion, &target, other) || collide_boxes(mover, target)) right = false;
    }
    check("on fractions too they are found, and left apart", right && hits > 1000);
}

int main(void) {
    test_cases();
    walk_in_rooms(16);
    walk_in_rooms(0.1);
    walk_in_rooms(1.0 / 3);
    test_moving_targets();
    return 0;
}
