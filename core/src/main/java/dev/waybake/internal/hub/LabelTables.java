package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.Part;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Lays one region's portals, hub labels and edges out as tables. */
public final class LabelTables {
    private record Member(Slice slice, Columns labels, int index, int cell, int rank) {
        int id() {
            return slice.firstId() + index;
        }
    }

    /** One direction's tables. */
    public record Direction(Columns rows, Columns edges, Columns waypoints) {
        public static Direction read(TableSource source, Layout layout, int direction, int region) {
            return new Direction(
                    source.read(layout.part("rows", direction, region)),
                    source.read(layout.part("edges", direction, region)),
                    source.read(layout.part("waypoints", direction, region)));
        }
    }

    private final Hierarchy hierarchy;
    private final Workspace workspace;
    private final List<Member> members = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private final List<Direction> directions = new ArrayList<>();
    private final Columns portals;
    private long longest;

    /** Writes the tables. */
    public LabelTables(Hierarchy hierarchy, int region, Workspace workspace) {
        this.hierarchy = hierarchy;
        this.workspace = workspace;
        new Slices(hierarchy, workspace)
                .forEachIn(
                        hierarchy.regions().box(region),
                        (slice, labels, index) -> members.add(new Member(
                                slice, labels, index, labels.ints("cell")[index], labels.ints("rank")[index])));
        members.sort(Comparator.comparingInt(Member::cell));
        Layout layout = hierarchy.layout();
        portals = withCells(new Columns().with("id", column(Member::id)), column(Member::cell))
                .with("level", column(member -> Rank.level(member.rank())));
        parts.add(workspace.write(layout.part("portals", 0, region), portals));
        for (int direction = 0; direction < layout.directions(); direction++) {
            Direction tables = withEdges(rows(direction), direction);
            directions.add(tables);
            parts.add(workspace.write(layout.part("rows", direction, region), tables.rows()));
            parts.add(workspace.write(layout.part("edges", direction, region), tables.edges()));
            parts.add(workspace.write(layout.part("waypoints", direction, region), tables.waypoints()));
        }
    }

    public Columns portals() {
        return portals;
    }

    /** What was written, given the heap that each direction takes when loaded. */
    public WrittenTables written(ToLongFunction<Direction> bytes) {
        return new WrittenTables(
                parts,
                PortalBlock.bytes(members.size())
                        + directions.stream().mapToLong(bytes).sum(),
                longest);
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

    /** Reads what {@link #withCells} added. */
    public static int[] cells(Columns table) {
        int[] xs = table.ints("x");
        int[] ys = table.ints("y");
        int[] cells = new int[xs.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = Cell.at(xs[i], ys[i]);
        }
        return cells;
    }

    /** For each portal, and one more: where its run starts in a table that is in the order of the portals. */
    public static int[] runs(Columns portals, Columns table) {
        int[] ids = portals.ints("id");
        int[] owners = table.ints("portal");
        int[] starts = new int[ids.length + 1];
        int at = 0;
        for (int portal = 0; portal < ids.length; portal++) {
            while (at < owners.length && owners[at] == ids[portal]) {
                at++;
            }
            starts[portal + 1] = at;
        }
        return starts;
    }

    private int[] column(ToIntFunction<Member> value) {
        return members.stream().mapToInt(value).toArray();
    }

    private Columns rows(int direction) {
        List<Member> labelled = new ArrayList<>(members);
        labelled.removeIf(member -> Rank.tier(member.rank()) < hierarchy.leastTier());
        String firstColumn = "first" + direction;
        int count = 0;
        for (Member member : labelled) {
            int[] first = member.labels().ints(firstColumn);
            count += first[member.index() + 1] - first[member.index()];
        }
        int[] owners = new int[count];
        int[] hubs = new int[count];
        long[] distances = new long[count];
        int[] edges = new int[count];
        int[] nexts = new int[count];
        int hubBits = hierarchy.hubBits();
        int at = 0;
        for (Member member : labelled) {
            int[] first = member.labels().ints(firstColumn);
            long[] entries = member.labels().longs("entries" + direction);
            int[] trail = workspace.get(member.slice().trails()).ints("trail" + direction);
            for (int i = first[member.index()]; i < first[member.index() + 1]; i++, at++) {
                owners[at] = member.id();
                hubs[at] = (int) entries[i] & ~(-1 << hubBits);
                distances[at] = entries[i] >> hubBits;
                edges[at] = trail[i] >> 16;
                nexts[at] = (short) trail[i];
                longest = Math.max(longest, distances[at]);
            }
        }
        Columns rows = new Columns().with("portal", owners).with("hub", hubs).with("distance", distances);
        rows.with("edge", edges);
        return hierarchy.layout().kind().climbs() ? rows : rows.with("next", nexts);
    }

    private Direction withEdges(Columns rows, int direction) {
        IntList owners = new IntList();
        IntList targets = new IntList();
        IntList lengths = new IntList();
        LongList distances = new LongList();
        IntList onward = new IntList();
        IntList points = new IntList();
        for (Member member : members) {
            Columns trails = workspace.get(member.slice().trails());
            Edges edges = new Edges(trails, direction);
            int[] names = trails.ints("target" + direction);
            for (int edge = edges.first[member.index()]; edge < edges.first[member.index() + 1]; edge++) {
                int inner = edges.firstPoint[edge + 1] - edges.firstPoint[edge];
                owners.add(member.id());
                targets.add(names[edge]);
                lengths.add(inner + 1);
                distances.add(edges.cost[edge]);
                onward.add(edges.onward[edge]);
                points.addAll(edges.points, edges.firstPoint[edge], inner);
                points.add(edges.to[edge]);
            }
        }
        Columns table = new Columns().with("portal", owners.toArray()).with("target", targets.toArray());
        table.with("waypoints", lengths.toArray());
        if (hierarchy.layout().kind().climbs()) {
            table.with("distance", distances.toArray()).with("onward", onward.toArray());
        }
        return new Direction(rows, table, withCells(new Columns(), points.toArray()));
    }
}
