package dev.waybake.internal.edit;

import dev.waybake.internal.space.Cell;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map with edits made, for another bake, and the way back from it. It notes in its properties what it came from, so
 * that saved games still belong to the original map when the tables are saved and loaded.
 *
 * @param original the map that edits and saved games are counted from
 * @param edits the edits that a bake's map has in it
 */
public record EditedMap(GridMap original, Overlay edits) {
    private static final String EDITS = "rebake.edits";
    private static final String UNDO = "rebake.undo";

    /** What a baked map came from: itself with no edits, unless {@link #forBake} made it. */
    public static EditedMap behind(GridMap baked) {
        String edits = baked.info().properties().get(EDITS);
        String undo = baked.info().properties().get(UNDO);
        if (edits == null || undo == null) {
            return new EditedMap(baked, Overlay.EMPTY);
        }
        SavedEdits back = SavedEdits.of(Base64.getDecoder().decode(undo));
        // A copy that a game has changed keeps the properties, but is a map of its own.
        return back.map().id().equals(MapName.of(baked).id())
                ? new EditedMap(
                        apply(baked, back.edits()).build(),
                        SavedEdits.of(Base64.getDecoder().decode(edits)).edits())
                : new EditedMap(baked, Overlay.EMPTY);
    }

    /** The map with the edits made. Banned moves and the profiles' own links stay edits, as no map holds them. */
    public GridMap forBake() {
        GridMap.Builder map = apply(original, edits);
        MapName name = MapName.of(map.build());
        return map.property(EDITS, encode(name, edits))
                .property(UNDO, encode(name, undo()))
                .build();
    }

    private String encode(MapName name, Overlay overlay) {
        return Base64.getEncoder()
                .encodeToString(SavedEdits.of(name, original.info(), "", Terms.NONE, overlay)
                        .toBytes());
    }

    /** The edits that turn the edited map into the original. */
    private Overlay undo() {
        Overlay undo = edits.withValues((cell, value) -> Overlay.ofKind(original.kindAt(Cell.x(cell), Cell.y(cell))));
        for (StepEdit step : edits.steps()) {
            undo = undo.withStep(new StepEdit(step.from(), step.to(), false, true, List.of()));
        }
        for (Link link : original.info().links()) {
            StepEdit step = editOf(link, original.info(), edits);
            undo = step == null
                    ? undo
                    : undo.withStep(new StepEdit(step.from(), step.to(), false, false, List.of(link)));
        }
        return undo.withFences(edits.fences.undoOn(original));
    }

    /** Cells with a cost of their own get new kinds of terrain, which no profile prices its own way. */
    private static GridMap.Builder apply(GridMap base, Overlay edits) {
        GridMap.Builder map = base.toBuilder().clearLinks();
        Map<Integer, Integer> kinds = new HashMap<>();
        for (int key : edits.chunks.keys()) {
            Chunk chunk = edits.chunks.get(key);
            for (long left = chunk.mask; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                int cell = Chunk.cellAt(key, bit);
                int value = chunk.value(bit);
                map.set(
                        Cell.x(cell),
                        Cell.y(cell),
                        value < 0 ? Overlay.kindOf(value) : kinds.computeIfAbsent(value, v -> map.kind(terrain(v))));
            }
        }
        for (Link link : base.info().links()) {
            StepEdit edit = editOf(link, base.info(), edits);
            if (edit == null || !edit.bansLinks()) {
                map.link(link);
            }
        }
        for (StepEdit step : edits.steps()) {
            step.links().forEach(map::link);
        }
        for (int cell : edits.fences.cells().toArray()) {
            map.setFences(
                    Cell.x(cell), Cell.y(cell), edits.fences.over(cell, base.fencesAt(Cell.x(cell), Cell.y(cell))));
        }
        return map;
    }

    private static @Nullable StepEdit editOf(Link link, MapInfo map, Overlay edits) {
        return edits.step(
                Cell.at(link.fromX() - map.originX(), link.fromY() - map.originY()),
                Cell.at(link.toX() - map.originX(), link.toY() - map.originY()));
    }

    private static Terrain terrain(int hundredths) {
        double cost = hundredths / (double) Costs.ONE;
        return hundredths == Costs.WALL ? Terrain.wall("(edited wall)") : new Terrain("(edited " + cost + ")", cost);
    }
}
