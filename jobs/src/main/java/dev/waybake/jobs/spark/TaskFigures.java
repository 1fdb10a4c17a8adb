package dev.waybake.jobs.spark;

import dev.waybake.jobs.bake.Tally;
import java.util.function.Supplier;
import org.apache.spark.TaskContext;
import org.apache.spark.executor.TaskMetrics;

/** Shows what a task reads and writes as its input and output in Spark's UI, which counts only Spark's own readers. */
final class TaskFigures {
    private TaskFigures() {}

    static <T> T counting(Supplier<T> work) {
        Tally tally = new Tally();
        T result = tally.count(work);
        TaskMetrics metrics = TaskContext.get().taskMetrics();
        metrics.inputMetrics().incBytesRead(tally.bytesRead().sum());
        metrics.inputMetrics().incRecordsRead(tally.recordsRead().sum());
        metrics.outputMetrics().setBytesWritten(tally.bytesWritten().sum());
        metrics.outputMetrics().setRecordsWritten(tally.recordsWritten().sum());
        return result;
    }
}
