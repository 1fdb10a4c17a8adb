package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.IntMemo;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Paints the tiles and objects of layers on a grid. */
final class Painter {
    private static final Rectangle ONE_TILE = new Rectangle(1, 1);

    /** The farthest that a tile's collision shapes are followed from it, in tiles. */
    private static final Rectangle TILE_REACH = new Rectangle(-256, -256, 513, 513);

    private final Contents map;
    private final Rectangle area;
    private final GridMap.Builder grid;
    private final MapImport job;

    /** The cells that the floor covers, once one is painted; only walls are painted off it. */
    private @Nullable BitSet floor;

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

    /** What one tile paints: a kind, in the boxes of cells that it would cover at 0,0. */
    private record Stamp(Brush brush, List<Rectangle> boxes) {}

    private record Brush(int kind, boolean isWall, boolean isFloor) {}

    Painter(Contents map, Rectangle area, GridMap.Builder grid, MapImport job) {
        this.map = map;
        this.area = area;
        this.grid = grid;
        this.job = job;
    }

    void paint(Layer layer, Pass pass) {
        if (pass == Pass.FLOOR && floor == null) {
            floor = new BitSet();
        }
        Optional<Terrain> ofLayer = map.meanings().of(layer);
        paintTiles(layer, ofLayer, pass);
        for (MapObject object : map.objects(layer)) {
            Optional<Terrain> own = map.meanings().of(object);
            boolean open = object.traits().saysOpen() || object.get("text").isPresent();
            choose(pass, own, ofLayer, object.hasCollisionShapes(), open).ifPresent(terrain -> {
                Brush brush = brush(terrain, pass);
                object.shapes(map.projection())
                        .forEach(shape -> Coverage.of(shape, area, box -> fill(box, 0, 0, brush)));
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

    private Brush brush(Terrain terrain, Pass pass) {
        return new Brush(job.kind(grid, terrain), job.priced(terrain).isWall(), pass == Pass.FLOOR);
    }

    private void paintTiles(Layer layer, Optional<Terrain> ofLayer, Pass pass) {
        List<Stamp> stamps = new ArrayList<>();
        IntMemo numbers = new IntMemo(cell -> {
            Optional<Stamp> stamp = stamp(cell, layer, ofLayer, pass);
            stamp.ifPresent(stamps::add);
            return stamp.isPresent() ? stamps.size() - 1 : -1;
        });
        long side = map.projection().subdivision();
        for (Chunk chunk : layer.chunks()) {
            chunk.forEachRow((left, y, cells) -> {
                for (int x = 0; x < cells.length; x++) {
                    int number = numbers.get(cells[x]);
                    if (number >= 0) {
                        Stamp stamp = stamps.get(number);
                        for (int i = 0; i < stamp.boxes().size(); i++) {
                            fill(stamp.boxes().get(i), (left + x) * side, y * side, stamp.brush());
                        }
                    }
                }
            });
        }
    }

    private Optional<Stamp> stamp(int cell, Layer layer, Optional<Terrain> ofLayer, Pass pass) {
        Tile tile = map.tilesets().tile(cell);
        if (tile.gid() == 0 || map.meanings().isIgnored(tile)) {
            return Optional.empty();
        }
        boolean hasShapes = !tile.collisionShapes().isEmpty();
        return choose(
                        pass,
                        map.meanings().of(tile),
                        ofLayer,
                        hasShapes,
                        tile.traits().saysOpen())
                .map(terrain -> new Stamp(
                        brush(terrain, pass),
                        hasShapes && terrain.isWall() ? shapedCells(tile, cell, layer) : ownCells(layer)));
    }

    private List<Rectangle> ownCells(Layer layer) {
        if (!map.projection().isOnGrid(layer)) {
            job.note("The offset of " + layer.label()
                    + " was rounded to whole cells; --subdivide places it more finely");
        }
        return List.of(map.projection().cells(ONE_TILE, layer));
    }

    private List<Rectangle> shapedCells(Tile tile, int cell, Layer layer) {
        Rectangle reach = map.projection().cells(TILE_REACH, layer);
        List<Rectangle> boxes = new ArrayList<>();
        tile.outlines(map.projection().pictureToCells(tile, cell, layer))
                .forEach(shape -> Coverage.of(shape, reach, boxes::add));
        return boxes;
    }

    private void fill(Rectangle box, long shiftX, long shiftY, Brush brush) {
        long left = box.x + shiftX - area.x;
        long top = box.y + shiftY - area.y;
        for (long y = Math.max(0, top); y < Math.min(area.height, top + box.height); y++) {
            for (long x = Math.max(0, left); x < Math.min(area.width, left + box.width); x++) {
                set((int) x, (int) y, brush);
            }
        }
    }

    private void set(int x, int y, Brush brush) {
        if (floor != null && brush.isFloor()) {
            floor.set(y * area.width + x);
        }
        if (floor == null || brush.isWall() || floor.get(y * area.width + x)) {
            grid.set(x, y, brush.kind());
        }
    }
}
