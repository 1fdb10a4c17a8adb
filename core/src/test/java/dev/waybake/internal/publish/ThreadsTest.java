package dev.waybake.internal.publish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How a stage runs in this process, and what its steps share. */
final class ThreadsTest {
    private final List<String> ran = new ArrayList<>();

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
    void theCacheDropsTheValueUsedLongestAgoButKeepsOneThatIsTooLarge() {
        BoundedCache cache = new BoundedCache(4);
        for (String key : List.of("aa", "bb", "aa", "cc", "aa", "bb", "large", "large")) {
            assertEquals(key, cache.get(key, String.class, key.length(), () -> note(key)));
        }
        assertEquals(List.of("aa", "bb", "cc", "bb", "large"), ran);
    }

    private List<String> run(String... names) {
        Function<String, Work<String>> work = name -> new Work<>(name.length(), () -> note(name));
        return Threads.run("stage", Stream.of(names).map(work).toList(), 1, BakeListener.SILENT);
    }

    private String note(String name) {
        ran.add(name);
        if (name.equals("fail")) {
            throw new IllegalStateException();
        }
        return name;
    }
}
