package dev.waybake.example;

import dev.waybake.Behaviours;
import dev.waybake.Cells;
import dev.waybake.Follower;
import dev.waybake.Navigator;
import dev.waybake.RouteTables;
import dev.waybake.Watcher;
import dev.waybake.World;
import dev.waybake.example.Creature.Kind;
import dev.waybake.map.GridMap;
import dev.waybake.map.WorldGrid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules of the game, with nothing of the screen in them. */
final class Village {
    private static final float PLAYER_CELLS_PER_SECOND = 7;
    private static final float DOG_CELLS_PER_SECOND = 5;
    private static final double SIGHT = 8;

    record Wall(int x, int y) {}

    private final GridMap map;
    private final World world;
    private final Navigator nav;
    private final Behaviours behaviours;
    private final Walker player;
    private final Follower dog;
    private final Villagers villagers;
    private final Watcher view = new Watcher().radius(SIGHT);
    private final Cells watched = new Cells();
    private final List<Creature> creatures = new ArrayList<>();
    private final Set<Wall> walls = new HashSet<>();

    /** Bakes the map here and now; a game with large maps would load tables from {@code waybake pack} instead. */
    Village(GridMap map, WorldGrid grid, int playerX, int playerY) {
        this.map = map;
        world = new World(RouteTables.bake(map));
        nav = world.navigator();
        behaviours = new Behaviours(nav);
        player = new Walker(playerX, playerY, PLAYER_CELLS_PER_SECOND);
        dog = new Follower(nav, grid, playerX, playerY)
                .speed(DOG_CELLS_PER_SECOND)
                .smooth(true);
        villagers = new Villagers(world);
    }

    Creature spawn(Kind kind, int x, int y) {
        Creature creature = new Creature(kind, x, y, nav);
        creatures.add(creature);
        return creature;
    }

    /** Lets time pass while the player steers by -1, 0 or 1 along each axis. */
    void update(float delta, int steerX, int steerY) {
        if (player.advance(delta) && (steerX != 0 || steerY != 0)) {
            view.facing(steerX, steerY);
            int x = player.x() + steerX;
            int y = player.y() + steerY;
            if (isOpen(x, y) && isOpen(x, player.y()) && isOpen(player.x(), y)) {
                player.stepTo(x, y, nav.distance(player.x(), player.y(), x, y));
            }
        }
        behaviours.watched(view.at(player.x(), player.y()), watched);
        for (Creature creature : creatures) {
            creature.update(delta, view);
        }
        dog.goal(player.fromX(), player.fromY()).update(delta);
        villagers.update(delta);
    }

    /** Builds a wall on free ground. Every later query sees it; nothing is baked again. */
    void build(int x, int y) {
        boolean occupied = player.isAt(x, y)
                || (dog.cellX() == x && dog.cellY() == y)
                || villagers.isAt(x, y)
                || creatures.stream().anyMatch(creature -> creature.body().isAt(x, y));
        if (isOpen(x, y) && !occupied) {
            walls.add(new Wall(x, y));
            world.block(x, y);
        }
    }

    /** Takes down a wall that the player built. */
    void demolish(int x, int y) {
        if (walls.remove(new Wall(x, y))) {
            world.revert(x, y);
        }
    }

    private boolean isOpen(int x, int y) {
        return !map.terrainAt(x, y).isWall() && !walls.contains(new Wall(x, y));
    }

    Walker player() {
        return player;
    }

    Follower dog() {
        return dog;
    }

    Villagers villagers() {
        return villagers;
    }

    Cells watched() {
        return watched;
    }

    List<Creature> creatures() {
        return creatures;
    }

    Set<Wall> walls() {
        return walls;
    }
}
