package dev.waybake.gdx;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultConnection;
import com.badlogic.gdx.ai.pfa.GraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.PathFinder;
import com.badlogic.gdx.ai.pfa.PathFinderRequest;
import dev.waybake.Cells;
import dev.waybake.Leg;
import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.RouteSearch;
import dev.waybake.Status;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for gdx-ai's {@code IndexedAStarPathFinder}, and answers from baked tables. A path has a node for each
 * move, replaces what {@code out} held, and is always a cheapest one, so heuristics are ignored. If there is none,
 * {@code out} is not touched. It follows its navigator's edits and belongs to that navigator's thread.
 *
 * @param <N> the game's type of node
 */
public final class TablePathFinder<N> implements PathFinder<N> {
    private static final int CELLS_BETWEEN_CLOCK_READINGS = 64;

    private final Navigator nav;
    private final GridNodes<N> nodes;
    private final Route route = new Route();
    private final Cells stops = new Cells();
    private final RouteSearch search;
    private @Nullable PathFinderRequest<N> unfinished;

    /** A path finder that asks this navigator. */
    public TablePathFinder(Navigator nav, GridNodes<N> nodes) {
        this.nav = nav;
        this.nodes = nodes;
        search = new RouteSearch(nav);
    }

    /** Writes the nodes of a path, both ends included. It allocates no more than {@link GridNodes#at} does. */
    @Override
    public boolean searchNodePath(N start, N end, @Nullable Heuristic<N> heuristic, GraphPath<N> out) {
        return writeNodes(find(start, end), out);
    }

    /** Writes a new connection for each move, with that move's cost. */
    @Override
    public boolean searchConnectionPath(
            N start, N end, @Nullable Heuristic<N> heuristic, GraphPath<Connection<N>> out) {
        if (find(start, end) != Status.FOUND) {
            return false;
        }
        listStops();
        out.clear();
        for (int i = 1; i < stops.size(); i++) {
            // Each move of a cheapest route is itself a cheapest route.
            float cost = (float) nav.distance(stops.x(i - 1), stops.y(i - 1), stops.x(i), stops.y(i));
            out.add(new Move<>(nodes.at(stops.x(i - 1), stops.y(i - 1)), nodes.at(stops.x(i), stops.y(i)), cost));
        }
        return true;
    }

    /**
     * Works on one request at a time, for about {@code timeToRun} nanoseconds. Each call makes some progress, and on a
     * map without edits the first has the answer.
     */
    @Override
    public boolean search(PathFinderRequest<N> request, long timeToRun) {
        long started = System.nanoTime();
        if (request.statusChanged || request != unfinished) {
            N start = request.startNode;
            search.begin(nodes.x(start), nodes.y(start), nodes.x(request.endNode), nodes.y(request.endNode));
            request.statusChanged = false;
        }
        Status status;
        do {
            status = search.resume(CELLS_BETWEEN_CLOCK_READINGS, route);
        } while (status == Status.SEARCHING && System.nanoTime() - started < timeToRun);
        unfinished = status == Status.SEARCHING ? request : null;
        request.pathFound = writeNodes(status, request.resultPath);
        return unfinished == null;
    }

    private Status find(N start, N end) {
        return nav.route(nodes.x(start), nodes.y(start), nodes.x(end), nodes.y(end), route);
    }

    private boolean writeNodes(Status status, GraphPath<N> out) {
        if (status != Status.FOUND) {
            return false;
        }
        listStops();
        out.clear();
        for (int i = 0; i < stops.size(); i++) {
            out.add(nodes.at(stops.x(i), stops.y(i)));
        }
        return true;
    }

    /** Lists the cells where moves end: every cell of the route, or for a knight the ends of its leaps. */
    private void listStops() {
        stops.clear();
        boolean leaps = false;
        for (int i = 0; i < route.waypointCount(); i++) {
            leaps |= route.leg(i) == Leg.LEAP;
            if (route.leg(i) != Leg.MID_LEAP) {
                stops.add(route.waypointX(i), route.waypointY(i));
            }
        }
        if (!leaps) {
            stops.clear();
            for (int i = 0; i < route.cellCount(); i++) {
                stops.add(route.cellX(i), route.cellY(i));
            }
        }
    }

    private static final class Move<N> extends DefaultConnection<N> {
        private final float cost;

        Move(N from, N to, float cost) {
            super(from, to);
            this.cost = cost;
        }

        @Override
        public float getCost() {
            return cost;
        }
    }
}
