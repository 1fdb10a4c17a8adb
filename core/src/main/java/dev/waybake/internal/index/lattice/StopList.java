package dev.waybake.internal.index.lattice;

import java.util.Arrays;

/** Stops, which it keeps to use again. */
final class StopList {
    private Stop[] stops = new Stop[0];
    private int count;

    int size() {
        return count;
    }

    Stop get(int index) {
        return stops[index];
    }

    void clear() {
        count = 0;
    }

    Stop add(RowBlock block, int portal, int onward, long distance) {
        if (count == stops.length) {
            stops = Arrays.copyOf(stops, 2 * count + 64);
            for (int i = count; i < stops.length; i++) {
                stops[i] = new Stop();
            }
        }
        Stop stop = stops[count++];
        stop.held = block;
        stop.portal = portal;
        stop.onward = onward;
        stop.distance = distance;
        stop.below = null;
        return stop;
    }

    /** Lets go of all blocks. */
    void release() {
        count = 0;
        for (Stop stop : stops) {
            stop.held = null;
        }
    }
}
