package dev.waybake.internal.hub;

import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One way to choose portals and to join a cell to them: all that tells one baked index from another. A kind is a record
 * with no components, so that steps can carry it.
 */
public interface PortalKind extends Serializable {
    /** As users and the manifest name it. */
    String name();

    /** How to bake a profile with these portals, or null if they cannot serve it. It may run stages of its own. */
    @Nullable
    SetBuilder builder(ProfileMap profileMap, Survey survey, Pipeline pipeline);

    /** Finds the portals in one region. */
    PortalFinder finder(ProfileMap profileMap, Layout layout, Box region, Workspace workspace);

    /** All of the map that a region's portals and edges depend on; null if they are never reused after a change. */
    default @Nullable Object surroundings(ProfileMap profileMap, Layout layout, Box region, Workspace workspace) {
        return null;
    }

    /** Adds the kind's own tables to a set that is being loaded, and returns a maker of one thread's index. */
    Supplier<BakedIndex> open(TableSet set, RegionLoader loader);

    /** About how many cells a plain search tries in the time of one query; 0 if a query only reads tables. */
    int lookupWork(TableSet set);

    /** Whether a free leg of any length lies between two waypoints, rather than one move repeated. */
    boolean hasFreeLegs();

    /** Whether queries read the distances in hub labels, rather than copies in the kind's own tables. */
    boolean readsLabels();

    /** Gives the heading of a leg from a portal to a point, if the bake needs one for each entry of a label. */
    default @Nullable IntBinaryOperator headings() {
        return null;
    }

    /** The bits below the distance in a query's packed values. */
    default int lowBits(SetFacts set) {
        return set.hubBits();
    }

    /** Whether the kind's own tables can hold this set's distances. */
    default boolean canPack(SetFacts set) {
        return true;
    }
}
