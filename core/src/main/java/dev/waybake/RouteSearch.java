package dev.waybake;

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
        pending = true;
        restarted = false;
    }

    /**
     * Tries up to {@code work} more cells. It returns {@link Status#SEARCHING}, and leaves {@code out} empty, until it
     * has the answer.
     */
    public Status resume(int work, Route out) {
        if (work < 1) {
            throw new BadInputException("The work budget is " + work + "; give 1 or more");
        }
        if (!pending) {
            throw new IllegalStateException("There is no search to resume; call begin first");
        }
        Status status = advance(work, out);
        pending = status == Status.SEARCHING;
        return status;
    }

    private Status advance(int work, Route out) {
        Router search = running;
        if (search == null) {
            search = worker.live();
            if (search.map().isUnedited() || worker.checkEnds(x, y, goalX, goalY) != Status.FOUND) {
                return worker.route(search, x, y, goalX, goalY, out);
            }
            search.aimAt(worker.cell(goalX, goalY));
            search.begin(worker.cell(x, y));
            running = search;
        }
        Waypoints waypoints = out.begin(worker.map());
        if (!search.resume(work)) {
            return Status.SEARCHING;
        }
        running = null;
        waypoints.add(worker.cell(x, y));
        Status status = worker.finish(search.appendFound(waypoints), out);
        long version = search.map().version();
        boolean fresh = worker.live() == search && search.map().version() == version;
        if (fresh || (restarted && (status != Status.FOUND || worker.isWalkable(out)))) {
            return status;
        }
        restarted = true;
        out.begin(worker.map());
        return Status.SEARCHING;
    }
}
