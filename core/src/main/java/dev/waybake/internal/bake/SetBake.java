package dev.waybake.internal.bake;

import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.table.Layout;
import dev.waybake.map.MapInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Runs the stages that make one set of tables in one layout: portals, levels upward, rows downward, regions. */
final class SetBake {
    /** A step's working heap as a multiple of the graphs that it reads. */
    private static final int WORKING_FACTOR = 4;

    /** The portals in each of the ranking's trees at level 0. */
    private static final int REACH = 64;

    private static final int WIDE_REACH = 160;
    /** Below this, ranking is so quick that it can afford to look farther. */
    private static final int FEW_PORTALS = 5000;

    private static final long PORTALS_IN_A_STEP = 16_000;
    private static final long BYTES_IN_A_STEP = 48_000_000;
    private static final long PERCENT_KEPT_WHEN_STALLED = 80;

    /** What the stages made. */
    record Made(int portals, List<Tiling> levels, RegionOutput regions) {}

    /** The graph of the portals in one box. */
    private record Patch(Box box, String handle, long portals, long bytes) {}

    private final Subject subject;
    private final Layout layout;
    private final Engine engine;
    private final MapInfo map;
    private final Tiling regions;
    private final List<Tiling> levels = new ArrayList<>();
    /** For each stage of levels, from the lowest: the portals that it dropped. */
    private final List<List<Patch>> dropped = new ArrayList<>();

    private int firstReach;

    SetBake(Subject subject, Layout layout, Engine engine) {
        this.subject = subject;
        this.layout = layout;
        this.engine = engine;
        map = subject.map();
        regions = new Tiling(map.width(), map.height(), layout.region(), 0);
    }

    Made run() {
        List<Patch> graph = findPortals();
        int portals = (int) portalsIn(graph);
        firstReach = layout.corner() && portals < FEW_PORTALS ? WIDE_REACH : REACH;
        Tiling patches = regions;
        int side = layout.corner() ? layout.sector() : Math.max(layout.region(), 4 * layout.sector());
        while (portalsIn(graph) > 0) {
            // Borders shift by a third each level, so that no line stays a border.
            int shift = side >= Math.max(map.width(), map.height()) ? 0 : side * (levels.size() % 3) / 3;
            int sectorsInAStep = (layout.region() + side - 1) / side;
            Tiling steps = new Tiling(map.width(), map.height(), side * sectorsInAStep, shift);
            List<Patch> kept = reduce(graph, patches, new Tiling(map.width(), map.height(), side, shift), steps);
            boolean stalled = 100 * portalsIn(kept) > PERCENT_KEPT_WHEN_STALLED * portalsIn(graph);
            if (stalled || kept.stream().allMatch(SetBake::canQuadruple)) {
                side *= 2;
            }
            graph = kept;
            patches = steps;
        }
        return writeRegions(mergeRows(portals));
    }

    private static long portalsIn(List<Patch> graph) {
        return graph.stream().mapToLong(Patch::portals).sum();
    }

    /** Crowded sectors keep their size for another level, so that no task grows far longer than the rest. */
    private static boolean canQuadruple(Patch patch) {
        return 4 * patch.portals() <= PORTALS_IN_A_STEP && 4 * patch.bytes() <= BYTES_IN_A_STEP;
    }

    private List<Patch> findPortals() {
        List<PortalStep> steps = new ArrayList<>();
        for (int region = 0; region < regions.count(); region++) {
            steps.add(new PortalStep(subject, layout, region, regions.box(region)));
        }
        List<Patch> graph = new ArrayList<>();
        for (Receipt receipt : engine.run("portals", steps)) {
            graph.add(kept(regions.box(graph.size()), receipt));
        }
        return graph;
    }

    private List<Patch> reduce(List<Patch> graph, Tiling patches, Tiling sectors, Tiling boxes) {
        List<LevelStep> steps = new ArrayList<>();
        for (int i = 0; i < boxes.count(); i++) {
            steps.add(levelStep(graph, patches, sectors, boxes.box(i)));
        }
        List<Patch> kept = new ArrayList<>();
        List<Patch> gone = new ArrayList<>();
        long levelsRun = 1;
        for (Receipt receipt : engine.run("levels", steps)) {
            Box box = boxes.box(kept.size());
            kept.add(kept(box, receipt));
            gone.add(new Patch(box, receipt.parcels().get(1), receipt.counts().get(2), 0));
            levelsRun = receipt.counts().get(3);
        }
        dropped.add(gone);
        levels.addAll(Collections.nCopies((int) levelsRun, sectors));
        return kept;
    }

    private LevelStep levelStep(List<Patch> graph, Tiling patches, Tiling sectors, Box box) {
        List<String> inputs = new ArrayList<>();
        long bytes = 0;
        for (int index : patches.overlapping(box)) {
            Patch patch = graph.get(index);
            Box share = patch.box().within(box);
            inputs.add(patch.handle());
            bytes += patch.bytes()
                    * share.width()
                    / patch.box().width()
                    * share.height()
                    / patch.box().height();
        }
        if (WORKING_FACTOR * bytes > engine.heapPerStep()) {
            throw Planner.tooLittleHeap(WORKING_FACTOR * bytes, engine);
        }
        return new LevelStep(
                subject.profile().moves(), layout.directions(), firstReach, levels.size(), sectors, box, inputs, bytes);
    }

    private static Patch kept(Box box, Receipt receipt) {
        return new Patch(
                box,
                receipt.parcels().get(0),
                receipt.counts().get(0),
                receipt.counts().get(1));
    }

    private Hierarchy mergeRows(int portals) {
        Hierarchy hierarchy = new Hierarchy(layout, regions, portals, List.of());
        int nextId = 0;
        for (int stage = dropped.size() - 1; stage >= 0; stage--) {
            List<RowStep> steps = new ArrayList<>();
            for (Patch patch : dropped.get(stage)) {
                if (patch.portals() > 0) {
                    steps.add(new RowStep(hierarchy, patch.handle(), patch.box(), nextId, patch.portals()));
                    nextId += (int) patch.portals();
                }
            }
            if (!steps.isEmpty()) {
                hierarchy = hierarchy.withLevel(engine.workspace().put(Slice.directory(engine.run("rows", steps))));
            }
        }
        return hierarchy;
    }

    private Made writeRegions(Hierarchy hierarchy) {
        List<RegionStep> steps = new ArrayList<>();
        for (int region = 0; region < regions.count(); region++) {
            steps.add(new RegionStep(subject, hierarchy, region));
        }
        List<Receipt> receipts = engine.run(layout.corner() ? "tiles" : "tables", steps);
        return new Made(hierarchy.portals(), levels, RegionOutput.total(receipts));
    }
}
