package dev.waybake.internal.search;

import dev.waybake.internal.live.CellBits;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/** Goals that are given one by one. It allocates nothing once it has reached its working size. */
public final class GoalList implements Goals {

    /** No more goals than this are quicker to compare than to mark. */
    private static final int FEW = 6;

    private static final int MOST_SCATTERED = 12;

    /** The rectangle round goals that are within so many steps of each other is as good a guide as they are. */
    private static final int HUDDLE = 4;

    private final IntList cells = new IntList();
    private final Bounds bounds = new Bounds();
    private final int width;
    private final int height;

    private @Nullable CellBits marks;
    private int marked;
    private long version;

    public GoalList(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public GoalList clear() {
        if (marks != null) {
            marks.clear();
        }
        marked = 0;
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
        return (marks != null && marked == cells.size() ? marks : mark()).has(cell);
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public @Nullable IntList scattered() {
        return cells.size() > 1 && cells.size() <= MOST_SCATTERED && Cell.steps(bounds.first(), bounds.last()) > HUDDLE
                ? cells
                : null;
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

    private CellBits mark() {
        CellBits bits = marks == null ? new CellBits(width, height) : marks;
        while (marked < cells.size()) {
            bits.add(cells.get(marked++));
        }
        marks = bits;
        return bits;
    }
}
