package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.SparseInts;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The hub labels that one step has asked for. Portals get small <em>numbers</em> as they are met, and cached labels
 * name hubs by those, so that a step's scratch is as large as its work and not as the map.
 */
public final class LabelCache {
    public final int hubBits;
    public final int hubMask;
    private final Hierarchy hierarchy;
    private final Workspace workspace;
    private final Slices slices;
    private final int directions;
    private final IntList ids = new IntList();

    /** For each id: one more than its number. */
    private final SparseInts numbers;

    /** By number and direction; null until fetched. */
    private long[] @Nullable [] entries = new long[64][];

    private int[] @Nullable [] headings = new int[entries.length][];
    private final IntIndex regionsRead = new IntIndex();
    private final IntIndex cells = new IntIndex();
    private final IntList idOfCell = new IntList();
    private final IntList nameOfCell = new IntList();

    public LabelCache(Hierarchy hierarchy, Workspace workspace) {
        this.hierarchy = hierarchy;
        this.workspace = workspace;
        slices = new Slices(hierarchy, workspace);
        directions = hierarchy.layout().directions();
        numbers = new SparseInts(hierarchy.portals());
        hubBits = hierarchy.hubBits();
        hubMask = (1 << hubBits) - 1;
    }

    /** The count of numbers given out so far. */
    public int size() {
        return ids.size();
    }

    public int id(int number) {
        return ids.get(number);
    }

    public int numberAt(int cell) {
        return number(idOfCell.get(find(cell)));
    }

    int nameAt(int cell) {
        return nameOfCell.get(find(cell));
    }

    /** The direction of the labels that meet those of this one. */
    public int opposite(int direction) {
        return directions - 1 - direction;
    }

    void addPortal(int cell, int id, int name) {
        cells.add(cell);
        idOfCell.add(id);
        nameOfCell.add(name);
    }

    void setLabel(int number, int direction, long[] itsEntries, int[] itsHeadings) {
        entries[number * directions + direction] = itsEntries;
        headings[number * directions + direction] = itsHeadings;
    }

    /**
     * A portal's label, sorted by its hubs' ids or, if the kind climbs, nearest first: for each, the distance above the number. Fetching it may give out more
     * numbers.
     */
    public long[] label(int number, int direction) {
        long[] label = entries[number * directions + direction];
        return label != null ? label : fetch(number, direction);
    }

    /** The heading of the first leg of each entry of a label that is fetched, if the kind of portals has headings. */
    public int[] headings(int number, int direction) {
        return headings[number * directions + direction];
    }

    private long[] fetch(int number, int direction) {
        int id = id(number);
        Slice slice = slices.holding(id);
        Columns columns = workspace.get(slice.labels());
        int from = columns.ints("first" + direction)[id - slice.firstId()];
        int until = columns.ints("first" + direction)[id - slice.firstId() + 1];
        long[] label = Arrays.copyOfRange(columns.longs("entries" + direction), from, until);
        for (int i = 0; i < label.length; i++) {
            int hub = (int) label[i] & hubMask;
            label[i] += number(hub) - hub;
        }
        int[] all = columns.ints("headings" + direction);
        setLabel(number, direction, label, all.length == 0 ? all : Arrays.copyOfRange(all, from, until));
        return label;
    }

    int number(int id) {
        int number = numbers.get(id) - 1;
        return number >= 0 ? number : giveNumber(id);
    }

    private int giveNumber(int id) {
        ids.add(id);
        numbers.set(id, ids.size());
        if (entries.length < ids.size() * directions) {
            entries = Arrays.copyOf(entries, 2 * entries.length);
            headings = Arrays.copyOf(headings, entries.length);
        }
        return ids.size() - 1;
    }

    private int find(int cell) {
        int region = hierarchy.regions().indexOf(cell);
        if (cells.find(cell) < 0 && regionsRead.find(region) < 0) {
            regionsRead.add(region);
            slices.forEachIn(
                    hierarchy.regions().box(region),
                    (slice, columns, portal) -> addPortal(
                            columns.ints("cell")[portal], slice.firstId() + portal, columns.ints("name")[portal]));
        }
        return cells.find(cell);
    }
}
