package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.PortalFinder;
import dev.waybake.internal.hub.PortalKind;
import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.hub.TableSet;
import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.FreeLegs;
import dev.waybake.map.Corners;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Portals at the convex corners of walls. They serve ground of one cost, with 8 moves that cut no corner. */
public record CornerPortals() implements PortalKind {
    @Override
    public String name() {
        return "corner";
    }

    @Override
    public @Nullable SetBuilder builder(ProfileMap profileMap, Survey survey, Pipeline pipeline) {
        Profile profile = profileMap.profile();
        boolean bendsAtCorners = profile.moves() == Moves.EIGHT && profile.corners() == Corners.NEVER;
        return bendsAtCorners && survey.cheapest() >= survey.dearest()
                ? new CornerBuilder(profileMap, (int) survey.dearest(), pipeline)
                : null;
    }

    /** Scans go any distance, so any change may matter to them; they are also too quick to be worth reusing. */
    @Override
    public PortalFinder finder(ProfileMap profileMap, Layout layout, Box region, Workspace workspace) {
        return new CornerFinder(board(profileMap, workspace), layout);
    }

    @Override
    public Supplier<BakedIndex> open(TableSet set, RegionLoader loader) {
        FreeLegs freeLegs = new FreeLegs(set.adjacency().ground());
        RegionCache<TileBlock> forward = tiles(set.facts(), 0, loader);
        RegionCache<TileBlock> backward =
                set.facts().layout().directions() == 1 ? forward : tiles(set.facts(), 1, loader);
        return () -> new CornerSearch(set, freeLegs, forward, backward);
    }

    @Override
    public boolean hasFreeLegs() {
        return true;
    }

    @Override
    public boolean readsLabels() {
        return false;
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

    static CornerBoard board(ProfileMap profileMap, Workspace workspace) {
        Adjacency adjacency = profileMap.adjacency(workspace);
        return workspace.shared(
                profileMap, CornerBoard.class, CornerBoard.bytes(profileMap.map()), () -> new CornerBoard(adjacency));
    }

    private static RegionCache<TileBlock> tiles(SetFacts set, int direction, RegionLoader loader) {
        return loader.cache((source, region) -> new TileBlock(source, set, direction, region), TileBlock::bytes);
    }

    @Override
    public int lookupWork(TableSet set) {
        return 0;
    }
}
