package dev.waybake.internal.hub;

import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.Adjacency;
import java.io.Serializable;
import java.util.function.IntBinaryOperator;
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

    /** Adds the kind's tables to those that are being loaded. It returns null if it has none. */
    @Nullable
    BakedProfile open(SetFacts set, Adjacency adjacency, RegionLoader loader);

    /** Whether a free leg of any length lies between two waypoints, rather than one move repeated. */
    default boolean hasFreeLegs() {
        return false;
    }

    /** Whether a portal may have no label, so that its edges must say what they cost and where they can go on. */
    default boolean climbs() {
        return false;
    }

    /** Gives the heading of a leg from a portal to a point, if the bake needs one for each entry of a label. */
    default @Nullable IntBinaryOperator headings() {
        return null;
    }

    /** The bits below the distance in a query's packed values. */
    default int lowBits(SetFacts set) {
        return 0;
    }

    /** Whether the kind's own tables can hold this set's distances. */
    default boolean canPack(SetFacts set) {
        return true;
    }
}
