package dev.waybake.internal.pipeline;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.Part;

/** Where the steps of a bake leave what is large, for later steps on any machine. Any thread may use it. */
public interface Workspace {
    /** Keeps a blob of columns for later steps and returns its handle, which depends on its content alone. */
    String put(Columns blob);

    /** The columns behind a handle from {@link #put}; the caller must not change them. */
    Columns get(String handle);

    /** Keeps one part of the finished tables. */
    Part write(String part, Columns table);
}
