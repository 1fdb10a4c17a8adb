package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** All that a Tiled map holds, with its tilesets and templates, before any of it is painted on a grid. */
final class Contents {
    /** The classes of objects that move about, so that their collision is no part of the map. */
    private static final Set<String> ACTORS = LayerNames.words("creature npc player enemy monster mob character");

    private final Projection projection;
    private final List<Layer> layers;
    private final Tilesets tilesets;
    private final List<MapObject> objects;
    private final Map<Layer, List<MapObject>> standing = new HashMap<>();
    private final Meanings meanings;
    private final List<Terrain> tilesetTerrain;
    private final boolean tilesSpeak;

    Contents(Node map, Legend legend, MapImport job) {
        projection = new Projection(map, job.options().subdivision());
        Classes classes = new Classes(job);
        layers = GridEngine.onChosenFloor(Layer.allOf(map, classes), job).stream()
                .filter(layer -> !layer.isIgnored(legend))
                .toList();
        tilesets = new Tilesets(map, "", classes, legend, job);
        objects = MapObject.allOf(layers, tilesets, classes, job).stream()
                .filter(object -> !object.isIgnored(legend))
                .toList();
        for (MapObject object : objects) {
            if (!isFence(object) && !Tuxemon.made(object) && stands(object, legend, job)) {
                standing.computeIfAbsent(object.layer(), layer -> new ArrayList<>())
                        .add(object);
            }
        }
        Collection<Tile> tiles = tilesets.described();
        List<Traits> traits = new ArrayList<>(tiles.stream().map(Tile::traits).toList());
        layers.forEach(layer -> traits.add(layer.traits()));
        objects.stream().filter(Meanings::isTerrain).forEach(object -> traits.add(object.traits()));
        meanings = new Meanings(legend, traits);
        tilesetTerrain =
                tiles.stream().map(meanings::of).flatMap(Optional::stream).toList();
        tilesSpeak = !legend.isEmpty()
                || !tilesetTerrain.isEmpty()
                || tiles.stream().anyMatch(tile -> !tile.collisionShapes().isEmpty());
    }

    private static boolean stands(MapObject object, Legend legend, MapImport job) {
        Traits traits = object.traits();
        boolean actor = ACTORS.contains(Words.key(traits.className()));
        if ((!actor && !Litiengine.isBodiless(object))
                || traits.find("terrain").isPresent()
                || legend.find(object.names().toArray(String[]::new))
                        .or(() -> legend.find(traits.className()))
                        .isPresent()) {
            return true;
        }
        if (actor && (traits.saysWall() || object.hasCollisionShapes())) {
            job.note("Objects of class " + Words.quote(traits.className())
                    + " move, so they are no walls unless a legend says so");
        }
        return false;
    }

    /** Whether a tile or an object speaks of its sides, by any convention. */
    boolean marksSides(Thing thing) {
        Traits traits = thing.traits();
        return !traits.properties().isEmpty()
                && (Tuxemon.marks(traits)
                        || !SideMarks.fenced(traits, projection).isEmpty()
                        || !GridEngine.closedSides(traits, projection).isEmpty());
    }

    /** Whether any tile that is drawn, or any object, asks for a fence. */
    boolean marksFences() {
        return objects.stream().anyMatch(object -> Fences.isLine(object) || marksSides(object))
                || tilesets.described().stream()
                        .filter(this::marksSides)
                        .anyMatch(tile -> layers.stream()
                                .anyMatch(layer -> layer.survey().gids().contains(tile.gid())));
    }

    /** Whether an object stands for fences alone. Tuxemon's have the class of its walls. */
    private boolean isFence(MapObject object) {
        return Fences.isLine(object) || Tuxemon.marks(object.traits());
    }

    Projection projection() {
        return projection;
    }

    List<Layer> layers() {
        return layers;
    }

    Tilesets tilesets() {
        return tilesets;
    }

    Meanings meanings() {
        return meanings;
    }

    /** The terrain that the tilesets define, whether or not this map uses it. */
    List<Terrain> tilesetTerrain() {
        return tilesetTerrain;
    }

    List<MapObject> objects() {
        return objects;
    }

    /** The objects of a layer that can be walls or terrain. */
    List<MapObject> objects(Layer layer) {
        return standing.getOrDefault(layer, List.of());
    }

    boolean isGridEngines() {
        return Stream.<Thing>concat(layers.stream(), tilesets.described().stream())
                .anyMatch(GridEngine::made);
    }

    boolean isTuxemons() {
        return objects.stream().anyMatch(Tuxemon::made);
    }

    boolean isLitiengines() {
        return objects.stream().anyMatch(Litiengine::made);
    }

    /** Whether all that a layer holds is tile objects, which give no terrain, link or fence. */
    boolean holdsOnlyProps(Layer layer) {
        List<MapObject> own =
                objects.stream().filter(object -> object.layer().equals(layer)).toList();
        return !own.isEmpty()
                && !marksTerrain(layer)
                && own.stream()
                        .allMatch(object ->
                                object.get("gid").isPresent() && !ObjectLinks.isLink(object) && !marksSides(object));
    }

    /** Whether the layer has any tile that is not marked as a wall. */
    boolean hasOpenTiles(Layer layer) {
        return layer.survey().gids().stream()
                .anyMatch(gid ->
                        meanings.of(tilesets.tile(gid)).filter(Terrain::isWall).isEmpty());
    }

    /** Whether any tile or object in the layer says of itself that it is a wall. */
    boolean marksWalls(Layer layer) {
        return ownMeanings(layer).anyMatch(Terrain::isWall)
                || tiles(layer).anyMatch(tile -> !tile.collisionShapes().isEmpty())
                || objects(layer).stream().anyMatch(MapObject::hasCollisionShapes);
    }

    /** Whether the layer, or anything in it, says that it is a kind of terrain other than plain wall. */
    boolean marksTerrain(Layer layer) {
        return Stream.concat(meanings.of(layer).stream(), ownMeanings(layer))
                .anyMatch(kind -> !kind.equals(Terrain.WALL));
    }

    private Stream<Terrain> ownMeanings(Layer layer) {
        return Stream.concat(
                        tiles(layer).map(meanings::of), objects(layer).stream().map(meanings::of))
                .flatMap(Optional::stream);
    }

    /** Where no tile has anything to say, layers of decoration need never be decoded. */
    private Stream<Tile> tiles(Layer layer) {
        return tilesSpeak ? layer.survey().gids().stream().map(tilesets::tile) : Stream.empty();
    }
}
