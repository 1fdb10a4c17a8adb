package dev.waybake.jobs.spark;

import dev.waybake.internal.publish.BakeListener;
import dev.waybake.internal.publish.StepMemory;
import dev.waybake.internal.publish.Work;
import dev.waybake.jobs.bake.LocalPlace;
import dev.waybake.jobs.bake.MapInput;
import dev.waybake.jobs.bake.Place;
import dev.waybake.jobs.bake.Runner;
import dev.waybake.jobs.bake.ThreadRunner;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** Runs each stage as one Spark job. Tasks read and write the output folder themselves; there is no shuffle. */
public final class SparkRunner implements Runner {
    private static final long POLL_MILLIS = 250;

    /** What Spark itself keeps in an executor's heap. */
    private static final long SPARK_OWN_BYTES = 150L << 20;

    private static final String DESCRIPTION = "spark.job.description";

    private record Timed<R>(R result, long nanos) implements Serializable {}

    private final @Nullable String master;
    private final boolean borrowed;
    private @Nullable JavaSparkContext context;
    private @Nullable Broadcast<SerializableConfiguration> hadoop;
    private @Nullable Budget budget;

    /** Starts Spark when it is first needed, so that bad input is refused at once, and stops it on closing. */
    public SparkRunner(@Nullable String master) {
        this.master = master;
        borrowed = false;
    }

    /** Uses a context that stays its owner's. */
    SparkRunner(JavaSparkContext context) {
        this.context = context;
        master = null;
        borrowed = true;
    }

    @Override
    public Place place(String name) {
        if (!LocalPlace.isUrl(name) && !borrowed && !SparkStart.isSubmitted()) {
            return LocalPlace.of(Path.of(name));
        }
        return HadoopPlace.resolve(name, context().hadoopConfiguration(), this::hadoop);
    }

    @Override
    public MapInput table(Place table) {
        context();
        return CellTable.read(table);
    }

    @Override
    public <R> List<R> run(String stage, List<Work<R>> works, BakeListener listener) {
        JavaSparkContext spark = context();
        listener.stageStarted(stage, works.size());
        List<List<Integer>> batches = Batches.of(works, cores());
        List<byte[]> tasks = new ArrayList<>();
        for (List<Integer> batch : batches) {
            tasks.add(Wire.encode(batch.stream().map(works::get).toList()));
        }
        String description = spark.getLocalProperty(DESCRIPTION);
        spark.setLocalProperty(DESCRIPTION, "waybake: " + stage);
        List<byte[]> answers;
        try {
            answers = tasks.isEmpty() ? List.of() : runTasks(tasks, listener);
        } finally {
            spark.setLocalProperty(DESCRIPTION, description);
        }
        List<R> results = new ArrayList<>(Collections.nCopies(works.size(), null));
        long[] nanos = new long[works.size()];
        for (int task = 0; task < answers.size(); task++) {
            List<Timed<R>> done = Wire.decode(answers.get(task));
            for (int i = 0; i < done.size(); i++) {
                int index = batches.get(task).get(i);
                results.set(index, done.get(i).result());
                nanos[index] = done.get(i).nanos();
            }
        }
        listener.stageEnded(nanos);
        return results;
    }

    private List<byte[]> runTasks(List<byte[]> tasks, BakeListener listener) {
        LongAccumulator steps = context().sc().longAccumulator();
        Future<List<byte[]>> job = context()
                .parallelize(tasks, tasks.size())
                .map(task -> runBatch(task, steps))
                .collectAsync();
        long told = 0;
        while (true) {
            List<byte[]> answers = await(job);
            long done = steps.sum();
            listener.stepsDone((int) (done - told));
            told = done;
            if (answers != null) {
                return answers;
            }
        }
    }

    private static byte[] runBatch(byte[] task, LongAccumulator steps) {
        List<Timed<?>> done = new ArrayList<>();
        for (Work<?> work : Wire.<List<Work<?>>>decode(task)) {
            if (TaskContext.get().isInterrupted()) {
                throw new CancellationException("Spark no longer wants this task");
            }
            long start = System.nanoTime();
            Object result = work.task().get();
            done.add(new Timed<>(result, System.nanoTime() - start));
            steps.add(1);
        }
        return Wire.encode(done);
    }

    /** The job's answers, or null if it is still running a moment later. */
    private @Nullable List<byte[]> await(Future<List<byte[]>> job) {
        try {
            return job.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException running) {
            return null;
        } catch (ExecutionException e) {
            throw SparkFailures.unwrap(e, heapAdvice());
        } catch (InterruptedException e) {
            job.cancel(true);
            Thread.currentThread().interrupt();
            throw new CancellationException("The bake was interrupted");
        }
    }

    /** Asks an executor for its heap, which no setting gives for every cluster manager. */
    @Override
    public Budget budget() {
        if (budget == null) {
            JavaSparkContext spark = context();
            Work<Long> heapThere = new Work<>(1, () -> Runtime.getRuntime().maxMemory());
            long heap = spark.isLocal()
                    ? heapThere.task().get()
                    : run("memory", List.of(heapThere), BakeListener.SILENT).get(0);
            budget = new Budget(StepMemory.perStep(heap - SPARK_OWN_BYTES, tasksPerExecutor()), heapAdvice());
        }
        return budget;
    }

    private int tasksPerExecutor() {
        JavaSparkContext spark = context();
        SparkConf conf = spark.getConf();
        int cores;
        if (spark.isLocal()) {
            String threads = spark.master().replaceFirst("local\\[?\\s*([0-9*]*).*", "$1");
            cores = threads.equals("*") ? Runtime.getRuntime().availableProcessors() : Integer.parseInt("0" + threads);
        } else {
            // A standalone executor takes all its worker's cores unless told otherwise. The driver is listed too.
            int executors = Math.max(1, spark.sc().statusTracker().getExecutorInfos().length - 1);
            boolean standalone = spark.master().startsWith("spark:");
            cores = conf.getInt("spark.executor.cores", standalone ? spark.defaultParallelism() / executors : 1);
        }
        return Math.max(1, cores / conf.getInt("spark.task.cpus", 1));
    }

    /** Counts the executors that were asked for, since they may not all have come yet. */
    private int cores() {
        SparkConf conf = context().getConf();
        int executors = Math.max(
                conf.getInt("spark.executor.instances", 0),
                conf.getBoolean("spark.dynamicAllocation.enabled", false)
                        ? Math.min(1000, conf.getInt("spark.dynamicAllocation.maxExecutors", 1000))
                        : 0);
        int asked = Math.max(executors * conf.getInt("spark.executor.cores", 1), conf.getInt("spark.cores.max", 0));
        return Math.max(asked, context().defaultParallelism());
    }

    private String heapAdvice() {
        if (!context().isLocal()) {
            return "raise spark.executor.memory, or lower spark.executor.cores";
        }
        return (borrowed || SparkStart.isSubmitted() ? "raise spark.driver.memory" : ThreadRunner.HEAP_ADVICE)
                + ", or run fewer tasks at once, as with --master local[1]";
    }

    private JavaSparkContext context() {
        if (context == null) {
            context = SparkStart.start(master);
        }
        return context;
    }

    private Broadcast<SerializableConfiguration> hadoop() {
        if (hadoop == null) {
            hadoop = context().broadcast(new SerializableConfiguration(context().hadoopConfiguration()));
        }
        return hadoop;
    }

    @Override
    public void close() {
        if (context != null && !borrowed) {
            context.stop();
        }
    }
}
