package dev.waybake.internal.hub;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Gives portals their ids and hub labels, from the top down, until the memory is spent. The portals below get no label:
 * a query climbs their edges.
 */
public final class Labelling {
    /** The memory for labels. */
    public interface Room {
        Room ANY = (entries, longest) -> true;

        /** Whether labels fit that have this many more entries than their portals have edges, none longer than this. */
        boolean fits(long entries, long longest);
    }

    private static final int NO_TIER = Integer.MAX_VALUE;

    /**
     * A step on part of a box does much of the others' work again. So a box is cut up only if it is crowded, or so that
     * a round has a step for every few regions.
     */
    private static final long MOST_IN_A_STEP = 10_000;

    private static final long LEAST_IN_A_STEP = 800;
    private static final long REGIONS_FOR_A_STEP = 4;

    private final Levels levels;
    private final Room room;
    private Hierarchy hierarchy;
    private int nextId;
    private long entries;
    private long longest;
    private boolean spent;

    /** The last round's entries for each portal. Lower portals seldom have fewer. */
    private double entriesForOne;

    private Labelling(Levels levels, Room room) {
        this.levels = levels;
        this.room = room;
        hierarchy = new Hierarchy(levels.layout, levels.regions, levels.portals(), levels.sectors, List.of(), NO_TIER);
    }

    public static Hierarchy of(Levels levels, Room room) {
        Labelling labelling = new Labelling(levels, room);
        for (int round = levels.rounds.size() - 1; round >= 0; round--) {
            labelling.label(levels.rounds.get(round));
        }
        return labelling.hierarchy;
    }

    private void label(Levels.Round round) {
        long portals = round.boxes().stream().mapToLong(Levels::portalsIn).sum();
        if (portals == 0) {
            return;
        }
        int lowest = round.firstLevel() * Rank.TIERS_IN_A_LEVEL;
        int tiers = round.levels() * Rank.TIERS_IN_A_LEVEL;
        int tried = spent ? 0 : tiers;
        while (tried > 0 && !room.fits(entries + (long) (entriesForOne * portals * (tried - 1) / tiers), longest)) {
            tried--;
        }
        int leastTried = lowest + tiers - tried;
        List<LabelStep.Result> results = levels.pipeline.run("rows", steps(round, portals, leastTried)).stream()
                .flatMap(List::stream)
                .collect(Collectors.toList());
        long before = entries;
        int leastTier = admit(results, lowest + tiers, leastTried);
        spent |= leastTier > lowest;
        entriesForOne = (entries - before) / (double) portals;
        List<Slice> slices = results.stream().map(LabelStep.Result::slice).collect(Collectors.toList());
        hierarchy = hierarchy.withRound(
                levels.pipeline.workspace().put(Slice.directory(slices)),
                leastTier < lowest + tiers ? leastTier : hierarchy.leastTier());
    }

    private List<LabelStep> steps(Levels.Round round, long portals, int leastTier) {
        long even = portals * REGIONS_FOR_A_STEP / levels.regions.count();
        long enough = Math.min(MOST_IN_A_STEP, Math.max(LEAST_IN_A_STEP, even));
        List<LabelStep> steps = new ArrayList<>();
        for (List<Subgraph> shares : round.boxes()) {
            for (int from = 0, until; from < shares.size(); from = until) {
                long taken = 0;
                for (until = from; until < shares.size() && taken < enough; until++) {
                    taken += shares.get(until).portals();
                }
                steps.add(new LabelStep(hierarchy, shares, from, until, nextId, leastTier));
            }
            nextId += (int) Levels.portalsIn(shares);
        }
        return steps;
    }

    /** Takes the tiers below {@code above} while their labels fit, and returns the last that it took. */
    private int admit(List<LabelStep.Result> results, int above, int leastTried) {
        long most = results.stream().mapToLong(LabelStep.Result::longest).reduce(longest, Math::max);
        int tier = above;
        for (; tier > leastTried; tier--) {
            int next = tier - 1;
            long more = results.stream()
                    .mapToLong(result -> result.entries().getOrDefault(next, 0L))
                    .sum();
            if (!room.fits(entries + more, most)) {
                break;
            }
            entries += more;
            longest = most;
        }
        return tier;
    }
}
