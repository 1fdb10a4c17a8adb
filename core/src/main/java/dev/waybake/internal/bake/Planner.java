package dev.waybake.internal.bake;

import dev.waybake.internal.format.Part;
import dev.waybake.internal.format.TerrainRuns;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.PortalKind;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.tables.PortalKinds;
import dev.waybake.internal.util.Divisors;
import dev.waybake.internal.util.Sizes;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Bakes one set in the fastest layout that fits its memory: the fastest kind of portals that serves, with the smallest
 * sectors. Each attempt teaches how far off the forecast was; one that is too large, or far smaller than it may be,
 * is followed by another. Only the last kind, which serves all profiles, gets more than one attempt.
 */
final class Planner {
    private static final long CELLS_WORTH_A_SECOND_BAKE = 1_100_000;
    /** On a larger map a second bake takes so long that the first should aim well under the limit. */
    private static final long CELLS_WORTH_A_GAMBLE = 400_000;

    private static final double CAUTION = 1.25;
    private static final double MARGIN = 1.03;
    private static final long DEAREST_STEP = 1L << 44;

    /** A finished set. */
    record Baked(SetFacts facts, List<Part> parts) {}

    private final ProfileMap profileMap;
    private final Survey survey;
    private final BakeOptions options;
    private final Pipeline pipeline;
    private final Rules rules;
    private final long dearestStep;
    private final Map<PortalKind, SetBuilder> builders = new LinkedHashMap<>();

    Planner(ProfileMap profileMap, Survey survey, BakeOptions options, Pipeline pipeline) {
        this.profileMap = profileMap;
        this.survey = survey;
        this.options = options;
        this.pipeline = pipeline;
        rules = new Rules(profileMap.profile());
        dearestStep = rules.dearestMove(survey.dearest());
        if (dearestStep > DEAREST_STEP) {
            throw Layout.tooDear();
        }
        for (PortalKind kind : PortalKinds.ALL) {
            SetBuilder builder = kind.builder(profileMap, survey, pipeline);
            if (builder != null) {
                builders.put(kind, builder);
            }
        }
    }

    boolean hasChoiceOfKinds() {
        return builders.size() > 1;
    }

    /** Bakes within {@code memory} bytes. Only where the user chose the sectors but no memory may it take more. */
    Baked bake(int set, long memory) {
        List<Layout> untried = layouts(set);
        double correction = survey.open() > CELLS_WORTH_A_GAMBLE ? CAUTION : 1;
        Baked fitting = null;
        while (!untried.isEmpty()) {
            int choice = firstLikelyToFit(untried, memory / correction);
            Layout layout = untried.get(choice);
            long guess = (long) (builder(layout).forecast(layout) * correction);
            if (fitting != null && (guess > memory || !isWorthTrying(layout, fitting))) {
                break;
            }
            Baked baked = attempt(layout, guess, memory);
            long bytes = baked.facts().bytes();
            boolean exact = baked.facts().sumsExactly();
            if (!exact && isLastKind(layout)) {
                throw Layout.tooDear();
            }
            boolean lastResort = fitting == null && choice == untried.size() - 1 && options.memory() == 0;
            if (exact && (bytes <= memory || lastResort)) {
                fitting = baked;
                untried = untried.subList(0, choice);
            } else {
                pipeline.listener()
                        .say(name() + ": that took " + Sizes.format(bytes) + ", and " + Sizes.format(memory)
                                + " are allowed");
                untried = untried.subList(choice + 1, untried.size());
            }
            untried.removeIf(other -> !isLastKind(other));
            if (isLastKind(layout)) {
                correction = MARGIN * bytes / builder(layout).forecast(layout);
            }
        }
        if (fitting == null) {
            throw new BadInputException(name() + " does not fit in " + Sizes.format(options.memory())
                    + "; raise --memory" + (options.sector() == 0 ? "" : ", or leave out --sector"));
        }
        return fitting;
    }

    private int firstLikelyToFit(List<Layout> layouts, double memory) {
        int choice = 0;
        while (choice < layouts.size() - 1 && !isLikelyToFit(layouts.get(choice), memory)) {
            choice++;
        }
        return choice;
    }

    /** A faster kind is so much quicker, and forecasts so rough, that a small map gives it a chance. */
    private boolean isLikelyToFit(Layout layout, double memory) {
        return builder(layout).forecast(layout)
                <= (!isLastKind(layout) && survey.open() <= CELLS_WORTH_A_GAMBLE ? 2 : 1) * memory;
    }

    /** Whether a layout's routes would be so much quicker that they repay a second bake of a map of this size. */
    private boolean isWorthTrying(Layout layout, Baked fitting) {
        return survey.open() <= CELLS_WORTH_A_SECOND_BAKE
                && 3 * layout.sector() <= 2 * fitting.facts().layout().sector();
    }

    private Baked attempt(Layout layout, long guess, long memory) {
        checkHeap(layout, guess);
        pipeline.listener()
                .say(name() + ": " + layout.kind().name() + " portals, sectors of " + layout.sector() + ", about "
                        + Sizes.format(guess) + " when loaded");
        SetBuilder.Built built = builder(layout).build(layout, memory);
        double longest = built.tables().longest() + built.mostSteps() * layout.toDistance(dearestStep);
        SetFacts facts = new SetFacts(
                layout,
                survey.open(),
                built.hierarchy().portals(),
                Math.getExponent(longest + 1) + 1,
                built.tileSide(),
                built.tileWords(),
                built.hierarchy().levels(),
                built.tables().bytes());
        return new Baked(facts, built.tables().parts());
    }

    /** The layouts to try, the fastest first. */
    private List<Layout> layouts(int set) {
        List<Layout> layouts = new ArrayList<>();
        builders.forEach((kind, builder) -> {
            for (int sector : options.sector() == 0 ? builder.sectors() : List.of(options.sector())) {
                layouts.add(layout(set, kind, sector, builder.groundCost()));
            }
        });
        return layouts;
    }

    private Layout layout(int set, PortalKind kind, int sector, int groundCost) {
        long lengths = 0;
        for (int move = 0; move < rules.count(); move++) {
            lengths = Divisors.greatest(lengths, rules.length(move));
        }
        long grain = Math.max(1, Divisors.greatest(lengths * survey.costGrain(), survey.linkGrain()));
        int directions = rules.isSymmetric() && !survey.oneWay() ? 1 : 2;
        if (Math.max((double) dearestStep, rules.unit() * (double) Costs.MAX) / grain * (survey.freeLinks() + 1)
                > 0x1p58) {
            throw Layout.tooDear();
        }
        return new Layout(
                set, kind, sector, options.region(), directions, grain, (int) survey.freeLinks() + 1, groundCost);
    }

    /** Each process holds the map at a few bits a cell, and a task holds a region's tables several times over. */
    private void checkHeap(Layout layout, long tableBytes) {
        MapInfo map = profileMap.map();
        long cells = Math.max((long) map.width() * map.height(), (long) layout.region() * layout.region());
        long needed = TerrainRuns.bytes(map)
                + builder(layout).sharedBytes()
                + (long) (6.0 * tableBytes * layout.region() * layout.region() / cells);
        pipeline.requireHeap(needed);
    }

    private SetBuilder builder(Layout layout) {
        return Objects.requireNonNull(builders.get(layout.kind()));
    }

    private static boolean isLastKind(Layout layout) {
        return PortalKinds.ALL.indexOf(layout.kind()) == PortalKinds.ALL.size() - 1;
    }

    private String name() {
        return "Profile '" + profileMap.profile().name() + "'";
    }
}
