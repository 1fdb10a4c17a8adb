package dev.waybake.jobs.input.ldtk;

import dev.waybake.jobs.input.IntMemo;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.ldtk.Layout.Place;
import dev.waybake.jobs.input.tree.CellData;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.awt.Rectangle;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;

/** Paints the layers of one level, each where its offset puts it, to the nearest cell and within the level. */
final class LevelPainter {
    private final Level level;
    private final Place place;
    private final Layout layout;
    private final GridMap.Builder grid;
    private final MapImport job;
    private final List<Node> instances;

    /** The grid's columns, or rows, that one of a layer's takes. A sliver lies in the level but rounds out of it. */
    private record Span(int from, int to, boolean sliver) {}

    LevelPainter(Level level, Place place, Layout layout, GridMap.Builder grid, MapImport job) {
        this.level = level;
        this.place = place;
        this.layout = layout;
        this.grid = grid;
        this.job = job;
        instances = level.readLayers(job);
    }

    /** The lowest layer says what empty is, each paints its values, and then plain walls go over all. */
    void paint(List<IntGrid> layers, Rectangle area) {
        Rectangle box = place.box();
        Terrain empty = Objects.requireNonNull(layers.get(0).kinds().get(0));
        grid.fill(box.x - area.x, box.y - area.y, box.width, box.height, job.priced(empty));
        layers.forEach(layer -> paint(layer, area, (value, kind) -> value != 0));
        if (layers.size() > 1) {
            layers.forEach(layer -> paint(layer, area, (value, kind) -> kind.equals(Terrain.WALL)));
        }
    }

    private void paint(IntGrid layer, Rectangle area, BiPredicate<Integer, Terrain> wanted) {
        Node instance = instances.stream()
                .filter(one -> one.get("__identifier").text().equalsIgnoreCase(layer.name()))
                .findFirst()
                .orElseThrow(() -> level.node()
                        .refuse("level '" + level.name() + "' has no layer '" + layer.name()
                                + "'; save it again in LDtk"));
        int width = count(layer, instance, "Wid", "X");
        int height = count(layer, instance, "Hei", "Y");
        Words.checkAt(instance.place(), () -> MapInfo.checkSize(width, height));
        CellData cells = IntGrid.cellsOf(instance);
        if (cells.numberCount() != (long) width * height) {
            throw instance.refuse("the layer holds " + cells.numberCount() + " cells for " + width + " by " + height
                    + "; save it again in LDtk");
        }
        BitSet walls = new BitSet();
        IntMemo indexes = new IntMemo(value -> {
            Terrain kind = layer.kinds().get(value);
            if (kind == null) {
                throw instance.refuse(
                        "a cell holds " + value + ", which the layer does not define; define or erase it");
            }
            int index = job.kind(grid, kind);
            walls.set(index, kind.isWall());
            return wanted.test(value, kind) ? index : -1;
        });
        Span[] columns = spans(layer, offset(layer, instance, "X"), width, place.x() - area.x, place.width(), "pxWid");
        Span[] rows = spans(layer, offset(layer, instance, "Y"), height, place.y() - area.y, place.height(), "pxHei");
        CellData.Numbers numbers = cells.numbers();
        for (Span row : rows) {
            for (Span column : columns) {
                int index = indexes.get(numbers.next());
                // However little of a wall is in the level, it must keep NPCs from the next one.
                if (index >= 0 && (!(row.sliver() || column.sliver()) || walls.get(index))) {
                    fill(column, row, index);
                }
            }
        }
    }

    private void fill(Span column, Span row, int index) {
        for (int y = row.from(); y < row.to(); y++) {
            for (int x = column.from(); x < column.to(); x++) {
                grid.set(x, y, index);
            }
        }
    }

    /** A layer reaches from its own offset to the level's far edge, so it may have more cells than the level. */
    private int count(IntGrid layer, Node instance, String side, String axis) {
        double pixels = level.node().get("px" + side).number()
                - instance.get("pxOffset" + axis).number(0);
        return instance.get("__c" + side).whole((int) Math.ceil(pixels / layer.gridSize()));
    }

    private static double offset(IntGrid layer, Node instance, String axis) {
        String own = "pxOffset" + axis;
        return instance.get("__pxTotalOffset" + axis)
                .number(instance.get(own).number(0)
                        + layer.definition().get(own).number(0));
    }

    private Span[] spans(IntGrid layer, double offset, int count, double levelStart, int levelCells, String side) {
        if ((levelStart + layout.cells(offset)) % 1 != 0 || layout.cells(layer.gridSize()) % 1 != 0) {
            job.note("Layer '" + layer.name() + "' of level '" + level.name()
                    + "' is off the grid, and was moved to the nearest cell; --subdivide places it more finely");
        }
        int first = Layout.nearest(levelStart);
        int end = first + levelCells;
        double levelPixels = level.node().get(side).number();
        int size = layer.gridSize();
        Span[] spans = new Span[count];
        for (int i = 0; i < count; i++) {
            double pixel = offset + (double) i * size;
            int from = Math.max(first, Layout.nearest(levelStart + layout.cells(pixel)));
            int to = Math.min(end, Layout.nearest(levelStart + layout.cells(pixel + size)));
            int edge = Math.min(from, end - 1);
            boolean sliver = from >= to && pixel < levelPixels && pixel + size > 0;
            spans[i] = sliver ? new Span(edge, edge + 1, true) : new Span(from, to, false);
        }
        return spans;
    }
}
