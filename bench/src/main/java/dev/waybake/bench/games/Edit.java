package dev.waybake.bench.games;

import dev.waybake.World;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A cell that becomes another kind of terrain. */
public record Edit(int x, int y, Terrain kind) {
    public static final Terrain ROAD = new Terrain("road", 1);
    public static final Terrain FLOOR = new Terrain("floor", 2);

    /** The cells in a run. */
    public static final int RUN = 10;

    /**
     * Straight runs at random places, each of wall, road or floor, which dig through whatever is in their way. The first
     * is a road. The middle of each wall is of the given kind, such as a door.
     */
    public static List<Edit> runs(GridMap map, int count, Terrain middle) {
        SplittableRandom random = new SplittableRandom(1);
        List<Edit> edits = new ArrayList<>();
        while (edits.size() < count) {
            Terrain kind = List.of(ROAD, FLOOR, Terrain.WALL).get(edits.size() / RUN % 3);
            int across = random.nextInt(2);
            int x = random.nextInt(map.width());
            int y = random.nextInt(map.height());
            boolean fits = map.info().contains(x + across * RUN, y + (1 - across) * RUN);
            for (int i = 0; i < RUN && fits && !map.terrainAt(x, y).isWall(); i++) {
                edits.add(
                        new Edit(x + across * i, y + (1 - across) * i, kind.isWall() && i == RUN / 2 ? middle : kind));
            }
        }
        return edits.subList(0, count);
    }

    /** By its cost, so that the world need not know the kind. */
    public void applyTo(World world) {
        if (kind.isWall()) {
            world.block(x, y);
        } else {
            world.cost(x, y, kind.cost());
        }
    }
}
