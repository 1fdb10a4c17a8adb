package dev.waybake.internal.bake;

import com.grack.nanojson.JsonObject;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.table.Description;
import dev.waybake.internal.table.SetFacts;
import dev.waybake.internal.table.TerrainRuns;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The order of a bake's stages, whoever runs their steps. */
public final class Bake {
    private static final long BYTES_FOR_A_CELL = 256;
    private static final long LEAST_MEMORY = 16_000_000;

    /**
     * A finished bake, not yet published.
     *
     * @param description what {@code TableSource.description} must return
     * @param parts handles from {@link Workspace#write}; parts that are not listed here are leftovers
     * @param loadedBytes the heap that the loaded tables take
     */
    public record Result(JsonObject description, List<String> parts, long loadedBytes) {}

    private final MapPieces map;
    private final BakeOptions options;
    private final Engine engine;
    private final List<Subject> subjects = new ArrayList<>();
    private final List<Integer> setOfProfile = new ArrayList<>();
    private final List<String> parts = new ArrayList<>();

    private Bake(MapPieces map, BakeOptions options, Engine engine) {
        this.map = map;
        this.options = options;
        this.engine = engine;
        List<String> keys = new ArrayList<>();
        for (Profile profile : options.profiles()) {
            UsableLinks.declared(map.info(), profile).forEach(map.info()::checkLink);
            Subject subject = Subject.of(map, profile);
            if (!keys.contains(subject.key())) {
                keys.add(subject.key());
                subjects.add(subject);
            }
            setOfProfile.add(keys.indexOf(subject.key()));
        }
    }

    /** Bakes a map whose pieces are in the engine's workspace. The caller's thread handles only receipts. */
    public static Result run(MapPieces map, BakeOptions options, Engine engine) {
        Bake bake = new Bake(map, options, engine);
        bake.reportRounding();
        List<SetFacts> sets = bake.bakeSets(bake.survey());
        Description description = new Description(map.info(), options, bake.setOfProfile, sets);
        return new Result(description.toJson(), bake.parts, description.bytes());
    }

    private void reportRounding() {
        Set<String> rounded = new LinkedHashSet<>();
        for (Profile profile : options.profiles()) {
            List<Terrain> kinds = new ArrayList<>(map.info().terrain());
            kinds.addAll(profile.terrain());
            for (Terrain kind : kinds) {
                if (!kind.isWall() && Costs.isRounded(kind.cost())) {
                    rounded.add(
                            "terrain '" + kind.name() + "' from " + kind.cost() + " to " + kind.hundredths() / 100.0);
                }
            }
            for (Link link : UsableLinks.declared(map.info(), profile)) {
                if (Costs.isRounded(link.cost())) {
                    rounded.add("the link at " + link.fromX() + "," + link.fromY() + " from " + link.cost() + " to "
                            + link.hundredths() / 100.0);
                }
            }
        }
        if (!rounded.isEmpty()) {
            engine.say(
                    "Costs go in steps of 0.01: rounded " + rounded.iterator().next()
                            + (rounded.size() > 1 ? ", and " + (rounded.size() - 1) + " more" : ""));
        }
    }

    /** Writes the terrain, and surveys each subject. */
    private List<Survey> survey() {
        MapInfo info = map.info();
        int bands = TerrainRuns.bands(info);
        List<Step> steps = new ArrayList<>();
        for (Subject subject : subjects) {
            for (int top = 0; top < info.height(); top += TerrainRuns.BAND_ROWS) {
                steps.add(new SurveyStep(subject, top, Math.min(info.height(), top + TerrainRuns.BAND_ROWS)));
            }
        }
        for (int band = 0; band < bands; band++) {
            steps.add(new TerrainStep(map, band));
        }
        List<Receipt> receipts = engine.run("survey", steps);
        receipts.forEach(receipt -> parts.addAll(receipt.parts()));
        List<Survey> surveys = new ArrayList<>();
        for (int set = 0; set < subjects.size(); set++) {
            surveys.add(receipts.subList(set * bands, (set + 1) * bands).stream()
                    .map(Survey::of)
                    .reduce(Survey.NOTHING, Survey::plus));
        }
        return surveys;
    }

    /** Each set may take an equal share of the memory left. Corner portals go first, since they leave most of theirs. */
    private List<SetFacts> bakeSets(List<Survey> surveys) {
        long open = surveys.stream().mapToLong(Survey::open).max().orElse(0);
        // Even a map that is nearly all wall takes most of a byte for each cell.
        long least =
                Math.max(LEAST_MEMORY, (long) map.info().width() * map.info().height());
        long memory = options.memory() > 0 ? options.memory() : Math.max(least, BYTES_FOR_A_CELL * open);
        memory -= TerrainRuns.bytes(map.info());
        List<Planner> planners = new ArrayList<>();
        List<Integer> order = new ArrayList<>();
        for (int set = 0; set < subjects.size(); set++) {
            planners.add(new Planner(subjects.get(set), surveys.get(set), options, engine));
            order.add(set);
        }
        order.sort(Comparator.comparing(set -> !planners.get(set).allowsCorners()));
        SetFacts[] sets = new SetFacts[order.size()];
        int left = sets.length;
        for (int set : order) {
            Planner.Baked baked = planners.get(set).bake(set, memory / left--);
            sets[set] = baked.facts();
            parts.addAll(baked.parts());
            memory -= baked.facts().bytes();
        }
        return Arrays.asList(sets);
    }
}
