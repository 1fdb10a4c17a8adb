package dev.waybake.internal.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Runs a stage on the caller's thread and a few daemon threads, none of which outlives it. */
public final class Threads {
    /** Fewer threads are used when each would get less heap than this. */
    private static final long HEAP_FOR_A_THREAD = 256L << 20;

    private Threads() {}

    /** As many as this process has cores and heap for. */
    public static int fitting() {
        Runtime runtime = Runtime.getRuntime();
        long byHeap = StepMemory.perStep(runtime.maxMemory(), 1) / HEAP_FOR_A_THREAD;
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), byHeap));
    }

    /** The results in the order given. The first failure is thrown once the running tasks have ended. */
    public static <R> List<R> run(String stage, List<Work<R>> works, int threads, BakeListener listener) {
        listener.stageStarted(stage, works.size());
        Map<Integer, R> results = new ConcurrentSkipListMap<>();
        long[] nanos = new long[works.size()];
        Queue<Integer> waiting = new ConcurrentLinkedQueue<>(Work.heaviestFirst(works));
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Runnable worker = () -> {
            try {
                for (Integer next = waiting.poll(); next != null; next = waiting.poll()) {
                    if (Thread.currentThread().isInterrupted()) {
                        throw new CancellationException("The bake was interrupted");
                    }
                    long start = System.nanoTime();
                    results.put(next, works.get(next).task().get());
                    nanos[next] = System.nanoTime() - start;
                    listener.stepsDone(1);
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
                waiting.clear();
            }
        };
        runAndJoin(worker, Math.min(threads, works.size()));
        Throwable cause = failure.get();
        if (cause instanceof Error error) {
            throw error;
        }
        if (cause != null) {
            throw (RuntimeException) cause;
        }
        listener.stageEnded(nanos);
        return new ArrayList<>(results.values());
    }

    private static void runAndJoin(Runnable worker, int count) {
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < count; i++) {
            Thread helper = new Thread(worker, "waybake-bake-" + i);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
        worker.run();
        // Even when interrupted: a step still writing would race with the clean-up that follows.
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
