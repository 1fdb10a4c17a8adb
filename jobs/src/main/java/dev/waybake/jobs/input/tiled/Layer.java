package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.IntMemo;
import dev.waybake.jobs.input.MapLayer;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Grid;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A layer of tiles or objects, with all that it inherits from the groups above it. */
final class Layer implements Thing {
    private final Node node;
    private final String path;
    private final List<String> names = new ArrayList<>();
    private final boolean visible;
    private final Point2D.Double offset;
    private final Traits traits;
    private final List<Chunk> chunks = new ArrayList<>();
    private @Nullable Survey survey;

    /** What a layer holds: its tiles without their flips, the number of painted cells, and the box round them. */
    record Survey(Set<Integer> gids, long painted, Rectangle box) {}

    /** Works out what a tile, flip bits and all, would leave at a spot of the layer. */
    @FunctionalInterface
    interface Stamps<T> {
        Optional<T> of(int cell, Point spot);
    }

    /** Takes a stamp, and the cells by which it is to be moved. */
    @FunctionalInterface
    interface Stamper<T> {
        void stamp(T stamp, long shiftX, long shiftY);
    }

    private Layer(Node node, @Nullable Layer group, Classes classes) {
        this.node = node;
        String name = node.get("name").text("");
        path = group == null ? name : group.path + "/" + name;
        names.addAll(List.of(path, name));
        names.addAll(group == null ? List.of() : group.names);
        visible = node.get("visible").truth(true) && (group == null || group.visible);
        offset = new Point2D.Double(
                node.get("offsetx").number(0) + (group == null ? 0 : group.offset.x),
                node.get("offsety").number(0) + (group == null ? 0 : group.offset.y));
        traits = classes.traits(
                group == null ? Traits.NONE : group.traits, node.get("class").text(""), Classes.LAYER, node);
    }

    /** The layers of a map from the bottom up, without its groups and pictures. */
    static List<Layer> allOf(Node map, Classes classes) {
        List<Layer> layers = new ArrayList<>();
        collect(map, map, null, classes, layers);
        return layers;
    }

    private static void collect(Node map, Node parent, @Nullable Layer group, Classes classes, List<Layer> layers) {
        for (Node child : parent.get("layers").or(parent).children()) {
            String kind = Words.key(child.get("type").text(child.key()));
            if (kind.equals("group")) {
                collect(map, child, new Layer(child, group, classes), classes, layers);
            } else if (kind.equals("objectgroup")) {
                layers.add(new Layer(child, group, classes));
            } else if (kind.equals("layer") || kind.equals("tilelayer")) {
                layers.add(new Layer(child, group, classes).withChunks(map));
            }
        }
    }

    private Layer withChunks(Node map) {
        Node data = node.get("data");
        String compression = data.get("compression").or(node.get("compression")).text("");
        List<Node> pieces = Documents.items(data.isPresent() ? data : node, "chunk");
        for (Node piece : pieces) {
            Rectangle box = new Rectangle(
                    piece.get("x").whole(),
                    piece.get("y").whole(),
                    piece.get("width").whole(),
                    piece.get("height").whole());
            chunks.add(new Chunk(box, piece.get("data").or(piece), compression));
        }
        if (pieces.isEmpty() && !map.get("infinite").truth(false)) {
            Rectangle box = new Rectangle(
                    node.get("width").or(map.get("width")).whole(),
                    node.get("height").or(map.get("height")).whole());
            chunks.add(new Chunk(box, data, compression));
        }
        return this;
    }

    /** The name, after those of its groups. */
    String path() {
        return path;
    }

    String name() {
        return node.get("name").text("");
    }

    /** How a note names it. */
    String label() {
        return (visible ? "layer " : "hidden layer ") + Words.quote(path);
    }

    /** How far it is shifted, in pixels. */
    Point2D.Double offset() {
        return offset;
    }

    @Override
    public Traits traits() {
        return traits;
    }

    @Override
    public List<String> names() {
        return names;
    }

    boolean isEmpty() {
        return objects().isEmpty() && survey().painted() == 0;
    }

    BadInputException refuse(String why) {
        return node.refuse(label() + ": " + why);
    }

    boolean isVisible() {
        return visible;
    }

    /** Stamps every tile. A stamp is made once, at 0,0, or for hexagons once more for the shifted rows or columns. */
    <T> void stampAll(Projection projection, Stamps<T> maker, Stamper<T> stamper) {
        List<T> stamps = new ArrayList<>();
        Grid grid = projection.geometry().grid();
        int oddX = grid.isHexagonal() && !grid.shiftsRows() ? 1 : 0;
        int oddY = grid.shiftsRows() ? 1 : 0;
        IntMemo[] numbers = Stream.of(new Point(), new Point(oddX, oddY))
                .map(spot -> new IntMemo(cell -> {
                    Optional<T> stamp = (cell & Tilesets.GID_BITS) == 0 ? Optional.empty() : maker.of(cell, spot);
                    stamp.ifPresent(stamps::add);
                    return stamp.isPresent() ? stamps.size() - 1 : -1;
                }))
                .toArray(IntMemo[]::new);
        chunks.forEach(chunk -> chunk.forEachRow((left, y, cells) -> {
            for (int x = left; x < left + cells.length; x++) {
                int number = numbers[(x & oddX) + (y & oddY)].get(cells[x - left]);
                if (number >= 0) {
                    stamper.stamp(
                            stamps.get(number),
                            projection.cellX(x, y) - (x & oddX),
                            projection.cellY(x, y) - (y & oddY));
                }
            }
        }));
    }

    List<Chunk> chunks() {
        return chunks;
    }

    List<Node> objects() {
        return Documents.items(node, "object");
    }

    MapLayer summary() {
        return Words.key(node.get("type").text(node.key())).equals("objectgroup")
                ? new MapLayer(path, "objects", visible, objects().size())
                : new MapLayer(path, "tiles", visible, survey().painted());
    }

    /** Decodes the layer, the first time, to see what it holds. */
    Survey survey() {
        if (survey == null) {
            Set<Integer> gids = new TreeSet<>();
            IntMemo isPainted = new IntMemo(gid -> gid != 0 && gids.add(gid) ? 1 : 0);
            long[] painted = {0};
            Rectangle box = new Rectangle(-1, -1);
            chunks.forEach(chunk -> chunk.forEachRow((left, y, cells) -> {
                int first = cells.length;
                int last = -1;
                int count = 0;
                for (int x = 0; x < cells.length; x++) {
                    if (isPainted.get(cells[x] & Tilesets.GID_BITS) != 0) {
                        first = Math.min(first, x);
                        last = x;
                        count++;
                    }
                }
                painted[0] += count;
                box.add(new Rectangle(left + first, y, last + 1 - first, 1));
            }));
            survey = new Survey(gids, painted[0], box);
        }
        return survey;
    }
}
