package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tiled.Traits.Property;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts up the fences that a map's tiles and objects ask for. */
final class Fences {
    private static final Set<String> LINE_WORDS = LayerNames.words("fence fences railing railings");

    private final Contents map;
    private final Projection projection;
    private final CellGeometry geometry;
    private final Rectangle area;
    private final GridMap.Builder grid;
    private final MapImport job;
    private boolean any;

    Fences(Contents map, Rectangle area, GridMap.Builder grid, MapImport job) {
        this.map = map;
        this.area = area;
        this.grid = grid;
        this.job = job;
        projection = map.projection();
        geometry = projection.geometry();
    }

    /** Whether an object is a line that stands for a fence wherever it runs. */
    static boolean isLine(MapObject object) {
        String className = object.traits().className();
        return object.get("polyline").isPresent()
                && (LayerNames.mentions(className.isEmpty() ? object.layer().path() : className, LINE_WORDS)
                        || Words.key(className).equals("collisionline")
                        || object.traits().has(List.of(SideMarks.FENCE), true));
    }

    /** Adds those of every convention. */
    void addMarked() {
        boolean tilesSpeak = map.tilesets().described().stream().anyMatch(map::marksSides);
        for (Layer layer : tilesSpeak ? map.layers() : List.<Layer>of()) {
            layer.stampAll(projection, (cell, spot) -> ofTile(cell, spot, layer), this::addAll);
        }
        for (MapObject object : map.objects()) {
            if (isLine(object)) {
                addLine(object);
            } else if (map.marksSides(object)) {
                addAll(marked(object.traits(), object.cell(), object.cells(projection, area)), 0, 0);
            }
        }
        Tuxemon.passages(map, area, tilesSpeak).forEach(this::addPassage);
    }

    /** Adds fences, moved by some cells, but for those that are then off the map. */
    void addAll(List<Fence> fences, long shiftX, long shiftY) {
        for (int i = 0; i < fences.size(); i++) {
            Fence own = fences.get(i);
            Fence moved = own.movedBy((int) shiftX, (int) shiftY);
            add(own.oneWay() || area.contains(moved.x(), moved.y()) ? moved : moved.turned(geometry.grid()));
        }
    }

    private void add(Fence fence) {
        boolean inside = area.contains(fence.x(), fence.y());
        if (job.isPart() && inside != area.contains(geometry.across(fence))) {
            job.findings().rimFences().add(fence);
        } else if (inside) {
            grid.fence(fence);
            any = true;
        }
    }

    boolean isEmpty() {
        return !any;
    }

    private Optional<List<Fence>> ofTile(int cell, Point spot, Layer layer) {
        Tile tile = map.tilesets().tile(cell);
        return map.marksSides(tile) && !map.meanings().isIgnored(tile)
                ? Optional.of(marked(
                        tile.traits(), cell, List.of(projection.cells(new Rectangle(spot.x, spot.y, 1, 1), layer))))
                : Optional.empty();
    }

    /** The fences round some cells. Ours turn with a flipped tile; grid-engine takes no notice of flips. */
    private List<Fence> marked(Traits traits, int cell, List<Rectangle> boxes) {
        Set<Point> cells =
                boxes.stream().flatMap(CellGeometry::cellsOf).collect(Collectors.toCollection(LinkedHashSet::new));
        List<Fence> fences = new ArrayList<>();
        for (CellSide side : SideMarks.fenced(traits, projection)) {
            rim(cells, projection.flipped(side, cell))
                    .map(edge ->
                            new Fence(edge.x(), edge.y(), edge.side(), flag(traits, "oneway"), flag(traits, "clear")))
                    .forEach(fences::add);
        }
        for (CellSide side : GridEngine.closedSides(traits, projection)) {
            rim(cells, side)
                    .map(edge -> edge.turned(geometry.grid()).asOneWay())
                    .forEach(fences::add);
        }
        return fences;
    }

    private Stream<Fence> rim(Set<Point> cells, CellSide side) {
        return cells.stream()
                .map(cell -> new Fence(cell.x, cell.y, side))
                .filter(edge -> !cells.contains(geometry.across(edge)));
    }

    /** A line's {@code one_way} lists the ways in which it may be crossed. */
    private void addLine(MapObject object) {
        Optional<Node> oneWay =
                object.traits().property("oneway").filter(Property::isYes).map(Property::value);
        Set<CellSide> ways =
                oneWay.map(value -> SideMarks.sides(value.text(), projection)).orElse(Set.of());
        if (oneWay.isPresent() && ways.isEmpty()) {
            throw oneWay.get()
                    .refuse("one_way is " + Words.quote(oneWay.get().text())
                            + "; on a line, give the way in which it may be crossed, such as south");
        }
        List<Fence> fences = new ArrayList<>();
        for (Shape shape : object.shapes(projection)) {
            for (Line2D line : Outlines.sides(shape)) {
                for (Fence edge : geometry.crossed(line, area)) {
                    if (ways.contains(edge.side()) || ways.contains(edge.side().opposite())) {
                        Stream.of(edge, edge.turned(geometry.grid()))
                                .filter(face -> !ways.contains(face.side()))
                                .map(Fence::asOneWay)
                                .forEach(fences::add);
                    } else {
                        fences.add(flag(object.traits(), "clear") ? edge.asClear() : edge);
                    }
                }
            }
        }
        addAll(fences, 0, 0);
    }

    private void addPassage(Point cell, Tuxemon.Passage passage) {
        if (passage.entries().isEmpty()) {
            grid.set(cell.x - area.x, cell.y - area.y, Terrain.WALL);
            return;
        }
        for (CellSide side : geometry.grid().sides()) {
            Fence out = new Fence(cell.x, cell.y, side).asOneWay();
            if (!tileOf(cell).equals(tileOf(geometry.across(out)))) {
                addAll(passage.exits().contains(side) ? List.of() : List.of(out), 0, 0);
                addAll(passage.entries().contains(side) ? List.of() : List.of(out.turned(geometry.grid())), 0, 0);
            }
        }
    }

    private Point tileOf(Point cell) {
        return new Point(
                Math.floorDiv(cell.x, projection.subdivision()), Math.floorDiv(cell.y, projection.subdivision()));
    }

    private static boolean flag(Traits traits, String name) {
        return traits.has(List.of(name), true);
    }
}
