package dev.waybake.internal.hub;

import dev.waybake.internal.space.Cell;
import java.util.Arrays;

/** Counts some nodes by their bearing from a source, to tell whether another lies in about the direction of any. */
final class Bearings {
    private static final int COUNT = Long.SIZE;

    /** Bearings this far apart, some 20 degrees, are near. With less, tables grow. */
    private static final int SPREAD = 3;

    private final int[] cells;
    private final int[] counts = new int[COUNT];
    private long held;
    private int source;

    /** {@code cells} is by node. */
    Bearings(int[] cells) {
        this.cells = cells;
    }

    /** Forgets the nodes, and turns to a source. */
    void begin(int node) {
        source = cells[node];
        Arrays.fill(counts, 0);
        held = 0;
    }

    /** Adds a node, or takes it away if the change is -1. */
    void count(int node, int change) {
        int bearing = of(node);
        counts[bearing] += change;
        held = held & ~(1L << bearing) | (long) Integer.signum(counts[bearing]) << bearing;
    }

    boolean hasNear(int node) {
        return (Long.rotateRight(held, of(node) - SPREAD) & (1 << 2 * SPREAD + 1) - 1) != 0;
    }

    /** Rises with the angle, though not quite evenly. */
    private int of(int node) {
        int dx = Cell.x(cells[node]) - Cell.x(source);
        int dy = Cell.y(cells[node]) - Cell.y(source);
        int fromEast = COUNT / 4 - COUNT / 4 * dx / Math.max(1, Math.abs(dx) + Math.abs(dy));
        return (fromEast ^ dy >> 31) - (dy >> 31) & COUNT - 1;
    }
}
