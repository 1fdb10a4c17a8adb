package dev.waybake.internal.format;

/** One part of the finished tables, wherever a workspace keeps it. */
public interface Part {
    /** Its name, such as {@code set-0/rows/r3}. */
    String part();
}
