package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Makes the hub labels of the portals that one round dropped in some shares of a box. Those of its other shares that
 * they rest on are made again here, so that no step waits for another.
 *
 * @param above the levels above, which are finished
 * @param shares the portals that were dropped in each share of the box
 * @param from the first of the shares that this step labels; they end before {@code until}
 * @param firstId the least of the ids that all the box's portals get
 * @param leastTier portals of lower tiers get no label
 */
record LabelStep(Hierarchy above, List<Subgraph> shares, int from, int until, int firstId, int leastTier)
        implements Step<List<LabelStep.Result>> {
    /**
     * What it made for one share.
     *
     * @param entries for each tier: how many more entries its labels have than its portals have edges, theirs aside
     * @param longest the greatest distance in any label
     */
    record Result(Slice slice, Map<Integer, Long> entries, long longest) implements Serializable {}

    @Override
    public long weight() {
        return Levels.portalsIn(shares.subList(from, until));
    }

    @Override
    public List<Result> run(Workspace workspace) {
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
        int first = (int) Levels.portalsIn(shares.subList(0, from));
        LabelMerger merger = new LabelMerger(cache, above.layout().kind());
        int[][][] trails = new int[directions][members.size()][];
        IntList needed = needed(first, first + (int) weight(), members, cells);
        for (int i = 0; i < needed.size(); i++) {
            Sector.Member member = members.get(needed.get(i));
            for (int direction = 0; direction < directions; direction++) {
                trails[direction][needed.get(i)] = merger.merge(member.graph(), member.index(), direction);
            }
        }
        List<Result> results = new ArrayList<>();
        for (Subgraph share : shares.subList(from, until)) {
            SliceWriter writer = new SliceWriter(members.get(first).graph(), cache);
            for (int direction = 0; direction < directions; direction++) {
                writer.add(direction, Arrays.copyOfRange(trails[direction], first, first + share.portals()));
            }
            results.add(writer.put(share.box(), firstId + first, workspace));
            first += share.portals();
        }
        return results;
    }

    /**
     * Those of these members that get labels, each after all that lie above it in the box. Neighbours come together, as
     * they read the same labels.
     */
    private IntList needed(int first, int end, List<Sector.Member> members, IntIndex cells) {
        IntList stack = new IntList();
        for (int place = end - 1; place >= first; place--) {
            Sector.Member member = members.get(place);
            if (Rank.tier(member.graph().ranks[member.index()]) >= leastTier) {
                stack.add(place);
            }
        }
        IntList order = new IntList();
        boolean[] seen = new boolean[members.size()];
        while (!stack.isEmpty()) {
            int top = stack.pop();
            if (top < 0) {
                order.add(~top);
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
