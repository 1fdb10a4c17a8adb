package dev.waybake;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.search.Goals;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.MapInfo;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A list of {@link Cells} as the goals of a search from one start. The nearest of many is mostly near, so at first it
 * marks only those round the start, in one quick pass.
 */
final class ListedGoals implements Goals {
    private static final int WIDEST = Long.SIZE;
    /** Goals are first marked in the narrowest square that holds about this many, and then in ever wider ones. */
    private static final int ENOUGH = 12;

    private static final int GROWTH = 4;
    /** With no more goals than this, it is worth knowing where they all lie. */
    private static final int FEW = 64;

    /** So many goals are passed over at a time, if none lies in the square. */
    private static final int BLOCK = 8;

    private final MapInfo map;
    private final GoalList all;
    private final Bounds everywhere = new Bounds();
    private final long[] rows = new long[WIDEST];
    /** For each goal: 1 if it lies in the square. */
    private int[] inSquare = {};

    private Cells cells = new Cells();
    private long cellsVersion;
    private boolean listed;
    private int start;
    private int side;
    private long version;

    ListedGoals(MapInfo map) {
        this.map = map;
        all = new GoalList(map.width(), map.height());
        everywhere.set(0, Cell.at(map.width() - 1, map.height() - 1));
    }

    /** Turns to a list, which must not change during the search, and to a start on the map. */
    @SuppressWarnings("ReferenceEquality")
    ListedGoals of(Cells goals, int x, int y) {
        boolean same = goals == cells && goals.version() == cellsVersion;
        if (!same) {
            cells = goals;
            cellsVersion = goals.version();
            listed = false;
            version++;
        }
        if (same || goals.size() <= FEW) {
            all();
            return this;
        }
        start = Cell.at(x - map.originX(), y - map.originY());
        int width = GROWTH;
        while (width < WIDEST && (long) goals.size() * width * width < (long) ENOUGH * map.width() * map.height()) {
            width *= GROWTH;
        }
        mark(width);
        return this;
    }

    @Override
    public boolean contains(int cell) {
        while (!listed) {
            int x = Cell.x(cell) - Cell.x(start) + side / 2;
            int y = Cell.y(cell) - Cell.y(start) + side / 2;
            if (((x | y) & -side) == 0) {
                return (rows[y] >>> x & 1) != 0;
            }
            if (side == WIDEST) {
                break;
            }
            mark(GROWTH * side);
        }
        return all().contains(cell);
    }

    @Override
    public Bounds bounds() {
        return count() <= FEW ? all.bounds() : everywhere;
    }

    @Override
    public @Nullable IntList scattered() {
        return count() <= FEW ? all.scattered() : null;
    }

    @Override
    public int count() {
        return cells.size();
    }

    @Override
    public void list(LiveMap on, IntList out) {
        all().list(on, out);
    }

    @Override
    public boolean hasPlace(LiveMap on) {
        return all().hasPlace(on);
    }

    @Override
    public long version() {
        return version;
    }

    /** Marks the goals in a square round the start, whose side is a power of two. */
    private void mark(int width) {
        side = width;
        Arrays.fill(rows, 0, width, 0);
        int left = map.originX() + Cell.x(start) - width / 2;
        int top = map.originY() + Cell.y(start) - width / 2;
        int count = cells.size();
        sift(left, top, Integer.numberOfTrailingZeros(width));
        int[] marks = inSquare;
        for (int first = 0; first < count; first += BLOCK) {
            int any = marks[first] | marks[first + 1] | marks[first + 2] | marks[first + 3];
            any |= marks[first + 4] | marks[first + 5] | marks[first + 6] | marks[first + 7];
            for (int i = first; any != 0 && i < Math.min(count, first + BLOCK); i++) {
                rows[cells.y(i) - top & WIDEST - 1] |= (long) marks[i] << cells.x(i) - left;
            }
        }
    }

    /** A loop of its own with no branch, which the JVM turns into vector instructions. */
    private void sift(int left, int top, int log2Side) {
        Cells goals = cells;
        int count = goals.size();
        if (inSquare.length < count + BLOCK) {
            inSquare = new int[2 * count];
        }
        int[] marks = inSquare;
        for (int i = 0; i < count; i++) {
            marks[i] = ((goals.x(i) - left | goals.y(i) - top) >>> log2Side) - 1 >>> 31;
        }
    }

    private GoalList all() {
        if (!listed) {
            cells.list(map, all);
            listed = true;
        }
        return all;
    }
}
