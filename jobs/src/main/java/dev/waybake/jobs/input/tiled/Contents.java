package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.tiled.Tilesets.Tile;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** All that a Tiled map holds, with its tilesets and templates, before any of it is painted on a grid. */
final class Contents {
    private final Projection projection;
    private final List<Layer> layers;
    private final Tilesets tilesets;
    private final Map<Layer, List<MapObject>> objects;
    private final Meanings meanings;
    private final List<Terrain> tilesetTerrain;
    private final boolean tilesSpeak;

    Contents(Node map, Legend legend, MapImport job) {
        projection = Projection.of(map);
        layers = Layer.allOf(map);
        tilesets = new Tilesets(map, "", job);
        objects = MapObject.allOf(layers, tilesets, job);
        List<Tile> tiles = tilesets.described();
        List<Traits> traits = new ArrayList<>(tiles.stream().map(Tile::traits).toList());
        layers.forEach(layer -> traits.add(layer.traits()));
        objects().stream().filter(Meanings::isTerrain).forEach(object -> traits.add(object.traits()));
        meanings = new Meanings(legend, traits);
        tilesetTerrain =
                tiles.stream().map(meanings::of).flatMap(Optional::stream).toList();
        tilesSpeak = !legend.isEmpty()
                || !tilesetTerrain.isEmpty()
                || tiles.stream().anyMatch(tile -> !tile.collisionShapes().isEmpty());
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
        return layers.stream().flatMap(layer -> objects(layer).stream()).toList();
    }

    List<MapObject> objects(Layer layer) {
        return objects.getOrDefault(layer, List.of());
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
