package dev.waybake.publish;

import dev.waybake.bake.Engine;
import dev.waybake.bake.Receipt;
import dev.waybake.bake.Step;
import dev.waybake.bake.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Runs steps on the caller's thread and a few daemon threads, none of which outlives its stage. */
public final class ThreadEngine implements Engine {
    /** Fewer threads are used when each would get less heap than this. */
    private static final long HEAP_FOR_A_THREAD = 256L << 20;

    private final Workspace workspace;
    private final BakeListener listener;
    private final int threads;
    private final long heapPerStep;
    private final String heapAdvice;

    /** An engine that may use all of this process's cores and heap. */
    public ThreadEngine(Workspace workspace, BakeListener listener) {
        this(workspace, listener, defaultThreads(), "give Java more heap with -Xmx");
    }

    /** As above, on this many threads, and with these words for how the user gets more heap. */
    public ThreadEngine(Workspace workspace, BakeListener listener, int threads, String heapAdvice) {
        this(workspace, listener, threads, StepMemory.perStep(Runtime.getRuntime().maxMemory(), threads), heapAdvice);
    }

    /** As above, in a process whose heap is shared with other work. */
    public ThreadEngine(Workspace workspace, BakeListener listener, int threads, long heapPerStep, String heapAdvice) {
        this.workspace = workspace;
        this.listener = listener;
        this.threads = threads;
        this.heapPerStep = heapPerStep;
        this.heapAdvice = heapAdvice;
    }

    public static int defaultThreads() {
        Runtime runtime = Runtime.getRuntime();
        long fitting = StepMemory.perStep(runtime.maxMemory(), 1) / HEAP_FOR_A_THREAD;
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), fitting));
    }

    @Override
    public List<Receipt> run(String stage, List<? extends Step> steps) {
        listener.stageStarted(stage, steps.size());
        Receipt[] receipts = new Receipt[steps.size()];
        Queue<Integer> waiting = new ConcurrentLinkedQueue<>(Schedule.heaviestFirst(steps));
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Runnable worker = () -> {
            try {
                for (Integer next = waiting.poll(); next != null; next = waiting.poll()) {
                    if (Thread.currentThread().isInterrupted()) {
                        throw new CancellationException("The bake was interrupted");
                    }
                    receipts[next] = steps.get(next).run(workspace);
                    listener.stepsDone(1);
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
                waiting.clear();
            }
        };
        runOnThreads(worker, Math.min(threads, steps.size()));
        Throwable cause = failure.get();
        if (cause instanceof Error error) {
            throw error;
        }
        if (cause != null) {
            throw (RuntimeException) cause;
        }
        listener.stageEnded();
        return Arrays.asList(receipts);
    }

    private static void runOnThreads(Runnable worker, int count) {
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

    @Override
    public long heapPerStep() {
        return heapPerStep;
    }

    public String heapAdvice() {
        return heapAdvice;
    }

    @Override
    public void say(String message) {
        listener.say(message);
    }
}
