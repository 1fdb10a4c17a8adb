package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tilesets of a map or template, embedded or in files of their own, by the first number that each takes. */
final class Tilesets {
    static final int FLIPPED_HORIZONTALLY = 1 << 31;
    static final int FLIPPED_VERTICALLY = 1 << 30;
    static final int FLIPPED_DIAGONALLY = 1 << 29;

    /** What is left of a cell without the three flips and the fourth bit, which turns hexagons. */
    static final int GID_BITS = (1 << 28) - 1;

    private final TreeMap<Integer, Tileset> byFirstGid = new TreeMap<>();
    private final Node owner;

    /** One kind of tile; {@code node} is empty if the tileset says nothing of it. */
    record Tile(int gid, int id, Node tileset, Node node, Traits traits) {
        List<Node> collisionShapes() {
            return traits.saysOpen() ? List.of() : Documents.items(node.get("objectgroup"), "object");
        }

        /** The width or height of its picture in pixels. */
        double side(String dimension) {
            return node.get(dimension)
                    .or(node.get("image").get(dimension))
                    .or(node.get("image" + dimension))
                    .or(tileset.get("tile" + dimension))
                    .number();
        }

        /** What a legend can call it. */
        String[] names() {
            return new String[] {Integer.toString(gid), tileset.get("name").text("") + ":" + id, traits.className()};
        }
    }

    private record Tileset(Node node, Map<Integer, Node> tiles) {}

    /** Reads the tilesets that a document lists; {@code path} leads to that document from the map's folder. */
    Tilesets(Node owner, String path, MapImport job) {
        this.owner = owner;
        for (Node reference : Documents.items(owner, "tileset")) {
            String source = reference.get("source").text("");
            // Tiled's built-in tiles for automapping are in no file.
            boolean inFile = !source.isEmpty() && !source.startsWith(":/") && !source.startsWith("qrc:");
            Node node = inFile ? Documents.read(job.dependency(Documents.resolve(path, source), "tileset")) : reference;
            byFirstGid.put(reference.get("firstgid").whole(), new Tileset(node, describedTiles(node)));
        }
    }

    /** The tile in a cell that is not empty. */
    Tile tile(int cell) {
        int gid = cell & GID_BITS;
        Map.Entry<Integer, Tileset> found = byFirstGid.floorEntry(gid);
        Node tileset = found == null ? owner : found.getValue().node();
        int id = found == null ? gid : gid - found.getKey();
        Node node = found == null ? null : found.getValue().tiles().get(id);
        return node == null
                ? new Tile(gid, id, tileset, owner.absent(), Traits.NONE)
                : new Tile(
                        gid,
                        id,
                        tileset,
                        node,
                        Traits.NONE.with(Documents.classOf(node).text(""), node));
    }

    /** The tiles that have properties, a class or shapes. */
    List<Tile> described() {
        List<Tile> tiles = new ArrayList<>();
        byFirstGid.forEach((first, tileset) -> tileset.tiles().keySet().forEach(id -> tiles.add(tile(first + id))));
        return tiles;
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
