package dev.waybake.jobs.input.ldtk;

import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.MapInfo;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Places levels on one grid, as the editor shows them. */
final class Layout {
    /** The editor's space between the levels of a linear world. */
    private static final int GAP_PIXELS = 32;

    private final int cellSide;
    private final MapImport job;
    private final Map<Level, Rectangle> boxes = new LinkedHashMap<>();

    private Layout(int cellSide, MapImport job) {
        this.cellSide = cellSide;
        this.job = job;
    }

    /** The cells that each level takes. A level alone starts at 0,0. */
    static Map<Level, Rectangle> of(List<Level> levels, int cellSide, MapImport job) {
        Layout layout = new Layout(cellSide, job);
        Level first = levels.get(0);
        String kind = Words.key(first.world().get("worldLayout").text("LinearHorizontal"));
        if (levels.size() == 1) {
            job.note("Took the level '" + first.name() + "'");
            return Map.of(first, layout.size(first));
        }
        if (kind.startsWith("linear")) {
            layout.inLine(levels, kind.endsWith("vertical"));
        } else {
            layout.byDepth(levels);
        }
        List<String> places = new ArrayList<>();
        layout.boxes.forEach((level, box) -> places.add(level.name() + " at " + box.x + "," + box.y));
        job.note("Took all " + levels.size() + " levels of the world (--level picks one): " + Words.list(places));
        return layout.boxes;
    }

    static Rectangle around(Collection<Rectangle> boxes) {
        Rectangle all = new Rectangle(-1, -1);
        boxes.forEach(all::add);
        return all;
    }

    private void inLine(List<Level> levels, boolean vertical) {
        int next = 0;
        for (Level level : levels) {
            Rectangle box = size(level);
            box.setLocation(vertical ? 0 : next, vertical ? next : 0);
            boxes.put(level, box);
            next += (vertical ? box.height : box.width) + gap();
        }
    }

    /** Levels at other depths lie over or under each other, so each further depth goes to the right as a floor. */
    private void byDepth(List<Level> levels) {
        Map<Integer, List<Level>> floors =
                new TreeMap<>(Comparator.<Integer>comparingInt(Math::abs).thenComparing(Comparator.reverseOrder()));
        for (Level level : levels) {
            floors.computeIfAbsent(level.node().get("worldDepth").whole(0), depth -> new ArrayList<>())
                    .add(level);
        }
        floors.forEach((depth, floor) -> {
            List<Rectangle> own = floor.stream().map(this::inWorld).toList();
            Rectangle before = around(boxes.values());
            int shift = before.isEmpty() ? 0 : before.x + before.width + gap() - around(own).x;
            if (!before.isEmpty()) {
                job.note("Depth " + depth + " is laid beside the others, with " + shift
                        + " added to its x; join the floors with links");
            }
            for (int i = 0; i < floor.size(); i++) {
                own.get(i).translate(shift, 0);
                boxes.put(floor.get(i), own.get(i));
            }
        });
    }

    private Rectangle inWorld(Level level) {
        Rectangle box = size(level);
        int x = level.node().get("worldX").whole();
        int y = level.node().get("worldY").whole();
        if (x % cellSide != 0 || y % cellSide != 0) {
            job.note("Level '" + level.name() + "' is off the layer's grid, and was moved to the nearest cell");
        }
        box.setLocation((int) Math.round((double) x / cellSide), (int) Math.round((double) y / cellSide));
        return box;
    }

    private Rectangle size(Level level) {
        Node node = level.node();
        Rectangle box = new Rectangle(
                cells(node.get("pxWid").whole()), cells(node.get("pxHei").whole()));
        Words.checkAt(node.place(), () -> MapInfo.checkSize(box.width, box.height));
        return box;
    }

    private int gap() {
        return cells(GAP_PIXELS);
    }

    private int cells(int pixels) {
        return (int) Math.ceil((double) pixels / cellSide);
    }
}
