package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.PortalKind;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.Adjacency;

/** Portals spread evenly over the map. They serve any ground and any moves. */
public record LatticePortals() implements PortalKind {
    /** A query takes about as long as a plain search of this many cells. */
    private static final int LOOKUP_WORK = 150;

    /** Packed values of this many bits let a scratch serve thousands of goals before it must be cleared. */
    private static final int ROOMY_BITS = 46;

    private static final int MOST_LOW_BITS = 20;

    @Override
    public String name() {
        return "lattice";
    }

    @Override
    public SetBuilder builder(ProfileMap profileMap, Survey survey, Pipeline pipeline) {
        return new LatticeBuilder(profileMap, survey, pipeline);
    }

    @Override
    public BakedProfile open(SetFacts set, Adjacency adjacency, RegionLoader loader) {
        LatticeTables forward = LatticeTables.forward(set, loader);
        LatticeTables backward = LatticeTables.backward(set, forward, loader);
        return new BakedProfile(
                adjacency,
                LOOKUP_WORK,
                loader.isOnDemand(),
                () -> new LatticeSearch(set, adjacency, forward, backward, loader.isOnDemand()));
    }

    @Override
    public boolean climbs() {
        return true;
    }

    /** They tell which of the goals' stops gave a hub its distance, as far as they can. */
    @Override
    public int lowBits(SetFacts set) {
        return Math.max(0, Math.min(MOST_LOW_BITS, ROOMY_BITS - set.distanceBits()));
    }
}
