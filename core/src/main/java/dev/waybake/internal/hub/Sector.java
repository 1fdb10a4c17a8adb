package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One sector of one level. It drops its least useful inner portals, and links each portal to those of no lower rank
 * that it reaches with no such portal inside any shortest route. Distances between kept portals stay as they were.
 */
final class Sector {
    /** Bounds the ranking's heap and time in a crowded sector. */
    private static final int MOST_TREE_NODES = 3_000_000;

    private static final int LEAST_REACH = 64;
    private static final int PERCENT_DROPPED = 60;

    /** A portal, and where it is among the level's graphs. */
    record Member(Graph graph, int index) {
        int cell() {
            return graph.cells[index];
        }
    }

    private final Box box;
    private final boolean climbs;
    private final List<Member> members;
    private final IntIndex cells = new IntIndex();
    private final boolean[] onBorder;
    private final List<Inside> directions = new ArrayList<>();

    /** The members are in reading order. Only the edges of a kind that climbs need their onward octants. */
    Sector(List<Member> members, Box box, boolean climbs) {
        this.box = box;
        this.climbs = climbs;
        this.members = members;
        members.forEach(member -> cells.add(member.cell()));
        onBorder = new boolean[members.size()];
        while (directions.size() < members.get(0).graph().edges.length) {
            directions.add(new Inside(directions.size()));
        }
    }

    /** Grows the trees from the portals in a box, of {@code reach} portals if the sector can afford that. */
    void grow(int reach, Box share, RouteTrees.Sink sink) {
        Inside forward = directions.get(0);
        RouteTrees.grow(forward.graph, forward.search, afforded(reach), root -> share.contains(cells.key(root)), sink);
    }

    /** Each member's {@link Rank}, by the trees in some blobs or, if there are none, by trees that it grows. */
    int[] rank(int level, int reach, List<Columns> grown) {
        int[] best = CoverRanking.rank(onBorder, afforded(reach), sink -> {
            if (grown.isEmpty()) {
                grow(reach, box, sink);
            }
            grown.forEach(blob -> RouteTrees.read(blob, sink));
        });
        boolean last = best.length == members.size() && best.length <= reach;
        int drops = last ? best.length : best.length * PERCENT_DROPPED / 100;
        int[] ranks = new int[members.size()];
        Arrays.fill(ranks, Rank.KEPT);
        for (int place = 0; place < drops; place++) {
            ranks[best[best.length - 1 - place]] = Rank.of(level, place, drops);
        }
        return ranks;
    }

    private int afforded(int reach) {
        return Math.min(reach, Math.max(LEAST_REACH, MOST_TREE_NODES / members.size()));
    }

    /** Adds each portal in a box, with its new edges, to one of two graphs. */
    void link(int[] ranks, Box share, Way way, Graph.Builder kept, Graph.Builder dropped) {
        for (int portal = 0; portal < ranks.length; portal++) {
            Member member = members.get(portal);
            if (share.contains(member.cell())) {
                Graph.Builder out = ranks[portal] == Rank.KEPT ? kept : dropped;
                out.addPortal(member.cell(), member.graph().names[member.index()], ranks[portal]);
                for (Inside inside : directions) {
                    inside.link(portal, ranks, way, out.edges[inside.direction]);
                }
            }
        }
    }

    /** The edges of one direction that stay in the sector. */
    private final class Inside {
        final int direction;
        final SearchGraph graph;
        final CoverSearch search;

        /** For each edge: its index in its portal's own graph, and the bit of its {@link Octant}. */
        private final IntList origins = new IntList();

        private final IntList octants = new IntList();

        /** For each portal: the octants of its edges that leave the sector. */
        private final int[] leaving = new int[members.size()];

        private final IntList path = new IntList();

        Inside(int direction) {
            this.direction = direction;
            SearchGraph.Builder builder = new SearchGraph.Builder(members.size());
            for (int portal = 0; portal < members.size(); portal++) {
                Edges edges = edgesOf(portal);
                int index = members.get(portal).index();
                for (int edge = edges.first[index]; edge < edges.first[index + 1]; edge++) {
                    int octant = climbs ? 1 << Octant.of(cells.key(portal), edges.nextPoint(edge)) : Octant.ALL;
                    // An edge is needless if its far end was dropped, having found a shorter way back.
                    int end = cells.find(edges.to[edge]);
                    if (end >= 0) {
                        builder.add(end, edges.cost[edge]);
                        origins.add(edge);
                        octants.add(octant);
                    } else if (!box.contains(edges.to[edge])) {
                        onBorder[portal] = true;
                        leaving[portal] |= octant;
                    }
                }
                builder.endNode(cells.key(portal));
            }
            graph = builder.build();
            search = new CoverSearch(graph);
        }

        void link(int source, int[] ranks, Way way, Edges.Builder out) {
            IntList found = search.uncovered(source, ranks, ranks[source]);
            for (int i = 0; i < found.size(); i++) {
                int portal = found.get(i);
                if (ranks[portal] >= ranks[source]) {
                    IntList points = wayTo(source, portal, way);
                    int onward = climbs && ranks[source] != Rank.KEPT ? onwardFrom(portal) : Octant.ALL;
                    out.add(points.array(), points.size(), search.distance(portal), onward);
                }
            }
            Edges edges = edgesOf(source);
            int index = members.get(source).index();
            for (int edge = edges.first[index]; leaving[source] != 0 && edge < edges.first[index + 1]; edge++) {
                if (!box.contains(edges.to[edge])) {
                    out.copy(edges, edge);
                }
            }
            out.endPortal();
        }

        /** The octants of a found portal's edges, less those to whose ends the search knows a shorter way. */
        private int onwardFrom(int portal) {
            int onward = leaving[portal];
            for (int edge = graph.first[portal]; edge < graph.first[portal + 1]; edge++) {
                if (search.distance(portal) + graph.distanceIn(graph.words[edge]) <= search.distance(graph.to(edge))) {
                    onward |= octants.get(edge);
                }
            }
            return onward;
        }

        private IntList wayTo(int source, int target, Way way) {
            for (int portal = target; portal != source; portal = graph.from[path.last()]) {
                path.add(search.via(portal));
            }
            way.begin(cells.key(source));
            while (!path.isEmpty()) {
                int edge = path.pop();
                way.add(edgesOf(graph.from[edge]), origins.get(edge));
            }
            return way.points();
        }

        private Edges edgesOf(int portal) {
            return members.get(portal).graph().edges[direction];
        }
    }
}
