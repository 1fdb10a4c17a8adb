package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.map.MapInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** Runs the stages that every kind of portals needs: portals, levels upward, and hub labels downward. */
public final class HubBuild {
    /** A step's working heap as a multiple of the graphs that it reads. */
    private static final int WORKING_FACTOR = 4;

    /** The portals in each of the ranking's trees at level 0, unless a kind of portals asks for more. */
    public static final int REACH = 64;

    private static final long PORTALS_IN_A_STEP = 16_000;
    private static final long BYTES_IN_A_STEP = 48_000_000;
    private static final long PERCENT_KEPT_WHEN_STALLED = 80;

    private final ProfileMap profileMap;
    private final Layout layout;
    private final Pipeline pipeline;
    private final MapInfo map;
    private final Tiling regions;
    private final List<Tiling> levels = new ArrayList<>();
    /** For each stage of levels, from the lowest: the portals that it dropped. */
    private final List<List<Subgraph>> dropped = new ArrayList<>();

    private int firstReach;

    public HubBuild(ProfileMap profileMap, Layout layout, Pipeline pipeline) {
        this.profileMap = profileMap;
        this.layout = layout;
        this.pipeline = pipeline;
        map = profileMap.map();
        regions = new Tiling(map.width(), map.height(), layout.region(), 0);
    }

    /** Starts from sectors of {@code firstSide}. {@code reach} gives the trees at level 0 for a number of portals. */
    public Hierarchy run(int firstSide, IntUnaryOperator reach) {
        List<Subgraph> graph = pipeline.run(
                "portals", regions.count(), region -> new PortalStep(profileMap, layout, region, regions.box(region)));
        int portals = (int) portalsIn(graph);
        firstReach = reach.applyAsInt(portals);
        Tiling below = regions;
        int side = firstSide;
        while (portalsIn(graph) > 0) {
            // Borders shift by a third each level, so that no line stays a border.
            int shift = side >= Math.max(map.width(), map.height()) ? 0 : side * (levels.size() % 3) / 3;
            int sectorsInAStep = (layout.region() + side - 1) / side;
            Tiling steps = new Tiling(map.width(), map.height(), side * sectorsInAStep, shift);
            List<Subgraph> kept = reduce(graph, below, new Tiling(map.width(), map.height(), side, shift), steps);
            boolean stalled = 100 * portalsIn(kept) > PERCENT_KEPT_WHEN_STALLED * portalsIn(graph);
            if (stalled || kept.stream().allMatch(HubBuild::canQuadruple)) {
                side *= 2;
            }
            graph = kept;
            below = steps;
        }
        return mergeLabels(portals);
    }

    private static long portalsIn(List<Subgraph> graph) {
        return graph.stream().mapToLong(Subgraph::portals).sum();
    }

    /** Crowded sectors keep their size for another level, so that no task grows far longer than the rest. */
    private static boolean canQuadruple(Subgraph subgraph) {
        return 4L * subgraph.portals() <= PORTALS_IN_A_STEP && 4 * subgraph.bytes() <= BYTES_IN_A_STEP;
    }

    private List<Subgraph> reduce(List<Subgraph> graph, Tiling below, Tiling sectors, Tiling boxes) {
        List<LevelStep.Result> results =
                pipeline.run("levels", boxes.count(), i -> levelStep(graph, below, sectors, boxes.box(i)));
        dropped.add(results.stream().map(LevelStep.Result::dropped).collect(Collectors.toList()));
        levels.addAll(Collections.nCopies(results.get(0).levels(), sectors));
        return results.stream().map(LevelStep.Result::kept).collect(Collectors.toList());
    }

    private LevelStep levelStep(List<Subgraph> graph, Tiling below, Tiling sectors, Box box) {
        List<String> inputs = new ArrayList<>();
        long bytes = 0;
        for (int index : below.overlapping(box)) {
            Subgraph subgraph = graph.get(index);
            Box share = subgraph.box().within(box);
            inputs.add(subgraph.handle());
            bytes += subgraph.bytes()
                    * share.width()
                    / subgraph.box().width()
                    * share.height()
                    / subgraph.box().height();
        }
        pipeline.requireHeap(WORKING_FACTOR * bytes);
        return new LevelStep(
                profileMap.profile().moves(),
                layout.directions(),
                firstReach,
                levels.size(),
                sectors,
                box,
                inputs,
                bytes);
    }

    private Hierarchy mergeLabels(int portals) {
        Hierarchy hierarchy = new Hierarchy(layout, regions, portals, levels, List.of());
        int nextId = 0;
        for (int stage = dropped.size() - 1; stage >= 0; stage--) {
            List<LabelStep> steps = new ArrayList<>();
            for (Subgraph subgraph : dropped.get(stage)) {
                if (subgraph.portals() > 0) {
                    steps.add(new LabelStep(hierarchy, subgraph, nextId));
                    nextId += subgraph.portals();
                }
            }
            if (!steps.isEmpty()) {
                List<Slice> slices = new ArrayList<>();
                pipeline.run("rows", steps).forEach(slices::addAll);
                hierarchy = hierarchy.withLevel(pipeline.workspace().put(Slice.directory(slices)));
            }
        }
        return hierarchy;
    }
}
