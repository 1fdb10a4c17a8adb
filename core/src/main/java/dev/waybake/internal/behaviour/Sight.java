package dev.waybake.internal.behaviour;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;
import dev.waybake.map.Grid;

/**
 * Two cells are in sight of each other if the line between their centres touches no cell or fence that blocks sight, not
 * even at a corner. To list them takes time in proportion to their number: each {@link Wedge} is swept outward as beams,
 * which are open ranges of slope, and every edge that blocks sight cuts from them the slopes that touch it.
 */
public final class Sight {
    private final IntList seen = new IntList();
    private final MinHeap sorter = new MinHeap();

    /** Five numbers a beam: its depth, and its lower and upper slopes as fractions. */
    private final IntList beams = new IntList();

    private Plane plane = Plane.of(Grid.SQUARE);
    private boolean fenced;
    private int eyeX;
    private int eyeY;

    /** Whether two cells are in sight of each other. */
    boolean joins(LiveMap map, int from, int to) {
        if (map.blocksSight(Cell.x(to), Cell.y(to)) || !openEye(map, from)) {
            return false;
        }
        int dx = plane.across(from, to);
        int dy = plane.down(from, to);
        Wedge wedge = plane.wedgeOf(dx, dy);
        int toDepth = wedge.depth(dx, dy);
        int toAside = wedge.aside(dx, dy);
        if (toDepth > 0 && toAside == toDepth && isDiagonalScreened(map, wedge)) {
            return false;
        }
        int below = 0;
        int over = 0;
        for (int depth = 1; depth <= toDepth; depth++) {
            over += toAside;
            below += over >= toDepth ? 1 : 0;
            over -= over >= toDepth ? toDepth : 0;
            int last = depth == toDepth || toAside == 0 ? below : below + 1;
            for (int aside = Math.max(0, over == 0 ? below - 1 : below); aside <= last; aside++) {
                int screens = screens(map, wedge, depth, aside);
                if (screens != 0 && (screens & wedge.touched(depth, aside, toDepth, toAside)) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The watched cells in reading order, each once. The list is valid until the next call. */
    public IntList watchedInOrder(LiveMap map, int eye, View view) {
        watched(map, eye, view);
        while (!seen.isEmpty()) {
            sorter.push(seen.last(), seen.pop());
        }
        while (!sorter.isEmpty()) {
            int cell = sorter.pop();
            if (seen.isEmpty() || seen.last() != cell) {
                seen.add(cell);
            }
        }
        return seen;
    }

    /** The watched cells in no order, some of them twice. */
    IntList watched(LiveMap map, int eye, View view) {
        seen.clear();
        if (openEye(map, eye)) {
            int reach = view.reach(plane);
            for (Wedge wedge : plane.wedges()) {
                if (view.mayMeet(plane, wedge)) {
                    push(1, -1, 1, isDiagonalScreened(map, wedge) ? 1 : 2, 1);
                }
                while (!beams.isEmpty()) {
                    advance(map, wedge, view, reach);
                }
            }
        }
        return seen;
    }

    /** Looks from a cell, and says whether anything can be seen from it. */
    private boolean openEye(LiveMap map, int eye) {
        plane = Plane.of(map.rules().grid());
        fenced = map.hasFences();
        eyeX = plane.fineX(eye);
        eyeY = plane.fineY(eye);
        return !map.blocksSight(Cell.x(eye), Cell.y(eye));
    }

    /** Whether the diagonal touches, at the corner of the eye's own square, something that lies level with the eye. */
    private boolean isDiagonalScreened(LiveMap map, Wedge wedge) {
        return !plane.isHexagonal() && (screens(map, wedge, 0, 1) & 1) != 0;
    }

    /** Takes one beam through the cells of one depth. */
    private void advance(LiveMap map, Wedge wedge, View view, int reach) {
        int highRun = beams.pop();
        int highRise = beams.pop();
        int lowRun = beams.pop();
        int lowRise = beams.pop();
        int depth = beams.pop();
        if (depth > reach) {
            return;
        }
        int first = (int) Math.max(0, (long) lowRise * depth / lowRun - 1);
        int last = (int) Math.min(depth + 1, (long) highRise * depth / highRun + 1);
        for (int aside = first; aside <= last; aside++) {
            int screens = screens(map, wedge, depth, aside);
            if (aside <= depth
                    && isBelow(lowRise, lowRun, aside, depth)
                    && isBelow(aside, depth, highRise, highRun)
                    && (screens == 0 || (screens & wedge.touched(depth, aside, depth, aside)) == 0)) {
                note(view, wedge.across(depth, aside), wedge.down(depth, aside));
            }
            for (; screens != 0; screens &= screens - 1) {
                int edge = Integer.numberOfTrailingZeros(screens);
                boolean rises = isBelow(
                        wedge.rise(aside, edge),
                        wedge.run(depth, edge),
                        wedge.rise(aside, edge + 1),
                        wedge.run(depth, edge + 1));
                int rise = wedge.rise(aside, rises ? edge : edge + 1);
                int run = wedge.run(depth, rises ? edge : edge + 1);
                if (!isBelow(rise, run, highRise, highRun)) {
                    break;
                }
                if (rise > 0 && isBelow(lowRise, lowRun, rise, run)) {
                    push(depth + 1, lowRise, lowRun, rise, run);
                }
                rise = wedge.rise(aside, rises ? edge + 1 : edge);
                run = wedge.run(depth, rises ? edge + 1 : edge);
                if (isBelow(lowRise, lowRun, rise, run)) {
                    lowRise = rise;
                    lowRun = run;
                }
            }
        }
        if (lowRise < lowRun && isBelow(lowRise, lowRun, highRise, highRun)) {
            push(depth + 1, lowRise, lowRun, highRise, highRun);
        }
    }

    private void note(View view, int dx, int dy) {
        if (view.covers(plane, dx, dy)) {
            seen.add(Cell.at(plane.x(eyeX + dx), plane.y(eyeY + dy)));
        }
    }

    private static boolean isBelow(long rise, long run, long otherRise, long otherRun) {
        return rise * otherRun < otherRise * run;
    }

    /** A bit for each edge of a cell that blocks sight. */
    private int screens(LiveMap map, Wedge wedge, int depth, int aside) {
        int x = plane.x(eyeX + wedge.across(depth, aside));
        int y = plane.y(eyeY + wedge.down(depth, aside));
        return map.blocksSight(x, y) ? wedge.allEdges() : fenced ? wedge.screenedBy(map.fencesAt(x, y)) : 0;
    }

    private void push(int depth, int lowRise, int lowRun, int highRise, int highRun) {
        beams.add(depth);
        beams.add(lowRise);
        beams.add(lowRun);
        beams.add(highRise);
        beams.add(highRun);
    }
}
