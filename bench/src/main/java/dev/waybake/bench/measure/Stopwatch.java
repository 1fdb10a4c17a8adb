package dev.waybake.bench.measure;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Times numbered queries as the competition's programs do, with a clock read on each side of each query, so that every
 * contestant carries the same overhead. The scale stretches or shrinks every duration.
 */
public record Stopwatch(double scale) {
    private static final int MOST_PASSES = 21;
    private static final int FEWEST_QUERIES = 5;
    private static final double TIMED_SECONDS = 0.1;
    private static final double SLICE_SECONDS = 0.05;
    private static final double SLOW_WARM_UP_SECONDS = 0.25;
    private static final double LONGEST_WARM_UP_SECONDS = 2;
    /** HotSpot hands a method to C2 after at most 15,000 calls. */
    private static final int CALLS_FOR_C2 = 20_000;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final OperatingSystemMXBean SYSTEM =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    /** Repeats the queries until the compiler has fallen idle, then times them. */
    public Timing warm(int count, IntToDoubleFunction query) {
        long[] nanos = new long[count];
        double[] answers = new double[count];
        double start = now();
        long calls = 0;
        int quietSlices = 0;
        do {
            double sliceStart = now();
            double othersBefore = otherThreadsSeconds();
            do {
                pass(query, 0, count, nanos, answers);
                calls += count;
            } while (!isOver(sliceStart, SLICE_SECONDS));
            boolean quiet = otherThreadsSeconds() - othersBefore < (now() - sliceStart) / 4;
            boolean hot = calls >= CALLS_FOR_C2 || isOver(start, SLOW_WARM_UP_SECONDS);
            quietSlices = quiet && hot ? quietSlices + 1 : 0;
        } while (quietSlices < 2 && !isOver(start, LONGEST_WARM_UP_SECONDS));
        return repeated(count, query);
    }

    /** As {@link #warm}, on an evenly spread sample of the queries if a pass over all would take too long. */
    public Timing warmSample(int count, IntToDoubleFunction query) {
        int[] probe = spread(count, FEWEST_QUERIES);
        double seconds =
                slow(probe.length, i -> query.applyAsDouble(probe[i])).figure().seconds();
        int[] sample = spread(count, scaled(2 * TIMED_SECONDS / seconds, FEWEST_QUERIES));
        return warm(sample.length, i -> query.applyAsDouble(sample[i]));
    }

    /** One pass over as many of the queries as there is time for, and no fewer than the least. */
    public Timing fitting(int count, int least, IntToDoubleFunction query) {
        long[] nanos = new long[count];
        double[] answers = new double[count];
        double start = now();
        int asked = 0;
        for (; asked < count && (asked < least || !isOver(start, TIMED_SECONDS / 2)); asked++) {
            pass(query, asked, asked + 1, nanos, answers);
        }
        return Timing.of(List.of(nanos), Arrays.copyOf(answers, asked), Double.NaN);
    }

    /** At most so many of the numbers below a count, evenly spread. */
    static int[] spread(int count, int most) {
        int size = Math.min(most, count);
        return IntStream.range(0, size)
                .map(i -> (int) ((i + 0.5) * count / size))
                .toArray();
    }

    /** Times passes over queries that are already warm. */
    public Timing repeated(int count, IntToDoubleFunction query) {
        return passes(count, query, MOST_PASSES);
    }

    /** One timed pass after a short warm-up, for queries so long that their loops are compiled within the first few. */
    public Timing slow(int count, IntToDoubleFunction query) {
        double start = now();
        for (int i = 0; count > 0 && !isOver(start, SLOW_WARM_UP_SECONDS); i = (i + 1) % count) {
            pass(query, i, i + 1, new long[count], new double[count]);
        }
        return once(count, query);
    }

    public Timing once(int count, IntToDoubleFunction query) {
        return passes(count, query, 1);
    }

    /** Times numbered steps that have no answer and cannot be repeated. */
    public Timing onceEach(int count, IntConsumer step) {
        return once(count, i -> {
            step.accept(i);
            return 0;
        });
    }

    /** The mean of the fastest whole pass, with no clock read between the queries. */
    public Figure bestPass(int count, IntToDoubleFunction query) {
        double[] answers = new double[count];
        double best = Double.POSITIVE_INFINITY;
        double start = now();
        do {
            double before = now();
            for (int i = 0; i < count; i++) {
                answers[i] = query.applyAsDouble(i);
            }
            best = Math.min(best, now() - before);
        } while (!isOver(start, 4 * TIMED_SECONDS));
        return Figure.ofSeconds(best / answers.length);
    }

    /** The mean CPU time of all the process's threads over one or more runs of the work. */
    public Figure cpu(Runnable work) {
        double start = now();
        long before = SYSTEM.getProcessCpuTime();
        int runs = 0;
        do {
            work.run();
            runs++;
        } while (!isOver(start, TIMED_SECONDS));
        return Figure.ofSeconds((SYSTEM.getProcessCpuTime() - before) / 1e9 / runs);
    }

    /** How many passes of this length {@link #repeated} would time. */
    public int passesOf(double seconds) {
        return (int) Math.min(MOST_PASSES, Math.ceil(TIMED_SECONDS * scale / seconds));
    }

    /** A number of queries at this scale. */
    public int scaled(double count, int least) {
        return (int) Math.max(least, count * scale);
    }

    public boolean isOver(double start, double seconds) {
        return now() - start >= seconds * scale;
    }

    /** In seconds. */
    public static double now() {
        return System.nanoTime() / 1e9;
    }

    /** The bytes of heap that stay in use for what the supplier makes. */
    public static long heapOf(Supplier<Object> maker) {
        long before = liveHeap();
        Object made = maker.get();
        try {
            return liveHeap() - before;
        } finally {
            Reference.reachabilityFence(made);
        }
    }

    private static long liveHeap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private Timing passes(int count, IntToDoubleFunction query, int most) {
        List<long[]> passes = new ArrayList<>();
        double[] answers = new double[count];
        double allocated = 0;
        double start = now();
        do {
            long[] nanos = new long[count];
            long before = THREADS.getCurrentThreadAllocatedBytes();
            pass(query, 0, count, nanos, answers);
            allocated += THREADS.getCurrentThreadAllocatedBytes() - before;
            passes.add(nanos);
        } while (passes.size() < most && !isOver(start, TIMED_SECONDS));
        return Timing.of(passes, answers, allocated / passes.size() / count);
    }

    private static void pass(IntToDoubleFunction query, int from, int to, long[] nanos, double[] answers) {
        for (int i = from; i < to; i++) {
            long start = System.nanoTime();
            double answer = query.applyAsDouble(i);
            nanos[i] = System.nanoTime() - start;
            answers[i] = answer;
        }
    }

    private static double otherThreadsSeconds() {
        return (SYSTEM.getProcessCpuTime() - THREADS.getCurrentThreadCpuTime()) / 1e9;
    }
}
