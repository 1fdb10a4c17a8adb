package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/** Goals that are given one by one. It allocates nothing once it has reached its working size. */
public final class GoalList implements Goals {
    private static final int PAGE = 64;
    /** No more goals than this are quicker to compare than to mark. */
    private static final int FEW = 6;

    private final IntList cells = new IntList();
    private final Bounds bounds = new Bounds();
    private final int across;
    private final int down;
    /** For each square of 64 cells a side: where its rows of bits start. The first 64 rows stay empty. */
    private int[] pages = {};

    private long[] rows = new long[2 * PAGE];
    private int rowCount = PAGE;
    private int marked;
    private long version;

    public GoalList(int width, int height) {
        across = (width + PAGE - 1) / PAGE;
        down = (height + PAGE - 1) / PAGE;
    }

    public GoalList clear() {
        while (marked > 0) {
            pages[page(cells.get(--marked))] = 0;
        }
        rowCount = PAGE;
        cells.clear();
        bounds.clear();
        version++;
        return this;
    }

    public void add(int cell) {
        cells.add(cell);
        bounds.include(cell);
        version++;
    }

    /** Makes this the only goal, which changes nothing if it is so already. */
    public GoalList only(int cell) {
        if (cells.size() != 1 || cells.get(0) != cell) {
            clear().add(cell);
        }
        return this;
    }

    @Override
    public boolean contains(int cell) {
        if (cells.size() <= FEW) {
            boolean found = false;
            for (int i = 0; i < cells.size(); i++) {
                found |= cell == cells.get(i);
            }
            return found;
        }
        if (marked < cells.size()) {
            mark();
        }
        return (rows[pages[page(cell)] + (Cell.y(cell) & PAGE - 1)] >>> cell & 1) != 0;
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public int count() {
        return cells.size();
    }

    @Override
    public void list(LiveMap map, IntList out) {
        for (int i = 0; i < cells.size(); i++) {
            if (map.isGround(cells.get(i))) {
                out.add(cells.get(i));
            }
        }
    }

    @Override
    public boolean hasPlace(LiveMap map) {
        for (int i = 0; i < cells.size(); i++) {
            if (map.isGround(cells.get(i))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long version() {
        return version;
    }

    private void mark() {
        if (pages.length == 0) {
            pages = new int[across * down];
        }
        for (; marked < cells.size(); marked++) {
            int cell = cells.get(marked);
            if (pages[page(cell)] == 0) {
                rows = rowCount < rows.length ? rows : Arrays.copyOf(rows, 2 * rowCount);
                Arrays.fill(rows, rowCount, rowCount + PAGE, 0);
                pages[page(cell)] = rowCount;
                rowCount += PAGE;
            }
            rows[pages[page(cell)] + (Cell.y(cell) & PAGE - 1)] |= 1L << cell;
        }
    }

    private int page(int cell) {
        return Cell.y(cell) / PAGE * across + Cell.x(cell) / PAGE;
    }
}
