package dev.waybake.internal.hub;

import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.CoverSearch;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Moves;
import java.util.Arrays;
import java.util.List;

/**
 * One sector of one level. It drops its least useful inner portals, and links each portal to those of no lower rank
 * that it reaches with no such portal inside any shortest route. Distances between kept portals stay as they were.
 */
final class Sector {
    private static final int KEPT = Integer.MAX_VALUE;
    /** Bounds the ranking's heap and time in a crowded sector. */
    private static final int MOST_TREE_NODES = 3_000_000;

    private static final int LEAST_REACH = 64;
    private static final int PERCENT_DROPPED = 60;

    private final Box box;
    private final Graph[] graphs;
    private final int[] index;
    private final SectorGraph[] inside;
    private final boolean[] onBorder;
    private final int[] rank;
    private final CoverSearch search;
    private final Way way;
    private final IntList path = new IntList();

    /** {@code members} holds two numbers for each portal: its graph among the inputs, and its index there. */
    Sector(List<Graph> inputs, IntList members, Box box, Moves moves) {
        this.box = box;
        int portals = members.size() / 2;
        graphs = new Graph[portals];
        index = new int[portals];
        IntIndex cells = new IntIndex();
        for (int portal = 0; portal < portals; portal++) {
            graphs[portal] = inputs.get(members.get(2 * portal));
            index[portal] = members.get(2 * portal + 1);
            cells.add(graphs[portal].cells[index[portal]]);
        }
        onBorder = new boolean[portals];
        inside = new SectorGraph[inputs.get(0).edges.length];
        for (int direction = 0; direction < inside.length; direction++) {
            inside[direction] = new SectorGraph(graphs, index, cells, box, direction, onBorder);
        }
        rank = new int[portals];
        search = new CoverSearch(portals);
        way = new Way(moves);
    }

    /** Adds each portal to one of two graphs; those dropped come in order of rank, the lowest first. */
    void reduce(int level, int reach, Graph.Builder kept, Graph.Builder dropped) {
        int affordable = Math.max(LEAST_REACH, MOST_TREE_NODES / rank.length);
        int[] best = CoverRanking.rank(inside[0], onBorder, search, Math.min(reach, affordable));
        boolean last = best.length == rank.length && best.length <= reach;
        int drops = last ? best.length : best.length * PERCENT_DROPPED / 100;
        Arrays.fill(rank, KEPT);
        for (int place = 0; place < drops; place++) {
            rank[best[best.length - 1 - place]] = place;
        }
        for (int place = 0; place < drops; place++) {
            link(best[best.length - 1 - place], level, dropped);
        }
        for (int portal = 0; portal < rank.length; portal++) {
            if (rank[portal] == KEPT) {
                link(portal, 0, kept);
            }
        }
    }

    private void link(int portal, int level, Graph.Builder out) {
        out.addPortal(cell(portal), graphs[portal].names[index[portal]], level);
        for (int direction = 0; direction < inside.length; direction++) {
            linkInside(portal, direction, out.edges[direction]);
            Edges edges = graphs[portal].edges[direction];
            for (int edge = edges.first[index[portal]]; edge < edges.first[index[portal] + 1]; edge++) {
                if (!box.contains(edges.to[edge])) {
                    out.edges[direction].copy(edges, edge);
                }
            }
            out.edges[direction].endPortal();
        }
    }

    private void linkInside(int source, int direction, Edges.Builder out) {
        search.begin(source);
        for (int portal = search.settleNext(); portal >= 0; portal = search.settleNext()) {
            boolean covered = search.isCovered(portal);
            if (!covered && portal != source && rank[portal] >= rank[source]) {
                IntList points = wayTo(source, portal, direction);
                out.add(points.array(), points.size(), search.distance(portal));
                covered = true;
            }
            inside[direction].expand(search, portal, covered);
        }
    }

    private IntList wayTo(int source, int target, int direction) {
        SectorGraph graph = inside[direction];
        for (int portal = target; portal != source; portal = graph.from[path.last()]) {
            path.add(search.via(portal));
        }
        way.begin(cell(source));
        while (!path.isEmpty()) {
            int edge = path.pop();
            way.add(graphs[graph.from[edge]].edges[direction], graph.origin[edge]);
        }
        return way.points();
    }

    private int cell(int portal) {
        return graphs[portal].cells[index[portal]];
    }
}
