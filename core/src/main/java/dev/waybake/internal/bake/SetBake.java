package dev.waybake.internal.bake;

import dev.waybake.internal.format.Part;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.PortalKind;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.tables.PortalKinds;
import dev.waybake.internal.util.Divisors;
import dev.waybake.internal.util.Sizes;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Costs;
import dev.waybake.map.Profile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bake of one set of tables: it picks the kind of portals, drafts the set, and finishes it once it knows its memory. */
final class SetBake {
    private static final int SECTOR = 256;
    private static final int SURVEYED_SIDE = 1024;
    private static final long DEAREST_STEP = 1L << 44;
    /** The slivers of a route with more diagonals than this add under 2 parts in a million to its cost. */
    private static final int MOST_DIAGONALS = 1 << 19;

    /** A finished set. */
    record Baked(SetFacts facts, List<Part> parts) {}

    private record Choice(Layout layout, SetBuilder builder) {
        long forecast() {
            return builder.forecast(layout);
        }
    }

    private final ProfileMap profileMap;
    private final Survey survey;
    private final Pipeline pipeline;

    /** The kinds that serve and have not been passed over, the fastest first. */
    private final Deque<Choice> choices = new ArrayDeque<>();

    private SetBuilder.@Nullable Draft draft;

    /** Surveys the map. */
    SetBake(int set, MapPieces map, Profile profile, BakeOptions options, Pipeline pipeline) {
        this.pipeline = pipeline;
        ProfileMap unsurveyed = new ProfileMap(map, profile, List.of());
        Tiling boxes = new Tiling(map.info().width(), map.info().height(), SURVEYED_SIDE, 0);
        Tiling regions = boxes.withSide(options.region());
        List<Survey> parts =
                pipeline.run("survey", boxes.count(), box -> new SurveyStep(unsurveyed, regions, boxes.box(box)));
        survey = parts.stream().reduce(Survey::plus).get();
        profileMap = new ProfileMap(map, profile, survey.blockedEnds());
        for (PortalKind kind : PortalKinds.ALL) {
            SetBuilder builder = kind.builder(profileMap, survey, pipeline);
            if (builder != null) {
                choices.add(new Choice(layout(set, kind, options), builder));
            }
        }
    }

    long openCells() {
        return survey.open();
    }

    /** 2 if a route and the way back can differ, which doubles the tables; else 1. */
    int directions() {
        return choices.getFirst().layout().directions();
    }

    long leastForecast() {
        return choices.stream().mapToLong(Choice::forecast).min().orElse(0);
    }

    /** Drafts the fastest kind that is likely to fit in this memory, or to be the smallest. */
    SetBuilder.Draft draft(long memory) {
        while (choices.getFirst().forecast() > Math.max(memory, leastForecast())) {
            choices.removeFirst();
        }
        Layout layout = choices.getFirst().layout();
        pipeline.listener().say(name() + ": " + layout.kind().name() + " portals, sectors of " + layout.sector());
        draft = choices.getFirst().builder().draft(layout);
        return draft;
    }

    /** Gives up the draft if a slower kind is likely to be smaller. */
    void draftSmaller() {
        if (choices.size() == 1 || choices.getLast().forecast() >= leastBytes()) {
            return;
        }
        pipeline.listener().say(name() + ": that took " + Sizes.format(leastBytes()) + ", which is too much");
        choices.removeFirst();
        draft(0);
    }

    long leastBytes() {
        return Objects.requireNonNull(draft).leastBytes();
    }

    Baked finish(long memory) {
        SetBuilder.Built built = Objects.requireNonNull(draft).finish(memory);
        SetFacts facts = new SetFacts(
                built.hierarchy().layout(),
                survey.open(),
                built.hierarchy().portals(),
                Math.getExponent(built.longest() + 1) + 1,
                built.tileSide(),
                built.tileWords(),
                built.plainRows(),
                built.hierarchy().levels(),
                built.tables().bytes());
        if (facts.sumsExactly()) {
            return new Baked(facts, built.tables().parts());
        }
        choices.removeFirst();
        if (choices.isEmpty()) {
            throw Layout.tooDear();
        }
        draft(0);
        return finish(Math.max(memory, leastBytes()));
    }

    private Layout layout(int set, PortalKind kind, BakeOptions options) {
        Rules rules = profileMap.rules();
        UsableLinks links = profileMap.links();
        long lengths = 0;
        for (int move = 0; move < rules.count(); move++) {
            lengths = Divisors.greatest(lengths, rules.length(move));
        }
        long grain = Math.max(
                1,
                links.all().stream().mapToLong(rules::cost).reduce(lengths * survey.costGrain(), Divisors::greatest));
        int tieScale = 1
                + (int) (rules.canZigzag() ? Math.min(survey.open(), MOST_DIAGONALS) : 0)
                + (int) links.all().stream()
                        .filter(link -> link.hundredths() == 0)
                        .count();
        long dearestStep = rules.dearestMove(survey.dearest());
        if (dearestStep > DEAREST_STEP
                || Math.max((double) dearestStep, rules.unit() * (double) Costs.MAX) / grain * tieScale > 0x1p58) {
            throw Layout.tooDear();
        }
        boolean symmetric = survey.movesAreTwoWay(rules) && links.isSymmetric();
        return new Layout(
                set,
                kind,
                options.sector() == 0 ? SECTOR : options.sector(),
                options.region(),
                symmetric ? 1 : 2,
                grain,
                tieScale,
                (int) Math.min(survey.cheapest(), survey.dearest()));
    }

    private String name() {
        return "Profile '" + profileMap.profile().name() + "'";
    }
}
