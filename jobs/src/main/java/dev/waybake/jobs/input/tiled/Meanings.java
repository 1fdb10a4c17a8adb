package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.TerrainWords;
import dev.waybake.jobs.input.tiled.Tilesets.Tile;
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
        return legend.find(tile.names()).or(() -> of(tile.traits()));
    }

    Optional<Terrain> of(Layer layer) {
        return legend.find(layer.path(), layer.name()).or(() -> of(layer.traits()));
    }

    Optional<Terrain> of(MapObject object) {
        return legend.find(object.traits().className())
                .or(() -> isTerrain(object) ? of(object.traits()) : Optional.empty());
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
        return traits.find("cost", "movecost", "movementcost");
    }

    private static double read(Node cost) {
        return TerrainWords.cost(cost.text(), cost.place() + ": the terrain");
    }
}
