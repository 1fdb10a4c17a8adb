package dev.waybake.internal.index;

import dev.waybake.internal.space.Adjacency;
import java.util.function.Supplier;

/**
 * One profile's part of a bake: all that edits and behaviours know of tables. Any thread may read it.
 *
 * @param adjacency the graph that it walks on the baked map
 * @param lookupWork about how many cells a search tries in the time of one query; 0 if queries only read tables
 * @param onDemand whether a query may have to read files
 * @param indexes makes an index for one thread
 */
public record BakedProfile(Adjacency adjacency, int lookupWork, boolean onDemand, Supplier<BakedIndex> indexes) {}
