package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;

/**
 * Routes go diagonally first and so bow away from the straight line. This swaps their steps, at no cost, to follow
 * straight lines as far as walls allow. It is what a weave swings about.
 */
final class Spine {
    private final Walker walker;
    /** A piece of fewer steps is left as it is. */
    private final int shortest;

    private final Line line;
    private final Trail trail = new Trail();
    /** For each cell, the indexes of two cells on the line that the route follows there. */
    private final IntList behind = new IntList();

    private final IntList ahead = new IntList();
    private int runStart;
    private int runEnd;

    Spine(Walker walker, int shortest) {
        this.shortest = shortest;
        this.walker = walker;
        line = new Line(walker);
    }

    Trail read(Waypoints route) {
        trail.read(walker, route);
        behind.resize(trail.size());
        ahead.resize(trail.size());
        return trail;
    }

    /** Straightens the cells from this one up to the next link or long jump, and returns the index of the last. */
    int straightenRun(int start) {
        runStart = start;
        runEnd = start;
        while (runEnd + 1 < trail.size()
                && trail.leg(runEnd + 1) != Waypoints.LINK
                && Cell.steps(trail.cell(runEnd), trail.cell(runEnd + 1)) == 1) {
            runEnd++;
        }
        int first = start;
        while (first < runEnd) {
            int last = first + 1;
            while (last < runEnd && line.steps(trail.cell(first), trail.cell(last + 1)) == last + 1 - first) {
                last++;
            }
            straighten(first, last);
            first = last;
        }
        return runEnd;
    }

    /** A cell on the line that the route follows at this index. */
    int lineStart(int index) {
        return trail.cell(behind.get(index));
    }

    /** A later cell on that line. */
    int lineEnd(int index) {
        return trail.cell(ahead.get(index));
    }

    private void straighten(int first, int last) {
        int from = trail.cell(first);
        int to = trail.cell(last);
        int farthest = last - first < shortest ? -1 : farthestOffLine(first, last);
        if (farthest >= 0) {
            if (line.steps(from, to) != last - first
                    || line.walk(from, to, trail.cost(last) - trail.cost(first)) >= Rules.NEVER) {
                // Keeping the cut away from the ends keeps the recursion shallow.
                int margin = 1 + (last - first) / 16;
                int cut = Math.max(first + margin, Math.min(last - margin, farthest));
                straighten(first, cut);
                straighten(cut, last);
                return;
            }
            for (int i = first + 1; i < last; i++) {
                trail.set(i, line.cell(i - first), trail.cost(first) + line.cost(i - first));
            }
        }
        for (int i = first; i <= last; i++) {
            behind.set(i, last - first < shortest ? Math.max(runStart, i - 1) : first);
            ahead.set(i, last - first < shortest ? Math.min(runEnd, i + shortest / 2) : last);
        }
    }

    /** The index of the cell that lies farthest from the line between two, or -1 if all are on it. */
    private int farthestOffLine(int first, int last) {
        int from = trail.cell(first);
        Plane plane = walker.plane();
        long dx = plane.across(from, trail.cell(last));
        long dy = plane.down(from, trail.cell(last));
        int farthest = -1;
        long most = plane.isHexagonal() ? last - first : (last - first) / 2;
        for (int i = first + 1; i < last; i++) {
            long off = Math.abs(plane.across(from, trail.cell(i)) * dy - plane.down(from, trail.cell(i)) * dx);
            if (off > most) {
                most = off;
                farthest = i;
            }
        }
        return farthest;
    }
}
