package dev.waybake.jobs.input.ldtk;

import dev.waybake.jobs.input.Advice;
import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.ldtk.IntGridValues.Painted;
import dev.waybake.jobs.input.tree.CellData;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * An IntGrid layer that the map is taken from.
 *
 * @param definition its entry in the project
 * @param kinds the terrain for 0 and for each of its values
 */
record IntGrid(Node definition, Map<Integer, Terrain> kinds) {
    /** The layers that the options name, or else the evident one, from the bottom up. */
    static List<IntGrid> chosen(Node project, Legend legend, MapImport job) {
        Map<String, Node> all = definitions(project, job);
        List<String> names = List.copyOf(all.keySet());
        Map<String, Painted> chosen = new HashMap<>();
        LayerNames.named(Setting.LAYER, names, job).forEach(name -> chosen.put(name, Painted.UNSAID));
        LayerNames.named(Setting.WALLS, names, job).forEach(name -> chosen.put(name, Painted.WALLS));
        LayerNames.named(Setting.FLOOR, names, job).forEach(name -> chosen.put(name, Painted.FLOOR));
        if (job.options().get(Setting.LAYER) == null) {
            List<String> rest =
                    names.stream().filter(name -> !chosen.containsKey(name)).toList();
            evident(rest, all, chosen.isEmpty(), job).forEach(name -> chosen.put(name, Painted.UNSAID));
        }
        List<IntGrid> layers = new ArrayList<>();
        List<String> unused = new ArrayList<>();
        all.forEach((name, definition) -> {
            Painted painted = chosen.get(name);
            if (painted == Painted.UNSAID && IntGridValues.isAmbiguous(definition, legend)) {
                throw new Advice(job, LdtkProject::read).walkableOrBlocked(name, name);
            } else if (painted != null) {
                layers.add(new IntGrid(definition, IntGridValues.of(definition, painted, legend, job)));
            } else if (LayerNames.hintsAtWalls(name) || IntGridValues.marksWalls(definition)) {
                unused.add(name);
            }
        });
        LayerNames.noteUnused(unused, job);
        return layers;
    }

    String name() {
        return definition.get("identifier").text();
    }

    /** The side of its cells in pixels. */
    int gridSize() {
        int side = definition.get("gridSize").whole();
        if (side < 1) {
            throw definition.refuse("layer '" + name() + "' has a grid of " + side + " pixels; give a size above 0");
        }
        return side;
    }

    private static Map<String, Node> definitions(Node project, MapImport job) {
        List<Node> topDown = project.get("defs").get("layers").children();
        Map<String, Node> intGrids = new LinkedHashMap<>();
        for (int i = topDown.size() - 1; i >= 0; i--) {
            if (Words.key(topDown.get(i).get("__type").text()).equals("intgrid")) {
                intGrids.put(topDown.get(i).get("identifier").text(), topDown.get(i));
            }
        }
        if (intGrids.isEmpty()) {
            throw job.refuse("the project has no IntGrid layer; add one in LDtk and paint the walls in it");
        }
        return intGrids;
    }

    /** The layer that is named for walls or, if one is {@code needed}, the only layer. */
    private static List<String> evident(List<String> names, Map<String, Node> all, boolean needed, MapImport job) {
        List<String> candidates = needed ? names : List.of();
        for (Predicate<String> sign : List.<Predicate<String>>of(LayerNames::meansWalls, LayerNames::meansCollision)) {
            if (names.stream().anyMatch(sign)) {
                candidates = names.stream().filter(sign).toList();
            }
        }
        if (candidates.size() <= 1) {
            return candidates;
        }
        List<String> marked = all.entrySet().stream()
                .filter(layer -> LayerNames.hintsAtWalls(layer.getKey()) || IntGridValues.marksWalls(layer.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        List<String> likely = marked.isEmpty() ? candidates : marked;
        throw new Advice(job, LdtkProject::read)
                .layers(likely)
                .severalLayers(
                        likely,
                        names.stream().filter(name -> !likely.contains(name)).toList(),
                        "");
    }

    /** Before LDtk 0.8 a layer listed only its painted cells, with values that start at 0. */
    static CellData cellsOf(Node layer) {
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
