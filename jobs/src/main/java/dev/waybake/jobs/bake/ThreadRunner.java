package dev.waybake.jobs.bake;

import dev.waybake.internal.publish.BakeListener;
import dev.waybake.internal.publish.StepMemory;
import dev.waybake.internal.publish.Threads;
import dev.waybake.internal.publish.Work;
import dev.waybake.map.BadInputException;
import java.nio.file.Path;
import java.util.List;

/** Runs tasks on this process's threads, on local files. */
public final class ThreadRunner implements Runner {
    /** How a user of the launcher gets more heap. */
    public static final String HEAP_ADVICE = "give Java more heap, as in WAYBAKE_OPTS=-Xmx8g";

    private final int threads = Threads.fitting();

    @Override
    public Place place(String name) {
        if (name.startsWith("file:/")) {
            return LocalPlace.of(Path.of(name.replaceFirst("^file:(//)?", "")));
        }
        if (LocalPlace.isUrl(name)) {
            throw new BadInputException(
                    name + " needs Spark's file systems; leave out --no-spark, or give a local path");
        }
        return LocalPlace.of(Path.of(name));
    }

    @Override
    public MapInput table(Place table) {
        throw new BadInputException(
                table.asFile().location() + " is a Parquet table, which only Spark reads; leave out --no-spark");
    }

    @Override
    public <R> List<R> run(String stage, List<Work<R>> works, BakeListener listener) {
        return Threads.run(stage, works, threads, listener);
    }

    @Override
    public Budget budget() {
        return new Budget(StepMemory.perStep(Runtime.getRuntime().maxMemory(), threads), HEAP_ADVICE);
    }
}
