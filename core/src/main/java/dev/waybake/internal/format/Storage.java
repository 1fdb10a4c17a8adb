package dev.waybake.internal.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collection;
import java.util.Map;

/** A folder that a bake writes, from any machine. */
public interface Storage extends FileSource, Serializable {
    /** The right to publish in a folder and to clean it, which one bake holds at a time. */
    interface Lock extends Closeable {
        /** Fails if another bake has taken the folder over, thinking this one dead. */
        void confirm() throws IOException;
    }

    /** Creates or replaces a file; a reader sees all of the old bytes or all of the new. */
    void write(String name, byte[] bytes) throws IOException;

    /** Deletes a file if it is there. */
    void delete(String name) throws IOException;

    /** Deletes many files, which a remote store does side by side. */
    default void deleteAll(Collection<String> names) throws IOException {
        for (String name : names) {
            delete(name);
        }
    }

    /** Deletes a folder, which holds just these files. */
    default void deleteFolder(String folder, Collection<String> names) throws IOException {
        deleteAll(names);
    }

    /** The length of every file, at any depth. */
    Map<String, Long> list() throws IOException;

    /** Takes the lock. If another bake has it, calls {@code onWait} once and waits for that bake to end or die. */
    Lock lock(Runnable onWait) throws IOException, InterruptedException;
}
