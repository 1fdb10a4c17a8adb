package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Advice;
import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.CellSide;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The marks of grid-engine, in whose maps collision comes from tiles, and a cell with no tile is blocked. */
final class GridEngine {
    private static final List<CellSide> SIDES = List.of(CellSide.NORTH, CellSide.EAST, CellSide.SOUTH, CellSide.WEST);
    private static final List<String> UPRIGHT =
            List.of("gecollideup", "gecollideright", "gecollidedown", "gecollideleft");
    /** The engine's directions are those of the screen. */
    private static final List<String> ISOMETRIC =
            List.of("gecollideupright", "gecollidedownright", "gecollidedownleft", "gecollideupleft");

    private GridEngine() {}

    /** The keys of the properties that close a side of this map's tiles, clockwise from the north. */
    static List<String> sideProperties(Projection projection) {
        return projection.isHexagonal() ? List.of() : projection.hasDiamonds() ? ISOMETRIC : UPRIGHT;
    }

    /** The sides from which a tile cannot be entered. It can still be left by them. */
    static List<CellSide> closedSides(Traits traits, Projection projection) {
        List<String> names = sideProperties(projection);
        return IntStream.range(0, names.size())
                .filter(i -> traits.has(List.of(names.get(i)), true))
                .mapToObj(SIDES::get)
                .toList();
    }

    /** Whether this thing has one of the engine's properties. */
    static boolean made(Thing thing) {
        return thing.traits().properties().stream()
                .anyMatch(property -> property.name().startsWith("ge_"));
    }

    /** The layers of the floor that {@code --level} names: its character layer, and all down to the next one. */
    static List<Layer> onChosenFloor(List<Layer> layers, MapImport job) {
        Map<String, List<Layer>> floors = new LinkedHashMap<>();
        int bottom = 0;
        for (int i = 0; i < layers.size(); i++) {
            Optional<Node> name = layers.get(i).traits().find("gecharlayer");
            if (name.isPresent()) {
                floors.computeIfAbsent(name.get().text(), floor -> new ArrayList<>())
                        .addAll(layers.subList(bottom, i + 1));
                bottom = i + 1;
            }
        }
        String option = job.options().get(Setting.LEVEL);
        if (option != null && floors.isEmpty()) {
            job.note("Ignored --level, which is for LDtk files and grid-engine's character layers");
        }
        if (option == null ? floors.size() < 2 : floors.isEmpty()) {
            return layers;
        }
        Advice advice = new Advice(job, TiledMap::read);
        for (Map.Entry<String, List<Layer>> floor : floors.entrySet()) {
            if (floor.getKey().equalsIgnoreCase(option)) {
                return floor.getValue();
            }
        }
        floors.keySet().forEach(name -> advice.option(Setting.LEVEL, List.of(name), "for the NPCs on that one"));
        throw advice.refusal("the map has the character layers " + LayerNames.quoted(List.copyOf(floors.keySet()))
                + ", each with its own walls, and --level must name one");
    }
}
