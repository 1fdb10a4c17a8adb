package dev.waybake.jobs.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import dev.waybake.internal.pipeline.HeapBudget;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.jobs.bake.BakeJob;
import dev.waybake.jobs.bake.MapInput;
import dev.waybake.jobs.bake.MapResult;
import dev.waybake.jobs.bake.Outcome;
import dev.waybake.jobs.bake.Place;
import dev.waybake.jobs.bake.Places;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeoutException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a bake makes of the cores, the waits and the retries that Spark gives it. */
final class SparkExecutorTest {
    private static final GridMap MAP = GridMap.drawn("....\n.#..\n....");
    private static final Phaser BOTH_RUNNING = new Phaser(2);
    private static final CountDownLatch CORE_TAKEN = new CountDownLatch(1);
    private static final CountDownLatch CORE_WANTED = new CountDownLatch(1);

    @TempDir
    Path temp;

    @Test
    void anExecutorsHeapIsSharedAmongItsCoresWhateverTheDefaultParallelism() throws IOException {
        Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
        SparkConf conf = SparkStart.settings("local[1]")
                .setMaster("local-cluster[1,2,1024]")
                .set("spark.default.parallelism", "200")
                .set("spark.executor.extraJavaOptions", "-XX:+UseG1GC -XX:TieredStopAtLevel=1")
                .set("spark.executor.extraClassPath", System.getProperty("java.class.path"));
        try (JavaSparkContext spark = new JavaSparkContext(conf)) {
            SparkConnection connection = new SparkConnection(spark, BakeListener.SILENT);
            assertEquals(
                    HeapBudget.of((1024L - 150) << 20, 2, "").perStep(),
                    connection.executor().budget().perStep());
            assertEquals(2, new Capacity(0, 2, 4).slots(spark));
            assertEquals(
                    RouteTables.bake(MAP).digest(),
                    job(connection.executor(), connection, BakeListener.SILENT)
                            .bakeOne(new MapInput.Whole(MAP))
                            .digest());
        }
    }

    @Test
    @Timeout(300)
    void aBakeWithNoFreeExecutorSaysSoAndGoesOnWhenOneIsFree() throws InterruptedException {
        List<String> said = new ArrayList<>();
        BakeListener listener = new BakeListener() {
            @Override
            public void say(String message) {
                said.add(message);
                CORE_WANTED.countDown();
            }
        };
        try (JavaSparkContext spark =
                new JavaSparkContext(SparkStart.settings("local[1]").set("spark.starvation.timeout", "1s"))) {
            spark.parallelize(List.of(1), 1).foreachAsync(task -> {
                CORE_TAKEN.countDown();
                CORE_WANTED.await();
            });
            CORE_TAKEN.await();
            SparkConnection connection = new SparkConnection(spark, listener);
            Outcome outcome = job(connection.executor(), connection, listener).bakeOne(new MapInput.Whole(MAP));
            assertTrue(said.get(0).startsWith("Waiting for a free executor on local[1]"), said.toString());
            assertEquals(RouteTables.bake(MAP).digest(), outcome.digest());
        }
    }

    @ParameterizedTest
    @CsvSource({"2, true", "3, false"})
    void oneOfSeveralMapsGetsAllOfSparksAttemptsAndThenFailsAlone(int badAttempts, boolean baked) throws IOException {
        Path maps = Files.createDirectories(temp.resolve("maps"));
        Files.writeString(maps.resolve("a.txt"), "..\n");
        Files.writeString(maps.resolve("b.txt"), "..\n");
        File folder = Files.createDirectories(temp.resolve("out")).resolve("a").toFile();
        try (SparkConnection spark = new SparkConnection("local[2,3]", BakeListener.SILENT)) {
            List<MapResult> results = job(
                            new Blocking(spark.executor(), folder, badAttempts), spark, BakeListener.SILENT)
                    .bakeAll(List.of(spark.place(maps.toString())));
            assertEquals(baked, results.get(0).outcome() != null);
            assertEquals(!baked, results.get(0).failure() instanceof UncheckedIOException);
            assertEquals(1, RouteTables.load(temp.resolve("out/b")).navigator().distance(0, 0, 1, 0));
        }
    }

