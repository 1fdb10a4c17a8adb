package dev.waybake.internal.format;

import com.grack.nanojson.JsonObject;
import java.io.IOException;
import java.util.Map;
import java.util.Set;

/** One finished bake, wherever it is kept. Any thread may read it. */
public interface TableSource extends AutoCloseable {
    /** Takes the files of some tables. */
    interface FileSink {
        void accept(String name, byte[] bytes) throws IOException;
    }

    /** The version of the table format: {@link Manifest#VERSION}, unless an earlier Waybake baked the tables. */
    int version();

    /** What the bake says of the map, the profiles and the layout. */
    JsonObject description();

    /** The map's properties, which are no part of the digest. */
    Map<String, String> properties();

    /** A hash of the description and of every part's name and content. */
    String digest();

    /** The parts' names, such as {@code set-0/rows/r3}: a table's folder, then a region. */
    Set<String> parts();

    /** A part's columns, which the caller must not change; a damaged file is refused by name. */
    Columns read(String part);

    /** Hands over each Parquet file, and returns their manifest, which has these properties. */
    Manifest copyTo(FileSink sink, Map<String, String> properties) throws IOException;

    /** Reads every file, and refuses by name one that is damaged. */
    default void checkFiles() {}

    /** Lets go of any open file. */
    @Override
    default void close() {}
}
