package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.map.Moves;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** One set's portals, dropped level by level until none is left. Only the driver holds it. */
public final class Levels {
    /** The portals in each of the ranking's trees at level 0, unless a kind of portals asks for more. */
    public static final int REACH = 64;

    /** A step's working heap as a multiple of the graphs that it reads. */
    private static final int WORKING_FACTOR = 4;

    private static final long PORTALS_IN_A_SECTOR = 16_000;
    private static final long BYTES_IN_A_SECTOR = 48_000_000;
    private static final long PERCENT_KEPT_WHEN_STALLED = 80;

    /** Sharing a sector costs some work, which only a map of many regions repays: see {@link #shares}. */
    private static final long LEAST_SHARE = 200;

    /**
     * What one round of steps dropped.
     *
     * @param boxes for each box of whole sectors, the portals of each of its shares
     * @param levels how many levels it ran, from {@code firstLevel}
     */
    record Round(List<List<Subgraph>> boxes, int firstLevel, int levels) {}

    final Layout layout;
    final Pipeline pipeline;
    final Tiling regions;
    final List<Tiling> sectors = new ArrayList<>();

    /** From the lowest. */
    final List<Round> rounds = new ArrayList<>();

    private final Moves moves;
    private final int portals;
    private final int firstReach;
    private EdgeCounts upward = EdgeCounts.NONE;

    /** The portals that are left. */
    private Patchwork<Subgraph> graph;

    /** Runs the levels over the regions' graphs. {@code firstReach} is the size of the ranking's trees at level 0. */
    public Levels(
            ProfileMap profileMap, Layout layout, List<Subgraph> regionGraphs, int firstReach, Pipeline pipeline) {
        this.layout = layout;
        this.pipeline = pipeline;
        this.firstReach = firstReach;
        moves = profileMap.profile().moves();
        regions = layout.regions(profileMap.map());
        List<Integer> indexes = regionGraphs.stream()
                .map(region -> regions.overlapping(region.box()).get(0))
                .collect(Collectors.toList());
        graph = Patchwork.of(regions, indexes, regionGraphs).graphs(region -> region);
        portals = (int) left();
        int side = layout.sector();
        for (long before = portals; before > 0; before = left()) {
            List<List<Subgraph>> kept = reduce(side);
            boolean stalled = 100 * left() > PERCENT_KEPT_WHEN_STALLED * before;
            if (stalled || kept.stream().allMatch(Levels::canQuadruple)) {
                side *= 2;
            }
        }
    }

    public int portals() {
        return portals;
    }

    public EdgeCounts upward() {
        return upward;
    }

    /** At least the distance of any climb through the portals below a tier. Within a level it stays in one box. */
    public double longestClimb(int tier) {
        long steps = rounds.stream()
                .filter(round -> round.firstLevel() * Rank.TIERS_IN_A_LEVEL < tier)
                .mapToLong(round -> round.boxes().stream()
                        .mapToLong(Levels::portalsIn)
                        .max()
                        .orElse(0))
                .sum();
        return (double) steps * upward.longest();
    }

    public static long portalsIn(Collection<Subgraph> graph) {
        return graph.stream().mapToLong(Subgraph::portals).sum();
    }

    private long left() {
        return portalsIn(graph.values());
    }

    /** Crowded sectors keep their size for another level, so that no task grows far longer than the rest. */
    private static boolean canQuadruple(List<Subgraph> shares) {
        return 4 * portalsIn(shares) <= PORTALS_IN_A_SECTOR
                && 4 * shares.stream().mapToLong(Subgraph::bytes).sum() <= BYTES_IN_A_SECTOR;
    }

    /** Runs one round on sectors of this side, and returns what it kept in each box. */
    private List<List<Subgraph>> reduce(int side) {
        // Borders shift by a third each level, so that no line stays a border.
        int shift = side >= Math.max(regions.width(), regions.height()) ? 0 : side * (sectors.size() % 3) / 3;
        Tiling cut = new Tiling(regions.width(), regions.height(), side, shift);
        Tiling boxes = cut.withSide(side * ((layout.region() + side - 1) / side));
        Patchwork<LinkStep.Result> results =
                new RoundSteps(pipeline, graph, boxes, shares(boxes), box -> level(cut, box)).run(regions.count());
        int ran = results.values().iterator().next().levels();
        rounds.add(new Round(results.graphs(LinkStep.Result::dropped).groupedBy(boxes), sectors.size(), ran));
        sectors.addAll(Collections.nCopies(ran, cut));
        upward = results.values().stream().map(LinkStep.Result::upward).reduce(upward, EdgeCounts::plus);
        graph = results.graphs(LinkStep.Result::kept);
        return graph.groupedBy(boxes);
    }

    /** Cuts the boxes down toward regions, so that the top levels keep as many cores busy as the lowest. */
    private Tiling shares(Tiling boxes) {
        long least = Math.max(LEAST_SHARE, PORTALS_IN_A_SECTOR / regions.count());
        Tiling shares = boxes;
        while (shares.side() % 2 == 0 && shares.side() / 2 >= layout.region()) {
            Tiling halves = shares.withSide(shares.side() / 2);
            if (left() < least * halves.count()) {
                break;
            }
            shares = halves;
        }
        return shares;
    }

    private Level level(Tiling cut, Box box) {
        List<String> inputs = new ArrayList<>();
        long bytes = 0;
        for (Subgraph subgraph : graph.in(box)) {
            Box inside = subgraph.box().within(box);
            inputs.add(subgraph.handle());
            bytes += subgraph.bytes()
                    * inside.width()
                    / subgraph.box().width()
                    * inside.height()
                    / subgraph.box().height();
        }
        pipeline.requireHeap(WORKING_FACTOR * bytes);
        return new Level(
                moves,
                layout.kind().climbs(),
                layout.directions(),
                firstReach,
                sectors.size(),
                cut,
                box,
                inputs,
                bytes);
    }
}
