package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;

/**
 * Follows distances downhill to the goals, by the <em>canonical</em> route: each cell takes the last of its moves that
 * is on a cheapest route, and else the first such link. That depends on the map and the goals alone, so any method of
 * finding the distances gives the same cells. Of free links it takes as few as it can before it gets any nearer, or an
 * NPC that asks after each step could be sent to and fro for ever.
 */
public final class Descent {
    /** Distances to the goals. They must be exact on every cheapest route that is followed, and elsewhere no lower. */
    public interface Labels {
        /** A cell's distance, or {@code Rules.NEVER}. */
        long at(int cell);

        /** Whether a cell's distance is this, which can be quicker to deny than to find. */
        default boolean matches(int cell, long label) {
            return at(cell) == label;
        }

        /** Where the canonical move from a cell of this label leads; {@link Cell#NONE} if only links lead down. */
        default int stepDown(int cell, long label, LiveSpace space) {
            for (int edge = space.outOf(cell) - 1; edge >= 0; edge--) {
                if (!space.isLink(edge) && matches(space.cell(edge), label - space.cost(edge))) {
                    return space.cell(edge);
                }
            }
            return Cell.NONE;
        }
    }

    private final LiveSpace space;
    /** The cells that free links join at one distance, and for each the first cell on the way there. */
    private final IntIndex level = new IntIndex();

    private final IntList firstHops = new IntList();

    public Descent(LiveMap map) {
        space = new LiveSpace(map);
    }

    /** Appends the waypoints that follow the last one, which has a route: all, or else the first move's. */
    public void append(Labels labels, Goals goals, boolean whole, Waypoints out) {
        int cell = out.last();
        for (long label = labels.at(cell); label != 0 || !goals.contains(cell); label = labels.at(cell)) {
            cell = next(cell, label, labels, goals);
            space.step(cell, out);
            if (!whole) {
                return;
            }
        }
    }

    /** The cell after one that has a route of this cost and is no goal. */
    public int next(int cell, long label, Labels labels, Goals goals) {
        int next = paidStep(cell, label, labels);
        return next != Cell.NONE ? next : freeLink(cell, label, labels, goals);
    }

    private int paidStep(int cell, long label, Labels labels) {
        int next = labels.stepDown(cell, label, space);
        for (int edge = 0, count = next == Cell.NONE ? space.outOf(cell) : 0; edge < count; edge++) {
            if (space.isLink(edge) && space.cost(edge) > 0 && labels.at(space.cell(edge)) == label - space.cost(edge)) {
                return space.cell(edge);
            }
        }
        return next;
    }

    private int freeLink(int start, long label, Labels labels, Goals goals) {
        level.clear();
        firstHops.clear();
        level.add(start);
        firstHops.add(Cell.NONE);
        for (int at = 0; at < level.size(); at++) {
            int cell = level.key(at);
            if (at > 0 && (goals.contains(cell) || paidStep(cell, label, labels) != Cell.NONE)) {
                return firstHops.get(at);
            }
            for (int edge = 0, count = space.outOf(cell); edge < count; edge++) {
                int next = space.cell(edge);
                if (space.cost(edge) == 0 && labels.at(next) == label && level.add(next) == firstHops.size()) {
                    firstHops.add(at == 0 ? next : firstHops.get(at));
                }
            }
        }
        throw new IllegalStateException("No step leads down from " + Cell.x(start) + "," + Cell.y(start));
    }
}
