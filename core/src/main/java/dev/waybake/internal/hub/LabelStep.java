package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Makes the hub labels of the portals that one {@link LevelStep} dropped.
 *
 * @param above the levels above, which are finished
 * @param dropped the graph of those portals, the lowest in rank first
 * @param firstId the least of the ids that they get
 */
record LabelStep(Hierarchy above, Subgraph dropped, int firstId) implements Step<List<Slice>> {
    private static final int PORTALS_IN_A_SLICE = 512;

    @Override
    public long weight() {
        return dropped.portals();
    }

    @Override
    public List<Slice> run(Workspace workspace) {
        int directions = above.layout().directions();
        Graph graph = new Graph(workspace.get(dropped.handle()), directions);
        Tiling squares = squares(graph.cells.length);
        Map<Integer, IntList> slices = new TreeMap<>();
        for (int portal = graph.cells.length - 1; portal >= 0; portal--) {
            slices.computeIfAbsent(squares.indexOf(graph.cells[portal]), key -> new IntList())
                    .add(portal);
        }
        LabelCache cache = new LabelCache(above, workspace);
        int id = firstId;
        for (IntList members : slices.values()) {
            for (int portal : members.toArray()) {
                cache.addPortal(graph.cells[portal], id++, graph.names[portal]);
            }
        }
        LabelMerger merger = new LabelMerger(cache, above.layout().kind().headings());
        int[][][] trails = new int[directions][graph.cells.length][];
        for (int portal = graph.cells.length - 1; portal >= 0; portal--) {
            for (int direction = 0; direction < directions; direction++) {
                trails[direction][portal] = merger.merge(graph, portal, direction);
            }
        }
        List<Slice> finished = new ArrayList<>();
        slices.forEach((square, list) -> {
            int[] members = list.toArray();
            Columns labels = new Columns()
                    .with("cell", pick(graph.cells, members))
                    .with("name", pick(graph.names, members))
                    .with("level", pick(graph.levels, members));
            Columns edges = new Columns();
            for (int direction = 0; direction < directions; direction++) {
                addLabels(labels, cache, direction);
                addTrails(edges, cache, graph.edges[direction], members, trails[direction], direction);
            }
            int first = cache.id(cache.numberAt(graph.cells[members[0]]));
            finished.add(new Slice(
                    squares.box(square).within(dropped.box()), first, workspace.put(labels), workspace.put(edges)));
        });
        return finished;
    }

    /** Squares of whole regions, large enough that each holds a slice's worth of portals. */
    private Tiling squares(int portals) {
        Tiling regions = above.regions();
        Box box = dropped.box();
        int side = regions.side();
        while (side < Math.max(regions.width(), regions.height())
                && (long) portals * side * side < (long) PORTALS_IN_A_SLICE * box.width() * box.height()) {
            side *= 2;
        }
        return new Tiling(regions.width(), regions.height(), side, 0);
    }

    private static int[] pick(int[] values, int[] members) {
        return Arrays.stream(members).map(member -> values[member]).toArray();
    }

    private static void addLabels(Columns columns, LabelCache cache, int direction) {
        int[] cells = columns.ints("cell");
        int[] first = new int[cells.length + 1];
        LongList entries = new LongList();
        IntList headings = new IntList();
        for (int i = 0; i < cells.length; i++) {
            LabelCache.Label label = cache.label(cache.numberAt(cells[i]), direction);
            for (long entry : label.entries()) {
                int hub = (int) entry & cache.hubMask;
                entries.add(entry - hub + cache.id(hub));
            }
            headings.addAll(label.headings(), 0, label.headings().length);
            first[i + 1] = entries.size();
        }
        columns.with("first" + direction, first)
                .with("entries" + direction, entries.toArray())
                .with("headings" + direction, headings.toArray());
    }

    /** Keeps only the edges that some entry begins with, numbered in the order of first use. */
    private static void addTrails(
            Columns columns, LabelCache cache, Edges edges, int[] members, int[][] trails, int direction) {
        IntList steps = new IntList();
        IntList targets = new IntList();
        Edges.Builder used = new Edges.Builder();
        for (int portal : members) {
            int[] renumbered = new int[edges.first[portal + 1] - edges.first[portal]];
            int count = 0;
            for (int step : trails[portal]) {
                if (step >= 0 && renumbered[step >> 16] == 0) {
                    renumbered[step >> 16] = ++count;
                    used.copy(edges, edges.first[portal] + (step >> 16));
                    targets.add(cache.nameAt(edges.to[edges.first[portal] + (step >> 16)]));
                }
                steps.add(step < 0 ? step : (renumbered[step >> 16] - 1) << 16 | (step & 0xffff));
            }
            used.endPortal();
        }
        used.writeTo(columns, direction);
        columns.with("trail" + direction, steps.toArray()).with("target" + direction, targets.toArray());
    }
}
