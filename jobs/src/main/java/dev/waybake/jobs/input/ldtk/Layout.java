package dev.waybake.jobs.input.ldtk;

import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.Area;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapJoiner;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Places levels on one grid, as the editor shows them. */
final class Layout {
    /** The editor's space between the levels of a linear world. */
    private static final int LINEAR_GAP_PIXELS = 48;

    private static final int FLOOR_GAP_PIXELS = 32;

    private final int gridSize;
    private final int subdivision;
    private final MapImport job;
    private final Map<Level, Place> places = new LinkedHashMap<>();

    /**
     * Where a level lies, in cells.
     *
     * @param x its left edge, which may be off the grid
     * @param y its top edge
     * @param width how many columns it takes
     * @param height how many rows it takes
     */
    record Place(double x, double y, int width, int height) {
        Rectangle box() {
            return new Rectangle(nearest(x), nearest(y), width, height);
        }
    }

    /** Lays out levels on a grid of this many pixels, before it is subdivided. A level alone starts at 0,0. */
    Layout(List<Level> levels, int gridSize, MapImport job) {
        this.gridSize = gridSize;
        this.job = job;
        subdivision = job.options().subdivision();
        Level first = levels.get(0);
        String kind = Words.key(first.world().get("worldLayout").text("LinearHorizontal"));
        if (levels.size() == 1) {
            job.note("Took the level '" + first.name() + "'");
            places.put(first, at(first, 0, 0));
            return;
        }
        if (kind.startsWith("linear")) {
            inLine(levels, kind.endsWith("vertical"));
        } else {
            byDepth(levels);
        }
        List<String> told = new ArrayList<>();
        places.forEach((level, place) -> told.add(level.name() + " at " + place.box().x + "," + place.box().y));
        job.note("Took all " + levels.size() + " levels of the world (--level picks one): " + Words.list(told));
    }

    Map<Level, Place> places() {
        return places;
    }

    /** An area for each level of several, but for one that lies over an earlier one. */
    List<Area> areas() {
        List<Area> areas = new ArrayList<>();
        List<Rectangle> taken = new ArrayList<>();
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        places.forEach((level, place) -> {
            Rectangle box = place.box();
            if (taken.stream().anyMatch(box::intersects) || !names.add(level.name())) {
                job.note("Level '" + level.name() + "' is no area, as it shares its name or some cells with another");
            } else {
                taken.add(box);
                areas.add(new Area(level.name(), box.x, box.y, box.width, box.height, 0, 0));
            }
        });
        return places.size() > 1 ? areas : List.of();
    }

    /** The box round all the levels. */
    Rectangle area() {
        return around(places.values());
    }

    /** A length in pixels, in cells. */
    double cells(double pixels) {
        return pixels * subdivision / gridSize;
    }

    /** The grid line that is nearest to a coordinate in cells. */
    static int nearest(double cells) {
        return (int) Math.floor(cells + 0.5);
    }

    private static Rectangle around(Collection<Place> places) {
        Rectangle all = new Rectangle(-1, -1);
        places.forEach(place -> all.add(place.box()));
        return all;
    }

    private void inLine(List<Level> levels, boolean vertical) {
        double pixels = 0;
        double firstFree = 0;
        for (Level level : levels) {
            // On a coarse grid the editor's gap may round to nothing, and the levels must still stay apart.
            double start = Math.max(cells(pixels), firstFree);
            Place place = vertical ? at(level, 0, start) : at(level, start, 0);
            places.put(level, place);
            pixels += (double) level.node().get(vertical ? "pxHei" : "pxWid").whole() + LINEAR_GAP_PIXELS;
            firstFree =
                    leastGap() + (vertical ? place.box().getMaxY() : place.box().getMaxX());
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
        int gap = Math.max(leastGap(), (int) Math.ceil((double) FLOOR_GAP_PIXELS / gridSize) * subdivision);
        floors.forEach((depth, floor) -> {
            Rectangle own =
                    around(floor.stream().map(level -> inWorld(level, 0)).toList());
            Rectangle before = area();
            long shift = before.isEmpty() ? 0 : (long) before.getMaxX() + gap - own.x;
            if (!before.isEmpty()) {
                job.note("Depth " + depth + " is laid beside the others, with " + shift
                        + " added to its x; join the floors with links");
            }
            floor.forEach(level -> places.put(level, inWorld(level, shift)));
        });
    }

    /** In a joined world, no jump leads between levels that do not meet. */
    private int leastGap() {
        return job.isPart() ? MapJoiner.GAP : 1;
    }

    private Place inWorld(Level level, long shift) {
        Node node = level.node();
        return at(
                level,
                cells(node.get("worldX").whole()) + shift,
                cells(node.get("worldY").whole()));
    }

    private Place at(Level level, double x, double y) {
        Node node = level.node();
        long width = (long) Math.ceil(cells(node.get("pxWid").whole()));
        long height = (long) Math.ceil(cells(node.get("pxHei").whole()));
        Words.checkAt(node.place(), () -> MapInfo.checkSize(width, height));
        if (Math.max(Math.abs(x), Math.abs(y)) > MapInfo.MAX_ORIGIN) {
            throw node.refuse("the level is too far out; move it within " + MapInfo.MAX_ORIGIN + " cells of 0,0");
        }
        return new Place(x, y, (int) width, (int) height);
    }
}
