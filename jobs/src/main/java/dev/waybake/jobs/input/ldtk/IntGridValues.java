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
import java.util.regex.Pattern;

/** What the values of an IntGrid layer stand for. A value's name becomes terrain that profiles can price. */
final class IntGridValues {
    private static final Set<String> FLOORS = LayerNames.words("floor floors ground walkable open road path");
    private static final Set<String> HAZARDS = LayerNames.words("water lava pit hole void");
    private static final Pattern PASSAGES =
            Pattern.compile("ladder|(?<!in|out)door|stair|bridge|\\b(steps|ramps?|ropes?|gates?|gateways?)\\b");
    private static final Set<String> SHUT = LayerNames.words("locked closed shut broken");

    private record Value(int number, String name, String group) {
        boolean isCalledWall() {
            return callsWall(name) || callsWall(group);
        }

        boolean isFloor() {
            return LayerNames.mentions(name, FLOORS) && !isCalledWall();
        }

        boolean isPassage() {
            return PASSAGES.matcher(String.join(" ", LayerNames.split(name))).find();
        }

        /** Whether it is a wall, if its name or its group's tells. */
        Optional<Boolean> saysWall() {
            if (isCalledWall() || isPassage()) {
                return Optional.of(isCalledWall() || LayerNames.mentions(name, SHUT));
            }
            boolean hazard = LayerNames.mentions(name, HAZARDS);
            return hazard || isFloor() ? Optional.of(hazard) : Optional.empty();
        }

        Optional<Terrain> given(Legend legend) {
            return legend.find(Integer.toString(number), name, Legend.OTHER);
        }
    }

    /** What an option has said of the painted cells of a layer. */
    enum Painted {
        UNSAID,
        WALLS,
        FLOOR
    }

    private IntGridValues() {}

    /** Whether the layer has a value that is named as a wall. */
    static boolean marksWalls(Node definition) {
        return values(definition).stream().anyMatch(Value::isCalledWall);
    }

    /** Whether the layer is named like Walkable, and neither its values nor the legend tell which way round it is. */
    static boolean isAmbiguous(Node definition, Legend legend) {
        return LayerNames.meansWalkable(definition.get("identifier").text())
                && legend.find("0", Legend.EMPTY).isEmpty()
                && values(definition).stream()
                        .noneMatch(value -> value.isCalledWall()
                                || value.isFloor()
                                || value.given(legend).isPresent());
    }

    /** The terrain for 0 and for each value that the layer defines. */
    static Map<Integer, Terrain> of(Node definition, Painted painted, Legend legend, MapImport job) {
        String layer = definition.get("identifier").text();
        List<Value> values = values(definition);
        Optional<Terrain> givenEmpty = legend.find("0", Legend.EMPTY);
        boolean hasFloor = values.stream()
                .anyMatch(
                        value -> value.given(legend).map(kind -> !kind.isWall()).orElse(value.isFloor()));
        boolean inverse = painted == Painted.UNSAID
                ? LayerNames.meansWalkable(layer)
                        && givenEmpty.map(Terrain::isWall).orElse(hasFloor)
                : painted == Painted.FLOOR;
        // Where some values are singled out as walls, the rest are ground, unless the whole layer is for collisions.
        boolean singledOut = values.stream().anyMatch(value -> callsWall(value.group()))
                || (marksWalls(definition) && !LayerNames.meansCollision(layer));
        boolean restAreWalls = painted == Painted.WALLS || (!inverse && !singledOut);
        Map<Integer, Terrain> kinds = new TreeMap<>();
        for (Value value : values) {
            boolean wall = (painted == Painted.WALLS && !value.isPassage())
                    || value.saysWall().orElse(restAreWalls);
            kinds.put(value.number(), value.given(legend).orElseGet(() -> named(value.name(), wall)));
        }
        boolean onlyFloors = kinds.values().stream().noneMatch(Terrain::isWall)
                && values.stream().anyMatch(Value::isFloor)
                && values.stream().allMatch(value -> value.isFloor() || value.isPassage());
        kinds.put(0, givenEmpty.orElse(inverse || onlyFloors ? Terrain.WALL : Terrain.GROUND));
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
