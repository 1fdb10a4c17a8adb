package dev.waybake.internal.index.corner;

import dev.waybake.internal.format.Part;
import dev.waybake.internal.hub.Hierarchy;
import dev.waybake.internal.hub.LabelCache;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.WrittenTables;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.IntList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes one region's tables: its hub labels, and its tiles.
 *
 * @param sightings those of the {@link CornerStep}s whose portals see into it
 */
record TileStep(ProfileMap profileMap, Hierarchy hierarchy, int region, List<String> sightings)
        implements Step<TileStep.Result> {
    /**
     * What the region wrote.
     *
     * @param tables all its parts, with the heap that the hub labels alone take
     * @param tileBytes for each side that tiles can be cut to: the heap that they then take
     * @param mostWords the most longs that one tile takes
     * @param longestLeg at least the steps from any of its cells to a portal that it reaches directly
     */
    record Result(WrittenTables tables, Map<Integer, Long> tileBytes, int mostWords, int longestLeg)
            implements Serializable {
        WrittenTables withTilesOf(int side) {
            return new WrittenTables(
                    tables.parts(), tables.bytes() + tileBytes.getOrDefault(side, 0L), tables.longest());
        }
    }

    @Override
    public Result run(Workspace workspace) {
        Layout layout = hierarchy.layout();
        LabelTables tables = new LabelTables(hierarchy, region, workspace);
        // A way has as many lines in either direction.
        WrittenTables labels =
                tables.written(rows -> new LabelBlock(layout, 0, region, tables.portals(), rows).bytes());
        RegionSight sight = sight(workspace);
        LabelCache cache = new LabelCache(hierarchy, workspace);
        Slopes slopes = new Slopes(StepLengths.of(layout, profileMap.rules()));
        List<Part> parts = new ArrayList<>(labels.parts());
        Map<Integer, Long> tileBytes = new HashMap<>();
        int mostWords = 0;
        for (int direction = 0; direction < layout.directions(); direction++) {
            RegionTiles tiles = new RegionTiles(layout, slopes, sight, cache, direction);
            parts.add(workspace.write(layout.part("slots", direction, region), tiles.slots()));
            parts.add(workspace.write(layout.part("labels", direction, region), tiles.labels()));
            for (int side = Tiles.PATCH; side <= Tiles.STORED; side *= 2) {
                tileBytes.merge(side, tiles.bytes(side), Long::sum);
            }
            mostWords = Math.max(mostWords, tiles.mostWords());
        }
        return new Result(
                new WrittenTables(parts, labels.bytes(), labels.longest()), tileBytes, mostWords, sight.longestLeg());
    }

    private RegionSight sight(Workspace workspace) {
        Box box = hierarchy.regions().box(region);
        Box window = box;
        IntList outside = new IntList();
        for (String handle : sightings) {
            int[] regions = workspace.get(handle).ints("region");
            int[] portals = workspace.get(handle).ints("portal");
            for (int i = 0; i < regions.length; i++) {
                if (regions[i] == region) {
                    outside.add(portals[i]);
                    window = window.with(portals[i]);
                }
            }
        }
        CornerBoard board = new CornerBoard(
                profileMap, window.grown(1).within(profileMap.pieces().box()), workspace);
        return new RegionSight(board, box, hierarchy.layout().region(), outside.toArray());
    }
}
