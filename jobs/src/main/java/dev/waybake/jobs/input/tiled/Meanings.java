package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.TerrainWords;
import dev.waybake.jobs.input.tiled.Traits.Property;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.Terrain;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The terrain that tiles, objects and layers stand for, by the legend or else by their own properties. */
final class Meanings {
    private final Legend legend;
    private final Map<String, Double> groundCosts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Gathers the costs first, so that one tile of a terrain can state the cost for all. */
    Meanings(Legend legend, List<Traits> everything) {
        this.legend = legend;
        List<Traits> named = everything.stream()
                .filter(traits -> name(traits).isPresent() && !traits.saysWall())
                .toList();
        for (Traits traits : named) {
            cost(traits).ifPresent(node -> price(name(traits).orElseThrow(), node));
        }
        named.forEach(traits -> groundCosts.putIfAbsent(name(traits).orElseThrow(), 1.0));
    }

    Optional<Terrain> of(Tile tile) {
        return tile.given(legend).or(() -> of(tile.traits())).filter(kind -> !Legend.ignores(kind));
    }

    Optional<Terrain> of(Layer layer) {
        return layer.given(legend).or(() -> of(layer.traits()));
    }

    Optional<Terrain> of(MapObject object) {
        return object.given(legend)
                .or(() -> isTerrain(object) ? of(object.traits()) : Optional.empty())
                .or(() -> Optional.of(Terrain.WALL).filter(wall -> object.isNamedWall()));
    }

    boolean isIgnored(Thing thing) {
        return thing.isIgnored(legend);
    }

    /** Whether the legend names it or it is a wall already, so that no other mark on it can matter. */
    boolean isSettled(Thing thing) {
        return thing.given(legend).isPresent()
                || thing.traits().saysWall()
                || (thing instanceof Tile tile && !tile.collisionShapes().isEmpty())
                || (thing instanceof MapObject object && (object.isNamedWall() || object.hasCollisionShapes()));
    }

    /** Whether an object's properties speak of the ground; the cost of a chest or a link does not. */
    static boolean isTerrain(MapObject object) {
        Traits traits = object.traits();
        boolean bare = traits.className().isEmpty() && !object.get("gid").isPresent() && !ObjectLinks.isLink(object);
        return bare || traits.find("terrain").isPresent() || traits.saysWall();
    }

    private Optional<Terrain> of(Traits traits) {
        Optional<String> name = name(traits);
        if (name.isPresent() && TerrainWords.meaning(name.get(), "Terrain").isWall()) {
            return Optional.of(Terrain.WALL);
        }
        if (traits.saysWall()) {
            // A tree that shares its terrain with the grass round it must not share the grass's price.
            return Optional.of(name.filter(own -> !groundCosts.containsKey(own) && !TerrainWords.isBuiltIn(own))
                    .map(Terrain::wall)
                    .orElse(Terrain.WALL));
        }
        return name.map(own -> new Terrain(own, groundCosts.getOrDefault(own, 1.0)))
                .or(() -> cost(traits).map(node -> TerrainWords.ofCost(read(node))));
    }

    private void price(String name, Node cost) {
        Double before = groundCosts.put(name, read(cost));
        if (before != null && before != read(cost)) {
            throw cost.refuse("terrain '" + name + "' costs " + read(cost) + " here and " + before
                    + " elsewhere; give each cost its own name");
        }
    }

    private static Optional<String> name(Traits traits) {
        return traits.find("terrain")
                .map(node -> node.text().strip())
                .or(() -> cost(traits).map(node -> traits.className()).filter(name -> !name.isBlank()));
    }

    private static Optional<Node> cost(Traits traits) {
        // A new member of a class is 0 until someone sets it, and no ground costs that.
        return traits.property("cost", "movecost", "movementcost", "gecost")
                .filter(cost -> !cost.isDefault() || cost.isYes())
                .map(Property::value);
    }

    private static double read(Node cost) {
        return TerrainWords.cost(cost.text(), cost.place() + ": the terrain");
    }
}
