package dev.waybake;

import dev.waybake.internal.index.Detail;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * One route query that can be spread over several frames, and gives what {@link Navigator#route} would. If the map has
 * changed by the time it ends, it starts again; if that happens twice, it settles for the answer that was right when
 * it last started, as long as that route can still be walked. It has scratch of its own, so reuse it, on one thread.
 */
public final class RouteSearch {
    private final Navigator asker;
    private final Navigator worker;
    private @Nullable Router running;
    private @Nullable Errand errand;
    /** Counts the times that it has begun or begun again. */
    private long query;

    private boolean pending;
    private boolean restarted;
    private int x;
    private int y;
    private int goalX;
    private int goalY;

    /** A search for whichever profile or NPC this navigator acts for at each {@link #begin}. */
    public RouteSearch(Navigator navigator) {
        asker = navigator;
        worker = navigator.twin();
    }

    /** Drops any earlier query and sets a new one, for {@link #resume} to work on. */
    public void begin(int fromX, int fromY, int toX, int toY) {
        worker.actFor(asker.npc());
        x = fromX;
        y = fromY;
        goalX = toX;
        goalY = toY;
        running = null;
        query++;
        pending = true;
        restarted = false;
    }

    /**
     * Tries about {@code work} more cells, or works for as long as that takes. It returns {@link Status#SEARCHING},
     * and leaves {@code out} empty, until it has the answer.
     */
    public Status resume(int work, Route out) {
        if (work < 1) {
            throw new BadInputException("The work budget is " + work + "; give 1 or more");
        }
        if (!pending) {
            throw new IllegalStateException("There is no search to resume; call begin first");
        }
        Status status = running == null && worker.live().strategy().hasSlowLookups()
                ? advanceElsewhere(work, out)
                : advance(work, out);
        pending = status == Status.SEARCHING;
        return status;
    }

    private Status advance(int work, Route out) {
        Router router = running;
        if (router == null) {
            router = worker.live();
            if (router.looksUp() || worker.checkEnds(x, y, goalX, goalY) != Status.FOUND) {
                return worker.route(router, x, y, goalX, goalY, out);
            }
            router.aimAt(worker.cell(goalX, goalY)).begin(worker.cell(x, y), Detail.ROUTE);
            running = router;
        }
        Waypoints waypoints = out.begin(worker.map());
        waypoints.add(worker.cell(x, y));
        if (!router.resume(work, waypoints)) {
            return out.failed(Status.SEARCHING);
        }
        running = null;
        Status status = worker.finish(router.cost(), out);
        long version = router.map().version();
        return settle(status, worker.live() == router && router.map().version() == version, out);
    }

    /** A look-up that reads files cannot pause, so the whole query runs on another thread. */
    private Status advanceElsewhere(int work, Route out) {
        out.begin(worker.map());
        if (errand == null) {
            errand = new Errand(asker.twin());
        }
        if (!errand.isFor(query)) {
            errand.start(query, worker.npc(), x, y, goalX, goalY);
        }
        if (!errand.await(work) || !errand.isFor(query)) {
            return Status.SEARCHING;
        }
        query++;
        return settle(errand.collect(out), errand.isFresh(), out);
    }

    private Status settle(Status status, boolean fresh, Route out) {
        if (fresh || (restarted && (status != Status.FOUND || worker.isWalkable(out)))) {
            return status;
        }
        restarted = true;
        out.begin(worker.map());
        return Status.SEARCHING;
    }
}
