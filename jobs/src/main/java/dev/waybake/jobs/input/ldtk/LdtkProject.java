package dev.waybake.jobs.input.ldtk;

import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.MapLayer;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.CellData;
import dev.waybake.jobs.input.tree.JsonTree;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import dev.waybake.map.WorldGrid;
import java.awt.Rectangle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the IntGrid layers of one level or one world of an LDtk project. Between the levels all is wall. */
public final class LdtkProject {
    private LdtkProject() {}

    public static ImportedMap read(MapImport job) {
        Node project = open(job);
        Legend legend = new Legend(job.options());
        List<IntGrid> layers = IntGrid.chosen(project, legend, job);
        int gridSize = layers.stream().mapToInt(IntGrid::gridSize).min().orElseThrow();
        Layout layout = new Layout(Level.chosen(project, job), gridSize, job);
        Rectangle area = layout.area();
        GridMap.Builder grid = job.grid(area.width, area.height).origin(area.x, area.y);
        if (job.isPart()) {
            grid.fill(0, 0, area.width, area.height, Terrain.VOID);
        }
        layers.forEach(layer -> layer.kinds().values().forEach(kind -> job.kind(grid, kind)));
        layout.places()
                .forEach((level, place) -> new LevelPainter(level, place, layout, grid, job).paint(layers, area));
        layout.areas().forEach(grid::area);
        WorldGrid.tileProperties(gridSize, gridSize, job.options().subdivision())
                .forEach(grid::property);
        legend.finish(grid, job);
        return job.finish(grid);
    }

    /** Each layer, with its cells counted over the levels that {@code --level} names, or over all. */
    public static List<MapLayer> layers(MapImport job) {
        Node project = open(job);
        Map<String, MapLayer> layers = new LinkedHashMap<>();
        for (Level level :
                job.options().get(Setting.LEVEL) == null ? Level.allOf(project) : Level.chosen(project, job)) {
            for (Node layer : level.readLayers(job)) {
                MapLayer own = summary(layer);
                layers.merge(
                        own.name(),
                        own,
                        (sum, more) -> new MapLayer(
                                sum.name(), sum.kind(), sum.visible() || more.visible(), sum.cells() + more.cells()));
            }
        }
        return List.copyOf(layers.values());
    }

    private static MapLayer summary(Node layer) {
        String kind = Words.key(layer.get("__type").text());
        long count = 0;
        if (kind.equals("intgrid")) {
            CellData cells = IntGrid.cellsOf(layer);
            CellData.Numbers numbers = cells.numbers();
            for (long i = 0; i < cells.numberCount(); i++) {
                count += numbers.next() == 0 ? 0 : 1;
            }
        } else {
            for (String items : List.of("gridTiles", "autoLayerTiles", "entityInstances")) {
                count += layer.get(items).whole(0);
            }
        }
        return new MapLayer(
                layer.get("__identifier").text(), kind, layer.get("visible").truth(true), count);
    }

    private static Node open(MapImport job) {
        Node project = JsonTree.read(job.file());
        if (!project.get("defs").isPresent()) {
            throw job.refuse("this is not an LDtk project; give the .ldtk file, and pick a level with --level");
        }
        return project;
    }
}
