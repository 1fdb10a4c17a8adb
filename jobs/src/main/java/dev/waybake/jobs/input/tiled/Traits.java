package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The class and custom properties of a tile, layer or object, and what they say about walls. */
final class Traits {
    static final Traits NONE = new Traits("", Map.of());

    private static final List<String> WALL_FLAGS = List.of(
            "collides", "collide", "collision", "collidable", "solid", "blocked", "wall", "obstacle", "impassable");
    private static final List<String> GROUND_FLAGS = List.of("walkable", "passable");
    private static final Set<String> NO = Set.of("false", "no", "0", "none");

    private final String className;
    private final Map<String, Node> properties;

    private Traits(String className, Map<String, Node> properties) {
        this.className = className;
        this.properties = properties;
    }

    /** These traits, overruled by a class that is not empty and by the properties of a node. */
    Traits with(String ownClass, Node node) {
        Map<String, Node> merged = new HashMap<>(properties);
        addAll(node.get("properties"), merged);
        return new Traits(ownClass.isEmpty() ? className : ownClass, merged);
    }

    private static void addAll(Node list, Map<String, Node> into) {
        for (Node property : list.children()) {
            if (property.isText()) {
                // Old maps, and the members of a class in JSON, are plain keys and values.
                into.put(Words.key(property.key()), property);
            } else {
                Node value = property.get("value");
                into.put(Words.key(property.get("name").text("")), value);
                addAll(property.get("properties").or(value), into);
            }
        }
    }

    String className() {
        return className;
    }

    /** The value of the first of these properties that is set. */
    Optional<Node> find(String... names) {
        for (String name : names) {
            Node value = properties.get(name);
            if (value != null && !value.text("").isBlank()) {
                return Optional.of(value);
            }
        }
        return Optional.empty();
    }

    boolean saysWall() {
        return WALL_FLAGS.stream().anyMatch(flag -> is(flag, true))
                || GROUND_FLAGS.stream().anyMatch(flag -> is(flag, false))
                || (isWallClass() && !saysOpen());
    }

    boolean saysOpen() {
        return WALL_FLAGS.stream().anyMatch(flag -> is(flag, false))
                || GROUND_FLAGS.stream().anyMatch(flag -> is(flag, true));
    }

    private boolean isWallClass() {
        return LayerNames.meansCollision(className) || Words.key(className).matches("walls?");
    }

    /** Any value but a plain no counts as yes, as games also write such things as collision=top. */
    private boolean is(String flag, boolean wanted) {
        return find(flag)
                .filter(value -> NO.contains(Words.key(value.text())) != wanted)
                .isPresent();
    }
}
