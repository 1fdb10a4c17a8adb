package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tilesets of a map or template, embedded or in files of their own, by the first number that each takes. */
final class Tilesets {
    static final int FLIPPED_HORIZONTALLY = 1 << 31;
    static final int FLIPPED_VERTICALLY = 1 << 30;
    static final int FLIPPED_DIAGONALLY = 1 << 29;
    static final int TURNED_A_THIRD = 1 << 28;

    /** What is left of a cell without those four bits. */
    static final int GID_BITS = TURNED_A_THIRD - 1;

    private final TreeMap<Integer, Node> byFirstGid = new TreeMap<>();
    private final Map<Integer, Tile> described = new TreeMap<>();
    private final Node owner;
    private final Classes classes;
    private final Legend legend;
    private final MapImport job;

    /** Reads the tilesets that a document lists; {@code path} leads to that document from the map's folder. */
    Tilesets(Node owner, String path, Classes classes, Legend legend, MapImport job) {
        this.owner = owner;
        this.classes = classes;
        this.legend = legend;
        this.job = job;
        for (Node reference : Documents.items(owner, "tileset")) {
            String source = reference.get("source").text("");
            // Tiled's built-in tiles for automapping are in no file.
            boolean inFile = !source.isEmpty() && !source.startsWith(":/") && !source.startsWith("qrc:");
            Node node = inFile
                    ? Documents.shared(job.dependency(Documents.resolve(path, source), "tileset"), job)
                    : reference;
            byFirstGid.put(reference.get("firstgid").whole(), node);
        }
        byFirstGid.forEach((first, tileset) -> describedTiles(tileset).forEach((id, node) -> {
            // A tileset that has grown since the map was saved runs into the next one's numbers.
            if (first.equals(byFirstGid.floorKey(first + id))) {
                described.put(first + id, describe(first + id, id, tileset, node));
            }
        }));
    }

    /** The tilesets of a template that this map uses. */
    Tilesets ofTemplate(Node template, String path) {
        return new Tilesets(template, path, classes, legend, job);
    }

    /** The tile in a cell that is not empty. */
    Tile tile(int cell) {
        int gid = cell & GID_BITS;
        Tile known = described.get(gid);
        if (known != null) {
            return known;
        }
        Map.Entry<Integer, Node> found = byFirstGid.floorEntry(gid);
        Node tileset = found == null ? owner : found.getValue();
        return new Tile(
                gid, found == null ? gid : gid - found.getKey(), tileset, owner.absent(), Traits.NONE, List.of());
    }

    /** The tiles that have properties, a class or shapes. */
    Collection<Tile> described() {
        return described.values();
    }

    private Tile describe(int gid, int id, Node tileset, Node node) {
        Traits traits = classes.traits(Traits.NONE, Documents.classOf(node), Classes.TILE, node);
        Tile bare = new Tile(gid, id, tileset, node, traits, List.of());
        if (bare.given(legend)
                .filter(kind -> kind.equals(Terrain.GROUND) || Legend.ignores(kind))
                .isPresent()) {
            return bare;
        }
        Node group = node.get("objectgroup");
        List<Node> shapes = new ArrayList<>();
        for (Node shape : Documents.items(group, "object")) {
            Traits own = classes.traits(Traits.NONE, Documents.classOf(shape), Classes.OBJECT, group, shape);
            if (new TileShape(shape, own).blocks(traits, legend, job)) {
                shapes.add(shape);
            }
        }
        return new Tile(gid, id, tileset, node, traits, shapes);
    }

    private static Map<Integer, Node> describedTiles(Node tileset) {
        Map<Integer, Node> tiles = new TreeMap<>();
        if (tileset.get("tileproperties").isPresent()) {
            throw tileset.refuse("the tileset is in the JSON form of Tiled 1.1; save it again from a newer Tiled");
        }
        for (Node tile : Documents.items(tileset, "tile")) {
            tiles.put(Words.whole(tile.get("id").text(tile.key()), '.', tile.place() + ": the tile's id"), tile);
        }
        return tiles;
    }
}
