package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Which layers a map's walls come from.
 *
 * @param whole layers in which everything is a wall, unless it says otherwise
 * @param marked layers in which only what says so is a wall
 * @param walkable layers outside whose tiles and objects everything is a wall
 */
record WallSources(List<Layer> whole, List<Layer> marked, List<Layer> walkable) {
    private static final String NO_LAYER = "none";

    /** Follows {@code --layer}, or else the evidence in the file; if that is unclear, it lists the choices. */
    static WallSources choose(Contents map, Legend legend, MapImport job) {
        if (map.layers().isEmpty()) {
            throw job.refuse("the map has no layer of tiles or objects, so there is nothing to take walls from");
        }
        String option = job.options().layer();
        WallSources sources = new WallSources(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        boolean emptyIsWall = legend.find(Legend.EMPTY).filter(Terrain::isWall).isPresent();
        if (option == null) {
            sources.followEvidence(map, emptyIsWall, job);
        } else if (!option.equalsIgnoreCase(NO_LAYER) || paths(map.layers()).contains(option)) {
            List<String> named = LayerNames.named(option, paths(map.layers()), job);
            where(map.layers(), layer -> named.contains(layer.path()))
                    .forEach(layer -> sources.pick(layer, map, emptyIsWall));
        }
        sources.explain(job);
        return sources;
    }

    private void pick(Layer layer, Contents map, boolean emptyIsWall) {
        if (LayerNames.meansCollision(layer.path()) || isDeclaredWall(layer, map)) {
            whole.add(layer);
            return;
        }
        boolean floor = emptyIsWall || LayerNames.meansWalkable(layer.path());
        if (floor) {
            walkable.add(layer);
        }
        if (map.marksWalls(layer) || (map.marksTerrain(layer) && !LayerNames.meansWalls(layer.path()))) {
            marked.add(layer);
        } else if (!floor) {
            whole.add(layer);
        }
    }

    private void followEvidence(Contents map, boolean emptyIsWall, MapImport job) {
        whole.addAll(where(map.layers(), layer -> isDeclaredWall(layer, map)));
        List<Layer> others = where(map.layers(), layer -> !whole.contains(layer));
        List<Layer> silent = where(
                others,
                layer -> !layer.traits().saysOpen() && map.meanings().of(layer).isEmpty());
        List<Layer> candidates = where(silent, layer -> LayerNames.meansCollision(layer.path()));
        boolean anyMarked = others.stream().anyMatch(map::marksWalls);
        if (candidates.isEmpty() && whole.isEmpty()) {
            candidates = where(
                    silent,
                    layer -> LayerNames.meansWalkable(layer.path())
                            || (LayerNames.meansWalls(layer.path()) && !map.marksWalls(layer)));
        }
        if (candidates.stream().map(WallSources::namingPart).distinct().count() > 1) {
            throw LayerNames.ambiguous(paths(candidates), job);
        }
        candidates.forEach(layer -> pick(layer, map, false));
        List<Layer> rest = where(others, layer -> !whole.contains(layer) && !walkable.contains(layer));
        marked.addAll(where(rest, map::marksWalls));
        if (emptyIsWall) {
            walkable.addAll(where(rest, layer -> !layer.chunks().isEmpty()));
        }
        if (whole.isEmpty() && walkable.isEmpty() && !anyMarked && rest.stream().noneMatch(map::marksTerrain)) {
            throw job.refuse("nothing says which cells are walls. The layers are " + LayerNames.quoted(paths(rest))
                    + ". Pick the one whose tiles or objects are walls, as in --layer \""
                    + rest.get(0).path()
                    + "\", or --layer " + NO_LAYER + "; or in Tiled name a layer Collision, or give the wall tiles "
                    + "the property collides");
        }
    }

    /** A group named Collision is one candidate, however many layers it holds; a group named Walls may be art. */
    private static String namingPart(Layer layer) {
        String path = layer.path();
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            if (LayerNames.meansCollision(path.substring(0, slash))) {
                return path.substring(0, slash);
            }
        }
        return path;
    }

    private void explain(MapImport job) {
        if (!whole.isEmpty()) {
            job.note("Walls: what is drawn in " + labels(whole));
        }
        if (!marked.isEmpty()) {
            job.note("Walls: the tiles and objects marked as such by a property, class or collision shape in "
                    + labels(marked));
        }
        if (!walkable.isEmpty()) {
            job.note("Walls: wherever nothing is drawn in " + labels(walkable));
        }
    }

    private static boolean isDeclaredWall(Layer layer, Contents map) {
        return map.meanings().of(layer).filter(Terrain.WALL::equals).isPresent();
    }

    static String labels(List<Layer> layers) {
        return Words.list(layers.stream().map(Layer::label).toList());
    }

    private static List<String> paths(List<Layer> layers) {
        return layers.stream().map(Layer::path).toList();
    }

    private static List<Layer> where(List<Layer> layers, Predicate<Layer> test) {
        return layers.stream().filter(test).toList();
    }
}
