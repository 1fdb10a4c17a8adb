package dev.waybake.internal.bake;

import dev.waybake.internal.space.Rules;
import dev.waybake.internal.table.Layout;
import dev.waybake.internal.table.SetFacts;
import dev.waybake.internal.table.TerrainRuns;
import dev.waybake.internal.table.Tiles;
import dev.waybake.internal.util.Sizes;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;
import java.util.ArrayList;
import java.util.List;

/**
 * Bakes one subject in the fastest layout that fits its memory: corner portals if they serve, else the smallest border
 * sectors. Each attempt teaches how far off the forecast was; one that is too large, or far smaller than it may be,
 * is followed by another.
 */
final class Planner {
    private static final int CORNER_SECTOR = 256;
    private static final int[] BORDER_SECTORS = {8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 64, 96, 128, 192, 256, 512};
    private static final long LEAN_BYTES = 4_000_000;
    private static final long LEAN_BYTES_FOR_A_CELL = 18;
    private static final long CELLS_WORTH_A_SECOND_BAKE = 1_100_000;
    /** On a larger map a second bake takes so long that the first should aim well under the limit. */
    private static final long CELLS_WORTH_A_GAMBLE = 400_000;

    private static final double CAUTION = 1.25;
    private static final double MARGIN = 1.03;
    private static final long DEAREST_STEP = 1L << 44;

    /** A finished set. */
    record Baked(SetFacts facts, List<String> parts) {}

    private final Subject subject;
    private final Survey survey;
    private final BakeOptions options;
    private final Engine engine;
    private final Rules rules;
    private final Forecast forecast;
    private final long dearestStep;

    Planner(Subject subject, Survey survey, BakeOptions options, Engine engine) {
        this.subject = subject;
        this.survey = survey;
        this.options = options;
        this.engine = engine;
        rules = new Rules(subject.profile());
        forecast = new Forecast(subject, survey);
        dearestStep = rules.dearestMove(survey.dearest());
        if (dearestStep > DEAREST_STEP) {
            throw SectorGraph.tooDear();
        }
    }

    boolean allowsCorners() {
        return SurveyStep.bendsAtCorners(subject.profile()) && survey.cheapest() >= survey.dearest();
    }

