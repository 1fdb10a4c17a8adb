package dev.waybake.bench.plain;

import dev.waybake.map.BadInputException;
import dev.waybake.map.Moves;
import java.util.Arrays;

/** A* and Dijkstra with flat arrays, stamps and a binary heap. It clears nothing, and allocates nothing once warm. */
final class PlainSearch {
    static final int NONE = -1;
    static final int NEVER = Integer.MAX_VALUE;
    static final int MOST_AIMS = 4;

    /** A heap entry is the estimated total, then the estimate of the rest, which breaks ties, and then the cell. */
    private static final int CELL_BITS = 23;

    private static final int TIE_BITS = 12;

    private final PlainGrid grid;
    private final int[] costs;
    private final int[] parents;

    /** The search's number for a cell that it has seen, and one more once the cell is settled. */
    private final int[] stamps;

    private final int[] aims = new int[2 * MOST_AIMS];
    private long[] heap = new long[64];
    private int queued;
    private int seen;
    private int way;
    private int aimCount;
    private int slack;
    private int byLink;

    PlainSearch(PlainGrid grid) {
        if (grid.body.length > 1 << CELL_BITS) {
            throw new BadInputException("The plain searches take maps of up to 8 million cells");
        }
        this.grid = grid;
        costs = new int[grid.body.length];
        parents = new int[costs.length];
        stamps = new int[costs.length];
    }

    /** Begins a Dijkstra, along the moves or against them. */
    PlainSearch begin(boolean forward) {
        seen += 2;
        way = forward ? 1 : -1;
        queued = 0;
        aimCount = 0;
        return this;
    }

    /** Makes it an A* toward this cell too. No goal's own estimate may be over the slack. */
    PlainSearch aim(int x, int y, int goalSlack) {
        aims[aimCount++] = x;
        aims[aimCount++] = y;
        slack = goalSlack;
        byLink = NEVER;
        for (int[] link : grid.links) {
            byLink = Math.min(byLink, link[2] + estimate(grid.x(link[1]), grid.y(link[1])));
        }
        return this;
    }

    /** Adds a start, unless the body cannot stand there. */
    PlainSearch from(int x, int y) {
        if (grid.priceAt(x, y) > 0) {
            reach(grid.cell(x, y), x, y, 0, NONE);
        }
        return this;
    }

    /** The cost of a cell, after searching on until it is known. */
    int settle(int cell) {
        return settle(cell, NEVER);
    }

    /** As {@link #settle(int)}, but {@link #NEVER} if the cost is over the limit, where the search stops. */
    int settle(int cell, int limit) {
        while (stamps[cell] <= seen) {
            if (settleNext(limit) == NONE) {
                return NEVER;
            }
        }
        return costs[cell] <= limit ? costs[cell] : NEVER;
    }

    /** The next nearest cell, or {@link #NONE} if there is none within the limit. */
    int settleNext(int limit) {
        while (queued > 0 && heap[0] >>> (CELL_BITS + TIE_BITS) <= limit) {
            int cell = (int) pop() & ((1 << CELL_BITS) - 1);
            if (stamps[cell] == seen) {
                stamps[cell]++;
                expand(cell);
                return cell;
            }
        }
        return NONE;
    }

    int cost(int settled) {
        return costs[settled];
    }

    int parent(int settled) {
        return parents[settled];
    }

    private void expand(int cell) {
        int y = grid.y(cell);
        int x = cell - grid.cell(0, y);
        int cost = costs[cell];
        if (grid.moves == Moves.EIGHT && grid.stops.length == 0 && !grid.paysOnEntry) {
            expandEight(cell, x, y, cost);
        } else {
            for (int move = 0; move < grid.dx.length; move++) {
                int dx = way * grid.dx[move];
                int dy = way * grid.dy[move];
                int next = cell + dy * grid.stride + dx;
                int step = stamps[next] > seen ? 0 : grid.step(cell, dx, dy, grid.half[move]);
                step = step > 0 && way < 0 && grid.paysOnEntry ? 2 * grid.half[move] * grid.body[cell] : step;
                if (step > 0) {
                    reach(next, x + dx, y + dy, cost + step, cell);
                }
            }
        }
        if (grid.isLinkEnd[cell]) {
            for (int[] link : grid.links) {
                int next = link[way > 0 ? 1 : 0];
                if (link[way > 0 ? 0 : 1] == cell && grid.body[next] != 0) {
                    reach(next, grid.x(next), grid.y(next), cost + link[2], cell);
                }
            }
        }
    }

    /** The usual moves get a loop of their own, as they would in a game that had no others. */
    private void expandEight(int cell, int x, int y, int cost) {
        byte[] body = grid.body;
        int here = body[cell];
        for (int dy = -1; dy <= 1; dy++) {
            int row = cell + dy * grid.stride;
            for (int dx = -1; dx <= 1 && body[row] != 0; dx++) {
                int there = body[row + dx];
                if (there != 0 && body[cell + dx] != 0) {
                    int half = (dx & dy) == 0 ? PlainGrid.STRAIGHT / 2 : grid.diagonal / 2;
                    reach(row + dx, x + dx, y + dy, cost + half * (here + there), cell);
                }
            }
        }
    }

    private void reach(int next, int x, int y, int cost, int parent) {
        if (stamps[next] < seen || cost < costs[next]) {
            stamps[next] = seen;
            costs[next] = cost;
            parents[next] = parent;
            long rest = aimCount == 0 ? 0 : Math.min(byLink, estimate(x, y));
            long tie = Math.min(rest >> 8, (1 << TIE_BITS) - 1);
            push(((cost + rest) << TIE_BITS | tie) << CELL_BITS | next);
        }
    }

    private int estimate(int x, int y) {
        int least = grid.estimate(x, y, aims[0], aims[1]);
        for (int i = 2; i < aimCount; i += 2) {
            least = Math.min(least, grid.estimate(x, y, aims[i], aims[i + 1]));
        }
        return Math.max(0, least - slack);
    }

    private void push(long entry) {
        if (queued == heap.length) {
            heap = Arrays.copyOf(heap, 2 * queued);
        }
        int at = queued++;
        while (at > 0 && heap[(at - 1) >> 1] > entry) {
            heap[at] = heap[(at - 1) >> 1];
            at = (at - 1) >> 1;
        }
        heap[at] = entry;
    }

    private long pop() {
        long top = heap[0];
        long last = heap[--queued];
        int at = 0;
        for (int child = 1; child < queued; child = 2 * at + 1) {
            // The last entry still lies past the end, so there are always two children, and no branch to mispredict.
            int lesser = child + (int) ((heap[child + 1] - heap[child]) >>> (Long.SIZE - 1));
            if (heap[lesser] >= last) {
                break;
            }
            heap[at] = heap[lesser];
            at = lesser;
        }
        heap[at] = last;
        return top;
    }
}
