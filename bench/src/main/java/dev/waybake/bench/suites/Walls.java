package dev.waybake.bench.suites;

import dev.waybake.World;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.util.SplittableRandom;

/** A hundred random edits of 3 by 3 cells. */
enum Walls {
    /** New walls, each centred on ground. */
    ADDED("100 walls added"),
    /** Holes, each centred on a wall that has ground beside it, so that none is sealed off. */
    REMOVED("100 walls removed");

    private static final int COUNT = 100;
    private static final int MOST_TRIES = 1_000_000;

    private final String label;

    Walls(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** Edits the world, and returns the map that it now stands for. */
    GridMap applyTo(World world) {
        GridMap map = world.map();
        GridMap.Builder edited = map.toBuilder();
        SplittableRandom random = new SplittableRandom(Picks.SEED);
        int made = 0;
        for (int tries = 0; tries < MOST_TRIES && made < COUNT; tries++) {
            int left = random.nextInt(map.width() - 2);
            int top = random.nextInt(map.height() - 2);
            if (this == ADDED && Picks.isOpen(map, left + 1, top + 1)) {
                world.block(left, top, 3, 3);
                edited.fill(left, top, 3, 3, Terrain.WALL);
                made++;
            } else if (this == REMOVED && isFaceOfWall(map, left + 1, top + 1)) {
                world.open(left, top, 3, 3);
                edited.fill(left, top, 3, 3, Terrain.GROUND);
                made++;
            }
        }
        return edited.build();
    }

    private static boolean isFaceOfWall(GridMap map, int x, int y) {
        return !Picks.isOpen(map, x, y)
                && (Picks.isOpen(map, x - 1, y)
                        || Picks.isOpen(map, x + 1, y)
                        || Picks.isOpen(map, x, y - 1)
                        || Picks.isOpen(map, x, y + 1));
    }
}
