package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.MapImport;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Paints the tiles and objects of layers on a grid. */
final class Painter {

    /** The farthest that a tile's collision shapes are followed from it, in tiles. */
    private static final Rectangle TILE_REACH = new Rectangle(-256, -256, 513, 513);

    private final Contents map;
    private final Rectangle area;
    private final GridMap.Builder grid;
    private final MapImport job;
    private final Fences fences;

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

    /** What one tile paints: a kind in some boxes of cells, and a fence on each edge that its walls run along. */
    private record Stamp(Brush brush, List<Rectangle> boxes, List<Fence> edges) {}

    private record Brush(int kind, boolean isWall, boolean isFloor) {}

    Painter(Contents map, Rectangle area, GridMap.Builder grid, Fences fences, MapImport job) {
        this.map = map;
        this.area = area;
        this.grid = grid;
        this.fences = fences;
        this.job = job;
    }

    void paint(Layer layer, Pass pass) {
        if (pass == Pass.FLOOR && floor == null) {
            floor = new BitSet();
        }
        Optional<Terrain> ofLayer = map.meanings().of(layer);
        layer.stampAll(map.projection(), (cell, spot) -> stamp(cell, spot, layer, ofLayer, pass), this::apply);
        for (MapObject object : map.objects(layer)) {
            Optional<Terrain> own = map.meanings().of(object);
            boolean open = object.traits().saysOpen()
                    || map.marksSides(object)
                    || object.get("text").isPresent();
            choose(pass, own, ofLayer, object.hasCollisionShapes(), open)
                    .ifPresent(terrain -> apply(shaped(terrain, pass, object.shapes(map.projection()), area), 0, 0));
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

    private Optional<Stamp> stamp(int cell, Point spot, Layer layer, Optional<Terrain> ofLayer, Pass pass) {
        Tile tile = map.tilesets().tile(cell);
        if (map.meanings().isIgnored(tile)) {
            return Optional.empty();
        }
        Projection projection = map.projection();
        boolean hasShapes = !tile.collisionShapes().isEmpty();
        boolean open = tile.traits().saysOpen() || map.marksSides(tile);
        return choose(pass, map.meanings().of(tile), ofLayer, hasShapes, open)
                .map(terrain -> hasShapes && terrain.isWall()
                        ? shaped(
                                terrain,
                                pass,
                                tile.outlines(projection.pictureToCells(tile, cell, spot, layer)),
                                projection.cells(TILE_REACH, layer))
                        : new Stamp(brush(terrain, pass), List.of(ownCells(spot, layer)), List.of()));
    }

    private Rectangle ownCells(Point spot, Layer layer) {
        if (!map.projection().isOnGrid(layer)) {
            job.note("The offset of " + layer.label()
                    + " was rounded to whole cells; --subdivide places it more finely");
        }
        return map.projection().cells(new Rectangle(spot.x, spot.y, 1, 1), layer);
    }

    private Stamp shaped(Terrain terrain, Pass pass, List<Shape> shapes, Rectangle reach) {
        CellGeometry geometry = map.projection().geometry();
        Stamp stamp = new Stamp(brush(terrain, pass), new ArrayList<>(), new ArrayList<>());
        for (Shape shape : shapes) {
            if (!terrain.equals(Terrain.WALL) || !stamp.edges().addAll(geometry.along(shape, reach))) {
                geometry.cover(shape, reach, stamp.boxes()::add);
            }
        }
        return stamp;
    }

    private void apply(Stamp stamp, long shiftX, long shiftY) {
        for (int i = 0; i < stamp.boxes().size(); i++) {
            fill(stamp.boxes().get(i), shiftX, shiftY, stamp.brush());
        }
        fences.addAll(stamp.edges(), shiftX, shiftY);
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
