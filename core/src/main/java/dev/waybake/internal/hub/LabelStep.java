package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Makes the hub labels of the portals that one {@link LinkStep} dropped. Those of other shares that they rest on are
 * made again here, so that no share waits for another.
 *
 * @param above the levels above, which are finished
 * @param shares the portals that were dropped in each share of the same box
 * @param firstId the least of the ids that all those get
 * @param leastTier portals of lower tiers get no label
 */
record LabelStep(Hierarchy above, List<Subgraph> shares, int own, int firstId, int leastTier)
        implements Step<LabelStep.Result> {
    /**
     * What the step made.
     *
     * @param entries for each tier: how many more entries its labels have than its portals have edges, theirs aside
     * @param longest the greatest distance in any label
     */
    record Result(Slice slice, Map<Integer, Long> entries, long longest) implements Serializable {}

    @Override
    public long weight() {
        return shares.get(own).portals();
    }

    @Override
    public Result run(Workspace workspace) {
        int directions = above.layout().directions();
        LabelCache cache = new LabelCache(above, workspace);
        List<Sector.Member> members = new ArrayList<>();
        IntIndex cells = new IntIndex();
        for (Subgraph share : shares) {
            Graph graph = new Graph(workspace.get(share.handle()), directions);
            for (int portal = 0; portal < graph.cells.length; portal++) {
                cache.addPortal(graph.cells[portal], firstId + members.size(), graph.names[portal]);
                members.add(new Sector.Member(graph, portal));
                cells.add(graph.cells[portal]);
            }
        }
        int first = (int) Levels.portalsIn(shares.subList(0, own));
        Graph graph = members.get(first).graph();
        LabelMerger merger = new LabelMerger(cache, above.layout().kind());
        int[][][] trails = new int[directions][graph.cells.length][];
        for (Sector.Member member : needed(first, members, cells)) {
            for (int direction = 0; direction < directions; direction++) {
                int[] trail = merger.merge(member.graph(), member.index(), direction);
                if (member.graph() == graph) {
                    trails[direction][member.index()] = trail;
                }
            }
        }
        SliceWriter writer = new SliceWriter(graph, cache);
        for (int direction = 0; direction < directions; direction++) {
            writer.add(direction, trails[direction]);
        }
        return writer.put(shares.get(own).box(), firstId + first, workspace);
    }

    /**
     * This share's portals that get labels, each after all that lie above it in the box. Neighbours come together, as
     * they read the same labels.
     */
    private List<Sector.Member> needed(int first, List<Sector.Member> members, IntIndex cells) {
        Graph graph = members.get(first).graph();
        IntList stack = new IntList();
        for (int portal = graph.cells.length - 1; portal >= 0; portal--) {
            if (Rank.tier(graph.ranks[portal]) >= leastTier) {
                stack.add(first + portal);
            }
        }
        List<Sector.Member> order = new ArrayList<>();
        boolean[] seen = new boolean[members.size()];
        while (!stack.isEmpty()) {
            int top = stack.pop();
            if (top < 0) {
                order.add(members.get(~top));
            } else if (!seen[top]) {
                seen[top] = true;
                stack.add(~top);
                pushHigher(members.get(top), cells, stack);
            }
        }
        return order;
    }

    private static void pushHigher(Sector.Member member, IntIndex cells, IntList stack) {
        for (Edges edges : member.graph().edges) {
            for (int edge = edges.first[member.index()]; edge < edges.first[member.index() + 1]; edge++) {
                int higher = cells.find(edges.to[edge]);
                if (higher >= 0) {
                    stack.add(higher);
                }
            }
        }
    }
}
