package dev.waybake.internal.index.corner;

import dev.waybake.internal.format.TerrainRuns;
import dev.waybake.internal.hub.Hierarchy;
import dev.waybake.internal.hub.HubBuild;
import dev.waybake.internal.hub.LabelBlock;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.WrittenTables;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.FreeLegs;
import dev.waybake.map.MapInfo;
import java.util.List;
import java.util.stream.Collectors;

/** Bakes hub labels over corner portals, and the tiles that join cells to them. */
final class CornerBuilder implements SetBuilder {
    private static final int SECTOR = 256;
    private static final int WIDE_REACH = 160;
    /** Below this, ranking is so quick that it can afford to look farther. */
    private static final int FEW_PORTALS = 5000;

    private static final long WAYPOINT_BYTES_FOR_A_PORTAL = 60;
    private static final long LEAN_BYTES = 4_000_000;
    private static final long LEAN_BYTES_FOR_A_CELL = 18;

    private final ProfileMap profileMap;
    private final MapInfo map;
    private final int groundCost;
    private final Pipeline pipeline;
    private final CornerCountStep.Counts counts;
    /** The heap that a loaded set takes beside its regions. */
    private final long fixedBytes;

    CornerBuilder(ProfileMap profileMap, int groundCost, Pipeline pipeline) {
        this.profileMap = profileMap;
        this.groundCost = groundCost;
        this.pipeline = pipeline;
        map = profileMap.map();
        counts = pipeline.run("survey", TerrainRuns.bands(map), band -> new CornerCountStep(profileMap, band)).stream()
                .reduce(new CornerCountStep.Counts(0, 0, 0), CornerCountStep.Counts::plus);
        fixedBytes = FreeLegs.bytes(map.width(), map.height()) + profileMap.adjacencyBytes();
    }

    @Override
    public List<Integer> sectors() {
        return List.of(SECTOR);
    }

    @Override
    public int groundCost() {
        return groundCost;
    }

    @Override
    public long sharedBytes() {
        return CornerBoard.bytes(map);
    }

    /** Few hubs serve a map with few ways round. */
    @Override
    public long forecast(Layout layout) {
        long portals = counts.portals();
        long entries = (long) (portals * (8 + 0.55 * StrictMath.sqrt(Math.max(0, (double) counts.quarterLoops()))));
        long labels = LabelBlock.bytes(layout, portals, entries, entries / 5, portals * WAYPOINT_BYTES_FOR_A_PORTAL);
        long tiles = TileBlock.bytes(layout, Tiles.STORED, 2 * counts.sighted(), 2 * counts.sighted() + entries, 0);
        return fixedBytes + layout.directions() * (labels + tiles);
    }

    @Override
    public Built build(Layout layout, long memory) {
        Hierarchy hierarchy = new HubBuild(profileMap, layout, pipeline)
                .run(layout.sector(), portals -> portals < FEW_PORTALS ? WIDE_REACH : HubBuild.REACH);
        List<TileStep.Result> regions = pipeline.run(
                "tiles", hierarchy.regions().count(), region -> new TileStep(profileMap, hierarchy, region));
        // Small tiles are quicker to read, but only while the tables stay in the processor's caches.
        long lean = Math.max(LEAN_BYTES, LEAN_BYTES_FOR_A_CELL * map.width() * map.height());
        int side = Tiles.PATCH;
        while (side < Tiles.STORED && total(regions, side).bytes() > Math.min(memory, lean * layout.directions())) {
            side *= 2;
        }
        int tileWords =
                regions.stream().mapToInt(TileStep.Result::mostWords).max().orElse(0);
        return new Built(hierarchy, total(regions, side), Math.max(map.width(), map.height()), side, tileWords);
    }

    private WrittenTables total(List<TileStep.Result> regions, int side) {
        return WrittenTables.total(
                regions.stream().map(region -> region.withTilesOf(side)).collect(Collectors.toList()), fixedBytes);
    }
}
