package dev.waybake.jobs.cli;

import dev.waybake.map.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that can run on Spark. */
final class EngineOptions {
    @Option(names = "--master", paramLabel = "URL", description = "The Spark master (default: local[*]).")
    @Nullable
    String master;

    @Option(names = "--no-spark", description = "Work on this process's threads, which starts faster.")
    boolean noSpark;

    void check() {
        if (noSpark && master != null) {
            throw new BadInputException("--master and --no-spark exclude each other; give one");
        }
    }
}
