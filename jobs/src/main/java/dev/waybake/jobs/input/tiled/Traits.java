package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The class and custom properties of a tile, layer or object, and what they say about walls. */
final class Traits {
    static final Traits NONE = new Traits("", Map.of());

    private static final List<String> WALL_FLAGS = List.of(
            "collides",
            "collide",
            "collision",
            "collidable",
            "solid",
            "blocked",
            "wall",
            "obstacle",
            "impassable",
            "gecollide");
    private static final List<String> GROUND_FLAGS = List.of("walkable", "passable");
    private static final Set<String> NO = Set.of("false", "no", "off", "0", "0.0", "none");

    private final String className;
    private final Map<String, Property> properties;

    /**
     * A property that is set.
     *
     * @param name as the file spells it; a member of a class-typed property is {@code property.member}
     * @param value its value
     * @param isReference whether the value is the id of an object
     * @param isDefault whether it comes from the class
     */
    record Property(String name, Node value, boolean isReference, boolean isDefault) {
        /** Any value but a plain no counts as yes, as games also write such things as collision=top. */
        boolean isYes() {
            return !NO.contains(Words.key(value.text()));
        }

        /** Whether it is one of the flags that say wall or ground. */
        boolean isFlag() {
            return WALL_FLAGS.contains(Words.key(name)) || GROUND_FLAGS.contains(Words.key(name));
        }
    }

    private Traits(String className, Map<String, Property> properties) {
        this.className = className;
        this.properties = properties;
    }

    /** These traits, overruled by a class that is not empty and by each of these properties in turn. */
    Traits with(String ownClass, List<Property> own) {
        Map<String, Property> merged = new LinkedHashMap<>(properties);
        own.forEach(property -> merged.put(Words.key(property.name()), property));
        merged.values().removeIf(property -> property.value().text("").isBlank() && !isTuxemonsWall(property));
        return new Traits(ownClass.isEmpty() ? className : ownClass, merged);
    }

    String className() {
        return className;
    }

    Collection<Property> properties() {
        return properties.values();
    }

    /** The first of these properties that is set. */
    Optional<Property> property(String... names) {
        for (String name : names) {
            if (properties.containsKey(name)) {
                return Optional.of(properties.get(name));
            }
        }
        return Optional.empty();
    }

    /** The value of the first of these properties that is set. */
    Optional<Node> find(String... names) {
        return property(names).map(Property::value);
    }

    /** What a legend can call it: its class, a property with its value, or a property that is not a plain no. */
    Stream<String> legendKeys() {
        return Stream.of(
                        Stream.of(className),
                        properties().stream()
                                .map(one -> one.name() + "=" + one.value().text()),
                        properties().stream().filter(Property::isYes).map(Property::name))
                .flatMap(Function.identity());
    }

    boolean saysWall() {
        return has(WALL_FLAGS, true) || has(GROUND_FLAGS, false) || (isWallClass() && !saysOpen());
    }

    boolean saysOpen() {
        return has(WALL_FLAGS, false) || has(GROUND_FLAGS, true);
    }

    /** Whether any of these flags is set to this value. A switch that refers to its {@code wall} is not one. */
    boolean has(List<String> flags, boolean value) {
        for (String name : flags) {
            Property flag = properties.get(name);
            if (flag != null && !flag.isReference() && flag.isYes() == value) {
                return true;
            }
        }
        return false;
    }

    private static boolean isTuxemonsWall(Property blank) {
        return blank.value().isText()
                && !blank.isDefault()
                && Words.key(blank.name()).equals(Tuxemon.ENTER_FROM);
    }

    private boolean isWallClass() {
        return !className.isEmpty()
                && (LayerNames.meansCollision(className) || Words.key(className).matches("walls?"));
    }
}
