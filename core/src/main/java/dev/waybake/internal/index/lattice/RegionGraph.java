package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.CoverSearch;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.SearchGraph;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Ground;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.Costs;
import java.util.ArrayList;
import java.util.List;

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
    private final List<SearchGraph> graphs = new ArrayList<>();
    private final List<CoverSearch> searches = new ArrayList<>();

    RegionGraph(
            ProfileMap profileMap, Layout layout, Lattice lattice, Box box, UsableLinks links, Workspace workspace) {
        this.layout = layout;
        this.box = box;
        rules = new Rules(profileMap.profile());
        window = box.grown(rules.reach());
        costs = costsAround(profileMap, box, workspace);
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

    /** The costs of a box and of all that a move from it can reach, row by row. */
    static int[] costsAround(ProfileMap profileMap, Box box, Workspace workspace) {
        Box window = box.grown(new Rules(profileMap.profile()).reach());
        Ground ground = profileMap.ground(window, workspace);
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
            long units = costs[from] == Costs.WALL ? Rules.NEVER : rules.cost(move, costs, from, window.width());
            if (units < Rules.NEVER) {
                sink.accept(
                        direction == 0 ? cell + rules.offset(move) : cell - rules.offset(move),
                        layout.toDistance(units));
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
