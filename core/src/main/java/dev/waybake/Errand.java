package dev.waybake;

import dev.waybake.internal.util.Futures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One route query at a time on the common pool, for a {@link RouteSearch} whose tables may keep it waiting. */
final class Errand {
    /** About the time that a search takes to try one cell. */
    private static final long NANOS_PER_CELL = 40;

    private final Navigator nav;
    private final Route route = new Route();
    private CompletableFuture<Status> answer = CompletableFuture.completedFuture(Status.SEARCHING);
    private long query = -1;

    /** The navigator must be nobody else's. */
    Errand(Navigator nav) {
        this.nav = nav;
    }

    /** Whether the last query that it started has this number. */
    boolean isFor(long number) {
        return query == number;
    }

    /** Starts a query, unless an earlier one is still running. */
    void start(long number, @Nullable Npc npc, int x, int y, int goalX, int goalY) {
        if (answer.isDone()) {
            query = number;
            answer = CompletableFuture.supplyAsync(() -> nav.actFor(npc).route(x, y, goalX, goalY, route));
        }
    }

    /** Waits for as long as trying this many cells would take, and says whether the query has ended. */
    boolean await(int work) {
        try {
            answer.get(work * NANOS_PER_CELL, TimeUnit.NANOSECONDS);
        } catch (TimeoutException | ExecutionException e) {
            // A failure is thrown when it is collected.
            return answer.isDone();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return answer.isDone();
    }

    /** Copies the answer of a query that has ended, or throws what it threw. */
    Status collect(Route out) {
        Status status = Futures.join(answer);
        out.begin(nav.map()).append(route.straightLegs(), 0, route.waypointCount());
        out.found(route.cost());
        return status;
    }

    /** Whether the map is still as that query found it. */
    boolean isFresh() {
        return nav.standsAt(nav.shared(), nav.own());
    }
}
