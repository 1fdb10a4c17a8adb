package dev.waybake.bench.peers;

import dev.waybake.RouteTables;
import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.internal.util.IntList;
import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;

/**
 * A profile's moves on a map whose ground costs at least 1, as the flat graph that every Java peer searches. Costs are
 * whole numbers, so that equal routes tie exactly even in floats and no search opens a node twice.
 */
public final class GridGraph {

    private final PlainGrid grid;
    private final int width;
    private final Moves moves;
    private final boolean hasLinks;
    private final int[] nodeOfCell;
    private final int[] places;
    private final int[] firstEdges;
    private final int[] targets;
    private final int[] costs;

    public GridGraph(GridMap map, Profile profile) {
        PlainRules rules = new PlainRules(map, profile);
        grid = new PlainGrid(map, profile);
        width = map.width();
        moves = profile.moves();
        hasLinks = !map.info().links().isEmpty();
        nodeOfCell = new int[width * map.height()];
        IntList open = new IntList();
        for (int cell = 0; cell < nodeOfCell.length; cell++) {
            if (rules.canStand(cell % width, cell / width)) {
                nodeOfCell[cell] = open.size();
                open.add(cell / width << 16 | cell % width);
            }
        }
        places = open.toArray();
        firstEdges = new int[places.length + 1];
        IntList ends = new IntList();
        IntList prices = new IntList();
        for (int node = 0; node < places.length; node++) {
            rules.forEachStep(y(node) * width + x(node), (x, y, cost) -> {
                ends.add(nodeOfCell[y * width + x]);
                prices.add(PlainGrid.units(cost));
            });
            firstEdges[node + 1] = ends.size();
        }
        targets = ends.toArray();
        costs = prices.toArray();
    }

    /** The graph of the tables' first profile. */
    public static GridGraph of(RouteTables tables) {
        return new GridGraph(tables.map(), tables.options().profiles().get(0));
    }

    /** The same map for the plain searches. */
    public PlainGrid grid() {
        return grid;
    }

    public int nodeCount() {
        return places.length;
    }

    int node(int x, int y) {
        return nodeOfCell[y * width + x];
    }

    /** A node's edges end where the next node's begin. */
    int firstEdge(int node) {
        return firstEdges[node];
    }

    int target(int edge) {
        return targets[edge];
    }

    int cost(int edge) {
        return costs[edge];
    }

    boolean hasDiagonals() {
        return moves == Moves.EIGHT;
    }

    /** Nothing is known where there are links. */
    int estimate(int node, int goal) {
        return hasLinks ? 0 : grid.estimate(x(node) - x(goal), y(node) - y(goal));
    }

    private int x(int node) {
        return places[node] & 0xffff;
    }

    private int y(int node) {
        return places[node] >>> 16;
    }
}
