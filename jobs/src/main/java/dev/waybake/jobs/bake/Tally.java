package dev.waybake.jobs.bake;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one task has read and written. A record is a row of a map, a blob, a table or a list of points. */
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

    public static void read(long bytes, long records) {
        Tally tally = CURRENT.get();
        if (tally != null) {
            tally.bytesRead.add(bytes);
            tally.recordsRead.add(records);
        }
    }

    public static void wrote(long bytes, long records) {
        Tally tally = CURRENT.get();
        if (tally != null) {
            tally.bytesWritten.add(bytes);
            tally.recordsWritten.add(records);
        }
    }
}
