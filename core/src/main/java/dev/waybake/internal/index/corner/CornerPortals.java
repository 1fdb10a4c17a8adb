package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.PortalKind;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.FreeLegs;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Portals at the convex corners of walls and the ends of fences. They serve ground of one cost, with 8 moves that cut no corner. */
public record CornerPortals() implements PortalKind {
    @Override
    public String name() {
        return "corner";
    }

    @Override
    public @Nullable SetBuilder builder(ProfileMap profileMap, Survey survey, Pipeline pipeline) {
        return profileMap.rules().bendsAtCorners() && survey.isOneCost()
                ? new CornerBuilder(profileMap, survey, pipeline)
                : null;
    }

    @Override
    public BakedProfile open(SetFacts set, Adjacency adjacency, RegionLoader loader) {
        FreeLegs freeLegs = new FreeLegs(adjacency.ground());
        Districts districts =
                new Districts(adjacency.ground().width(), adjacency.ground().height());
        List<CornerTables> tables = CornerTables.open(set, districts, loader);
        return new BakedProfile(
                adjacency, 0, loader.isOnDemand(), () -> new CornerSearch(set, adjacency, freeLegs, districts, tables));
    }

    @Override
    public boolean hasFreeLegs() {
        return true;
    }

    @Override
    public IntBinaryOperator headings() {
        return (from, to) ->
                to == Layout.LINK ? Heading.NONE : Heading.of(Cell.x(to) - Cell.x(from), Cell.y(to) - Cell.y(from));
    }

    /** They hold a place in a tile. */
    @Override
    public int lowBits(SetFacts set) {
        return Layout.bitsFor(set.tileWords());
    }

    /** A tile's label has its hub, its distance and a place in one long. */
    @Override
    public boolean canPack(SetFacts set) {
        return set.hubBits() + set.distanceBits() + lowBits(set) <= Long.SIZE;
    }
}
