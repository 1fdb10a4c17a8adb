package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.MapLayer;
import dev.waybake.jobs.input.lists.PlacedLink;
import dev.waybake.jobs.input.tiled.Painter.Pass;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import dev.waybake.map.WorldGrid;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a Tiled map. Terrain is painted from the bottom layer up, and plain walls over all of it. */
public final class TiledMap {
    private TiledMap() {}

    public static ImportedMap read(MapImport job) {
        Node root = open(job);
        Legend legend = new Legend(job.options());
        Contents map = new Contents(root, legend, job);
        Rectangle stored = storedArea(root, map, job);
        WallSources walls = WallSources.choose(map, legend, job);
        Rectangle area = root.get("infinite").truth(false) ? infiniteArea(stored, map, walls, job) : stored;
        GridMap.Builder grid = job.grid(area.width, area.height).origin(area.x, area.y);
        map.tilesetTerrain().forEach(kind -> job.kind(grid, kind));

        Painter painter = new Painter(map, area, grid, job);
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

        MapInfo bounds = new MapInfo(area.width, area.height, area.x, area.y, List.of(), List.of(), Map.of());
        for (PlacedLink link : ObjectLinks.among(map.objects(), map.projection(), job)) {
            link.on(bounds).forEach(grid::link);
        }
        WorldGrid.tileProperties(
                        map.projection().tileWidth(),
                        map.projection().tileHeight(),
                        map.projection().subdivision())
                .forEach(grid::property);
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
    private static Rectangle storedArea(Node root, Contents map, MapImport job) {
        Rectangle area = new Rectangle(-1, -1);
        if (root.get("infinite").truth(false)) {
            map.layers()
                    .forEach(layer -> layer.chunks()
                            .forEach(chunk -> area.add(map.projection().cells(chunk.box(), layer))));
        }
        if (area.isEmpty()) {
            long width = (long) root.get("width").whole() * map.projection().subdivision();
            long height = (long) root.get("height").whole() * map.projection().subdivision();
            job.checkSize(width, height);
            area.setBounds(0, 0, (int) width, (int) height);
        }
        job.checkSize(area.width, area.height);
        return area;
    }

    /** NPCs should not stray off the scenery into the padding of chunks; a map of walls alone has no other edge. */
    private static Rectangle infiniteArea(Rectangle stored, Contents map, WallSources walls, MapImport job) {
        Stream<Layer> scenery =
                map.layers().stream().filter(layer -> !walls.whole().contains(layer));
        Rectangle area = stored;
        if (scenery.anyMatch(layer -> layer.survey().painted() > 0)) {
            area = new Rectangle(-1, -1);
            for (Layer layer : map.layers()) {
                area.add(map.projection().cells(layer.survey().box(), layer));
            }
        }
        job.note("The map is infinite; took the cells from " + area.x + "," + area.y + " to "
                + (area.x + area.width - 1) + "," + (area.y + area.height - 1));
        return area;
    }
}
