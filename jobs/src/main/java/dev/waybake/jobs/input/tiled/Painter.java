package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.IntMemo;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.tiled.Tilesets.Tile;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Paints the tiles and objects of layers on a grid. */
final class Painter {
    private static final Rectangle ONE_CELL = new Rectangle(1, 1);

    /** The farthest that a tile's collision shapes are followed from its cell. */
    private static final Rectangle TILE_REACH = new Rectangle(-256, -256, 513, 513);

    private final Contents map;
    private final Rectangle area;
    private final GridMap.Builder grid;
    private final MapImport job;

    /** What one pass over a layer paints. */
    enum Pass {
        /** Ground under everything that is drawn. */
        FLOOR,
        /** Terrain other than plain wall. */
        TERRAIN,
        /** Plain walls, where things say that they are. */
        MARKED_WALLS,
        /** Plain walls, unless things say that they are something else. */
        ALL_WALLS
    }

    /** What one tile paints: a kind, in boxes round its cell. */
    private record Stamp(int kind, List<Rectangle> boxes) {}

    Painter(Contents map, Rectangle area, GridMap.Builder grid, MapImport job) {
        this.map = map;
        this.area = area;
        this.grid = grid;
        this.job = job;
    }

    void paint(Layer layer, Pass pass) {
        Optional<Terrain> ofLayer = map.meanings().of(layer);
        paintTiles(layer, ofLayer, pass);
        for (MapObject object : map.objects(layer)) {
            Optional<Terrain> own = map.meanings().of(object);
            boolean open = object.traits().saysOpen() || object.get("text").isPresent();
            choose(pass, own, ofLayer, object.hasCollisionShapes(), open).ifPresent(terrain -> {
                int kind = job.kind(grid, terrain);
                object.shapes(map.projection())
                        .forEach(shape -> Coverage.of(shape, area, box -> fill(box, 0, 0, kind)));
            });
        }
    }

    private static Optional<Terrain> choose(
            Pass pass, Optional<Terrain> own, Optional<Terrain> ofLayer, boolean hasShapes, boolean open) {
        Optional<Terrain> meaning = own.or(() -> ofLayer);
        boolean plainWall = own.filter(Terrain.WALL::equals).isPresent();
        boolean shaped = hasShapes && own.filter(Terrain::isWall).isEmpty();
        return switch (pass) {
            case FLOOR -> Optional.of(Terrain.GROUND);
            case TERRAIN -> meaning.filter(kind -> !kind.equals(Terrain.WALL));
            case MARKED_WALLS -> Optional.of(Terrain.WALL).filter(wall -> plainWall || shaped);
            case ALL_WALLS ->
                Optional.of(Terrain.WALL).filter(wall -> plainWall || (!open && wall.equals(meaning.orElse(wall))));
        };
    }

    private void paintTiles(Layer layer, Optional<Terrain> ofLayer, Pass pass) {
        Point shift = map.projection().tileShift(layer);
        if (!layer.chunks().isEmpty()
                && shift.equals(new Point())
                && layer.offset().distance(0, 0) > 0) {
            job.note("Ignored the offset of " + layer.label() + ": its tiles count in their own cells");
        }
        // Kinds from 0 up fill the tile's own cell, -1 paints nothing, and lower codes number the stamps.
        List<Stamp> stamps = new ArrayList<>();
        IntMemo codes = new IntMemo(cell -> code(cell, ofLayer, pass, stamps));
        for (Chunk chunk : layer.chunks()) {
            chunk.forEachRow((left, y, cells) -> paintRow(left + shift.x, y + shift.y, cells, codes, stamps));
        }
    }

    private void paintRow(int left, int y, int[] cells, IntMemo codes, List<Stamp> stamps) {
        if (y < area.y || y >= area.y + area.height) {
            return;
        }
        int end = (int) Math.min(cells.length, (long) area.x + area.width - left);
        for (int x = (int) Math.max(0, (long) area.x - left); x < end; x++) {
            int code = codes.get(cells[x]);
            if (code >= 0) {
                grid.set(left + x - area.x, y - area.y, code);
            } else if (code < -1) {
                Stamp stamp = stamps.get(-2 - code);
                for (int i = 0; i < stamp.boxes().size(); i++) {
                    fill(stamp.boxes().get(i), left + x, y, stamp.kind());
                }
            }
        }
    }

    private int code(int cell, Optional<Terrain> ofLayer, Pass pass, List<Stamp> stamps) {
        if ((cell & Tilesets.GID_BITS) == 0) {
            return -1;
        }
        Tile tile = map.tilesets().tile(cell);
        boolean hasShapes = !tile.collisionShapes().isEmpty();
        Optional<Terrain> terrain = choose(
                pass, map.meanings().of(tile), ofLayer, hasShapes, tile.traits().saysOpen());
        if (terrain.isEmpty()) {
            return -1;
        }
        int kind = job.kind(grid, terrain.get());
        if (!hasShapes || !terrain.get().isWall() || map.projection().isometric()) {
            return kind;
        }
        List<Rectangle> boxes = shapedCells(tile, cell);
        if (boxes.equals(List.of(ONE_CELL))) {
            return kind;
        }
        stamps.add(new Stamp(kind, boxes));
        return -1 - stamps.size();
    }

    /** A picture that is larger than a cell stands on the cell's bottom left corner. */
    private List<Rectangle> shapedCells(Tile tile, int cell) {
        Projection projection = map.projection();
        Node offset = tile.tileset().get("tileoffset");
        double height = tile.side((cell & Tilesets.FLIPPED_DIAGONALLY) == 0 ? "height" : "width");
        AffineTransform toCells =
                AffineTransform.getScaleInstance(1.0 / projection.tileWidth(), 1.0 / projection.tileHeight());
        toCells.translate(offset.get("x").number(0), offset.get("y").number(0) + projection.tileHeight() - height);
        List<Rectangle> boxes = new ArrayList<>();
        Outlines.ofTile(tile, cell, toCells).forEach(shape -> Coverage.of(shape, TILE_REACH, boxes::add));
        return boxes;
    }

    private void fill(Rectangle box, int shiftX, int shiftY, int kind) {
        int left = box.x + shiftX - area.x;
        int top = box.y + shiftY - area.y;
        for (int y = Math.max(0, top); y < Math.min(area.height, top + box.height); y++) {
            for (int x = Math.max(0, left); x < Math.min(area.width, left + box.width); x++) {
                grid.set(x, y, kind);
            }
        }
    }
}
