package dev.waybake.internal.pipeline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BakeListener;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How a stage runs in this process. */
final class ThreadExecutorTest {
    private final List<String> ran = new ArrayList<>();

    private record Named(String name, Function<String, String> work) implements Step<String> {
        @Override
        public long weight() {
            return name.length();
        }

        @Override
        public String run(Workspace workspace) {
            return work.apply(name);
        }
    }

    @Test
    void theHeaviestStartsFirstAndResultsKeepTheirOrder() {
        assertEquals(List.of("a", "ccc", "bb"), run("a", "ccc", "bb"));
        assertEquals(List.of("ccc", "bb", "a"), ran);
    }

    @Test
    void aFailureStopsTheStage() {
        assertThrows(IllegalStateException.class, () -> run("a", "fail", "first"));
        assertEquals(List.of("first", "fail"), ran);
    }

    @Test
    void anInterruptCancelsTheStage() {
        Thread.currentThread().interrupt();
        assertThrows(CancellationException.class, () -> run("a"));
        assertTrue(Thread.interrupted());
        assertEquals(List.of(), ran);
    }

    @Test
    void anInterruptWaitsForTheStepThatIsRunning() {
        Thread caller = Thread.currentThread();
        Named interrupting = new Named("first", name -> {
            caller.interrupt();
            // The caller clears its flag as it turns to waiting for this step alone.
            while (caller.isInterrupted() || caller.getState() != Thread.State.TIMED_WAITING) {
                Thread.onSpinWait();
            }
            return note(name);
        });
        ThreadExecutor executor = new ThreadExecutor(1, new HeapBudget(0, ""));
        assertThrows(
                CancellationException.class,
                () -> executor.run("stage", List.of(interrupting), new MemoryWorkspace(), BakeListener.SILENT));
        assertTrue(Thread.interrupted());
        assertEquals(List.of("first"), ran);
    }

    @Test
    void stagesThatOverlapShareTheThreads() {
        ThreadExecutor executor = new ThreadExecutor(2, new HeapBudget(0, ""));
        AtomicInteger atWork = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        Named step = new Named("a", name -> {
            most.accumulateAndGet(atWork.incrementAndGet(), Math::max);
            LockSupport.parkNanos(1_000_000);
            atWork.decrementAndGet();
            return name;
        });
        Supplier<List<String>> stage =
                () -> executor.run("stage", Collections.nCopies(10, step), new MemoryWorkspace(), BakeListener.SILENT);
        Stream.generate(() -> CompletableFuture.supplyAsync(stage, task -> new Thread(task).start()))
                .limit(4)
                .toList()
                .forEach(results -> assertEquals(Collections.nCopies(10, "a"), results.join()));
        assertTrue(most.get() <= 2, most + " steps ran at once");
    }

    private List<String> run(String... names) {
        List<Named> steps =
                Stream.of(names).map(name -> new Named(name, this::note)).toList();
        return new ThreadExecutor(1, new HeapBudget(0, ""))
                .run("stage", steps, new MemoryWorkspace(), BakeListener.SILENT);
    }

    private String note(String name) {
        ran.add(name);
        if (name.equals("fail")) {
            throw new IllegalStateException();
        }
        return name;
    }
}
