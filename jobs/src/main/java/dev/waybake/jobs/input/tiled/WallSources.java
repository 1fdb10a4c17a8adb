package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Advice;
import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Which layers a map's walls come from.
 *
 * @param whole layers in which everything is a wall, unless it says otherwise
 * @param marked layers in which only what says so is a wall
 * @param floor layers outside whose tiles and objects everything is a wall
 */
record WallSources(Set<Layer> whole, Set<Layer> marked, Set<Layer> floor) {
    private static final String NO_LAYER = "none";
    private static final Set<String> FLOORS =
            LayerNames.words("ground floor floors background base path paths road roads walk nav navmesh");

    /** Follows the options, or else the evidence in the file; if that is unclear, it lists the choices. */
    static WallSources choose(Contents map, Legend legend, MapImport job) {
        if (map.layers().isEmpty()) {
            throw job.refuse("the map has no layer of tiles or objects, so there is nothing to take walls from");
        }
        WallSources sources =
                new WallSources(named(Setting.WALLS, map, job), new LinkedHashSet<>(), named(Setting.FLOOR, map, job));
        String option = job.options().get(Setting.LAYER);
        Optional<Terrain> empty = legend.find(Legend.EMPTY);
        boolean emptyIsWall = empty.filter(Terrain::isWall).isPresent();
        if (!NO_LAYER.equalsIgnoreCase(option) || paths(map.layers()).contains(option)) {
            sources.whole.addAll(where(sources.undecided(map), layer -> isDeclaredWall(layer, map)));
            if (option == null) {
                sources.followNames(map, emptyIsWall, job);
            } else {
                sources.pick(named(Setting.LAYER, map, job), map, emptyIsWall, job);
            }
            sources.marked.addAll(
                    where(map.layers(), layer -> !sources.whole.contains(layer) && map.marksWalls(layer)));
            emptyIsWall |= empty.isEmpty()
                    && map.isGridEngines()
                    && sources.undecided(map).stream().anyMatch(map::hasOpenTiles);
        }
        if (emptyIsWall && sources.floor.isEmpty()) {
            sources.floor.addAll(
                    where(sources.undecided(map), layer -> !layer.chunks().isEmpty()));
        }
        if ((option == null || (job.isPart() && !NO_LAYER.equalsIgnoreCase(option)))
                && sources.isEmpty()
                && !map.isLitiengines()
                && map.layers().stream().noneMatch(map::marksTerrain)
                && !map.marksFences()) {
            if (!job.isPart()) {
                throw nothingSays(map, job);
            }
            job.findings().markBare();
        }
        sources.explain(job);
        return sources;
    }

    private boolean isEmpty() {
        return whole.isEmpty() && marked.isEmpty() && floor.isEmpty();
    }

    private List<Layer> undecided(Contents map) {
        return where(map.layers(), layer -> !whole.contains(layer) && !floor.contains(layer));
    }

    private void pick(Set<Layer> named, Contents map, boolean emptyIsWall, MapImport job) {
        for (Layer layer : where(undecided(map), named::contains)) {
            if (LayerNames.meansCollision(layer.path())) {
                whole.add(layer);
            } else if (emptyIsWall) {
                floor.add(layer);
            } else if (LayerNames.meansWalkable(layer.path())) {
                String name = namingPart(layer, LayerNames::meansWalkable);
                throw new Advice(job, TiledMap::read).walkableOrBlocked(name, name);
            } else if (!map.marksWalls(layer) && (!map.marksTerrain(layer) || LayerNames.meansWalls(layer.path()))) {
                whole.add(layer);
            }
        }
    }

    private void followNames(Contents map, boolean emptyIsWall, MapImport job) {
        boolean onlyObjects = map.isTuxemons();
        List<Layer> silent = where(
                undecided(map),
                layer -> !layer.traits().saysOpen()
                        && map.meanings().of(layer).isEmpty()
                        && (!onlyObjects || layer.chunks().isEmpty()));
        List<Layer> candidates = where(silent, layer -> LayerNames.meansCollision(layer.path()));
        if (candidates.isEmpty() && whole.isEmpty() && !map.isGridEngines() && !map.isLitiengines()) {
            candidates = where(silent, layer -> LayerNames.meansWalls(layer.path()) && !map.marksWalls(layer));
            if (floor.isEmpty() && !emptyIsWall) {
                refuseWalkable(silent, candidates, job);
            }
        }
        if (candidates.stream()
                        .map(layer -> namingPart(layer, LayerNames::meansCollision))
                        .distinct()
                        .count()
                > 1) {
            throw severalLayers(candidates, map, job);
        }
        whole.addAll(candidates);
    }

