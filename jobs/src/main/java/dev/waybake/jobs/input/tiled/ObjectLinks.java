package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Exit;
import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.lists.PlacedLink;
import dev.waybake.jobs.input.lists.WrittenCell;
import dev.waybake.jobs.input.tiled.Traits.Property;
import dev.waybake.jobs.input.tree.Node;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the links among a map's objects. An object must say that it is one, by its class or its layer's name: a
 * switch also has a target, and a patrol is also a line.
 */
final class ObjectLinks {
    private static final Set<String> LINK_WORDS = LayerNames.words("link links teleport teleports teleporter "
            + "teleporters stair stairs ladder ladders ledge ledges portal portals warp warps");
    private static final String[] OTHER_MAP = {"destmap", "targetmap", "tomap", "map"};
    private static final double DEFAULT_COST = 1;

    private final Projection projection;
    private final Map<String, MapObject> byId = new HashMap<>();
    private final Map<String, MapObject> byName = new HashMap<>();
    private final Set<String> sharedNames = new HashSet<>();
    private final Set<MapObject> targets = new HashSet<>();

    private ObjectLinks(Projection projection) {
        this.projection = projection;
    }

    static boolean isLink(MapObject object) {
        String className = object.traits().className();
        return LayerNames.mentions(className.isEmpty() ? object.layer().path() : className, LINK_WORDS)
                || object.traits().find("linkto").isPresent()
                || object.traits().find("destmap").isPresent();
    }

    static List<PlacedLink> among(List<MapObject> objects, Projection projection, Rectangle area, MapImport job) {
        ObjectLinks finder = new ObjectLinks(projection);
        objects.forEach(finder::index);
        List<PlacedLink> links = new ArrayList<>();
        Set<MapObject> aimless = new HashSet<>();
        for (MapObject object : objects.stream().filter(ObjectLinks::isLink).toList()) {
            Optional<Node> otherMap = object.traits().find(OTHER_MAP);
            Optional<Point> tile = job.isPart() ? exitTile(object.traits()) : Optional.empty();
            if (tile.isPresent()) {
                PlacedLink exit = finder.link(object, List.of(new Point(), tile.get()), job);
                job.findings()
                        .exits()
                        .add(new Exit(
                                object.cells(projection, area),
                                otherMap.orElseThrow().text(),
                                exit.link(),
                                exit.twoWay(),
                                exit.place()));
            } else if (otherMap.isPresent() && job.isPart()) {
                job.list(object.place() + ": left out. The warp to "
                        + Words.quote(otherMap.get().text()) + " has no dest_x and dest_y");
            } else {
                (otherMap.isPresent() ? Optional.<List<Point>>empty() : finder.ends(object))
                        .ifPresentOrElse(ends -> links.add(finder.link(object, ends, job)), () -> aimless.add(object));
            }
        }
        aimless.removeAll(finder.targets);
        if (!links.isEmpty()) {
            job.note("Took " + Words.count(links.size(), "link") + " from objects");
        }
        if (!aimless.isEmpty()) {
            job.note("Left out " + Words.count(aimless.size(), "link object") + " with no target on this map"
                    + (job.isPart() ? "" : "; --join follows those that have a dest_map"));
        }
        return links;
    }

    /** The tile of another map that an object leads to. */
    private static Optional<Point> exitTile(Traits traits) {
        Optional<Node> x = traits.find("destx", "targetx", "tox");
        Optional<Node> y = traits.find("desty", "targety", "toy");
        return traits.find(OTHER_MAP).isPresent() && x.isPresent() && y.isPresent()
                ? Optional.of(new Point(x.get().whole(), y.get().whole()))
                : Optional.empty();
    }

    private PlacedLink link(MapObject object, List<Point> ends, MapImport job) {
        Traits traits = object.traits();
        return PlacedLink.of(
                new WrittenCell("", ends.get(0).x, ends.get(0).y),
                new WrittenCell("", ends.get(1).x, ends.get(1).y),
                traits.find("cost").map(Node::number).orElse(DEFAULT_COST) * projection.subdivision(),
                traits.find("tag").map(Node::text).orElse(""),
                traits.find("twoway").map(flag -> flag.truth(false)).orElse(false),
                object.place(),
                job::note);
    }

    private void index(MapObject object) {
        byId.put(object.get("id").text(""), object);
        String name = object.get("name").text("");
        if (byName.put(name, object) != null) {
            sharedNames.add(name);
        }
    }

    private Optional<List<Point>> ends(MapObject object) {
        Traits traits = object.traits();

        Optional<Property> target = targetProperty(traits);
        if (target.isPresent()) {
            return target(target.get(), object).map(end -> cells(middle(object), middle(end)));
        }
        Optional<Property> x = traits.property("tox");
        Optional<Property> y = traits.property("toy");
        if (x.isPresent() && y.isPresent() && (isSet(x.get()) || isSet(y.get()))) {
            return Optional.of(cells(
                    middle(object),
                    projection.middleOf(x.get().value().whole(), y.get().value().whole())));
        }
        List<Shape> shapes = object.shapes(projection);
        return object.get("polyline").isPresent()
                        && shapes.get(0) instanceof Line2D first
                        && shapes.get(shapes.size() - 1) instanceof Line2D last
                ? Optional.of(cells(first.getP1(), last.getP2()))
                : Optional.empty();
    }

    /** The property that is named like a target or else the only reference. Tiled writes 0 for one that is not set. */
    private static Optional<Property> targetProperty(Traits traits) {
        List<Property> references = traits.properties().stream()
                .filter(one -> one.isReference() && one.isYes())
                .toList();
        return Stream.of("linkto", "target", "to", "destination")
                .flatMap(name -> traits.property(name).stream())
                .filter(one -> !one.isReference() || one.isYes())
                .findFirst()
                .or(() -> references.stream()
                        .filter(one ->
                                references.size() == 1 && traits.find("tox").isEmpty())
                        .findFirst());
    }

    private static boolean isSet(Property coordinate) {
        return !coordinate.isDefault() || coordinate.value().number() > 0;
    }

    /** A reference holds an id, and text a name or else an id. A name that is not here may be another map's. */
    private Optional<MapObject> target(Property target, MapObject from) {
        Node reference = target.value();
        String key = reference.text();
        boolean named = !target.isReference() && byName.containsKey(key);
        if (named && sharedNames.contains(key)) {
            throw reference.refuse("the link's target " + Words.quote(key) + " names several objects; rename one");
        }
        MapObject end = (named ? byName : byId).get(key);
        if (end == null && key.matches("[1-9]\\d*")) {
            throw reference.refuse("the link's target, object " + key + ", is gone or ignored; choose another");
        }
        Optional<MapObject> found = Optional.ofNullable(end).filter(other -> other != from);
        found.ifPresent(targets::add);
        return found;
    }

    private Point2D middle(MapObject object) {
        List<Shape> shapes = object.shapes(projection);
        Rectangle2D bounds = shapes.get(0).getBounds2D();
        shapes.forEach(shape -> bounds.add(shape.getBounds2D()));
        return new Point2D.Double(bounds.getCenterX(), bounds.getCenterY());
    }

    private List<Point> cells(Point2D from, Point2D to) {
        return List.of(projection.geometry().cellAt(from), projection.geometry().cellAt(to));
    }
}
