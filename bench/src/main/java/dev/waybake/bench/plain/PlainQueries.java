package dev.waybake.bench.plain;

import static dev.waybake.bench.plain.PlainSearch.NEVER;
import static dev.waybake.bench.plain.PlainSearch.NONE;

import dev.waybake.bench.measure.Trips;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * The library's queries by plain searches, each of which stops as early as it can. An answer is a cost, infinite if there
 * is no route; a list of cells holds the grid's numbers for them.
 */
public final class PlainQueries {
    static final double NO_ROUTE = Double.POSITIVE_INFINITY;

    final PlainGrid grid;
    final PlainSearch search;

    private final int[] marks;
    private int mark;

    /** The last route from its end to its start, or the queue of a breadth-first search. */
    private final int[] cells;

    private int length;

    /** Each cell that is a wall for now, and its price. */
    private int[] walls = new int[64];

    private int wallCount;

    public PlainQueries(PlainGrid grid) {
        this.grid = grid;
        search = new PlainSearch(grid);
        marks = new int[grid.body.length];
        cells = new int[marks.length];
    }

    /** The number of cells that the last route stops on. */
    public int length() {
        return length;
    }

    public int cellAt(int index) {
        return cells[length - 1 - index];
    }

    public double route(int x, int y, int goalX, int goalY) {
        return trace(distance(x, y, goalX, goalY) == NO_ROUTE ? NONE : grid.cell(goalX, goalY));
    }

    /** The query that routes a trip. */
    public IntToDoubleFunction routes(Trips trips) {
        return i -> route(trips.x(i), trips.y(i), trips.goalX(i), trips.goalY(i));
    }

    public double distance(int x, int y, int goalX, int goalY) {
        return grid.priceAt(goalX, goalY) == 0
                ? NO_ROUTE
                : cost(search.begin(true).aim(goalX, goalY, 0).from(x, y).settle(grid.cell(goalX, goalY)));
    }

    /** Makes these cells walls until {@link #unblock}, but for those under a body at x, y. */
    public void block(int[] blockers, int x, int y) {
        for (int cell : blockers) {
            if (grid.gap(x - grid.x(cell), y - grid.y(cell)) > 0) {
                block(cell);
            }
        }
    }

    public void unblock() {
        for (; wallCount > 0; wallCount -= 2) {
            grid.set(walls[wallCount - 2], walls[wallCount - 1]);
        }
    }

    /** Whether every one of the starts has a route to the goal, by one breadth-first search from it. */
    public boolean reaches(int[] starts, int goal) {
        int left = markAll(starts, starts.length);
        return flood(goal, -1, left) < 0;
    }

    /** The cells that have a route both to this one and from it. */
    public int[] island(int cell) {
        mark += 2;
        int count = flood(cell, 1, 1);
        int[] ahead = Arrays.copyOf(cells, count);
        mark += 2;
        flood(cell, -1, 1);
        return Arrays.stream(ahead).filter(one -> marks[one] > mark).toArray();
    }

    /** A* toward a few goals, and Dijkstra toward many. */
    public double nearest(int x, int y, int[] goals) {
        markAll(goals, goals.length);
        search.begin(true);
        for (int i = 0; i < goals.length && goals.length <= PlainSearch.MOST_AIMS; i++) {
            search.aim(grid.x(goals[i]), grid.y(goals[i]), 0);
        }
        return toMarked(search.from(x, y));
    }

    /** The sum of the distances from each start to each goal, by a Dijkstra for each start. */
    public double distances(int[] starts, int[] goals) {
        double sum = 0;
        for (int start : starts) {
            search.begin(true).from(grid.x(start), grid.y(start));
            for (int goal : goals) {
                sum += cost(search.settle(goal));
            }
        }
        return sum;
    }

    /** Until a cell of the body is within the range of the target and, if asked, has it in sight. */
    public double within(int x, int y, int targetX, int targetY, double range, boolean inSight) {
        int slack = 0;
        int reach = (int) range + grid.size - 1;
        for (int down = 0; down <= reach; down++) {
            for (int across = down; across <= reach && grid.gap(-across, -down) <= range * range; across++) {
                slack = Math.max(slack, grid.estimate(across, down));
            }
        }
        search.begin(true).aim(targetX, targetY, slack).from(x, y);
        int cell;
        do {
            cell = search.settleNext(NEVER);
        } while (cell != NONE && !isInRange(grid.x(cell) - targetX, grid.y(cell) - targetY, cell, range, inSight));
        return trace(cell);
    }

