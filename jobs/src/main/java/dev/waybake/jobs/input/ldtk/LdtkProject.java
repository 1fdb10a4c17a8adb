package dev.waybake.jobs.input.ldtk;

import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.IntMemo;
import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.MapLayer;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.CellData;
import dev.waybake.jobs.input.tree.JsonTree;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import dev.waybake.map.WorldGrid;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Reads the IntGrid layers of one level or one world of an LDtk project. Between the levels all is wall. */
public final class LdtkProject {
    private final MapImport job;
    private final Rectangle area;
    private final GridMap.Builder grid;

    private LdtkProject(MapImport job, Rectangle area) {
        this.job = job;
        this.area = area;
        grid = job.grid(area.width, area.height).origin(area.x, area.y);
    }

    public static ImportedMap read(MapImport job) {
        Node project = open(job);
        List<Node> layers = chosenLayers(project, job);
        int cellSide = cellSide(layers);
        Map<Level, Rectangle> boxes = Layout.of(Level.chosen(project, job), cellSide, job);
        LdtkProject reader = new LdtkProject(job, Layout.around(boxes.values()));
        Legend legend = new Legend(job.options());
        Map<String, Map<Integer, Terrain>> kindsByLayer = new LinkedHashMap<>();
        for (Node layer : layers) {
            Map<Integer, Terrain> kinds = IntGridValues.of(layer, legend, job);
            kinds.values().forEach(kind -> job.kind(reader.grid, kind));
            kindsByLayer.put(nameOf(layer), kinds);
        }
        boxes.forEach((level, box) -> reader.paint(level, box, kindsByLayer));
        WorldGrid.tileProperties(cellSide, cellSide).forEach(reader.grid::property);
        legend.finish(reader.grid, job);
        return job.finish(reader.grid);
    }

    /** Each layer, with its cells counted over the levels that {@code --level} names, or over all. */
    public static List<MapLayer> layers(MapImport job) {
        Node project = open(job);
        Map<String, MapLayer> layers = new LinkedHashMap<>();
        for (Level level : job.options().level() == null ? Level.allOf(project) : Level.chosen(project, job)) {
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
            CellData cells = cellsOf(layer);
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

    /** From the bottom up. */
    private static List<Node> chosenLayers(Node project, MapImport job) {
        List<Node> intGrids = new ArrayList<>();
        for (Node layer : project.get("defs").get("layers").children()) {
            if (Words.key(layer.get("__type").text()).equals("intgrid")) {
                intGrids.add(0, layer);
            }
        }
        if (intGrids.isEmpty()) {
            throw job.refuse("the project has no IntGrid layer; add one in LDtk and paint the walls in it");
        }
        List<String> names = intGrids.stream().map(LdtkProject::nameOf).toList();
        String option = job.options().layer();
        List<String> chosen = option == null ? evident(names, job) : LayerNames.named(option, names, job);
        return intGrids.stream().filter(layer -> chosen.contains(nameOf(layer))).toList();
    }

    private static List<String> evident(List<String> names, MapImport job) {
        List<String> candidates = names;
        for (Predicate<String> sign : List.<Predicate<String>>of(LayerNames::meansWalls, LayerNames::meansCollision)) {
            if (names.stream().anyMatch(sign)) {
                candidates = names.stream().filter(sign).toList();
            }
        }
        if (candidates.size() > 1) {
            throw LayerNames.ambiguous(candidates, job);
        }
        return candidates;
    }

    private static int cellSide(List<Node> layers) {
        int side = layers.get(0).get("gridSize").whole();
        for (Node layer : layers) {
            if (side < 1 || layer.get("gridSize").whole() != side) {
                throw layer.refuse("layer '" + nameOf(layer) + "' has a grid of "
                        + layer.get("gridSize").text() + " pixels; take only layers of one size, above 0");
            }
        }
        return side;
    }

    private static String nameOf(Node definition) {
        return definition.get("identifier").text();
    }

    /** The lowest layer paints every cell, the higher ones their values, and then plain walls go over all. */
    private void paint(Level level, Rectangle box, Map<String, Map<Integer, Terrain>> kindsByLayer) {
        List<Node> instances = level.readLayers(job);
        List<Runnable> wallsAgain = new ArrayList<>();
        kindsByLayer.forEach((name, kinds) -> {
            Node layer = instances.stream()
                    .filter(instance -> instance.get("__identifier").text().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> level.node()
                            .refuse("level '" + level.name() + "' has no layer '" + name + "'; save it again in LDtk"));
            boolean lowest = wallsAgain.isEmpty();
            paint(layer, box, kinds, (value, kind) -> lowest || value != 0);
            wallsAgain.add(() -> paint(layer, box, kinds, (value, kind) -> kind.equals(Terrain.WALL)));
        });
        if (wallsAgain.size() > 1) {
            wallsAgain.forEach(Runnable::run);
        }
    }

    private void paint(Node layer, Rectangle box, Map<Integer, Terrain> kinds, BiPredicate<Integer, Terrain> wanted) {
        CellData cells = cellsOf(layer);
        if (layer.get("__cWid").whole() != box.width || cells.numberCount() != (long) box.width * box.height) {
            throw layer.refuse("the layer holds " + cells.numberCount() + " cells in rows of "
                    + layer.get("__cWid").text() + ", for a level of " + box.width + " by " + box.height
                    + "; save it again in LDtk");
        }
        IntMemo indexes = new IntMemo(value -> {
            Terrain kind = kinds.get(value);
            if (kind == null) {
                throw layer.refuse("a cell holds " + value + ", which the layer does not define; define or erase it");
            }
            return wanted.test(value, kind) ? job.kind(grid, kind) : -1;
        });
        CellData.Numbers numbers = cells.numbers();
        for (int y = 0; y < box.height; y++) {
            for (int x = 0; x < box.width; x++) {
                int index = indexes.get(numbers.next());
                if (index >= 0) {
                    grid.set(box.x - area.x + x, box.y - area.y + y, index);
                }
            }
        }
    }

    /** Before LDtk 0.8 a layer listed only its painted cells, with values that start at 0. */
    private static CellData cellsOf(Node layer) {
        if (layer.get("intGridCsv").isPresent()) {
            return layer.get("intGridCsv").cells();
        }
        int width = layer.get("__cWid").whole();
        int height = layer.get("__cHei").whole();
        Words.checkAt(layer.place(), () -> MapInfo.checkSize(width, height));
        Map<Integer, Integer> painted = new HashMap<>();
        for (Node cell : layer.get("intGrid").children()) {
            painted.put(cell.get("coordId").whole(), cell.get("v").whole() + 1);
        }
        CellData cells = new CellData();
        for (int i = 0; i < width * height; i++) {
            cells.addNumber(painted.getOrDefault(i, 0));
        }
        return cells;
    }
}
