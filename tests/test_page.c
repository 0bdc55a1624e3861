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

/* Whether it ends here, to within rounding, without having ended any frame in a wall. The walls
 * all move by `drift` each frame, and are filed in several orders. */
static bool is_carried(World world, Vec2 drift, Box mover, Vec2 motion, int frames, Vec2 goal) {
    bool right = true;
    for (int order = 0; order < 8; order++) {
        World now = world;
        Box at = mover;
        file_walls(&now, 32);
        for (int frame = 0; frame < frames; frame++) {
            for (int id = 0; id < now.count; id++) {
                now.walls[id].x += drift.x;
                now.walls[id].y += drift.y;
                grid_move(now.grid, id, now.walls[id]);
            }
            at = slide(now.grid, now.walls, at, motion);
            if (is_in_a_wall(&now, at)) right = false;
        }
        if (collide_distance((Vec2){at.x, at.y}, goal) > 1e-9) right = false;
        grid_destroy(now.grid);
    }
    return right;
}

static bool arrives(World world, Box mover, Vec2 motion, int frames, Vec2 goal) {
    return is_carried(world, (Vec2){0, 0}, mover, motion, frames, goal);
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
    check("it leaves a wall that it starts in, and stops at the next",
          arrives((World){2, {{0, 0, 10, 10}, {30, 0, 1, 10}}, NULL}, (Box){5, 4, 2, 2},
                  (Vec2){3, 0}, 20, (Vec2){28, 4}));
}

static void test_starts_inside(void) {
    const World floor = {1, {{0, 64, 200, 16}}, NULL};
    const Vec2 fall = {0, 4};
    check("placed a hair inside the floor, it stands on it",
          arrives(floor, (Box){20, 48.000000001, 16, 16}, fall, 60, (Vec2){20, 48}));
    check("so it does from a pixel inside",
          arrives(floor, (Box){20, 49, 16, 16}, fall, 60, (Vec2){20, 48}));
    check("and after growing", arrives(floor, (Box){20, 48, 16, 17}, fall, 60, (Vec2){20, 47}));
    check("and with y kept in a float",
          arrives(floor, (Box){20, (float)49.7, 16, 14.3}, fall, 60, (Vec2){20, 49.7}));
    Box player = {20, 48, 16, 16}, crate = {20, 20, 16, 16};
    check("and after something has landed on it",
          meet(&player, (Vec2){0, 0}, &crate, (Vec2){0, 20}) && player.y > 48 &&
              arrives(floor, player, fall, 60, (Vec2){20, 48}));
    check("a seam does not push it sideways",
          arrives((World){2, {{0, 64, 16, 16}, {16, 64, 16, 16}}, NULL}, (Box){13, 53, 4, 16}, fall,
                  60, (Vec2){13, 48}));
    check("squeezed, it goes to the nearest free side",
          arrives((World){2, {{0, 64, 200, 16}, {0, 32, 200, 16}}, NULL}, (Box){90, 48, 16, 17},
                  (Vec2){0, 0}, 1, (Vec2){90, 80}));
}

static bool stays_buried(void) {
    World rock = {.count = 0};
    for (int y = 0; y < 5; y++)
        for (int x = 0; x < 5; x++) rock.walls[rock.count++] = (Box){16 * x, 16 * y, 16, 16};
    file_walls(&rock, 32);
    const Box end = slide(rock.grid, rock.walls, (Box){36, 36, 8, 8}, (Vec2){1, 4});
    grid_destroy(rock.grid);
    return end.x == 36 && end.y == 36;
}

