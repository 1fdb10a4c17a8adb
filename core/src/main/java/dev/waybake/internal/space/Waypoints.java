package dev.waybake.internal.space;

import dev.waybake.internal.util.IntList;
import dev.waybake.map.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A route being written: its waypoints as {@link Cell}s, and how each is reached from the one before. */
public final class Waypoints {
    /** Diagonal steps first, then straight ones. */
    public static final int WALK = 0;

    /** Straight small steps that stop at a turn inside a knight leap. */
    public static final int MID_LEAP = 1;

    /** Straight small steps that end a knight leap. */
    public static final int LEAP = 2;

    /** One custom move. */
    public static final int JUMP = 3;

    /** One link. */
    public static final int LINK = 4;

    private final IntList cells = new IntList();
    /** Stops at the last leg that is no walk, so that plain routes never touch it. Links count up from LINK. */
    private final IntList legs = new IntList();

    private final List<Link> links = new ArrayList<>();

    private final CellLister lister = new CellLister();

    /** While this is the count, every walk is known to be one line. */
    private int straightCount;

    public void clear() {
        cells.clear();
        straightCount = 0;
        if (!legs.isEmpty()) {
            legs.clear();
            links.clear();
        }
    }

    /** Appends a waypoint that is walked to, or the first one. */
    public void add(int cell) {
        cells.add(cell);
    }

    /** Appends a waypoint that is reached by this kind of leg. */
    public void add(int cell, int leg) {
        fillLegs();
        legs.add(leg);
        cells.add(cell);
    }

    /** Appends leaps that each take one step aside and then two ahead. */
    void addLeaps(int ahead, int aside, int leaps) {
        fillLegs();
        int at = count();
        int end = at + 2 * leaps;
        cells.resize(end);
        legs.resize(end);
        int[] points = cells.array();
        int[] kinds = legs.array();
        for (int cell = points[at - 1]; at != end; at += 2) {
            cell += aside;
            points[at] = cell;
            cell += 2 * ahead;
            points[at + 1] = cell;
            kinds[at] = MID_LEAP;
            kinds[at + 1] = LEAP;
        }
    }

    /** Gives each waypoint its kind of leg. */
    private void fillLegs() {
        int known = legs.size();
        if (known < count()) {
            legs.resize(count());
            Arrays.fill(legs.array(), known, count(), WALK);
        }
    }

    /** Appends the far end of a link. */
    public void add(int cell, Link link) {
        add(cell, LINK + links.size());
        links.add(link);
    }

    /** Appends a walk, moving the last waypoint instead where the longer leg passes the same cells. */
    public void walkTo(int cell) {
        int size = cells.size();
        if (size > Math.max(1, legs.size()) && passes(cells.get(size - 2), cells.last(), cell)) {
            cells.set(size - 1, cell);
            straightCount = 0;
        } else {
            cells.add(cell);
        }
    }

    /** Whether the diagonal-first leg from one cell to another passes {@code via}. */
    private static boolean passes(int from, int via, int to) {
        int steps = Cell.steps(from, via);
        int dx = Cell.x(to) - Cell.x(from);
        int dy = Cell.y(to) - Cell.y(from);
        return via == from + Cell.offset(Math.max(-steps, Math.min(steps, dx)), Math.max(-steps, Math.min(steps, dy)));
    }

    /**
     * Appends the legs of another route that end at its waypoints {@code from} up to, but not including, {@code to}.
     */
    public void append(Waypoints other, int from, int to) {
        for (int i = from; i < to; i++) {
            Link link = other.link(i);
            if (link != null) {
                add(other.cell(i), link);
            } else if (other.leg(i) == WALK) {
                add(other.cell(i));
            } else {
                add(other.cell(i), other.leg(i));
            }
        }
    }

    /** Whether every walk is known to be one line. */
    public boolean isStraight() {
        return straightCount == count() || count() == 1;
    }

    /** Notes that every walk so far is one line. */
    public void markStraight() {
        straightCount = count();
    }

    /** Adds a waypoint where each walk turns from diagonal to straight, so that every leg is one line. */
    public void splitBends() {
        if (!isStraight()) {
            split();
            markStraight();
        }
    }

    private void split() {
        int count = count();
        boolean plain = legs.isEmpty();
        if (!plain) {
            fillLegs();
        }
        int[] points = doubled(cells);
        int[] kinds = doubled(legs);
        int size = Math.min(1, count);
        for (int i = 1, from = points[0]; i < count; i++) {
            int to = points[count + i];
            int bend = Lines.bend(from, to);
            int bends = Lines.differ(from, bend) & Lines.differ(bend, to);
            points[size] = bend;
            if (!plain) {
                int kind = kinds[count + i];
                bends = kind == WALK ? bends : 0;
                kinds[size] = WALK;
                kinds[size + bends] = kind;
            }
            points[size + bends] = to;
            size += bends + 1;
            from = to;
        }
        cells.resize(size);
        legs.resize(plain ? 0 : size);
    }

    /** Appends a list to itself, so that the copy can be read while a longer list is written over both. */
    private static int[] doubled(IntList list) {
        list.addAll(list.array(), 0, list.size());
        return list.array();
    }

    /** Keeps only the first waypoints. */
    public void truncate(int count) {
        cells.resize(count);
        straightCount = 0;
        legs.resize(Math.min(legs.size(), count));
    }

    public int count() {
        return cells.size();
    }

    public int cell(int index) {
        return cells.get(index);
    }

    public int last() {
        return cells.last();
    }

    /** The kind of leg that ends at this waypoint. */
    public int leg(int index) {
        return index < legs.size() ? Math.min(legs.get(index), LINK) : WALK;
    }

    /** The link that ends at this waypoint, if one does. */
    public @Nullable Link link(int index) {
        return leg(index) == LINK ? links.get(legs.get(index) - LINK) : null;
    }

    /** Fills {@code out} with every cell that the route stands on. */
    public void listCells(IntList out) {
        if (count() == 0) {
            out.clear();
        } else {
            lister.list(this, cells, legs, out);
        }
    }

    /** Fills {@code out} with the start and the cell on which each move ends, a knight leap being one move. */
    public void listMoves(IntList out) {
        if (legs.isEmpty()) {
            listCells(out);
            return;
        }
        out.clear();
        out.add(cell(0));
        for (int i = 1; i < count(); i++) {
            while (leg(i) == WALK && out.last() != cell(i)) {
                out.add(Cell.toward(out.last(), cell(i)));
            }
            if (leg(i) > MID_LEAP) {
                out.add(cell(i));
            }
        }
    }

    /** The list itself, for appending walks in bulk. */
    public IntList cells() {
        straightCount = 0;
        return cells;
    }
}
