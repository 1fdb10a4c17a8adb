package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.MapLayer;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.lists.PlacedLink;
import dev.waybake.jobs.input.tiled.Painter.Pass;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a Tiled map. Terrain is painted from the bottom layer up, and plain walls over all of it. */
public final class TiledMap {
    /** The box round a map's tiles, and that round its cells. */
    private record Extent(Rectangle tiles, Rectangle cells) {
        Extent() {
            this(new Rectangle(-1, -1), new Rectangle(-1, -1));
        }

        void add(Rectangle more, Layer layer, Projection projection) {
            tiles.add(more);
            cells.add(projection.cells(more, layer));
        }
    }

    private TiledMap() {}

    public static ImportedMap read(MapImport job) {
        Node root = open(job);
        Legend legend = new Legend(job.options());
        Contents map = new Contents(root, legend, job);
        if (Words.key(root.get("orientation").text("")).equals("staggered")
                && job.options().grid().filter(Grid::isHexagonal).isPresent()) {
            throw job.refuse(
                    "the map is staggered, so its cells are squares; leave out --grid, or make it hexagonal in Tiled");
        }
        Extent stored = storedExtent(root, map, job);
        WallSources walls = WallSources.choose(map, legend, job);
        Extent extent = root.get("infinite").truth(false) ? paintedExtent(stored, map, walls, job) : stored;
        Rectangle area = extent.cells();
        GridMap.Builder grid = job.grid(area.width, area.height)
                .origin(area.x, area.y)
                .grid(map.projection().geometry().grid());
        map.tilesetTerrain().forEach(kind -> job.kind(grid, kind));

        Fences fences = new Fences(map, area, grid, job);
        Painter painter = new Painter(map, area, grid, fences, job);
        if (walls.floor().isEmpty()) {
            grid.fill(
                    0,
                    0,
                    area.width,
                    area.height,
                    job.priced(legend.find(Legend.EMPTY).orElse(Terrain.GROUND)));
        }
        walls.floor().forEach(layer -> painter.paint(layer, Pass.FLOOR));
        List<Layer> terrain = map.layers().stream().filter(map::marksTerrain).toList();
        terrain.forEach(layer -> painter.paint(layer, Pass.TERRAIN));
        walls.marked().forEach(layer -> painter.paint(layer, Pass.MARKED_WALLS));
        walls.whole().forEach(layer -> painter.paint(layer, Pass.ALL_WALLS));
        if (!terrain.isEmpty()) {
            job.note("Terrain and costs: from " + WallSources.labels(terrain));
        }
        UnusedMarks.note(map, walls, job);

        fences.addMarked();
        if (!fences.isEmpty()) {
            job.note("Fences: from the sides that tiles and objects close, and from lines");
        }
        map.projection().clearCorners(extent.tiles(), area, grid);
        MapInfo bounds = new MapInfo(area.width, area.height, area.x, area.y, List.of(), List.of(), Map.of());
        for (PlacedLink link : ObjectLinks.among(map.objects(), map.projection(), area, job)) {
            link.on(bounds).forEach(grid::link);
        }
        map.projection().properties().forEach(grid::property);
        legend.finish(grid, job);
        return job.finish(grid);
    }

    public static List<MapLayer> layers(MapImport job) {
        return Layer.allOf(open(job), new Classes(job)).stream()
                .map(Layer::summary)
                .toList();
    }

    private static Node open(MapImport job) {
        Node root = Documents.read(job.file());
        boolean json = root.key().isEmpty();
        if (json ? !root.get("layers").isList() : !root.key().equalsIgnoreCase("map")) {
            throw job.refuse("this is not a Tiled map, as it has no " + (json ? "list of layers" : "<map> element")
                    + "; give the map itself, not a tileset, template or config");
        }
        return root;
    }

    /** The cells that the file stores, checked against the limits before any of them is inflated. */
    private static Extent storedExtent(Node root, Contents map, MapImport job) {
        Extent extent = new Extent();
        if (root.get("infinite").truth(false)) {
            map.layers()
                    .forEach(
                            layer -> layer.chunks().forEach(chunk -> extent.add(chunk.box(), layer, map.projection())));
        }
        if (extent.cells().isEmpty()) {
            Rectangle tiles =
                    new Rectangle(root.get("width").whole(), root.get("height").whole());
            job.checkSize(
                    (long) tiles.width * map.projection().subdivision(),
                    (long) tiles.height * map.projection().subdivision());
            extent.tiles().setBounds(tiles);
            extent.cells().setBounds(map.projection().cells(tiles));
        }
        job.checkSize(extent.cells().width, extent.cells().height);
        return extent;
    }

    /** NPCs should not stray off the scenery into the padding of chunks; a map of walls alone has no other edge. */
    private static Extent paintedExtent(Extent stored, Contents map, WallSources walls, MapImport job) {
        Stream<Layer> scenery =
                map.layers().stream().filter(layer -> !walls.whole().contains(layer));
        Extent extent = stored;
        if (scenery.anyMatch(layer -> layer.survey().painted() > 0)) {
            extent = new Extent();
            for (Layer layer : map.layers()) {
                extent.add(layer.survey().box(), layer, map.projection());
            }
        }
        Rectangle area = extent.cells();
        job.note("The map is infinite; took the cells from " + area.x + "," + area.y + " to "
                + (area.x + area.width - 1) + "," + (area.y + area.height - 1));
        return extent;
    }
}
