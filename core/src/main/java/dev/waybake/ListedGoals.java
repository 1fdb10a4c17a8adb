package dev.waybake;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.search.Goals;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.MapInfo;
import java.util.Arrays;

/**
 * A list of {@link Cells} as the goals of a search from one start. The nearest of many is mostly near, so at first it
 * marks only those round the start, in one quick pass.
 */
final class ListedGoals implements Goals {
    private static final int WINDOW = Long.SIZE;
    /** With no more goals than this, it is worth knowing where they all lie. */
    private static final int FEW = 64;

    private final MapInfo map;
    private final GoalList all;
    private final Bounds everywhere = new Bounds();
    private final long[] rows = new long[WINDOW];
    private final IntList near = new IntList();
    private Cells cells = new Cells();
    private long cellsVersion;
    private boolean listed;
    private int left;
    private int top;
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
        left = x - map.originX() - WINDOW / 2;
        top = y - map.originY() - WINDOW / 2;
        goals.listWithin(x - WINDOW / 2, y - WINDOW / 2, WINDOW, near);
        Arrays.fill(rows, 0);
        for (int i = 0; i < near.size(); i++) {
            rows[near.get(i) / WINDOW] |= 1L << near.get(i);
        }
        return this;
    }

    @Override
    public boolean contains(int cell) {
        int x = Cell.x(cell) - left;
        int y = Cell.y(cell) - top;
        return listed || ((x | y) & -WINDOW) != 0 ? all().contains(cell) : (rows[y] >>> x & 1) != 0;
    }

    @Override
    public Bounds bounds() {
        return count() <= FEW ? all.bounds() : everywhere;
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

    private GoalList all() {
        if (!listed) {
            cells.list(map, all);
            listed = true;
        }
        return all;
    }
}
