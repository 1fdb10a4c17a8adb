package dev.waybake.internal.format;

/** One part of the finished tables, wherever a workspace keeps it. */
public interface Part {
    /** Its name, such as {@code set-0/rows/r3}. All parts of a table have the same columns. */
    String part();

    /** The folder of its table, such as {@code set-0/rows}. */
    default String table() {
        return part().substring(0, part().lastIndexOf('/'));
    }
}
