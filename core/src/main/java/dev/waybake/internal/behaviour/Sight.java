package dev.waybake.internal.behaviour;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;
import dev.waybake.map.Costs;

/**
 * Lists the cells that {@link Geometry#inSight} would pass, in time proportional to their number. Each eighth of the
 * circle is swept outward as beams: open ranges of slope, from which every wall cuts the slopes that touch it.
 */
public final class Sight {
    private final IntList seen = new IntList();
    private final MinHeap sorter = new MinHeap();
    /** Five numbers a beam: its depth, and its lower and upper slopes as fractions. */
    private final IntList beams = new IntList();

    private int eyeX;
    private int eyeY;
    private int aheadX;
    private int aheadY;
    private int asideX;
    private int asideY;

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
        eyeX = Cell.x(eye);
        eyeY = Cell.y(eye);
        int reach = view.reach();
        for (int eighth = 0; eighth < 8; eighth++) {
            int ahead = (eighth & 1) * 2 - 1;
            int aside = (eighth & 2) - 1;
            aheadX = eighth < 4 ? ahead : 0;
            aheadY = eighth < 4 ? 0 : ahead;
            asideX = eighth < 4 ? 0 : aside;
            asideY = eighth < 4 ? aside : 0;
            push(1, -1, 1, isWall(map, 0, 1) ? 1 : 2, 1);
            while (!beams.isEmpty()) {
                advance(map, view, reach);
            }
        }
        return seen;
    }

    /** Takes one beam through one column of cells. */
    private void advance(LiveMap map, View view, int reach) {
        int highRun = beams.pop();
        int highRise = beams.pop();
        int lowRun = beams.pop();
        int lowRise = beams.pop();
        int depth = beams.pop();
        if (depth > reach) {
            return;
        }
        int first = (int) Math.max(0, (long) lowRise * depth / lowRun - 1);
        int litRise = lowRise;
        int litRun = lowRun;
        boolean pastWall = false;
        for (int side = first; side <= depth + 1 && isBelow(2 * side - 1, 2 * depth + 1, highRise, highRun); side++) {
            boolean wall = isWall(map, depth, side);
            if (wall) {
                if (side > 0 && isBelow(litRise, litRun, 2 * side - 1, 2 * depth + 1)) {
                    push(depth + 1, litRise, litRun, 2 * side - 1, 2 * depth + 1);
                }
                if (isBelow(litRise, litRun, 2 * side + 1, 2 * depth - 1)) {
                    litRise = 2 * side + 1;
                    litRun = 2 * depth - 1;
                }
            } else if ((side < depth || (side == depth && !pastWall))
                    && isBelow(lowRise, lowRun, side, depth)
                    && isBelow(side, depth, highRise, highRun)) {
                // Within a cell's own column, only an exact diagonal can touch a wall: the corner of the one before.
                note(view, depth * aheadX + side * asideX, depth * aheadY + side * asideY);
            }
            pastWall = wall;
        }
        if (litRise < litRun && isBelow(litRise, litRun, highRise, highRun)) {
            push(depth + 1, litRise, litRun, highRise, highRun);
        }
    }

    private void note(View view, int dx, int dy) {
        if (view.covers(dx, dy)) {
            seen.add(Cell.at(eyeX + dx, eyeY + dy));
        }
    }

    private static boolean isBelow(long rise, long run, long otherRise, long otherRun) {
        return rise * otherRun < otherRise * run;
    }

    private boolean isWall(LiveMap map, int depth, int side) {
        return map.cellCost(eyeX + depth * aheadX + side * asideX, eyeY + depth * aheadY + side * asideY) == Costs.WALL;
    }

    private void push(int depth, int lowRise, int lowRun, int highRise, int highRun) {
        beams.add(depth);
        beams.add(lowRise);
        beams.add(lowRun);
        beams.add(highRise);
        beams.add(highRun);
    }
}