    /** To the goal or, if the search runs out, to where it came nearest. */
    public double closest(int x, int y, int goalX, int goalY) {
        search.begin(true).aim(goalX, goalY, 0).from(x, y);
        int best = NONE;
        int least = NEVER;
        for (int cell = search.settleNext(NEVER); cell != NONE; cell = least > 0 ? search.settleNext(NEVER) : NONE) {
            int across = grid.x(cell) - goalX;
            int down = grid.y(cell) - goalY;
            int square = across * across + down * down;
            if (square < least || (square == least && search.cost(cell) < search.cost(best))) {
                best = cell;
                least = square;
            }
        }
        return trace(best);
    }

    /** Begins a flood toward these goals, which grows only as far as it is read. */
    public void field(int... goals) {
        search.begin(false);
        for (int goal : goals) {
            search.from(grid.x(goal), grid.y(goal));
        }
    }

    /** Begins a flood toward every place within range of these targets. */
    public void field(int[] targets, double range) {
        search.begin(false);
        int reach = (int) range + grid.size - 1;
        for (int target : targets) {
            for (int down = -reach; down <= reach; down++) {
                for (int across = -reach; across <= reach; across++) {
                    if (grid.gap(across, down) <= range * range) {
                        search.from(grid.x(target) + across, grid.y(target) + down);
                    }
                }
            }
        }
    }

    /** The cost from a cell by the last field. */
    public double fieldCost(int cell) {
        return grid.body[cell] == 0 ? NO_ROUTE : cost(search.settle(cell));
    }

    /** The next cell after one whose cost in the field is known and finite. */
    public int fieldStep(int cell) {
        return search.parent(cell) == NONE ? cell : search.parent(cell);
    }

    public void block(int cell) {
        if (wallCount == walls.length) {
            walls = Arrays.copyOf(walls, 2 * wallCount);
        }
        walls[wallCount++] = cell;
        walls[wallCount++] = grid.ground[cell];
        grid.set(cell, 0);
    }

    /** Marks these cells and no others, and returns how many differ. */
    int markAll(int[] some, int count) {
        mark += 2;
        int distinct = 0;
        for (int i = 0; i < count; i++) {
            distinct += marks[some[i]] == mark ? 0 : 1;
            marks[some[i]] = mark;
        }
        return distinct;
    }

    boolean isMarked(int cell) {
        return marks[cell] == mark;
    }

    double toMarked(PlainSearch begun) {
        int cell;
        do {
            cell = begun.settleNext(NEVER);
        } while (cell != NONE && !isMarked(cell));
        return trace(cell);
    }

    /** Writes out the route to a settled cell, or none for {@link PlainSearch#NONE}. */
    double trace(int end) {
        length = 0;
        for (int cell = end; cell != NONE; cell = search.parent(cell)) {
            cells[length++] = cell;
        }
        return end == NONE ? NO_ROUTE : cost(search.cost(end));
    }

    private boolean isInRange(int across, int down, int anchor, double range, boolean inSight) {
        if (grid.gap(across, down) > range * range || !inSight) {
            return grid.gap(across, down) <= range * range;
        }
        for (int i = 0; i < grid.size * grid.size; i++) {
            int wide = across + i % grid.size;
            int tall = down + i / grid.size;
            if (wide * wide + tall * tall <= range * range && grid.inSight(anchor + grid.under(i), -wide, -tall)) {
                return true;
            }
        }
        return false;
    }

    /** Goes breadth first, along the moves or against them. Returns -1 on meeting so many marks, else the cells met. */
    private int flood(int from, int way, int wanted) {
        length = 0;
        int left = wanted - (grid.body[from] == 0 ? 0 : visit(from));
        for (int head = 0; head < length && left > 0; head++) {
            int cell = cells[head];
            for (int move = 0; move < grid.dx.length; move++) {
                int dx = way * grid.dx[move];
                int dy = way * grid.dy[move];
                int next = cell + dy * grid.stride + dx;
                left -= marks[next] <= mark && grid.step(cell, dx, dy, 1) > 0 ? visit(next) : 0;
            }
            for (int i = 0; grid.isLinkEnd[cell] && i < grid.links.length; i++) {
                int end = grid.links[i][way > 0 ? 1 : 0];
                left -= grid.links[i][way > 0 ? 0 : 1] == cell && marks[end] <= mark && grid.body[end] != 0
                        ? visit(end)
                        : 0;
            }
        }
        return left > 0 ? length : -1;
    }

    /** Queues a cell, and returns 1 if it was marked. */
    private int visit(int cell) {
        int met = isMarked(cell) ? 1 : 0;
        marks[cell] = mark + 1;
        cells[length++] = cell;
        return met;
    }

    private static double cost(int units) {
        return units == NEVER ? NO_ROUTE : (double) units / PlainGrid.STRAIGHT;
    }
}
