package dev.waybake.internal.bake;

import dev.waybake.internal.format.Columns;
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
 * Makes the rows of the portals that one {@link LevelStep} dropped. Its receipt lists {@link Slice}s.
 *
 * @param above the levels above, which are finished
 * @param dropped the graph of those portals, the lowest in rank first
 * @param firstId the least of the ids that they get
 */
record RowStep(Hierarchy above, String dropped, Box box, int firstId, long weight) implements Step {
    private static final int PORTALS_IN_A_SLICE = 512;

    @Override
    public Receipt run(Workspace workspace) {
        return workspace.remember("rows " + this, () -> merge(workspace));
    }

    private Receipt merge(Workspace workspace) {
        int directions = above.layout().directions();
        Graph graph = new Graph(workspace.get(dropped), directions);
        Tiling squares = squares(graph.cells.length);
        Map<Integer, IntList> slices = new TreeMap<>();
        for (int portal = graph.cells.length - 1; portal >= 0; portal--) {
            slices.computeIfAbsent(squares.indexOf(graph.cells[portal]), key -> new IntList())
                    .add(portal);
        }
        RowCache cache = new RowCache(above, workspace);
        int id = firstId;
        for (IntList members : slices.values()) {
            for (int portal : members.toArray()) {
                cache.addPortal(graph.cells[portal], id++, graph.names[portal]);
            }
        }
        RowMerger merger = new RowMerger(cache, above.layout().corner());
        int[][][] trails = new int[directions][graph.cells.length][];
        for (int portal = graph.cells.length - 1; portal >= 0; portal--) {
            for (int direction = 0; direction < directions; direction++) {
                trails[direction][portal] = merger.merge(graph, portal, direction);
            }
        }
        List<String> parcels = new ArrayList<>();
        List<Long> counts = new ArrayList<>();
        slices.forEach((square, list) -> {
            int[] members = list.toArray();
            Columns rows = new Columns()
                    .with("cell", pick(graph.cells, members))
                    .with("name", pick(graph.names, members))
                    .with("level", pick(graph.levels, members));
            Columns edges = new Columns();
            for (int direction = 0; direction < directions; direction++) {
                addRows(rows, cache, direction);
                addTrails(edges, cache, graph.edges[direction], members, trails[direction], direction);
            }
            int first = cache.id(cache.numberAt(graph.cells[members[0]]));
            new Slice(squares.box(square).within(box), first, workspace.put(rows), workspace.put(edges))
                    .addTo(parcels, counts);
        });
        return new Receipt(parcels, List.of(), counts);
    }

    /** Squares of whole regions, large enough that each holds a slice's worth of portals. */
    private Tiling squares(int portals) {
        Tiling regions = above.regions();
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

    private static void addRows(Columns parcel, RowCache cache, int direction) {
        int[] cells = parcel.ints("cell");
        int[] first = new int[cells.length + 1];
        LongList entries = new LongList();
        IntList headings = new IntList();
        for (int i = 0; i < cells.length; i++) {
            RowCache.Row row = cache.row(cache.numberAt(cells[i]), direction);
            for (long entry : row.entries()) {
                int hub = (int) entry & cache.hubMask;
                entries.add(entry - hub + cache.id(hub));
            }
            headings.addAll(row.headings(), 0, row.headings().length);
            first[i + 1] = entries.size();
        }
        parcel.with("first" + direction, first)
                .with("entries" + direction, entries.toArray())
                .with("headings" + direction, headings.toArray());
    }

    /** Keeps only the edges that some entry begins with, numbered in the order of first use. */
    private static void addTrails(
            Columns parcel, RowCache cache, Edges edges, int[] members, int[][] trails, int direction) {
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
        used.writeTo(parcel, direction);
        parcel.with("trail" + direction, steps.toArray()).with("target" + direction, targets.toArray());
    }
}
