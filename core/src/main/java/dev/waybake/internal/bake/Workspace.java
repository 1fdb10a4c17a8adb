package dev.waybake.internal.bake;

import dev.waybake.internal.format.Columns;
import java.util.function.Supplier;

/** Where the steps of a bake leave their results, for later steps on any machine. Any thread may use it. */
public interface Workspace {
    /** Keeps columns for later steps and returns their handle, which depends on their content alone. */
    String put(Columns parcel);

    /** The columns behind a handle from {@link #put}; the caller must not change them. */
    Columns get(String handle);

    /** Keeps one part of the finished tables and returns a handle that names it. */
    String write(String part, Columns table);

    /** What {@code work} returns, or returned before for the same key if its handles are still good. */
    Receipt remember(String key, Supplier<Receipt> work);

    /** A value that is costly to make and that steps in this process share, made again if it was evicted. */
    <T> T shared(String key, Class<T> type, long bytes, Supplier<T> make);
}