    private BadInputException severalLayers(List<Layer> candidates, Contents map, MapImport job) {
        List<Layer> rest = where(undecided(map), layer -> !candidates.contains(layer));
        List<Layer> withMarks = where(rest, map::marksWalls);
        String aside = withMarks.isEmpty()
                ? ""
                : ". What is marked in " + LayerNames.quoted(paths(withMarks))
                        + " is wall too, unless a legend gives that layer the meaning ignore";
        Advice advice = new Advice(job, TiledMap::read).layers(paths(candidates));
        List<Layer> props = where(rest, map::holdsOnlyProps);
        if (!props.isEmpty()) {
            Map<String, String> legend = new LinkedHashMap<>();
            candidates.forEach(layer -> legend.put(layer.path(), "wall"));
            props.forEach(layer -> legend.put(layer.path(), "ignore"));
            advice.legend(
                    legend,
                    "if the game's code says which layers of tile objects collide, as in Phaser; write wall for each that does");
        }
        return advice.severalLayers(paths(candidates), paths(where(rest, layer -> !withMarks.contains(layer))), aside);
    }

    /** Of several layers named like Walkable, those with longer names are mostly variants that a game swaps in. */
    private static void refuseWalkable(List<Layer> layers, List<Layer> namedWalls, MapImport job) {
        Optional<String> walkable = layers.stream()
                .map(layer -> namingPart(layer, LayerNames::meansWalkable))
                .filter(LayerNames::meansWalkable)
                .min(Comparator.comparingInt(String::length));
        if (walkable.isPresent()) {
            List<String> walls = new ArrayList<>(List.of(walkable.get()));
            walls.addAll(paths(
                    where(namedWalls, layer -> LayerNames.split(layer.name()).size() == 1)));
            throw new Advice(job, TiledMap::read).walkableOrBlocked(walkable.get(), String.join(",", walls));
        }
    }

    private static BadInputException nothingSays(Contents map, MapImport job) {
        List<String> keys = new ArrayList<>(UnusedMarks.likelyKeys(map, map.layers()));
        keys.addAll(UnusedMarks.otherFlags(map, map.layers()));
        List<String> drawn = paths(where(map.layers(), layer -> !layer.isEmpty()));
        List<String> floors =
                drawn.stream().filter(path -> LayerNames.mentions(path, FLOORS)).toList();
        List<String> topDown = new ArrayList<>(drawn);
        topDown.removeAll(floors);
        Collections.reverse(topDown);
        return new Advice(job, TiledMap::read)
                .legend(keys)
                .option(Setting.LAYER, topDown, "if what is drawn in that layer is wall")
                .option(
                        Setting.FLOOR,
                        floors.isEmpty() ? drawn : floors,
                        "if NPCs may walk only on what is drawn in that layer")
                .option(Setting.LAYER, List.of(NO_LAYER), "if there are no walls")
                .refusal("nothing says which cells are walls. The layers are " + LayerNames.quoted(paths(map.layers()))
                        + (keys.isEmpty()
                                ? ""
                                : ", and things in them are marked "
                                        + LayerNames.quoted(
                                                keys.stream().distinct().toList()))
                        + ". In Tiled, a layer named Collision or tiles with the property collides would tell");
    }

    /**
     * A group named Collision or Walkable is one candidate, however many layers it holds; a group named Walls may be
     * art.
     */
    private static String namingPart(Layer layer, Predicate<String> sign) {
        String path = layer.path();
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            if (sign.test(path.substring(0, slash))) {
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
            job.note("Walls: the tiles and objects marked as such by a property, class, name or collision shape in "
                    + labels(marked));
        }
        if (!floor.isEmpty()) {
            job.note("Walls: wherever nothing is drawn in " + labels(floor));
        }
    }

    private static boolean isDeclaredWall(Layer layer, Contents map) {
        return map.meanings().of(layer).filter(Terrain.WALL::equals).isPresent();
    }

    private static Set<Layer> named(Setting setting, Contents map, MapImport job) {
        List<String> named = LayerNames.named(setting, paths(map.layers()), job.isPart(), job);
        return new LinkedHashSet<>(where(map.layers(), layer -> named.contains(layer.path())));
    }

    static String labels(Collection<Layer> layers) {
        return Words.list(layers.stream().map(Layer::label).toList());
    }

    private static List<String> paths(List<Layer> layers) {
        return layers.stream().map(Layer::path).toList();
    }

    private static List<Layer> where(List<Layer> layers, Predicate<Layer> test) {
        return layers.stream().filter(test).toList();
    }
}
