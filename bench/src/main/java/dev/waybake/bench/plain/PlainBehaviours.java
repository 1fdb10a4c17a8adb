package dev.waybake.bench.plain;

import static dev.waybake.bench.plain.PlainSearch.NEVER;
import static dev.waybake.bench.plain.PlainSearch.NONE;

/** The library's behaviours by plain searches. Everyone has one profile and speed, and targets see 120 degrees. */
public final class PlainBehaviours {
    /** How far a target sees. */
    public static final int SIGHT = 12;

    /** One that has no better cell is cornered only by a threat within this cost. */
    private static final int DANGER = 12;

    private final PlainQueries queries;
    private final PlainGrid grid;
    private final PlainSearch search;
    private final PlainSearch threat;

    /** The cells in reach of a flight, or the places that touch a cell. */
    private final int[] places;

    /** The cells of a target's route, and what it has cost on reaching each. */
    public static final class Trail {
        private final int[] cells;
        private final int[] times;

        public Trail(PlainGrid grid, int[] route) {
            cells = route.clone();
            times = new int[cells.length];
            for (int i = 1; i < cells.length; i++) {
                times[i] = times[i - 1] + grid.between(cells[i - 1], cells[i]);
            }
        }
    }

    public PlainBehaviours(PlainQueries queries) {
        this.queries = queries;
        grid = queries.grid;
        search = queries.search;
        threat = new PlainSearch(grid);
        places = new int[grid.body.length];
    }

    /** One Dijkstra stops at the budget, and the threat's when it has settled all that the first did. */
    public double flee(int x, int y, int budget, int threatX, int threatY) {
        search.begin(true).from(x, y);
        threat.begin(true).from(threatX, threatY);
        int count = 0;
        int limit = budget * PlainGrid.STRAIGHT;
        for (int cell = search.settleNext(limit); cell != NONE; cell = search.settleNext(limit)) {
            places[count++] = cell;
        }
        if (count == 0 || grid.priceAt(threatX, threatY) == 0) {
            return queries.trace(NONE);
        }
        int safest = threat.settle(places[0]);
        int best = safest > DANGER * PlainGrid.STRAIGHT ? places[0] : NONE;
        for (int i = 1; i < count; i++) {
            int safety = threat.settle(places[i]);
            if (search.cost(places[i]) < safety && safety > safest) {
                best = places[i];
                safest = safety;
            }
        }
        return queries.trace(best);
    }

    /** A* with the watched cells as walls, for an NPC that starts out of view. */
    public double flank(int x, int y, int targetX, int targetY, int faceX, int faceY) {
        int target = grid.cell(targetX, targetY);
        int ends = listTouching(target, faceX, faceY);
        queries.markAll(places, ends);
        int slack = 0;
        for (int i = 0; i < ends; i++) {
            slack = Math.max(slack, grid.estimate(grid.x(places[i]) - targetX, grid.y(places[i]) - targetY));
        }
        int count = ends;
        places[count++] = target;
        for (int down = -SIGHT; down <= SIGHT; down++) {
            for (int across = -SIGHT; across <= SIGHT; across++) {
                if (grid.contains(targetX + across, targetY + down) && sees(target, faceX, faceY, across, down)) {
                    places[count++] = target + down * grid.stride + across;
                }
            }
        }
        for (int i = ends; i < count; i++) {
            queries.block(places[i]);
        }
        boolean open = false;
        for (int i = 0; i < ends; i++) {
            open |= grid.body[places[i]] != 0;
        }
        double cost = open
                ? queries.toMarked(
                        search.begin(true).aim(targetX, targetY, slack).from(x, y))
                : queries.trace(NONE);
        queries.unblock();
        return cost;
    }

    /** One Dijkstra, which keeps pace with the target. */
    public double intercept(int x, int y, Trail trail) {
        search.begin(true).from(x, y);
        for (int i = 0; i < trail.cells.length; i++) {
            if (search.settle(trail.cells[i], trail.times[i]) != NEVER) {
                return queries.trace(trail.cells[i]);
            }
        }
        return queries.trace(NONE);
    }

    /** As {@link #intercept}, for a target that stands at the start of its trail and faces this way. */
    public double ambush(int x, int y, Trail trail, int faceX, int faceY) {
        search.begin(true).from(x, y);
        queries.markAll(trail.cells, trail.cells.length);
        int best = NONE;
        for (int i = 1; i < trail.cells.length && best == NONE; i++) {
            int limit = trail.times[i] - 1;
            for (int place = listTouching(trail.cells[i], 0, 0) - 1; place >= 0; place--) {
                int hide = places[place];
                if (isHidden(hide, trail, i, faceX, faceY) && search.settle(hide, limit) != NEVER) {
                    best = hide;
                    limit = search.cost(hide);
                }
            }
        }
        return queries.trace(best);
    }

    /** Lists where the body stands touching a cell: from behind it or, if it faces no way, from any side. */
    private int listTouching(int cell, int faceX, int faceY) {
        int count = 0;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                boolean behind =
                        faceX == 0 && faceY == 0 ? across != 0 || down != 0 : across * faceX + down * faceY < 0;
                for (int i = 0; behind && i < grid.size * grid.size && grid.inSight(cell, across, down); i++) {
                    places[count] = cell + down * grid.stride + across - grid.under(i);
                    count += grid.body[places[count]] == 0 ? 0 : 1;
                }
            }
        }
        return count;
    }

    /** Whether the body is off the trail, and seen from none of its cells before this one. */
    private boolean isHidden(int anchor, Trail trail, int before, int faceX, int faceY) {
        for (int part = 0; part < grid.size * grid.size; part++) {
            int cell = anchor + grid.under(part);
            if (queries.isMarked(cell)) {
                return false;
            }
            for (int i = before - 1; i >= 0; i--) {
                int eye = trail.cells[i];
                int alongX = i == 0 ? faceX : grid.x(eye) - grid.x(trail.cells[i - 1]);
                int alongY = i == 0 ? faceY : grid.y(eye) - grid.y(trail.cells[i - 1]);
                if (sees(eye, alongX, alongY, grid.x(cell) - grid.x(eye), grid.y(cell) - grid.y(eye))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean sees(int eye, int faceX, int faceY, int across, int down) {
        int square = across * across + down * down;
        int along = across * faceX + down * faceY;
        return square <= SIGHT * SIGHT
                && along > 0
                && 4L * along * along >= (long) square * (faceX * faceX + faceY * faceY)
                && grid.inSight(eye, across, down);
    }
}
