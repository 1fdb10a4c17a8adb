package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object, with all that it inherits from its template, its tile and its class. */
final class MapObject implements Thing {
    private final Layer layer;
    private final Node node;
    private final Node template;
    private final int cell;
    private final @Nullable Tile tile;
    private final Traits traits;

    private record Template(Node object, Tilesets tilesets) {}

    private MapObject(Layer layer, Node node, Template from, Tilesets mapTilesets, Classes classes) {
        this.layer = layer;
        this.node = node;
        template = from.object();
        cell = (int) (long) get("gid").number(0);
        Tilesets tilesets = node.get("gid").isPresent() ? mapTilesets : from.tilesets();
        tile = cell == 0 ? null : tilesets.tile(cell);
        String own = Documents.classOf(node).isEmpty() ? Documents.classOf(template) : Documents.classOf(node);
        Node ofTile = tile == null ? node.absent() : tile.node();
        traits = own.isEmpty()
                ? classes.traits(Traits.NONE, Documents.classOf(ofTile), Classes.TILE_OR_OBJECT, ofTile, template, node)
                : classes.traits(Traits.NONE, own, Classes.OBJECT, ofTile, template, node);
    }

    /** The objects of these layers, in their order. */
    static List<MapObject> allOf(List<Layer> layers, Tilesets tilesets, Classes classes, MapImport job) {
        Map<String, Template> templates = new HashMap<>();
        List<MapObject> objects = new ArrayList<>();
        for (Layer layer : layers) {
            for (Node node : layer.objects()) {
                String path = Documents.resolve("", node.get("template").text(""));
                Template template = path.isEmpty()
                        ? new Template(node.absent(), tilesets)
                        : templates.computeIfAbsent(path, unused -> readTemplate(path, tilesets, job));
                objects.add(new MapObject(layer, node, template, tilesets, classes));
            }
        }
        return objects;
    }

    private static Template readTemplate(String path, Tilesets mapTilesets, MapImport job) {
        Node root = Documents.shared(job.dependency(path, "template"), job);
        return new Template(root.get("object"), mapTilesets.ofTemplate(root, path));
    }

    /** An object's name as a legend's key; none if it is a number, which there means a tile. */
    static List<String> nameOf(Node name) {
        String text = name.text("");
        return text.isBlank() || Words.tryNumber(text).isPresent() ? List.of() : List.of(text);
    }

    /** An attribute, the object's own or its template's. */
    Node get(String attribute) {
        return node.get(attribute).or(template.get(attribute));
    }

    Layer layer() {
        return layer;
    }

    @Override
    public Traits traits() {
        return traits;
    }

    @Override
    public List<String> names() {
        List<String> names = new ArrayList<>(nameOf(get("name")));
        if (tile != null) {
            // A template numbers its tiles in its own way.
            names.addAll(tile.names().subList(node.get("gid").isPresent() ? 0 : 1, 2));
        }
        return names;
    }

    String place() {
        return node.place();
    }

    /** Whether it has no class, and a name that is no more than a word such as blocker, with or without a number. */
    boolean isNamedWall() {
        List<String> words = LayerNames.split(get("name").text(""));
        return traits.className().isEmpty()
                && !traits.saysOpen()
                && words.size() == 1
                && (LayerNames.meansCollision(words.get(0)) || LayerNames.meansWalls(words.get(0)));
    }

    /** Whether it is a tile that carries collision shapes. */
    boolean hasCollisionShapes() {
        return tile != null && !traits.saysOpen() && !tile.collisionShapes().isEmpty();
    }

    /** What it covers, in cells. */
    List<Shape> shapes(Projection projection) {
        AffineTransform toCells = projection.screenToCells(layer);
        if (tile == null) {
            AffineTransform place = Outlines.lying(this::get, projection.pixelsToScreen(), toCells);
            return Litiengine.collisionBox(this)
                    .map(box -> List.of(place.createTransformedShape(box)))
                    .orElseGet(() -> Outlines.of(this::get, place));
        }
        double width = get("width").number(0) > 0 ? get("width").number() : tile.width();
        double height = get("height").number(0) > 0 ? get("height").number() : tile.height();
        String anchor = Words.key(tile.tileset().get("objectalignment").text("unspecified"))
                .replace("unspecified", projection.isometric() ? "bottom" : "bottomleft");
        AffineTransform place = Outlines.upright(this::get, projection.pixelsToScreen(), toCells);
        place.translate(-width * fraction(anchor, "left", "right"), -height * fraction(anchor, "top", "bottom"));
        AffineTransform drawn = tile.drawnIn(width, height, cell, projection.isHexagonal());
        if (hasCollisionShapes()) {
            place.concatenate(drawn);
            return tile.outlines(place);
        }
        Shape picture = drawn.createTransformedShape(new Rectangle2D.Double(0, 0, tile.width(), tile.height()));
        return List.of(place.createTransformedShape(
                projection.hasDiamonds() ? footprint(picture.getBounds2D(), projection) : picture));
    }

    /** The cells of an area that it covers, as boxes. */
    List<Rectangle> cells(Projection projection, Rectangle area) {
        List<Rectangle> boxes = new ArrayList<>();
        shapes(projection).forEach(shape -> projection.geometry().cover(shape, area, boxes::add));
        return boxes;
    }

    /** Its tile with the flip bits; 0 if it is no tile. */
    int cell() {
        return cell;
    }

    /** An isometric picture stands on the diamond that spans its width at its foot; the rest of it is height. */
    private static Shape footprint(Rectangle2D picture, Projection projection) {
        double depth =
                Math.min(picture.getHeight(), picture.getWidth() * projection.tileHeight() / projection.tileWidth());
        return Outlines.polygon(List.of(
                new Point2D.Double(picture.getCenterX(), picture.getMaxY()),
                new Point2D.Double(picture.getMinX(), picture.getMaxY() - depth / 2),
                new Point2D.Double(picture.getCenterX(), picture.getMaxY() - depth),
                new Point2D.Double(picture.getMaxX(), picture.getMaxY() - depth / 2)));
    }

    private static double fraction(String anchor, String start, String end) {
        return anchor.contains(start) ? 0 : anchor.contains(end) ? 1 : 0.5;
    }
}
