package dev.waybake.jobs.bake;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one task has read from the output folder and written to it. A record is a row of a blob or a table. */
public record Tally(LongAdder bytesRead, LongAdder recordsRead, LongAdder bytesWritten, LongAdder recordsWritten) {
    /** Inherited, since a task that bakes a whole map runs its steps on a thread of their own. */
    private static final ThreadLocal<@Nullable Tally> CURRENT = new InheritableThreadLocal<>();

    public Tally() {
        this(new LongAdder(), new LongAdder(), new LongAdder(), new LongAdder());
    }

    /** Does some work on this thread, and counts what it reads and writes. */
    public <T> T count(Supplier<T> work) {
        CURRENT.set(this);
        try {
            return work.get();
        } finally {
            CURRENT.remove();
        }
    }

    static void read(long bytes, long records) {
        Tally tally = CURRENT.get();
        if (tally != null) {
            tally.bytesRead.add(bytes);
            tally.recordsRead.add(records);
        }
    }

    static void wrote(long bytes, long records) {
        Tally tally = CURRENT.get();
        if (tally != null) {
            tally.bytesWritten.add(bytes);
            tally.recordsWritten.add(records);
        }
    }
}
