package dev.waybake.jobs.spark;

import dev.waybake.internal.pipeline.HeapBudget;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.jobs.bake.BakeJob;
import dev.waybake.jobs.bake.SerialForm;
import dev.waybake.map.BakeListener;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.JavaSparkStatusTracker;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.LongAccumulator;
import org.jspecify.annotations.Nullable;

/** Runs each stage as one Spark job. Tasks read and write the output folder themselves; there is no shuffle. */
final class SparkExecutor implements StepExecutor {
    private static final long POLL_MILLIS = 250;

    /** What Spark itself keeps in an executor's heap. */
    private static final long SPARK_OWN_BYTES = 150L << 20;

    private record Batch(List<Step<?>> steps, Workspace workspace) implements Serializable {}

    private record Timed<R>(R result, long nanos) implements Serializable {}

    private final Supplier<JavaSparkContext> context;
    private final boolean sizedBySpark;
    private final Consumer<String> say;
    private final Set<JavaFutureAction<?>> running = ConcurrentHashMap.newKeySet();
    private @Nullable Capacity capacity;

    /** {@code sizedBySpark} is whether Spark's settings, and not our launcher's, give this process its heap. */
    SparkExecutor(Supplier<JavaSparkContext> context, boolean sizedBySpark, Consumer<String> say) {
        this.context = context;
        this.sizedBySpark = sizedBySpark;
        this.say = say;
    }

    @Override
    public <R> List<R> run(String stage, List<? extends Step<R>> steps, Workspace workspace, BakeListener listener) {
        List<List<Integer>> batches = Batches.of(steps, capacity().slots(context.get()));
        listener.stageStarted(stage, steps.size());
        SharedValues shared = new SharedValues(workspace);
        List<byte[]> tasks = new ArrayList<>();
        for (List<Integer> batch : batches) {
            tasks.add(shared.encode(
                    new Batch(batch.stream().<Step<?>>map(steps::get).toList(), workspace)));
        }
        List<byte[]> answers = tasks.isEmpty() ? List.of() : runBatches(stage, tasks, shared, listener);
        List<R> results = new ArrayList<>(Collections.nCopies(steps.size(), null));
        long[] nanos = new long[steps.size()];
        for (int task = 0; task < answers.size(); task++) {
            List<Timed<R>> done = SerialForm.decode(answers.get(task));
            for (int i = 0; i < done.size(); i++) {
                int index = batches.get(task).get(i);
                results.set(index, done.get(i).result());
                nanos[index] = done.get(i).nanos();
            }
        }
        listener.stageEnded(nanos);
        return results;
    }

    @Override
    public HeapBudget budget() {
        return HeapBudget.of(capacity().heap() - SPARK_OWN_BYTES, capacity().tasksPerExecutor(), heapAdvice());
    }

    @Override
    public Attempt attempt() {
        int attempts = capacity().attempts();
        return () -> TaskContext.get().attemptNumber() + 1 >= attempts;
    }

    /** Waits aloud for a cluster's first executor, before jobs that would wait in silence. */
    void awaitExecutor() {
        capacity();
    }

    private synchronized Capacity capacity() {
        if (capacity == null) {
            JavaSparkContext spark = context.get();
            capacity = spark.isLocal() ? Capacity.ofLocal(spark) : Capacity.ofCluster(spark, askAnExecutor());
        }
        return capacity;
    }

    private Capacity.Executor askAnExecutor() {
        List<byte[]> answers = runJob(
                "memory",
                List.of(new byte[0]),
                (task, done) -> SerialForm.encode(Capacity.Executor.here()),
                BakeListener.SILENT);
        return SerialForm.decode(answers.get(0));
    }

    private List<byte[]> runBatches(String stage, List<byte[]> tasks, SharedValues shared, BakeListener listener) {
        Broadcast<byte[]> common = context.get().broadcast(shared.encodeShared());
        try {
            return runJob(
                    stage,
                    tasks,
                    (task, done) ->
                            TaskFigures.counting(() -> runBatch(SharedValues.decode(task, common.value()), done)),
                    listener);
        } finally {
            if (!context.get().sc().isStopped()) {
                common.destroy();
            }
        }
    }

    @SuppressWarnings("try") // The name has only to be closed.
    private List<byte[]> runJob(
            String name, List<byte[]> tasks, Function2<byte[], LongAccumulator, byte[]> work, BakeListener listener) {
        JavaSparkContext spark = context.get();
        LongAccumulator stepsDone = spark.sc().longAccumulator();
        JavaFutureAction<List<byte[]>> job;
        try (JobName named = new JobName(spark, name)) {
            job = spark.parallelize(tasks, tasks.size())
                    .map(task -> work.call(task, stepsDone))
                    .collectAsync();
        }
        running.add(job);
        try {
            return follow(job, stepsDone, listener);
        } finally {
            running.remove(job);
        }
    }

    private static byte[] runBatch(Batch batch, LongAccumulator stepsDone) {
        List<Timed<?>> done = new ArrayList<>();
        for (Step<?> step : batch.steps()) {
            if (TaskContext.get().isInterrupted()) {
                throw new CancellationException("Spark no longer wants this task");
            }
            long start = System.nanoTime();
            Object result = step.run(batch.workspace());
            done.add(new Timed<>(result, System.nanoTime() - start));
            stepsDone.add(1);
        }
        return SerialForm.encode(done);
    }

    /** Tells a job's progress until it ends, and says so if it stands still. Spark tells that only to its log. */
    private List<byte[]> follow(JavaFutureAction<List<byte[]>> job, LongAccumulator stepsDone, BakeListener listener) {
        long patience = context.get().getConf().getTimeAsMs("spark.starvation.timeout", "15s") / POLL_MILLIS + 1;
        long told = 0;
        long idlePolls = 0;
        while (true) {
            List<byte[]> answers = await(job);
            long done = stepsDone.sum();
            listener.stepsDone((int) (done - told));
            if (answers != null) {
                return answers;
            }
            idlePolls = done > told || hasRunningTask() ? 0 : idlePolls + 1;
            if (idlePolls == patience) {
                say.accept("Waiting for a free executor on " + context.get().master() + "; check that its workers are"
                        + " up, that no other job holds their cores, and that they have the spark.executor.memory and"
                        + " spark.executor.cores that this one asks for");
            }
            told = done;
        }
    }

    /** A stage may be waiting only for another stage of this bake. */
    private boolean hasRunningTask() {
        JavaSparkStatusTracker status = context.get().statusTracker();
        return running.stream()
                .flatMap(job -> job.jobIds().stream())
                .map(status::getJobInfo)
                .filter(Objects::nonNull)
                .flatMap(info -> IntStream.of(info.stageIds()).mapToObj(status::getStageInfo))
                .anyMatch(stage -> stage != null && stage.numActiveTasks() > 0);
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

    private String heapAdvice() {
        if (!context.get().isLocal()) {
            return "raise spark.executor.memory, or lower spark.executor.cores";
        }
        return (sizedBySpark ? "raise spark.driver.memory" : BakeJob.HEAP_ADVICE)
                + ", or run fewer tasks at once, as with --master local[1]";
    }
}
