package dev.waybake.internal.bake;

import com.grack.nanojson.JsonObject;
import dev.waybake.internal.format.MemoryTables;
import dev.waybake.internal.format.Part;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.format.TerrainRuns;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.hub.WrittenTables;
import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.MemoryWorkspace;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.ThreadExecutor;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.tables.Description;
import dev.waybake.internal.util.Sizes;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;

/** The order of a bake's stages, whoever runs their steps. */
public final class Bake {
    private static final long BYTES_FOR_A_CELL = 256;
    /** Even a block that is all wall has its places in a few directories. */
    private static final long BYTES_FOR_A_BLOCK = 64;

    private static final long LEAST_MEMORY = 16_000_000;
    private static final long QUICKLY_DRAFTED_CELLS = 300_000;

    /**
     * A finished bake, not yet published.
     *
     * @param description what {@code TableSource.description} must return
     * @param parts parts that are not listed here are leftovers
     * @param loadedBytes the heap that the loaded tables take
     */
    public record Result(JsonObject description, List<Part> parts, long loadedBytes) {}

    /** Writes one band of the map itself, which all profiles share. */
    private record TerrainStep(MapPieces map, int band) implements Step<WrittenTables> {
        @Override
        public WrittenTables run(Workspace workspace) {
            GridMap rows = map.window(TerrainRuns.band(map.info(), band), workspace);
            List<Part> parts = new ArrayList<>();
            TerrainRuns.write(rows, band, map.hasFences())
                    .forEach((name, runs) -> parts.add(workspace.write(name, runs)));
            return new WrittenTables(parts, rows.bytes(), 0);
        }
    }

    private final MapPieces map;
    private final BakeOptions options;
    private final Pipeline pipeline;
    /** The first profile of each set. */
    private final List<Profile> setProfiles = new ArrayList<>();

    private final List<Integer> setOfProfile = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private final long mapBytes;

    private Bake(MapPieces map, BakeOptions options, Pipeline pipeline) {
        this.map = map;
        this.options = options;
        this.pipeline = pipeline;
        map.info().links().forEach(map.info()::checkLink);
        List<Object> keys = new ArrayList<>();
        for (Profile profile : options.profiles()) {
            map.info().checkProfile(profile);
            Object key = new ProfileMap(map, profile, List.of()).adjacencyKey();
            if (!keys.contains(key)) {
                keys.add(key);
                setProfiles.add(profile);
            }
            setOfProfile.add(keys.indexOf(key));
        }
        reportRounding();
        WrittenTables terrain = WrittenTables.total(
                pipeline.run("terrain", TerrainRuns.bands(map.info()), band -> new TerrainStep(map, band)), 0);
        parts.addAll(terrain.parts());
        mapBytes = terrain.bytes();
    }

    /** Bakes on this process's threads without touching a file. */
    public static TableSource inMemory(GridMap map, BakeOptions options, BakeListener listener) {
        Workspace workspace = new MemoryWorkspace();
        Pipeline pipeline = new Pipeline(ThreadExecutor.fitting("give Java more heap with -Xmx"), workspace, listener);
        Result result = run(MapPieces.of(map, workspace), options, pipeline);
        return new MemoryTables(
                result.description(), map.info().properties(), MemoryWorkspace.tablesOf(result.parts()));
    }

    /** Bakes a map whose pieces are in the pipeline's workspace. */
    public static Result run(MapPieces map, BakeOptions options, Pipeline pipeline) {
        Bake bake = new Bake(map, options, pipeline);
        List<SetFacts> sets = bake.bakeSets();
        Description description =
                new Description(map.info(), map.hasFences(), bake.mapBytes, options, bake.setOfProfile, sets);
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
            for (Link link : UsableLinks.declared(map.info(), profile, profile.denied())) {
                if (Costs.isRounded(link.cost())) {
                    rounded.add("the link at " + link.fromX() + "," + link.fromY() + " from " + link.cost() + " to "
                            + link.hundredths() / 100.0);
                }
            }
        }
        if (!rounded.isEmpty()) {
            pipeline.listener()
                    .say("Costs go in steps of 0.01: rounded "
                            + rounded.iterator().next()
                            + (rounded.size() > 1 ? ", and " + (rounded.size() - 1) + " more" : ""));
        }
    }

    private List<SetFacts> bakeSets() {
        List<SetBake> sets = SideBySide.run(
                setProfiles.size(), set -> new SetBake(set, map, setProfiles.get(set), options, pipeline));
        refuseIfHopeless(sets);
        SideBySide.run(sets.size(), set -> sets.get(set).draft(likelyMemory(sets.get(set))));
        ToLongFunction<SetBake> memory = options.memory() > 0 ? shares(sets) : this::defaultShare;
        List<SetFacts> facts = new ArrayList<>();
        for (SetBake.Baked baked :
                SideBySide.run(sets.size(), set -> sets.get(set).finish(memory.applyAsLong(sets.get(set))))) {
            facts.add(baked.facts());
            parts.addAll(baked.parts());
        }
        return facts;
    }

    /** Only a draft tells the exact need. Where that would take long, a forecast far over the limit is enough. */
    private void refuseIfHopeless(List<SetBake> sets) {
        long forecast = sets.stream().mapToLong(SetBake::leastForecast).sum();
        boolean slow = sets.stream().mapToLong(SetBake::openCells).sum() > QUICKLY_DRAFTED_CELLS;
        if (slow && options.memory() > 0 && options.memory() < forecast / 3) {
            throw tooLittleMemory("about", forecast * 5 / 4);
        }
    }

    private BadInputException tooLittleMemory(String qualifier, long setBytes) {
        return new BadInputException("The tables do not fit in " + Sizes.format(options.memory())
                + "; raise --memory to " + qualifier + " " + Sizes.formatUp(setBytes + mapBytes));
    }

    /** Faster portals are worth a little more than the default. */
    private long likelyMemory(SetBake set) {
        return options.memory() > 0 ? options.memory() / setProfiles.size() : defaultMemory(set) * 5 / 4;
    }

    private long defaultMemory(SetBake set) {
        long blocks = (long) map.info().width() * map.info().height() / (GridMap.BLOCK * GridMap.BLOCK);
        long least = LEAST_MEMORY + BYTES_FOR_A_BLOCK * blocks;
        return Math.max(least, BYTES_FOR_A_CELL * set.directions() * set.openCells()) - mapBytes;
    }

    /** A set that leaves little of the default for labels gets some more, as it would be very slow with none. */
    private long defaultShare(SetBake set) {
        return Math.max(defaultMemory(set), set.leastBytes() * 7 / 4);
    }

    /** Shares the user's memory out in proportion to the least that each set can take. */
    private ToLongFunction<SetBake> shares(List<SetBake> sets) {
        long room = options.memory() - mapBytes;
        LongSupplier least = () -> sets.stream().mapToLong(SetBake::leastBytes).sum();
        for (SetBake set : sets) {
            if (least.getAsLong() > room) {
                set.draftSmaller();
            }
        }
        long needed = least.getAsLong();
        if (needed > room) {
            throw tooLittleMemory("at least", needed);
        }
        return set -> set.leastBytes() + (long) ((room - needed) * ((double) set.leastBytes() / needed));
    }
}
