package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.Hierarchy;
import dev.waybake.internal.hub.Labelling;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.Levels;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.Subgraph;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.hub.WrittenTables;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.FreeLegs;
import dev.waybake.internal.space.Tiling;
import dev.waybake.map.MapInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Bakes hub labels over corner portals, and the tiles that join cells to them. */
final class CornerBuilder implements SetBuilder {
    private static final int FORECAST_SIDE = 512;

    /** Labels lengthen by about this power of the open ground's width. */
    private static final double GROWTH = 0.35;

    private static final int WIDE_REACH = 160;
    /** Below this, ranking is so quick that it can afford to look farther. */
    private static final int FEW_PORTALS = 5000;

    private static final long LEAN_BYTES = 4_000_000;
    private static final long LEAN_BYTES_FOR_A_CELL = 18;

    private final ProfileMap profileMap;
    private final MapInfo map;
    private final Survey survey;
    private final Pipeline pipeline;
    private final Slivers slivers;
    private final long forecast;
    /** The heap that a loaded set takes beside its regions. */
    private final long fixedBytes;

    CornerBuilder(ProfileMap profileMap, Survey survey, Pipeline pipeline) {
        this.survey = survey;
        this.profileMap = profileMap;
        this.pipeline = pipeline;
        map = profileMap.map();
        long openCells = survey.open();
        Tiling boxes = new Tiling(map.width(), map.height(), FORECAST_SIDE, 0);
        List<ForecastStep> guesses = survey.openRegions().stream()
                .flatMap(region -> boxes.overlapping(survey.regions().box(region)).stream())
                .distinct()
                .map(box -> new ForecastStep(profileMap, boxes.box(box)))
                .collect(Collectors.toList());
        ForecastStep.Result counted =
                pipeline.run("survey", guesses).stream().reduce(ForecastStep.Result.NOTHING, ForecastStep.Result::plus);
        slivers = new Slivers(
                profileMap.rules(),
                openCells,
                counted.portals(),
                profileMap.links().all().stream()
                        .filter(link -> link.hundredths() == 0)
                        .count(),
                Math.max(map.width(), map.height()));
        double across = Math.min(StrictMath.sqrt((double) openCells), Math.min(map.width(), map.height()));
        forecast = (long) (counted.bytes() * StrictMath.pow(Math.max(1, across / FORECAST_SIDE), GROWTH));
        fixedBytes =
                FreeLegs.bytes(map.width(), map.height(), counted.openBlocks()) + profileMap.adjacencyBytes(openCells);
    }

    @Override
    public long forecast(Layout layout) {
        return fixedBytes + layout.directions() * forecast;
    }

    @Override
    public Draft draft(Layout proposed) {
        Layout layout = slivers.makeRoomIn(proposed);
        List<Integer> open = survey.openRegions();
        List<CornerStep.Result> found =
                pipeline.run("portals", open.size(), index -> new CornerStep(profileMap, layout, open.get(index)));
        List<Subgraph> graph = found.stream().map(CornerStep.Result::graph).collect(Collectors.toList());
        int reach = Levels.portalsIn(graph) < FEW_PORTALS ? WIDE_REACH : Levels.REACH;
        Hierarchy hierarchy = Labelling.of(new Levels(profileMap, layout, graph, reach, pipeline), Labelling.Room.ANY);
        Map<Integer, List<String>> sightings = new HashMap<>();
        for (CornerStep.Result result : found) {
            for (int region : result.seen()) {
                sightings.computeIfAbsent(region, key -> new ArrayList<>()).add(result.sightings());
            }
        }
        List<TileStep> tiles = open.stream()
                .map(region -> new TileStep(profileMap, hierarchy, region, sightings.getOrDefault(region, List.of())))
                .collect(Collectors.toList());
        return new Tiled(hierarchy, pipeline.run("tiles", tiles));
    }

    /** All is baked, and the memory only chooses how tiles are cut at load. */
    private final class Tiled implements Draft {
        private final Hierarchy hierarchy;
        private final List<TileStep.Result> regions;

        Tiled(Hierarchy hierarchy, List<TileStep.Result> regions) {
            this.hierarchy = hierarchy;
            this.regions = regions;
        }

        @Override
        public long leastBytes() {
            return total(Tiles.STORED).bytes();
        }

        @Override
        public Built finish(long memory) {
            Layout layout = hierarchy.layout();
            // Small tiles are quicker to read, but only while the tables stay in the processor's caches.
            long cells = Math.min(
                    (long) map.width() * map.height(),
                    (long) survey.openRegions().size() << layout.indexBits());
            long lean = Math.max(LEAN_BYTES, LEAN_BYTES_FOR_A_CELL * cells);
            int side = Tiles.PATCH;
            while (side < Tiles.STORED && total(side).bytes() > Math.min(memory, lean * layout.directions())) {
                side *= 2;
            }
            int tileWords =
                    regions.stream().mapToInt(TileStep.Result::mostWords).max().orElse(0);
            WrittenTables tables = total(side);
            return new Built(hierarchy, tables, longest(tables.longest()), side, tileWords, false);
        }

        /** It is infinite if a route's slivers could add up to a cost, so that the next kind of portals takes over. */
        private double longest(long longestLabel) {
            StepLengths lengths = StepLengths.of(hierarchy.layout(), profileMap.rules());
            int firstLeg =
                    regions.stream().mapToInt(TileStep.Result::longestLeg).max().orElse(0);
            // A free leg may cross the map, and like any route it must be within two of these.
            double toHub = Math.max(
                    longestLabel + (double) firstLeg * lengths.diagonal(), slivers.side() / 2.0 * lengths.diagonal());
            return slivers.fit(hierarchy.layout(), 2 * toHub / lengths.straight()) ? toHub : Double.POSITIVE_INFINITY;
        }

        private WrittenTables total(int side) {
            return WrittenTables.total(
                    regions.stream().map(region -> region.withTilesOf(side)).collect(Collectors.toList()), fixedBytes);
        }
    }
}
