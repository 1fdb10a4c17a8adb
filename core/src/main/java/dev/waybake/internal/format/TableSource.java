package dev.waybake.internal.format;

import com.grack.nanojson.JsonObject;
import java.util.Map;
import java.util.Set;

/** One finished bake, wherever it is kept. Any thread may read it. */
public interface TableSource extends AutoCloseable {
    /** What the bake says of the map, the profiles and the layout. */
    JsonObject description();

    /** The map's properties, which are no part of the digest. */
    Map<String, String> properties();

    /** A hash of the description and of every part's name and content. */
    String digest();

    /** The parts' names, such as {@code set-0/rows/r3-1}: a table's folder, then a region. */
    Set<String> parts();

    /** A part's columns, which the caller must not change; a damaged file is refused by name. */
    Columns read(String part);

    /** A part as a Parquet file. */
    default TableFile.Encoded encoded(String part) {
        return TableFile.encode(part, read(part));
    }

    /** Lets go of any open file. */
    @Override
    default void close() {}
}
