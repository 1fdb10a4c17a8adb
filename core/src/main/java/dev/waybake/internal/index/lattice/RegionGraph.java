package dev.waybake.internal.index.lattice;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.hub.CoverSearch;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.SearchGraph;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Ground;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Stops;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.Costs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One region's cells as nodes, in reading order, and the moves between them. Its portals are the lattice, the ends of
 * links and the ends of moves that cross the region's edge. So the way from a cell to its first portal stays inside.
 */
final class RegionGraph {
    static final int PORTAL = Integer.MAX_VALUE;

    /** Is shown moves one by one. */
    interface MoveSink {
        void accept(int to, long distance);
    }

    final Box box;

    /** For each node: {@link #PORTAL}, a rank of its own for any other open cell, or -1 for a wall. */
    final int[] ranks;

    private final Layout layout;
    private final Rules rules;
    private final Box window;
    private final int[] costs;
    private final byte @Nullable [] stops;
    private final List<SearchGraph> graphs = new ArrayList<>();
    private final List<CoverSearch> searches = new ArrayList<>();

    RegionGraph(
            ProfileMap profileMap, Layout layout, Lattice lattice, Box box, UsableLinks links, Workspace workspace) {
        this.layout = layout;
        this.box = box;
        rules = profileMap.rules();
        window = box.grown(rules.reach());
        Ground ground = profileMap.ground(window, workspace);
        costs = costs(ground, window);
        stops = ground.hasStops() ? stops(ground, window) : null;
        ranks = new int[box.width() * box.height()];
        for (int node = 0; node < ranks.length; node++) {
            int cell = cell(node);
            int remainder = lattice.remainderAt(Cell.x(cell), Cell.y(cell));
            boolean portal = remainder < lattice.copies() || links.isEnd(cell);
            ranks[node] = costs[place(cell)] == Costs.WALL ? -1 : portal ? PORTAL : remainder * ranks.length + node;
        }
        while (graphs.size() < layout.directions()) {
            graphs.add(connect(graphs.size()));
            searches.add(new CoverSearch(graphs.get(searches.size())));
        }
    }

    /** The hash of the costs and stops of a box and of all that a move from it can reach. */
    static String hashAround(ProfileMap profileMap, Box box, Workspace workspace) {
        Box window = box.grown(profileMap.rules().reach());
        Ground ground = profileMap.ground(window, workspace);
        byte[] stops = ground.hasStops() ? stops(ground, window) : new byte[0];
        return Hashes.of(new Columns()
                .with("costs", costs(ground, window))
                .with(
                        "stops",
                        IntStream.range(0, stops.length).map(at -> stops[at]).toArray()));
    }

    private static byte[] stops(Ground ground, Box window) {
        byte[] stops = new byte[window.width() * window.height()];
        Stops.copy(ground, window.left(), window.top(), window.width(), window.height(), stops);
        return stops;
    }

    private static int[] costs(Ground ground, Box window) {
        int[] costs = new int[window.width() * window.height()];
        for (int y = window.top(), at = 0; y < window.bottom(); y++) {
            for (int x = window.left(); x < window.right(); x++) {
                costs[at++] = ground.cost(x, y);
            }
        }
        return costs;
    }

    int cell(int node) {
        return Cell.at(box.left() + node % box.width(), box.top() + node / box.width());
    }

    int node(int cell) {
        return (Cell.y(cell) - box.top()) * box.width() + Cell.x(cell) - box.left();
    }

    CoverSearch search(int direction) {
        return searches.get(direction);
    }

    /** The node before this one on the way that the last search in a direction found. */
    int parent(int direction, int node) {
        return graphs.get(direction).from(searches.get(direction).via(node));
    }

    /** Shows the legal moves that leave an open cell or, in direction 1, arrive at it. */
    void forEachMove(int cell, int direction, MoveSink sink) {
        int here = place(cell);
        for (int move = 0; move < rules.count(); move++) {
            int from = direction == 0 ? here : here - rules.dy(move) * window.width() - rules.dx(move);
            long units = costs[from] == Costs.WALL ? Rules.NEVER : rules.cost(move, costs, stops, from, window.width());
            if (units < Rules.NEVER) {
                sink.accept(
                        direction == 0 ? cell + rules.offset(move) : cell - rules.offset(move),
                        layout.toDistance(units) + rules.sliver(move));
            }
        }
    }

    private SearchGraph connect(int direction) {
        SearchGraph.Builder graph = new SearchGraph.Builder(ranks.length);
        for (int node = 0; node < ranks.length; node++) {
            int from = node;
            if (ranks[node] >= 0) {
                forEachMove(cell(node), direction, (to, distance) -> {
                    if (box.contains(to)) {
                        graph.add(node(to), distance);
                    } else {
                        ranks[from] = PORTAL;
                    }
                });
            }
            graph.endNode(cell(node));
        }
        return graph.build();
    }

    private int place(int cell) {
        return (Cell.y(cell) - window.top()) * window.width() + Cell.x(cell) - window.left();
    }
}
