package dev.waybake.internal.index.lattice;

import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/**
 * Bounds, for each cell, how far along either axis a route from it can go if no shortest route to that end passes a
 * portal. Such a route has a cell of highest rank, whose searches find both ends uncovered. Most cells rank low, and
 * their searches are soon over.
 */
final class LocalReach {
    private final RegionGraph region;
    private final int[][] reach;
    private final IntList[] found;

    /** For each direction: the rectangle round what one search found. */
    private final Bounds[] bounds;

    private LocalReach(RegionGraph region, int directions) {
        this.region = region;
        reach = new int[directions][region.ranks.length];
        found = new IntList[directions];
        Arrays.setAll(found, direction -> new IntList());
        bounds = new Bounds[directions];
        Arrays.setAll(bounds, direction -> new Bounds());
    }

    /** By direction and node. In direction 1 it is of the routes that arrive at the cell. */
    static int[][] of(RegionGraph region, int directions) {
        LocalReach all = new LocalReach(region, directions);
        for (int top = 0; top < region.ranks.length; top++) {
            if (region.ranks[top] >= 0 && region.ranks[top] != RegionGraph.PORTAL) {
                for (int direction = 0; direction < directions; direction++) {
                    all.search(top, direction);
                }
                for (int direction = 0; direction < directions; direction++) {
                    all.spread(direction);
                }
            }
        }
        return all.reach;
    }

    private void search(int top, int direction) {
        IntList uncovered = region.search(direction).uncoveredBelow(top, region.ranks);
        IntList cells = found[direction];
        cells.clear();
        cells.add(region.cell(top));
        for (int i = 0; i < uncovered.size(); i++) {
            cells.add(region.cell(uncovered.get(i)));
        }
        bounds[direction].clear();
        for (int i = 0; i < cells.size(); i++) {
            bounds[direction].include(cells.get(i));
        }
    }

    /** The cells that lead to the top reach as far as the top leads on. */
    private void spread(int direction) {
        Bounds box = bounds[direction];
        IntList cells = found[found.length - 1 - direction];
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i);
            int node = region.node(cell);
            int farthest = Math.max(Cell.steps(cell, box.first()), Cell.steps(cell, box.last()));
            reach[direction][node] = Math.max(reach[direction][node], farthest);
        }
    }
}
