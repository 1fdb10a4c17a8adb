package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Tiling;
import dev.waybake.map.Moves;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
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

    private static final int FEW_BOXES = 16;
    private static final int MANY_REGIONS = 64;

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

    /** The portals that are left, by the squares that hold any. */
    private Map<Integer, Subgraph> graph = new TreeMap<>();

    private Tiling squares;

    /** Runs the levels over the regions' graphs. {@code firstReach} is the size of the ranking's trees at level 0. */
    public Levels(
            ProfileMap profileMap, Layout layout, List<Subgraph> regionGraphs, int firstReach, Pipeline pipeline) {
        this.layout = layout;
        this.pipeline = pipeline;
        this.firstReach = firstReach;
        moves = profileMap.profile().moves();
        regions = layout.regions(profileMap.map());
        regionGraphs.stream()
                .filter(region -> region.portals() > 0)
                .forEach(region -> graph.put(indexOf(region.box(), regions), region));
        squares = regions;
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
        Tiling shares = shares(boxes);
        Map<Integer, Level> levels = new TreeMap<>();
        Set<Integer> held = new TreeSet<>();
        for (Subgraph subgraph : graph.values()) {
            boxes.overlapping(subgraph.box())
                    .forEach(box -> levels.computeIfAbsent(box, key -> level(cut, boxes.box(box))));
            held.addAll(shares.overlapping(subgraph.box()));
        }
        IntFunction<Level> levelOf = box -> Objects.requireNonNull(levels.get(box));
        Map<Integer, String> trees = sharesTrees(levels.size(), held.size())
                ? run(
                        "trees",
                        held,
                        index -> new TreeStep(levelOf.apply(indexOf(shares.box(index), boxes)), shares.box(index)))
                : Map.of();
        Map<Integer, String> ranks = shares.count() == boxes.count()
                ? Map.of()
                : run(
                        "ranks",
                        levels.keySet(),
                        box -> new RankStep(levelOf.apply(box), in(boxes.box(box), shares, trees)));
        Map<Integer, LinkStep.Result> results = run("levels", held, index -> {
            Box share = shares.box(index);
            int box = indexOf(share, boxes);
            return new LinkStep(levelOf.apply(box), share, ranks.getOrDefault(box, ""));
        });
        int ran = results.values().iterator().next().levels();
        rounds.add(new Round(group(pick(results, LinkStep.Result::dropped), boxes), sectors.size(), ran));
        sectors.addAll(Collections.nCopies(ran, cut));
        upward = results.values().stream().map(LinkStep.Result::upward).reduce(upward, EdgeCounts::plus);
        graph = pick(results, LinkStep.Result::kept);
        squares = shares;
        return group(graph, boxes);
    }

    /** Handing trees from step to step costs a third of growing them, which pays where few boxes rank a large map. */
    private boolean sharesTrees(int boxes, int shares) {
        return regions.count() >= MANY_REGIONS && boxes < FEW_BOXES && shares >= 4 * boxes;
    }

    /** What there is for the squares that overlap a box. */
    private static <T> List<T> in(Box box, Tiling squares, Map<Integer, T> bySquare) {
        return squares.overlapping(box).stream()
                .filter(bySquare::containsKey)
                .map(bySquare::get)
                .collect(Collectors.toList());
    }

    /** Runs a step for each of some squares, which come in order. */
    private <R> Map<Integer, R> run(String stage, Set<Integer> indexes, IntFunction<Step<R>> step) {
        List<Integer> order = new ArrayList<>(indexes);
        Iterator<R> results =
                pipeline.run(stage, order.size(), i -> step.apply(order.get(i))).iterator();
        Map<Integer, R> byIndex = new TreeMap<>();
        order.forEach(index -> byIndex.put(index, results.next()));
        return byIndex;
    }

    /** Those graphs of the results that have portals. */
    private static <R> Map<Integer, Subgraph> pick(Map<Integer, R> results, Function<R, Subgraph> graphOf) {
        Map<Integer, Subgraph> graphs = new TreeMap<>();
        results.forEach((index, result) -> graphs.put(index, graphOf.apply(result)));
        graphs.values().removeIf(subgraph -> subgraph.portals() == 0);
        return graphs;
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

    private static List<List<Subgraph>> group(Map<Integer, Subgraph> graph, Tiling boxes) {
        return new ArrayList<>(graph.values().stream()
                .collect(Collectors.groupingBy(share -> indexOf(share.box(), boxes), TreeMap::new, Collectors.toList()))
                .values());
    }

    /** The square that holds a box. */
    private static int indexOf(Box box, Tiling squares) {
        return squares.indexOf(Cell.at(box.left(), box.top()));
    }

    private Level level(Tiling cut, Box box) {
        List<String> inputs = new ArrayList<>();
        long bytes = 0;
        for (Subgraph subgraph : in(box, squares, graph)) {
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
