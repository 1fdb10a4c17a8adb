package dev.waybake.internal.bake;

import dev.waybake.internal.pipeline.ThreadExecutor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs series of stages from a thread each, so that one's steps fill the cores that another's leave idle. */
final class SideBySide {
    private static final int MOST_AT_ONCE = 8;

    private SideBySide() {}

    /** Returns what each series gives. The first failure, or an interruption, stops them all before it is thrown. */
    static <R> List<R> run(int count, IntFunction<R> series) {
        // Such threads are daemons if the caller is, so a game can exit during a rebake.
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(count, MOST_AT_ONCE), Thread::new);
        CompletionService<R> ended = new ExecutorCompletionService<>(pool);
        List<Future<R>> futures = IntStream.range(0, count)
                .mapToObj(index -> ended.submit(() -> series.apply(index)))
                .collect(Collectors.toList());
        try {
            List<R> results = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                ended.take().get();
            }
            for (Future<R> future : futures) {
                results.add(future.get());
            }
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The bake was interrupted");
        } finally {
            pool.shutdownNow();
            ThreadExecutor.drain(pool, () -> {});
        }
    }
}
