package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tiled.Traits.Property;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what looks like collision data but gives no walls, so that the user can say what it means. */
final class UnusedMarks {
    private static final int FEW_TILES = 200;
    private static final Pattern BLOCKING =
            Pattern.compile("colli[ds]|solid|block|obstac|obstruct|barrier|wall|impass|(un|no[nt]?)(walk|pass)");
    private static final Pattern PASSING = Pattern.compile("walk|passab|traversab");
    private static final Pattern ONE_SIDE = Pattern.compile(
            "(enter|exit)from|oneway|colli[ds].*(up|down|left|right|top|bottom|north|south|east|west)$");

    private UnusedMarks() {}

    /** Tells of the layers, properties, classes and names that were passed over. */
    static void note(Contents map, WallSources walls, MapImport job) {
        List<Layer> rest = map.layers().stream()
                .filter(layer -> !walls.whole().contains(layer))
                .toList();
        LayerNames.noteUnused(
                rest.stream()
                        .filter(layer -> LayerNames.hintsAtWalls(layer.path()))
                        .filter(layer -> !walls.floor().contains(layer)
                                && !walls.marked().contains(layer))
                        .filter(layer -> map.meanings().of(layer).isEmpty() && !layer.isEmpty())
                        .map(Layer::path)
                        .toList(),
                job);
        List<String> keys = likelyKeys(map, rest);
        if (!keys.isEmpty()) {
            job.note("Not used, though they look like collision data: the properties, classes or names "
                    + LayerNames.quoted(keys) + "; say what one stands for " + Legend.WHERE);
        }
        List<String> sided = keys(
                map,
                rest,
                thing -> thing.traits().properties().stream()
                        .filter(property -> property.isYes() && isUnusedSide(property, thing, map))
                        .map(Property::name));
        if (!sided.isEmpty()) {
            job.note("Not used, though they seem to close one side of a tile: the properties "
                    + LayerNames.quoted(sided) + "; the property fence takes a list of sides, such as north");
        }
    }

    private static boolean isUnusedSide(Property property, Thing thing, Contents map) {
        String key = Words.key(property.name());
        if (key.equals(SideMarks.FENCE) || key.equals("oneway")) {
            return SideMarks.fenced(thing.traits(), map.projection()).isEmpty();
        }
        return finds(ONE_SIDE, key)
                && !GridEngine.sideProperties(map.projection()).contains(key)
                && (thing instanceof Layer || !key.matches("(enter|exit)from"));
    }

    /** The legend's keys for the things in these layers that look like walls and are none. */
    static List<String> likelyKeys(Contents map, List<Layer> layers) {
        return keys(
                map,
                layers,
                thing -> Stream.concat(
                        thing.traits().properties().stream().flatMap(property -> likelyKey(property).stream()),
                        Stream.concat(
                                        Stream.of(thing.traits().className()),
                                        thing instanceof MapObject object
                                                ? MapObject.nameOf(object.get("name")).stream()
                                                : Stream.empty())
                                .filter(name -> !thing.traits().saysOpen() && finds(BLOCKING, name))));
    }

    /** The other properties that are true in these layers; a game may call its flag for walls anything. */
    static List<String> otherFlags(Contents map, List<Layer> layers) {
        return keys(
                map,
                layers,
                thing -> thing.traits().properties().stream()
                        .filter(property -> property.value().text().equalsIgnoreCase("true"))
                        .map(Property::name)
                        .filter(name -> !finds(PASSING, name) && !finds(ONE_SIDE, name)));
    }

    private static Optional<String> likelyKey(Property property) {
        String name = property.name();
        if (property.isFlag() || property.isReference() || Litiengine.isSetting(property) || finds(ONE_SIDE, name)) {
            return Optional.empty();
        }
        if (finds(BLOCKING, name)) {
            return Optional.of(name).filter(key -> property.isYes());
        }
        return Optional.of(name + "=" + property.value().text())
                .filter(key -> !property.isYes() && finds(PASSING, name));
    }

    private static List<String> keys(Contents map, List<Layer> layers, Function<Thing, Stream<String>> keysOf) {
        Predicate<Thing> speaks = thing ->
                keysOf.apply(thing).findAny().isPresent() && !map.meanings().isSettled(thing);
        Stream<Thing> things =
                Stream.concat(layers.stream(), layers.stream().flatMap(layer -> map.objects(layer).stream()));
        Collection<Tile> described = map.tilesets().described();
        Predicate<Tile> drawn =
                tile -> layers.stream().anyMatch(layer -> layer.survey().gids().contains(tile.gid()));
        // Layers are decoded only if there is a tile to look for, unless asking every tile would take longer.
        Stream<Tile> tiles = described.size() > FEW_TILES
                ? described.stream().filter(drawn).filter(speaks)
                : described.stream().filter(speaks).filter(drawn);
        return Stream.concat(tiles, things.filter(speaks))
                .flatMap(keysOf)
                .distinct()
                .toList();
    }

    private static boolean finds(Pattern pattern, String name) {
        return pattern.matcher(Words.key(name)).find();
    }
}
