package dev.waybake.internal.pipeline;

import dev.waybake.map.BakeListener;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs each stage on a pool of daemon threads, and leaves no step running when the stage ends.
 *
 * @param turns lets no more than {@code threads} steps run at once, however many stages do
 */
public record ThreadExecutor(int threads, HeapBudget budget, Semaphore turns) implements StepExecutor {
    /** Fewer threads are used when each would get less heap than this. */
    private static final long HEAP_FOR_A_THREAD = 256L << 20;

    public ThreadExecutor(int threads, HeapBudget budget) {
        this(threads, budget, new Semaphore(threads, true));
    }

    /** With as many threads as this process has cores and heap for. */
    public static ThreadExecutor fitting(String heapAdvice) {
        Runtime runtime = Runtime.getRuntime();
        long byHeap = HeapBudget.of(runtime.maxMemory(), 1, heapAdvice).perStep() / HEAP_FOR_A_THREAD;
        int threads = (int) Math.max(1, Math.min(runtime.availableProcessors(), byHeap));
        return new ThreadExecutor(threads, HeapBudget.of(runtime.maxMemory(), threads, heapAdvice));
    }

    /** After a failure no more steps start, and the first failure is thrown once the running ones have ended. */
    @Override
    public <R> List<R> run(String stage, List<? extends Step<R>> steps, Workspace workspace, BakeListener listener) {
        listener.stageStarted(stage, steps.size());
        List<R> results = new ArrayList<>(Collections.nCopies(steps.size(), null));
        long[] nanos = new long[steps.size()];
        AtomicReference<@Nullable Throwable> failure =
                new AtomicReference<>(Thread.currentThread().isInterrupted() ? interruption() : null);
        ExecutorService pool = Executors.newFixedThreadPool(threads, ThreadExecutor::daemon);
        for (int index : Step.heaviestFirst(steps)) {
            pool.execute(() -> {
                turns.acquireUninterruptibly();
                try {
                    if (failure.get() == null) {
                        long start = System.nanoTime();
                        results.set(index, steps.get(index).run(workspace));
                        nanos[index] = System.nanoTime() - start;
                        listener.stepsDone(1);
                    }
                } catch (RuntimeException | Error e) {
                    failure.compareAndSet(null, e);
                } finally {
                    turns.release();
                }
            });
        }
        drain(pool, () -> failure.compareAndSet(null, interruption()));
        Throwable cause = failure.get();
        if (cause instanceof Error error) {
            throw error;
        }
        if (cause != null) {
            throw (RuntimeException) cause;
        }
        listener.stageEnded(nanos);
        return results;
    }

    /** Waits even when interrupted: a step still writing would race with the clean-up that follows. */
    public static void drain(ExecutorService pool, Runnable onInterrupt) {
        pool.shutdown();
        try {
            pool.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            onInterrupt.run();
            drain(pool, onInterrupt);
            Thread.currentThread().interrupt();
        }
    }

    private static Thread daemon(Runnable worker) {
        Thread thread = new Thread(worker, "waybake-bake");
        thread.setDaemon(true);
        return thread;
    }

    private static CancellationException interruption() {
        return new CancellationException("The bake was interrupted");
    }
}
