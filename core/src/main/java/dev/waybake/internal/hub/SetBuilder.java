package dev.waybake.internal.hub;

/** Bakes one profile's set of tables with one kind of portals. */
public interface SetBuilder {
    /**
     * What a bake made.
     *
     * @param tables all its parts, and the heap that the whole loaded set takes
     * @param longest at least the distance between any cell and any of its hubs
     * @param tileSide see {@link SetFacts}
     * @param tileWords see {@link SetFacts}
     * @param plainRows see {@link SetFacts}
     */
    record Built(
            Hierarchy hierarchy,
            WrittenTables tables,
            double longest,
            int tileSide,
            int tileWords,
            boolean plainRows) {}

    /** A set that is baked as far as it can be without knowing its memory. */
    interface Draft {
        /** The least heap that it can take when loaded. */
        long leastBytes();

        /** Finishes it within this heap, which is at least {@link #leastBytes}. */
        Built finish(long memory);
    }

    /** A guess at {@link Draft#leastBytes}. The rules are fitted to game maps, and can be off by half either way. */
    long forecast(Layout layout);

    Draft draft(Layout layout);
}
