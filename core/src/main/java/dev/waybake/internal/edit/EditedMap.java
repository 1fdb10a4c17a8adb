package dev.waybake.internal.edit;

import dev.waybake.internal.space.Cell;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns edits into the input of another bake. Banned moves are left out, as no bake can hold them. */
public final class EditedMap {
    private EditedMap() {}

    /** The map with the edits made. Edited cells get new kinds of terrain, which no profile prices its own way. */
    public static GridMap map(GridMap original, Overlay edits) {
        GridMap.Builder map = original.toBuilder().clearLinks();
        Map<Integer, Integer> kinds = new HashMap<>();
        for (int key : edits.keys()) {
            Chunk chunk = edits.chunks.get(key);
            for (long left = chunk.mask; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                int cell = Chunk.cellAt(key, bit);
                map.set(Cell.x(cell), Cell.y(cell), kinds.computeIfAbsent(chunk.value(bit), v -> map.kind(terrain(v))));
            }
        }
        kept(original.info().links(), original.info(), edits).forEach(map::link);
        for (StepEdit step : edits.steps()) {
            if (step.link() != null) {
                map.link(step.link());
            }
        }
        return map.build();
    }

    /** The options without the profiles' links that the edits removed. */
    public static BakeOptions options(BakeOptions original, MapInfo map, Overlay edits) {
        List<Profile> profiles = new ArrayList<>();
        for (Profile old : original.profiles()) {
            List<Link> links = kept(old.links(), map, edits);
            profiles.add(new Profile(
                    old.name(), old.moves(), old.customMoves(), old.corners(), old.size(), old.terrain(), links));
        }
        return original.withProfiles(profiles);
    }

    private static List<Link> kept(List<Link> links, MapInfo map, Overlay edits) {
        List<Link> kept = new ArrayList<>();
        for (Link link : links) {
            StepEdit edit = edits.step(
                    Cell.at(link.fromX() - map.originX(), link.fromY() - map.originY()),
                    Cell.at(link.toX() - map.originX(), link.toY() - map.originY()));
            if (edit == null || !edit.bansLinks()) {
                kept.add(link);
            }
        }
        return kept;
    }

    private static Terrain terrain(int hundredths) {
        double cost = hundredths / (double) Costs.ONE;
        return hundredths == Costs.WALL ? Terrain.wall("(edited wall)") : new Terrain("(edited " + cost + ")", cost);
    }
}
