package dev.waybake.jobs.input.ldtk;

import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.TerrainWords;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What the values of an IntGrid layer stand for. A value's name becomes terrain that profiles can price. */
final class IntGridValues {
    private static final Set<String> FLOORS = LayerNames.words("floor floors ground walkable open road path");
    private static final Set<String> HAZARDS = LayerNames.words("water lava pit hole void");

    private record Value(int number, String name, String group) {
        boolean isCalledWall() {
            return callsWall(name) || callsWall(group);
        }
    }

    private IntGridValues() {}

    /** The terrain for 0 and for each value that the layer defines. */
    static Map<Integer, Terrain> of(Node definition, Legend legend, MapImport job) {
        String layer = definition.get("identifier").text();
        List<Value> values = values(definition);
        boolean wallGroup = values.stream().anyMatch(value -> callsWall(value.group()));
        boolean wallValue = values.stream().anyMatch(Value::isCalledWall);
        boolean inverse = LayerNames.meansWalkable(layer);
        // Where some values are singled out as walls, the rest are ground, unless the whole layer is for collisions.
        boolean restAreWalls = !inverse && !wallGroup && (!wallValue || LayerNames.meansCollision(layer));
        Map<Integer, Terrain> kinds = new TreeMap<>();
        for (Value value : values) {
            boolean wall = value.isCalledWall()
                    || LayerNames.mentions(value.name(), HAZARDS)
                    || (restAreWalls && !LayerNames.mentions(value.name(), FLOORS));
            Optional<Terrain> given = legend.find(Integer.toString(value.number()), value.name(), Legend.OTHER);
            kinds.put(value.number(), given.orElseGet(() -> named(value.name(), wall)));
        }
        boolean onlyFloors = !values.isEmpty()
                && kinds.values().stream().noneMatch(Terrain::isWall)
                && values.stream().allMatch(value -> LayerNames.mentions(value.name(), FLOORS));
        kinds.put(0, legend.find("0", Legend.EMPTY).orElse(inverse || onlyFloors ? Terrain.WALL : Terrain.GROUND));
        List<String> told = new ArrayList<>();
        kinds.forEach((number, kind) -> told.add((number == 0 ? Legend.EMPTY : number) + " is " + job.explain(kind)));
        job.note("Took the IntGrid layer '" + layer + "': " + Words.list(told));
        return kinds;
    }

    private static Terrain named(String name, boolean wall) {
        if (name.isEmpty() || TerrainWords.isBuiltIn(name) || name.equalsIgnoreCase("walls")) {
            return wall ? Terrain.WALL : Terrain.GROUND;
        }
        return wall ? Terrain.wall(name) : new Terrain(name, 1);
    }

    private static List<Value> values(Node definition) {
        Map<Integer, String> groups = new HashMap<>();
        for (Node group : definition.get("intGridValuesGroups").children()) {
            groups.put(group.get("uid").whole(), group.get("identifier").text(""));
        }
        List<Value> values = new ArrayList<>();
        for (Node value : definition.get("intGridValues").children()) {
            // Before LDtk 0.8, a value had no number but its place in the list.
            values.add(new Value(
                    value.get("value").whole(values.size() + 1),
                    value.get("identifier").text(""),
                    groups.getOrDefault(value.get("groupUid").whole(0), "")));
        }
        return values;
    }

    private static boolean callsWall(String name) {
        return LayerNames.meansWalls(name) || LayerNames.meansCollision(name);
    }
}
