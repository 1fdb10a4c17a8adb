package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tiled.Tilesets.Tile;
import dev.waybake.jobs.input.tree.Node;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object, with all that it inherits from its template and its tile. */
final class MapObject {
    private final Layer layer;
    private final Node node;
    private final Node template;
    private final int cell;
    private final @Nullable Tile tile;
    private final Traits traits;

    private record Template(Node object, Tilesets tilesets) {}

    private MapObject(Layer layer, Node node, Template from, Tilesets mapTilesets) {
        this.layer = layer;
        this.node = node;
        template = from.object();
        cell = (int) (long) get("gid").number(0);
        Tilesets tilesets = node.get("gid").isPresent() ? mapTilesets : from.tilesets();
        tile = cell == 0 ? null : tilesets.tile(cell);
        traits = (tile == null ? Traits.NONE : tile.traits())
                .with(Documents.classOf(template).text(""), template)
                .with(Documents.classOf(node).text(""), node);
    }

    /** The objects of each layer. */
    static Map<Layer, List<MapObject>> allOf(List<Layer> layers, Tilesets tilesets, MapImport job) {
        Map<String, Template> templates = new HashMap<>();
        Map<Layer, List<MapObject>> objects = new HashMap<>();
        for (Layer layer : layers) {
            List<MapObject> own = new ArrayList<>();
            for (Node node : layer.objects()) {
                String path = Documents.resolve("", node.get("template").text(""));
                Template template = path.isEmpty()
                        ? new Template(node.absent(), tilesets)
                        : templates.computeIfAbsent(path, unused -> readTemplate(path, job));
                own.add(new MapObject(layer, node, template, tilesets));
            }
            objects.put(layer, own);
        }
        return objects;
    }

    private static Template readTemplate(String path, MapImport job) {
        Node root = Documents.read(job.dependency(path, "template"));
        return new Template(root.get("object"), new Tilesets(root, path, job));
    }

    /** An attribute, the object's own or its template's. */
    Node get(String attribute) {
        return node.get(attribute).or(template.get(attribute));
    }

    Layer layer() {
        return layer;
    }

    Traits traits() {
        return traits;
    }

    String place() {
        return node.place();
    }

    /** Whether it is a tile that carries collision shapes. */
    boolean hasCollisionShapes() {
        return tile != null && !traits.saysOpen() && !tile.collisionShapes().isEmpty();
    }

    /** What it covers, in cells. */
    List<Shape> shapes(Projection projection) {
        AffineTransform toCells = projection.objectsToCells(layer);
        if (tile == null) {
            return Outlines.ofObject(this::get, toCells);
        }
        AffineTransform place = Outlines.placed(this::get, toCells);
        if (projection.isometric()) {
            // The picture stands upright on the bottom corner of its cell.
            return List.of(new Rectangle2D.Double(
                    Math.floor(place.getTranslateX() - Coverage.HAIR),
                    Math.floor(place.getTranslateY() - Coverage.HAIR),
                    1,
                    1));
        }
        double width = get("width").number(0) > 0 ? get("width").number() : tile.side("width");
        double height = get("height").number(0) > 0 ? get("height").number() : tile.side("height");
        String anchor = Words.key(tile.tileset().get("objectalignment").text("unspecified"))
                .replace("unspecified", "bottomleft");
        place.translate(-width * fraction(anchor, "left", "right"), -height * fraction(anchor, "top", "bottom"));
        if (!hasCollisionShapes()) {
            return List.of(Outlines.box(width, height, place));
        }
        place.scale(width / tile.side("width"), height / tile.side("height"));
        return Outlines.ofTile(tile, cell & ~Tilesets.FLIPPED_DIAGONALLY, place);
    }

    private static double fraction(String anchor, String start, String end) {
        return anchor.contains(start) ? 0 : anchor.contains(end) ? 1 : 0.5;
    }
}
