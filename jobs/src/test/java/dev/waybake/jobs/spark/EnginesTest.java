package dev.waybake.jobs.spark;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import dev.waybake.internal.pipeline.HeapBudget;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.jobs.bake.BakeJob;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every engine gives one digest, whatever becomes of its tasks. */
final class EnginesTest {
    private static final AtomicInteger FAULTS = new AtomicInteger();

    @TempDir
    static Path maps;

    private static Path map;
    private static String digest;

    @TempDir
    Path out;

    private enum Fault {
        FIRST_ATTEMPT_FAILS,
        RUNS_TWICE_AT_ONCE,
        DISK_IS_FULL
    }

    @BeforeAll
    static void bakeWithoutSpark(@TempDir Path plain) {
        map = maps.resolve("world.map");
        waybake("generate", "--size", "300x280", "--out", map).exits(0);
        waybake("bake", map, "--out", plain, "--no-spark").exits(0);
        digest = RouteTables.load(plain).digest();
    }

    @ParameterizedTest
    @ValueSource(strings = {"local[1]", "local[3]"})
    void sparkGivesTheDigestOfNoSpark(String master) {
        waybake("bake", map, "--out", out, "--master", master).exits(0, digest);
        assertEquals(digest, RouteTables.load(out).digest());
    }

    @Test
    void failedAndDoubledTasksChangeNothingAndALastingFaultLeavesTheOldTables() {
        try (SparkConnection spark = new SparkConnection("local[2,3]", BakeListener.SILENT)) {
            for (Fault fault : List.of(Fault.FIRST_ATTEMPT_FAILS, Fault.RUNS_TWICE_AT_ONCE)) {
                bake(spark, fault);
                assertTrue(FAULTS.getAndSet(0) > 3, fault.name());
                assertEquals(digest, RouteTables.load(out).digest());
            }
            assertEquals(
                    "Cannot write",
                    assertThrows(UncheckedIOException.class, () -> bake(spark, Fault.DISK_IS_FULL))
                            .getMessage());
            assertTrue(FAULTS.getAndSet(0) >= 3);
            assertEquals(digest, RouteTables.load(out).digest());
        }
    }

    @Test
    void aFolderIsOneApplicationInWhichABadMapFailsAlone(@TempDir Path folder) throws IOException {
        Files.copy(map, folder.resolve("world.map"));
        Files.writeString(folder.resolve("bad.txt"), "..\n.?\n");
        Files.writeString(folder.resolve("blocked.txt"), "..\n");
        Files.writeString(out.resolve("blocked"), "a file where the tables should go");
        waybake("bake", folder, "--out", out)
                .exits(2, "failed: bad, blocked")
                .isRefused("bad.txt, line 2", "Cannot write");
        assertEquals(digest, RouteTables.load(out.resolve("world")).digest());
    }

    @Test
    void aBadMasterIsRefused() {
        waybake("bake", map, "--out", out, "--master", "lokal").isRefused("lokal", "--master");
    }

    @Test
    void byDefaultSparkListensOnLoopbackAloneAndHasNoWebPage() {
        SparkConf conf = SparkStart.settings(null);
        assertTrue(conf.get("spark.master").startsWith("local["));
        assertEquals("127.0.0.1", conf.get("spark.driver.host"));
        assertFalse(conf.getBoolean("spark.ui.enabled", true));
    }

    @Test
    void aHeavyStepGoesFirstAndAloneAndLightOnesShareTasks() {
        List<Weighing> steps = LongStream.range(0, 1000)
                .mapToObj(i -> new Weighing(i == 500 ? 600 : 1))
                .toList();
        List<List<Integer>> batches = Batches.of(steps, 2);
        assertEquals(List.of(500), batches.get(0));
        assertEquals(22, batches.size());
        assertEquals(1000, batches.stream().flatMap(List::stream).distinct().count());
    }

    private void bake(SparkConnection spark, Fault fault) {
        new BakeJob(
                        new Faulty(spark.executor(), fault),
                        spark,
                        ImportOptions.NONE,
                        info -> BakeOptions.DEFAULT,
                        spark.place(out.toString()),
                        null,
                        BakeListener.SILENT)
                .bakeOne(spark.place(map.toString()));
    }

    private record Weighing(long weight) implements Step<Long> {
        @Override
        public Long run(Workspace workspace) {
            return weight;
        }
    }

    private record Spoiled<R>(Step<R> step, Fault fault) implements Step<R> {
        @Override
        public R run(Workspace workspace) {
            if (fault == Fault.RUNS_TWICE_AT_ONCE) {
                FAULTS.incrementAndGet();
                CompletableFuture<R> twin = CompletableFuture.supplyAsync(() -> step.run(workspace));
                step.run(workspace);
                return twin.join();
            }
            R result = step.run(workspace);
            if (fault == Fault.DISK_IS_FULL || TaskContext.get().attemptNumber() == 0) {
                FAULTS.incrementAndGet();
                throw new UncheckedIOException("Cannot write", new IOException("injected"));
            }
            return result;
        }
    }

    private record Faulty(StepExecutor real, Fault fault) implements StepExecutor {
        @Override
        public <R> List<R> run(
                String stage, List<? extends Step<R>> steps, Workspace workspace, BakeListener listener) {
            return real.run(
                    stage,
                    steps.stream().map(step -> new Spoiled<R>(step, fault)).toList(),
                    workspace,
                    listener);
        }

        @Override
        public HeapBudget budget() {
            return real.budget();
        }
    }
}
