package dev.waybake.map;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** Tells whether tables still fit a map. Only what can change a route or a line of sight counts, so new decoration is no change. */
public final class MapChanges {
    private MapChanges() {}

    /** How {@code current} differs from the map that was baked, in words; empty if the tables still fit it. */
    public static Optional<String> between(GridMap baked, GridMap current) {
        MapInfo before = baked.info();
        MapInfo now = current.info();
        if (!extent(before).equals(extent(now))) {
            return Optional.of("the map was " + extent(before) + " and is now " + extent(now));
        }
        if (before.grid() != now.grid() || !before.areas().equals(now.areas())) {
            return Optional.of(
                    before.grid() != now.grid()
                            ? "the grid was " + before.grid().label() + " and is now "
                                    + now.grid().label()
                            : "the areas differ");
        }
        Optional<String> cells = changedCells(baked, current);
        if (cells.isPresent() || new HashSet<>(before.links()).equals(new HashSet<>(now.links()))) {
            return cells;
        }
        return Optional.of("the links differ: there were " + before.links().size() + " and there are now "
                + now.links().size());
    }

    private static Optional<String> changedCells(GridMap baked, GridMap current) {
        List<Terrain> before = baked.info().terrain();
        List<Terrain> now = current.info().terrain();
        int[] sameKind = new int[before.size()];
        long count = 0;
        String first = "";
        for (int y = 0; y < baked.height(); y++) {
            for (int x = 0; x < baked.width(); x++) {
                if (baked.fencesAt(x, y) != current.fencesAt(x, y)) {
                    return Optional.of("the fences of cell " + (x + baked.info().originX()) + ","
                            + (y + baked.info().originY()) + " differ");
                }
                int was = baked.kindAt(x, y);
                int is = current.kindAt(x, y);
                if (sameKind[was] == is + 1 || isSame(before.get(was), now.get(is))) {
                    sameKind[was] = is + 1;
                    x |= baked.isEvenAround(x, y) && current.isEvenAround(x, y) ? GridMap.BLOCK - 1 : 0;
                } else if (count++ == 0) {
                    first = (x + baked.info().originX()) + ","
                            + (y + baked.info().originY()) + " was " + describe(before.get(was)) + " and is now "
                            + describe(now.get(is));
                }
            }
        }
        return count == 0
                ? Optional.empty()
                : Optional.of(count == 1 ? "cell " + first : count + " cells differ; the first, " + first);
    }

    /** Names count as well as costs, because profiles price terrain by name. */
    private static boolean isSame(Terrain one, Terrain other) {
        return one.name().equalsIgnoreCase(other.name())
                && one.hundredths() == other.hundredths()
                && one.blocksSight() == other.blocksSight();
    }

    private static String describe(Terrain kind) {
        boolean plain = kind.equals(Terrain.WALL) || kind.equals(Terrain.GROUND);
        return plain ? kind.name() : "'" + kind.name() + "' (" + (kind.isWall() ? "wall" : kind.cost()) + ")";
    }

    private static String extent(MapInfo map) {
        return map.width() + " by " + map.height() + " cells from " + map.originX() + "," + map.originY();
    }
}
