package dev.waybake.jobs.spark;

import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.spark.SparkException;

/** Finds, under Spark's wrapping, why a job failed. */
final class SparkFailures {
    private SparkFailures() {}

    static RuntimeException unwrap(Throwable failure, String heapAdvice) {
        return unwrap(failure, "the bake, which resumes if you run it again", heapAdvice);
    }

    static RuntimeException unwrap(Throwable failure, String work, String heapAdvice) {
        Throwable innermost = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof BadInputException || cause instanceof UncheckedIOException) {
                return (RuntimeException) cause;
            }
            if (cause instanceof OutOfMemoryError) {
                return new BadInputException("A task ran out of memory; " + heapAdvice, cause);
            }
            innermost = cause;
        }
        if (innermost instanceof SparkException) {
            String reason =
                    String.valueOf(innermost.getMessage()).replaceFirst("(?s)\\s*(Driver stacktrace|\n\tat ).*", "");
            return new UncheckedIOException(
                    "Spark gave up " + work + " (if executors died for lack of memory, " + heapAdvice + ")",
                    new IOException(reason, failure));
        }
        return new IllegalStateException(failure);
    }

    static String firstLine(Throwable failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }
}
