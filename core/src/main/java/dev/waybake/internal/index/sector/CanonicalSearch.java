package dev.waybake.internal.index.sector;

import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.index.Detail;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.search.Aim;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.search.Descent;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the canonical route of {@link Descent}, and can pause. It searches live sectors where enough of them are built,
 * and else cell by cell. Both give the same cells, so the choice may depend on what was asked before.
 */
public final class CanonicalSearch {
    /** An NPC's terms get sectors of their own after this much work for each cell of the map, a fifth of what those take. */
    private static final int BORROWED_WORK = 2;

    private enum Method {
        UNDECIDED,
        SECTORS,
        CELLS,
        DONE
    }

    private final LiveMap map;
    private final Aim aim;
    private final SectorPool pool;
    private final CellSearch cells;
    private final Descent descent;
    private final GoalList start;
    private @Nullable PortalTrace trace;
    private Method method = Method.DONE;
    private Detail detail = Detail.COST;
    /** The terms of the sectors that it searches. Other terms may number the portals differently. */
    private Terms terms = Terms.NONE;

    /** The terms that it last searched for, and the work that it has done for them on other terms' sectors. */
    private Terms borrower = Terms.NONE;

    private long borrowedWork;
    private int from;
    private long cost;

    /** It uses the cell search whenever it runs. */
    public CanonicalSearch(LiveMap map, Aim aim, SectorPool pool, CellSearch cells) {
        this.map = map;
        this.aim = aim;
        this.pool = pool;
        this.cells = cells;
        descent = new Descent(map);
        start = new GoalList(map.width(), map.height());
    }

    public void begin(int cell, Detail wanted) {
        from = cell;
        detail = wanted;
        method = Method.UNDECIDED;
        terms = pool.termsFor(map);
        borrowedWork = borrower.equals(map.terms()) ? borrowedWork : 0;
        borrower = map.terms();
    }

    /**
     * Searches for about this much work, spends no more than {@code spare} on building sectors, and returns the work
     * of both. On ending, it appends what was wanted of the route.
     */
    public long run(long limit, long spare, Waypoints out) {
        long work = runOnSectors(limit, spare, out);
        if (terms.equals(borrower)) {
            return work;
        }
        borrowedWork += work;
        return borrowedWork < BORROWED_WORK * map.area() ? work : work + pool.buildOwn(map, work, spare - work);
    }

    private long runOnSectors(long limit, long spare, Waypoints out) {
        try (LiveSectors store = pool.borrow(map, terms)) {
            long work = search(store, limit, spare, out);
            long mended = trace == null ? 0 : trace.search.takeMended();
            return work + mended + (store == null ? 0 : store.upkeep(work, spare - work - mended));
        }
    }

    /** Roughly its memory, without the cell search and the sectors. */
    public long bytes() {
        return trace == null ? 0 : trace.search.wave.bytes();
    }

    public boolean isDone() {
        return method == Method.DONE;
    }

    /** The cost that an ended search found. */
    public long cost() {
        return cost;
    }

    private long search(@Nullable LiveSectors store, long limit, long spare, Waypoints out) {
        if (method == Method.UNDECIDED && store != null && store.isReady()) {
            method = Method.SECTORS;
            trace(store).search.begin(store, from, aim, spare);
        }
        if (method == Method.SECTORS && store != null && trace(store).search.grain == store.grain()) {
            return searchSectors(store, limit, out);
        }
        if (method != Method.CELLS) {
            method = Method.CELLS;
            beginCells(from);
        }
        long work = cells.run(limit);
        if (cells.isDone()) {
            method = Method.DONE;
            cost = cells.cost();
            if (cost < Rules.NEVER && detail != Detail.COST) {
                descent.append(cells, aim.goals(), detail == Detail.ROUTE, out);
            }
        }
        return work;
    }

    private long searchSectors(LiveSectors store, long limit, Waypoints out) {
        PortalSearch search = trace(store).search;
        long work = search.run(store, limit);
        if (search.isDone() && search.best == Wave.FAR) {
            // There is no route, or none that labels can count.
            method = Method.CELLS;
            beginCells(from);
        } else if (search.isDone()) {
            method = Method.DONE;
            cost = search.best * search.grain;
            if (detail != Detail.COST && !trace(store).append(store, aim.goals(), detail == Detail.ROUTE, out)) {
                beginCells(out.last());
                work += cells.run(Long.MAX_VALUE);
                descent.append(cells, aim.goals(), detail == Detail.ROUTE, out);
            }
        }
        return work;
    }

    private void beginCells(int cell) {
        cells.begin(true, start.only(cell), true);
        IntList goals = aim.cells();
        for (int i = 0; i < goals.size(); i++) {
            cells.addSource(goals.get(i), 0);
        }
    }

    private PortalTrace trace(LiveSectors store) {
        if (trace == null) {
            trace = new PortalTrace(new PortalSearch(map, store.grid, cells));
        }
        return trace;
    }
}
