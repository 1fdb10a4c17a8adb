package dev.waybake.testing;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the heap that this thread allocates. */
public final class Allocations {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int RUNS = 12;

    private Allocations() {}

    public static long soFar() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    /** The fewest bytes that any of a few runs allocates: the first ones grow scratch, and the JVM may add noise. */
    public static long onceWarm(Runnable work) {
        long least = Long.MAX_VALUE;
        for (int run = 0; run < RUNS && least > 0; run++) {
            long before = soFar();
            work.run();
            least = Math.min(least, soFar() - before);
        }
        return least;
    }
}
