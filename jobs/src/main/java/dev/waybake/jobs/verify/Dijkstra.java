package dev.waybake.jobs.verify;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** One search from one cell. It keeps a bit for each cell that it reaches and costs only for the frontier, so huge maps fit. */
final class Dijkstra {
    private static final int MOST_RECENT = 1 << 18;

    private final PlainRules rules;
    private final int width;
    private final CellBits settled;
    // The best offers to some cells of the frontier. One that is forgotten only lets a useless offer into the queue.
    private final int[] recentCells;
    private final double[] recentCosts;
    private int[] queueCells = new int[64];
    private double[] queueCosts = new double[64];
    private int queued;
    private double reached;

    private Dijkstra(PlainRules rules) {
        this.rules = rules;
        width = rules.map().width();
        settled = new CellBits(rules.map());
        recentCells =
                new int[Math.min(MOST_RECENT, 2 * Integer.highestOneBit(Math.min(MOST_RECENT, rules.cellCount())))];
        recentCosts = new double[recentCells.length];
        Arrays.fill(recentCells, -1);
    }

    /** The least cost from a cell to each of the goals. */
    static double[] distances(PlainRules rules, int start, int... goals) {
        Map<Integer, Double> found = rules.canStand(start) ? new Dijkstra(rules).search(start, goals) : Map.of();
        return Arrays.stream(goals)
                .mapToDouble(goal -> found.getOrDefault(goal, PlainRules.NEVER))
                .toArray();
    }

    private Map<Integer, Double> search(int start, int[] goals) {
        CellBits wanted = new CellBits(rules.map());
        int wantedCount = 0;
        for (int goal : goals) {
            wantedCount += rules.canStand(goal) && wanted.add(goal % width, goal / width) ? 1 : 0;
        }
        Map<Integer, Double> found = new HashMap<>();
        PlainRules.StepVisitor relax = (x, y, cost) -> {
            if (!settled.has(x, y)) {
                offer(y * width + x, reached + cost);
            }
        };
        offer(start, 0);
        while (queued > 0 && found.size() < wantedCount) {
            int cell = queueCells[0];
            reached = queueCosts[0];
            dropLeast();
            if (settled.add(cell % width, cell / width)) {
                if (wanted.has(cell % width, cell / width)) {
                    found.put(cell, reached);
                }
                rules.forEachStep(cell, relax);
            }
        }
        return found;
    }

    private void offer(int cell, double cost) {
        int slot = (cell + 331 * (cell >> 18)) & (recentCells.length - 1);
        if (recentCells[slot] == cell && recentCosts[slot] <= cost) {
            return;
        }
        recentCells[slot] = cell;
        recentCosts[slot] = cost;
        if (queued == queueCells.length) {
            queueCells = Arrays.copyOf(queueCells, 2 * queued);
            queueCosts = Arrays.copyOf(queueCosts, 2 * queued);
        }
        int at = queued++;
        for (; at > 0 && queueCosts[(at - 1) / 2] > cost; at = (at - 1) / 2) {
            move((at - 1) / 2, at);
        }
        queueCells[at] = cell;
        queueCosts[at] = cost;
    }

    private void dropLeast() {
        int last = --queued;
        int at = 0;
        for (int child = 1; child < last; child = 2 * at + 1) {
            child += queueCosts[child + 1] < queueCosts[child] ? 1 : 0;
            if (queueCosts[child] >= queueCosts[last]) {
                break;
            }
            move(child, at);
            at = child;
        }
        move(last, at);
    }

    private void move(int from, int to) {
        queueCells[to] = queueCells[from];
        queueCosts[to] = queueCosts[from];
    }
}
