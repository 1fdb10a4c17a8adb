package dev.waybake;

import dev.waybake.internal.behaviour.Walker;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.LongList;
import dev.waybake.internal.util.MinHeap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Every cell that a unit can reach within a budget, in reading order, with the cost of getting there. It uses its
 * navigator's edits and profile, belongs to that navigator's thread, and allocates nothing once warm.
 */
public final class MoveRange {
    private final Navigator nav;
    private final Walker walker;
    private final MinHeap sorter = new MinHeap();
    private final IntIndex cells = new IntIndex();
    private final LongList costs = new LongList();
    private int startX;
    private int startY;
    private @Nullable Blockers avoided;

    /** An empty range. Keep the object, since it holds scratch. */
    public MoveRange(Navigator nav) {
        this.nav = nav;
        walker = new Walker(nav.live());
    }

    /** Finds the cells whose cost from x, y is at most the budget, that cell included. */
    public Status fill(int x, int y, double budget) {
        return flood(x, y, budget, null);
    }

    /** As {@link #fill(int, int, double)}, with more walls, such as the other units. */
    public Status fill(int x, int y, double budget, @Nullable Blockers blockers) {
        return flood(x, y, budget, blockers);
    }

    /** The number of cells. */
    public int size() {
        return cells.size();
    }

    /** The column of a cell. */
    public int x(int index) {
        return Cell.x(cells.key(Objects.checkIndex(index, size()))) + nav.map().originX();
    }

    /** The row of a cell. */
    public int y(int index) {
        return Cell.y(cells.key(Objects.checkIndex(index, size()))) + nav.map().originY();
    }

    /** The cost of a cheapest route to a cell. */
    public double cost(int index) {
        return walker.rules().toCost(costs.get(Objects.checkIndex(index, size())));
    }

    /** The index of a cell, or -1 if it is out of range. */
    public int indexOf(int x, int y) {
        return nav.map().contains(x, y) ? cells.find(nav.cell(x, y)) : -1;
    }

    /**
     * Writes a cheapest route to a cell, round the blockers; {@link Status#UNREACHABLE} if it is out of range. Fill the
     * range again once the map or the blockers have changed.
     */
    public Status route(int x, int y, Route out) {
        if (indexOf(x, y) < 0) {
            out.begin(nav.map());
            return Status.UNREACHABLE;
        }
        return nav.route(nav.live(avoided, startX, startY), startX, startY, x, y, out);
    }

    private Status flood(int x, int y, double budget, @Nullable Blockers blockers) {
        Arguments.notNegative(budget, "budget");
        Router router = nav.live(blockers, x, y);
        walker.use(router);
        cells.clear();
        costs.clear();
        startX = x;
        startY = y;
        avoided = blockers;
        Status start = nav.checkStart(x, y);
        if (start != Status.FOUND) {
            return start;
        }
        long limit = walker.units(budget);
        CellSearch flood = router.flood();
        flood.begin(false);
        flood.addSource(nav.cell(x, y), 0);
        flood.growTo(limit);
        for (int rank = 0; rank < flood.count(); rank++) {
            if (flood.label(rank) <= limit) {
                sorter.push(flood.cell(rank), rank);
            }
        }
        while (!sorter.isEmpty()) {
            int rank = sorter.pop();
            cells.add(flood.cell(rank));
            costs.add(flood.label(rank));
        }
        return Status.FOUND;
    }
}
