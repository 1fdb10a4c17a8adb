package dev.waybake.jobs.spark;

import dev.waybake.jobs.bake.SerialForm;
import dev.waybake.jobs.distances.Workers;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;

/** Runs each list of tasks as one Spark job. */
record SparkWorkers(JavaSparkContext context) implements Workers {
    @Override
    public int count() {
        return context.defaultParallelism();
    }

    @Override
    @SuppressWarnings("try") // The name has only to be closed.
    public <I, O extends Serializable> List<O> map(String name, List<I> inputs, Task<I, O> task) {
        try (JobName named = new JobName(context, name)) {
            List<O> results = new ArrayList<>();
            run(inputs, task).forEach(result -> results.add(SerialForm.decode(result)));
            return results;
        } catch (SparkException e) {
            throw SparkFailures.unwrap(e, "the job '" + name + "'", "give the executors more memory");
        }
    }

    /** Scala does not declare what it throws. */
    private <I, O extends Serializable> List<byte[]> run(List<I> inputs, Task<I, O> task) throws SparkException {
        return context.parallelize(new ArrayList<>(inputs), inputs.size())
                .map(input -> SerialForm.encode(TaskFigures.counting(() -> task.run(input))))
                .collect();
    }
}
