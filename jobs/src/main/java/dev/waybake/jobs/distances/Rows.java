package dev.waybake.jobs.distances;

import java.io.Closeable;
import java.io.IOException;

/** Takes the rows of a result. Closing it ends the format, and leaves its stream open. */
public interface Rows extends Closeable {
    /** Writes one row. */
    void add(Object from, Object to, double cost) throws IOException;
}
