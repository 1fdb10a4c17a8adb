package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.Part;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Lays one region's portals, hub labels and edges out as the tables that {@link LabelBlock} reads. */
public final class LabelTables {
    private record Member(Slice slice, Columns labels, int index, int cell) {
        int id() {
            return slice.firstId() + index;
        }
    }

    private final Hierarchy hierarchy;
    private final Workspace workspace;
    private final int region;
    private final List<Member> members = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private long bytes;
    private long longest;

    public LabelTables(Hierarchy hierarchy, int region, Workspace workspace) {
        this.hierarchy = hierarchy;
        this.region = region;
        this.workspace = workspace;
        hierarchy.forEachIn(
                region,
                workspace,
                (slice, labels, index) -> members.add(new Member(slice, labels, index, labels.ints("cell")[index])));
        members.sort(Comparator.comparingInt(Member::cell));
    }

    public WrittenTables write() {
        Layout layout = hierarchy.layout();
        int[] ids = members.stream().mapToInt(Member::id).toArray();
        int[] levels = members.stream()
                .mapToInt(member -> member.labels().ints("level")[member.index()])
                .toArray();
        int[] cells = members.stream().mapToInt(Member::cell).toArray();
        write("portals", 0, withCells(new Columns().with("id", ids), cells).with("level", levels));
        for (int direction = 0; direction < layout.directions(); direction++) {
            int entries = writeLabels(direction);
            writeEdges(direction, entries);
        }
        return new WrittenTables(parts, bytes, longest);
    }

    private void write(String table, int direction, Columns columns) {
        parts.add(workspace.write(hierarchy.layout().part(table, direction, region), columns));
    }

    /** Adds columns x and y; both are -1 for {@link Layout#LINK}. */
    public static Columns withCells(Columns table, int[] cells) {
        int[] xs = new int[cells.length];
        int[] ys = new int[cells.length];
        for (int i = 0; i < cells.length; i++) {
            xs[i] = (short) Cell.x(cells[i]);
            ys[i] = (short) Cell.y(cells[i]);
        }
        return table.with("x", xs).with("y", ys);
    }

    private int writeLabels(int direction) {
        String firstColumn = "first" + direction;
        int count = 0;
        for (Member member : members) {
            int[] first = member.labels().ints(firstColumn);
            count += first[member.index() + 1] - first[member.index()];
        }
        int[] portals = new int[count];
        int[] hubs = new int[count];
        long[] distances = new long[count];
        int[] edges = new int[count];
        int[] nexts = new int[count];
        int hubBits = hierarchy.hubBits();
        int at = 0;
        for (Member member : members) {
            int[] first = member.labels().ints(firstColumn);
            long[] entries = member.labels().longs("entries" + direction);
            int[] trail = workspace.get(member.slice().trails()).ints("trail" + direction);
            for (int i = first[member.index()]; i < first[member.index() + 1]; i++, at++) {
                portals[at] = member.id();
                hubs[at] = (int) entries[i] & ~(-1 << hubBits);
                distances[at] = entries[i] >> hubBits;
                edges[at] = trail[i] >> 16;
                nexts[at] = (short) trail[i];
                longest = Math.max(longest, distances[at]);
            }
        }
        Columns labels = new Columns().with("portal", portals).with("hub", hubs).with("distance", distances);
        write("rows", direction, labels.with("edge", edges).with("next", nexts));
        return count;
    }

    private void writeEdges(int direction, int entries) {
        IntList portals = new IntList();
        IntList targets = new IntList();
        IntList lengths = new IntList();
        IntList points = new IntList();
        long pointBytes = 0;
        for (Member member : members) {
            Columns trails = workspace.get(member.slice().trails());
            Edges edges = new Edges(trails, direction);
            int[] names = trails.ints("target" + direction);
            for (int edge = edges.first[member.index()]; edge < edges.first[member.index() + 1]; edge++) {
                int inner = edges.firstPoint[edge + 1] - edges.firstPoint[edge];
                portals.add(member.id());
                targets.add(names[edge]);
                lengths.add(inner + 1);
                points.addAll(edges.points, edges.firstPoint[edge], inner);
                points.add(edges.to[edge]);
                for (int i = points.size() - inner - 1, before = member.cell(); i < points.size(); i++) {
                    pointBytes += hierarchy.layout().kind().hasFreeLegs()
                            ? Integer.BYTES
                            : PointCodes.length(before, points.get(i));
                    before = points.get(i);
                }
            }
        }
        Columns table = new Columns().with("portal", portals.toArray()).with("target", targets.toArray());
        write("edges", direction, table.with("waypoints", lengths.toArray()));
        write("waypoints", direction, withCells(new Columns(), points.toArray()));
        bytes += LabelBlock.bytes(hierarchy.layout(), members.size(), entries, portals.size(), pointBytes);
    }
}