    @Test
    void everyStageHasItsNameRecordsAndBytesInSparksStatus() throws TimeoutException {
        Map<String, TaskMetrics> byName = new ConcurrentHashMap<>();
        try (JavaSparkContext spark = new JavaSparkContext(SparkStart.settings("local[2]"))) {
            spark.sc().addSparkListener(new SparkListener() {
                @Override
                public void onStageCompleted(SparkListenerStageCompleted stage) {
                    byName.put(stage.stageInfo().name(), stage.stageInfo().taskMetrics());
                }
            });
            SparkConnection connection = new SparkConnection(spark, BakeListener.SILENT);
            Outcome outcome =
                    job(connection.executor(), connection, BakeListener.SILENT).bakeOne(new MapInput.Whole(MAP));
            spark.sc().listenerBus().waitUntilEmpty();
            assertTrue(byName.keySet().stream().allMatch(name -> name.startsWith("waybake: ")), byName::toString);
            assertEquals(4, byName.get("waybake: terrain").outputMetrics().recordsWritten());
            TaskMetrics files = byName.get("waybake: files");
            assertEquals(outcome.diskBytes(), files.outputMetrics().bytesWritten());
            assertEquals(
                    files.outputMetrics().recordsWritten(), files.inputMetrics().recordsRead());
            assertTrue(files.inputMetrics().bytesRead() > 0);
        }
    }

    /** Ends only once a step of another stage is running too. */
    private record Meeting(int number) implements Step<Integer> {
        @Override
        public Integer run(Workspace workspace) {
            BOTH_RUNNING.arriveAndAwaitAdvance();
            return number;
        }
    }

    @Test
    @Timeout(300)
    void twoThreadsRunTheirStagesAtOnce() {
        try (SparkConnection spark = new SparkConnection("local[2]", BakeListener.SILENT)) {
            IntFunction<List<Integer>> stage =
                    number -> spark.executor().run("stage", List.of(new Meeting(number)), null, BakeListener.SILENT);
            CompletableFuture<List<Integer>> other =
                    CompletableFuture.supplyAsync(() -> stage.apply(1), task -> new Thread(task).start());
            assertEquals(List.of(2), stage.apply(2));
            assertEquals(List.of(1), other.join());
        }
    }

    @Test
    void whatTasksHaveInCommonIsSentOnce() {
        GridMap.Builder linked = MAP.toBuilder();
        IntStream.range(0, 1000).forEach(cost -> linked.link(new Link(0, 0, 3, 2, cost)));
        MapInfo info = linked.build().info();
        SharedValues shared = new SharedValues("workspace");
        List<byte[]> tasks = IntStream.range(0, 3)
                .mapToObj(task -> shared.encode(List.of(task, info)))
                .toList();
        byte[] common = shared.encodeShared();
        assertTrue(tasks.get(2).length < 500 && common.length > 10_000);
        List<Object> second = SharedValues.decode(tasks.get(1), common);
        List<Object> third = SharedValues.decode(tasks.get(2), common);
        assertEquals(List.of(2, info), third);
        assertSame(second.get(1), third.get(1));
    }

    private BakeJob job(StepExecutor executor, Places places, BakeListener listener) {
        Place out = places.place(temp + "/out");
        return new BakeJob(executor, places, ImportOptions.NONE, info -> BakeOptions.DEFAULT, out, null, listener);
    }

    /** For its first attempts, a file stands where the step's folder should go. */
    private record Blocked<R>(Step<R> step, File folder, int attempts) implements Step<R> {
        @Override
        public R run(Workspace workspace) {
            try {
                Files.deleteIfExists(folder.toPath());
                if (TaskContext.get().attemptNumber() < attempts) {
                    Files.createFile(folder.toPath());
                }
            } catch (IOException e) {
                throw new AssertionError(e);
            }
            return step.run(workspace);
        }
    }

    /** Blocks a stage's first step. */
    private record Blocking(StepExecutor real, File folder, int attempts) implements StepExecutor {
        @Override
        public <R> List<R> run(
                String stage, List<? extends Step<R>> steps, Workspace workspace, BakeListener listener) {
            List<Step<R>> changed = new ArrayList<>(steps);
            changed.set(0, new Blocked<>(steps.get(0), folder, attempts));
            return real.run(stage, changed, workspace, listener);
        }

        @Override
        public HeapBudget budget() {
            return real.budget();
        }

        @Override
        public Attempt attempt() {
            return real.attempt();
        }
    }
}
