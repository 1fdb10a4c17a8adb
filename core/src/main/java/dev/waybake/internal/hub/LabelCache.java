package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The hub labels that one step has asked for. Portals get small <em>numbers</em> as they are met, and cached labels
 * name hubs by those, so that a step's scratch is as large as its work and not as the map.
 */
public final class LabelCache {
    /** Entries are sorted by their hubs' ids. Each is a distance above a number; headings are of the first leg. */
    public record Label(long[] entries, int[] headings) {}

    public final int hubBits;
    public final int hubMask;
    private final Hierarchy hierarchy;
    private final Workspace workspace;
    private final Slice[] slices;
    private final int[] firstIds;
    private final int directions;
    private final IntIndex numbers = new IntIndex();
    private final List<@Nullable Label> labels = new ArrayList<>();
    private final IntIndex regionsRead = new IntIndex();
    private final IntIndex cells = new IntIndex();
    private final IntList idOfCell = new IntList();
    private final IntList nameOfCell = new IntList();

    public LabelCache(Hierarchy hierarchy, Workspace workspace) {
        this.hierarchy = hierarchy;
        this.workspace = workspace;
        slices = hierarchy.slices(workspace);
        firstIds = Arrays.stream(slices).mapToInt(Slice::firstId).toArray();
        directions = hierarchy.layout().directions();
        hubBits = hierarchy.hubBits();
        hubMask = (1 << hubBits) - 1;
    }

    /** The count of numbers given out so far. */
    public int size() {
        return numbers.size();
    }

    public int id(int number) {
        return numbers.key(number);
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

    void setLabel(int number, int direction, Label label) {
        labels.set(number * directions + direction, label);
    }

    /** A portal's label; fetching it may give out more numbers. */
    public Label label(int number, int direction) {
        Label label = labels.get(number * directions + direction);
        if (label == null) {
            label = fetch(id(number), direction);
            setLabel(number, direction, label);
        }
        return label;
    }

    private Label fetch(int id, int direction) {
        int at = Arrays.binarySearch(firstIds, id);
        Slice slice = slices[at < 0 ? -at - 2 : at];
        Columns columns = workspace.get(slice.labels());
        int from = columns.ints("first" + direction)[id - slice.firstId()];
        int until = columns.ints("first" + direction)[id - slice.firstId() + 1];
        long[] entries = Arrays.copyOfRange(columns.longs("entries" + direction), from, until);
        for (int i = 0; i < entries.length; i++) {
            int hub = (int) entries[i] & hubMask;
            entries[i] += number(hub) - hub;
        }
        int[] headings = columns.ints("headings" + direction);
        return new Label(entries, headings.length == 0 ? headings : Arrays.copyOfRange(headings, from, until));
    }

    private int number(int id) {
        int number = numbers.add(id);
        while (labels.size() < numbers.size() * directions) {
            labels.add(null);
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
                    (slice, columns, portal) -> addPortal(
                            columns.ints("cell")[portal], slice.firstId() + portal, columns.ints("name")[portal]));
        }
        return cells.find(cell);
    }
}