    /** Bakes within {@code memory} bytes. Only where the user chose the sectors but no memory may it take more. */
    Baked bake(int set, long memory) {
        List<Layout> untried = layouts(set);
        double correction = survey.open() > CELLS_WORTH_A_GAMBLE ? CAUTION : 1;
        Baked fitting = null;
        while (!untried.isEmpty()) {
            int choice = firstLikelyToFit(untried, memory / correction);
            Layout layout = untried.get(choice);
            long guess = (long) (forecast.bytes(layout) * correction);
            if (fitting != null && (guess > memory || !isWorthTrying(layout, fitting))) {
                break;
            }
            Baked baked = attempt(layout, guess, memory);
            long bytes = baked.facts().bytes();
            boolean exact = sumsExactly(baked.facts());
            if (!exact && !layout.corner()) {
                throw SectorGraph.tooDear();
            }
            boolean lastResort = fitting == null && choice == untried.size() - 1 && options.memory() == 0;
            if (exact && (bytes <= memory || lastResort)) {
                fitting = baked;
                untried = untried.subList(0, choice);
            } else {
                engine.say(name() + ": that took " + Sizes.format(bytes) + ", and " + Sizes.format(memory)
                        + " are allowed");
                untried = untried.subList(choice + 1, untried.size());
            }
            untried.removeIf(Layout::corner);
            if (!layout.corner()) {
                correction = MARGIN * bytes / forecast.bytes(layout);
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

    /** Corner portals are so much quicker, and their forecast so rough, that a small map gives them a chance. */
    private boolean isLikelyToFit(Layout layout, double memory) {
        return forecast.bytes(layout) <= (layout.corner() && survey.open() <= CELLS_WORTH_A_GAMBLE ? 2 : 1) * memory;
    }

    /** Whether a layout's routes would be so much quicker that they repay a second bake of a map of this size. */
    private boolean isWorthTrying(Layout layout, Baked fitting) {
        return survey.open() <= CELLS_WORTH_A_SECOND_BAKE
                && 3 * layout.sector() <= 2 * fitting.facts().layout().sector();
    }

    private Baked attempt(Layout layout, long guess, long memory) {
        checkHeap(layout, guess);
        engine.say(name() + ": " + layout.kind() + " portals, sectors of " + layout.sector() + ", about "
                + Sizes.format(guess) + " when loaded");
        SetBake.Made made = new SetBake(subject, layout, engine).run();
        return new Baked(facts(layout, made, memory), made.regions().parts());
    }

    /** Whether distances fit the packed values of a query, and a long once they are units. */
    private static boolean sumsExactly(SetFacts facts) {
        double unitsInADistance =
                facts.layout().grain() / (double) facts.layout().tieScale();
        return facts.fitsInLongs() && Math.scalb(unitsInADistance, facts.distanceBits()) <= 1L << Layout.PACKED_BITS;
    }

    static BadInputException tooLittleHeap(long needed, Engine engine) {
        return new BadInputException("One task of this bake needs about " + Sizes.format(needed) + " of heap, but has "
                + Sizes.format(engine.heapPerStep()) + "; " + engine.heapAdvice() + ", or lower --memory");
    }

    /** The layouts to try, the fastest first. */
    private List<Layout> layouts(int set) {
        List<Layout> layouts = new ArrayList<>();
        if (allowsCorners()) {
            layouts.add(layout(set, true, options.sector() == 0 ? CORNER_SECTOR : options.sector()));
        }
        if (options.sector() != 0) {
            layouts.add(layout(set, false, options.sector()));
            return layouts;
        }
        for (int side : BORDER_SECTORS) {
            if (side >= 3 * rules.reach()) {
                layouts.add(layout(set, false, side));
                if (side >= Math.max(subject.map().width(), subject.map().height())) {
                    break;
                }
            }
        }
        return layouts;
    }

    private Layout layout(int set, boolean corner, int sector) {
        long lengths = 0;
        for (int move = 0; move < rules.count(); move++) {
            lengths = Survey.gcd(lengths, rules.length(move));
        }
        long grain = Math.max(1, Survey.gcd(lengths * survey.costGrain(), survey.linkGrain()));
        int directions = rules.isSymmetric() && survey.oneWay() == 0 ? 1 : 2;
        int groundCost = corner ? (int) survey.dearest() : Costs.WALL;
        if (Math.max((double) dearestStep, rules.unit() * (double) Costs.MAX) / grain * (survey.freeLinks() + 1)
                > 0x1p58) {
            throw SectorGraph.tooDear();
        }
        return new Layout(
                set, corner, sector, options.region(), directions, grain, (int) survey.freeLinks() + 1, groundCost);
    }

    private SetFacts facts(Layout layout, SetBake.Made made, long memory) {
        MapInfo map = subject.map();
        RegionOutput regions = made.regions();
        long fixed = forecast.fixedBytes(layout);
        // Small tiles are quicker to read, but only while the tables stay in the processor's caches.
        long lean = Math.max(LEAN_BYTES, LEAN_BYTES_FOR_A_CELL * map.width() * map.height());
        int side = Tiles.PATCH;
        while (side < Tiles.STORED && fixed + regions.bytes(side) > Math.min(memory, lean * layout.directions())) {
            side *= 2;
        }
        double window = layout.sector() + rules.reach();
        double steps = layout.corner()
                ? Math.max(map.width(), map.height())
                : Math.min((double) survey.open(), window * window);
        double longest = regions.longest() + steps * layout.toDistance(dearestStep);
        return new SetFacts(
                layout,
                survey.open(),
                made.portals(),
                Math.getExponent(longest + 1) + 1,
                layout.corner() ? new Tiles(side, regions.mostWords()) : Tiles.NONE,
                made.levels(),
                fixed + regions.bytes(side));
    }

    /** Each process holds the map at a few bits a cell, and a task holds a region's tables several times over. */
    private void checkHeap(Layout layout, long tableBytes) {
        MapInfo map = subject.map();
        long cells = Math.max((long) map.width() * map.height(), (long) layout.region() * layout.region());
        long needed = TerrainRuns.bytes(map)
                + (layout.corner() ? CornerBoard.bytes(map) : 0)
                + (long) (6.0 * tableBytes * layout.region() * layout.region() / cells);
        if (needed > engine.heapPerStep()) {
            throw tooLittleHeap(needed, engine);
        }
    }

    private String name() {
        return "Profile '" + subject.profile().name() + "'";
    }
}