static void test_moving_walls(void) {
    const World lift = {1, {{0, 100, 64, 8}}, NULL};
    const World tiles = {3, {{0, 100, 16, 8}, {16, 100, 16, 8}, {32, 100, 16, 8}}, NULL};
    const Box rider = {20, 84, 16, 16};
    check("it rides a lift",
          is_carried(lift, (Vec2){0, -1}, rider, (Vec2){0, 4}, 60, (Vec2){20, 24}));
    check("up to half the lift's height plus half its own a frame",
          is_carried(lift, (Vec2){0, -11.5}, rider, (Vec2){0, 4}, 60, (Vec2){20, 84 - 60 * 11.5}));
    check("a faster one passes through it",
          is_carried(lift, (Vec2){0, -12.5}, rider, (Vec2){0, 0}, 60, (Vec2){20, 95.5}));
    check(
        "it walks over the seams of a rising lift",
        is_carried(tiles, (Vec2){0, -1}, (Box){0, 84, 16, 16}, (Vec2){0.3, 4}, 60, (Vec2){18, 24}));
    check("a moving wall pushes it",
          is_carried((World){1, {{0, 0, 16, 64}}, NULL}, (Vec2){1, 0}, (Box){20, 48, 16, 16},
                     (Vec2){0, 0}, 60, (Vec2){76, 48}));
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

/* The game keeps only the centre, in a double or a float, and presses the box into a corner. */
static bool rests_in_corner(const World *world, Box mover, Vec2 press, Vec2 corner, bool as_float) {
    for (int frame = 0; frame < 40; frame++) {
        Vec2 centre = {mover.x + mover.w / 2, mover.y + mover.h / 2};
        if (as_float) centre = (Vec2){(float)centre.x, (float)centre.y};
        mover = moved_to(mover, (Vec2){centre.x - mover.w / 2, centre.y - mover.h / 2});
        mover = slide(world->grid, world->walls, mover, press);
        if (is_in_a_wall(world, mover)) return false;
    }
    return collide_distance((Vec2){mover.x, mover.y}, corner) < 1e-9;
}

static void sink_in_rooms(double tile) {
    static World world;
    bool rests = true, rises_straight = true;
    for (int room = 0; room < 100; room++) {
        const double origin = tile * roll(-100, 100), inner = origin + (ROOM - 1) * tile;
        const double w = tile * roll(10, 250) / 100, h = tile * roll(10, 250) / 100;
        const double x = origin + tile * roll(200, 900) / 100, depth = h * roll(1, 49) / 100;
        const bool leftward = room % 2 == 0;
        build_room(&world, tile, origin);
        const Box sunk = {x, inner - h + fmin(depth, tile / 2), w, h};
        const Box risen = slide(world.grid, world.walls, sunk, (Vec2){0, 0});
        if (risen.x != sunk.x || fabs(risen.y - (inner - h)) > 1e-9) rises_straight = false;
        rests &=
            rests_in_corner(&world, sunk, (Vec2){leftward ? -tile / 2 : tile / 2, tile / 4},
                            (Vec2){leftward ? origin + tile : inner - w, inner - h}, room % 4 < 2);
        grid_destroy(world.grid);
    }
    check("sunk in a floor of tiles, it rises straight up", rises_straight);
    check("rebuilt from its centre each frame, it rests in a corner", rests);
}

/* The example's test for landing: never in a free fall, and always on the floor. */
static bool knows_when_landed(void) {
    World world = {1, {{0, 6400, 200, 16}}, NULL};
    Box player = {20, 0.1, 16, 14.3};
    bool right = true;
    file_walls(&world, 32);
    for (int frame = 1; frame <= 300; frame++) {
        const volatile double speed = 0.37 * frame; /* never fused */
        const double free_y = player.y + speed;
        player = slide(world.grid, world.walls, player, (Vec2){0, speed});
        if ((player.y < free_y) != (player.y > 6385.69)) right = false;
    }
    grid_destroy(world.grid);
    return right && player.y > 6385.69;
}

static bool falls_into_gap(double width, double speed) {
    World world = {2, {{0, 64, 100, 16}, {116, 64, 900, 16}}, NULL};
    Box player = {0, 48, width, 16};
    file_walls(&world, 32);
    for (int frame = 0; frame * speed < 200; frame++)
        player = slide(world.grid, world.walls, player, (Vec2){speed, 4});
    grid_destroy(world.grid);
    return player.y > 48;
}

static void test_advice(void) {
    int exact = 0, narrower = 0;
    for (int tenths = 5; tenths < 55; tenths++) {
        exact += falls_into_gap(16, tenths / 10.0);
        narrower += falls_into_gap(16 - tenths / 10.0 - 0.01, tenths / 10.0);
    }
    check("a mover as wide as a gap mostly skips it, and a narrower one never",
          exact < 25 && narrower == 50);
    check("it knows when it has landed", knows_when_landed());
    const Box bullet = {0, 0, 2, 2}, wall = {50, -50, 0.1, 100};
    const Vec2 shot = {100.3, 7.7};
    const double at_wall = collide_sweep(bullet, shot, wall).time;
    const Sweep behind = collide_sweep(bullet, shot, (Box){50.1, 0, 16, 16});
    check("only a target in front of the wall has the smaller time",
          behind.hit && behind.time > at_wall &&
              collide_sweep(bullet, shot, (Box){49.9, 0, 0.1, 16}).time < at_wall);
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
    test_starts_inside();
    check("buried, it stays where it is", stays_buried());
    test_moving_walls();
    const double tiles[] = {16, 0.1, 1.0 / 3};
    for (int i = 0; i < 3; i++) {
        walk_in_rooms(tiles[i]);
        sink_in_rooms(tiles[i]);
    }
    test_advice();
    test_moving_targets();
    return 0;
}
