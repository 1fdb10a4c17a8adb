package dev.waybake.internal.bake;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one step has asked for. Portals get small <em>numbers</em> as they are met, and cached rows name hubs
 * by those, so that a step's scratch is as large as its work and not as the map.
 */
final class RowCache {
    /** Entries are sorted by their hubs' ids. Each is a distance above a number; headings are of the first leg. */
    record Row(long[] entries, int[] headings) {}

    final int hubBits;
    final int hubMask;
    private final Hierarchy hierarchy;
    private final Workspace workspace;
    private final Slice[] slices;
    private final int[] firstIds;
    private final int directions;
    private final IntIndex numbers = new IntIndex();
    private final List<@Nullable Row> rows = new ArrayList<>();
    private final IntIndex regionsRead = new IntIndex();
    private final IntIndex cells = new IntIndex();
    private final IntList idOfCell = new IntList();
    private final IntList nameOfCell = new IntList();

    RowCache(Hierarchy hierarchy, Workspace workspace) {
        this.hierarchy = hierarchy;
        this.workspace = workspace;
        slices = hierarchy.slices(workspace);
        firstIds = Arrays.stream(slices).mapToInt(Slice::firstId).toArray();
        directions = hierarchy.layout().directions();
        hubBits = hierarchy.hubBits();
        hubMask = (1 << hubBits) - 1;
    }

    /** The count of numbers given out so far. */
    int size() {
        return numbers.size();
    }

    int id(int number) {
        return numbers.key(number);
    }

    int numberAt(int cell) {
        return number(idOfCell.get(find(cell)));
    }

    int nameAt(int cell) {
        return nameOfCell.get(find(cell));
    }

    /** The direction of the rows that meet those of this one. */
    int opposite(int direction) {
        return directions - 1 - direction;
    }

    void addPortal(int cell, int id, int name) {
        cells.add(cell);
        idOfCell.add(id);
        nameOfCell.add(name);
    }

    void setRow(int number, int direction, Row row) {
        rows.set(number * directions + direction, row);
    }

    /** A portal's row; fetching it may give out more numbers. */
    Row row(int number, int direction) {
        Row row = rows.get(number * directions + direction);
        if (row == null) {
            row = fetch(id(number), direction);
            setRow(number, direction, row);
        }
        return row;
    }

    private Row fetch(int id, int direction) {
        int at = Arrays.binarySearch(firstIds, id);
        Slice slice = slices[at < 0 ? -at - 2 : at];
        Columns parcel = workspace.get(slice.rows());
        int from = parcel.ints("first" + direction)[id - slice.firstId()];
        int until = parcel.ints("first" + direction)[id - slice.firstId() + 1];
        long[] entries = Arrays.copyOfRange(parcel.longs("entries" + direction), from, until);
        for (int i = 0; i < entries.length; i++) {
            int hub = (int) entries[i] & hubMask;
            entries[i] += number(hub) - hub;
        }
        int[] headings = parcel.ints("headings" + direction);
        return new Row(entries, headings.length == 0 ? headings : Arrays.copyOfRange(headings, from, until));
    }

    private int number(int id) {
        int number = numbers.add(id);
        while (rows.size() < numbers.size() * directions) {
            rows.add(null);
        }
        return number;
    }

    private int find(int cell) {
        int region = hierarchy.regions().indexOf(cell);
        if (cells.find(cell) < 0 && regionsRead.find(region) < 0) {
            regionsRead.add(region);
            hierarchy.forEachIn(
                    region,
                    workspace,
                    (slice, parcel, portal) -> addPortal(
                            parcel.ints("cell")[portal], slice.firstId() + portal, parcel.ints("name")[portal]));
        }
        return cells.find(cell);
    }
}
