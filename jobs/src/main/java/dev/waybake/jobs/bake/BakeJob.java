package dev.waybake.jobs.bake;

import dev.waybake.bake.Engine;
import dev.waybake.bake.MapPieces;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.grid.TextGrid;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.publish.BakeListener;
import dev.waybake.publish.FolderBake;
import dev.waybake.publish.Outcome;
import dev.waybake.publish.Site;
import dev.waybake.publish.StoredWorkspace;
import dev.waybake.publish.ThreadEngine;
import dev.waybake.publish.Work;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Bakes map files into an output folder. A large map is spread over all the runner's tasks; of several maps, each
 * small one is baked whole inside one task.
 *
 * @param runner runs the tasks
 * @param imports how to read the maps
 * @param options what to bake from a map of this size and terrain
 * @param out the output folder
 * @param old an earlier output folder to reuse
 * @param listener hears the progress
 */
public record BakeJob(
        Runner runner,
        ImportOptions imports,
        Function<MapInfo, BakeOptions> options,
        Place out,
        @Nullable Place old,
        BakeListener listener) {
    private static final long SMALL_CELLS = 1 << 20;

    /** The most small maps that the driver holds at once. */
    private static final int SMALL_AT_ONCE = 500;

    /** Whether these go into the output folder itself, rather than each into a folder of its own name. */
    public static boolean isOneMap(List<Place> given) throws IOException {
        return given.size() == 1 && !MapList.isFolderOfMaps(given.get(0));
    }

    public Outcome bakeOne(Place map) {
        return bakeOne(read(map, listener), null, listener);
    }

    public Outcome bakeOne(MapInput map) {
        return bakeOne(map, null, listener);
    }

    /** Bakes maps and folders of maps. One that fails does not stop the others. */
    public List<MapResult> bakeAll(List<Place> given) throws IOException {
        List<MapResult> results = new ArrayList<>();
        List<Work<MapResult>> small = new ArrayList<>();
        for (Map.Entry<String, Place> entry : MapList.byName(given).entrySet()) {
            String name = entry.getKey();
            Notes notes = new Notes(name, listener);
            MapResult result = notes.attempt(() -> {
                MapInput input = read(entry.getValue(), notes);
                if (input instanceof MapInput.Whole whole && cells(whole.map()) <= SMALL_CELLS) {
                    BakeOptions chosen = options.apply(whole.map().info());
                    small.add(inOneTask(whole.map(), chosen, site(name), runner.budget(), notes));
                    return null;
                }
                return bakeOne(input, name, notes);
            });
            if (result.outcome() != null || result.failure() != null) {
                results.add(result);
            }
            if (small.size() == SMALL_AT_ONCE) {
                results.addAll(runner.run("maps", small, listener));
                small.clear();
            }
        }
        if (!small.isEmpty()) {
            results.addAll(runner.run("maps", small, listener));
        }
        results.sort(Comparator.comparing(MapResult::name, String.CASE_INSENSITIVE_ORDER));
        return results;
    }

    private Outcome bakeOne(MapInput map, @Nullable String name, BakeListener hearer) {
        if (map instanceof MapInput.Whole whole) {
            // Bad options are refused before the output folder is made.
            BakeOptions unused = options.apply(whole.map().info());
        }
        StoredWorkspace workspace = new StoredWorkspace(site(name));
        Engine engine = new RunnerEngine(runner, workspace, hearer);
        return FolderBake.run(workspace, engine, () -> map.putInto(workspace, hearer), options);
    }

    private static Work<MapResult> inOneTask(
            GridMap map, BakeOptions options, Site site, Runner.Budget budget, Notes soFar) {
        String name = soFar.name;
        List<String> earlier = List.copyOf(soFar.said);
        return new Work<>(cells(map), () -> {
            Notes notes = new Notes(name, BakeListener.SILENT);
            earlier.forEach(notes::say);
            StoredWorkspace workspace = new StoredWorkspace(site);
            Engine engine = new ThreadEngine(workspace, notes, 1, budget.heapPerStep(), budget.advice());
            return notes.attempt(
                    () -> FolderBake.run(workspace, engine, () -> MapPieces.of(map, workspace), info -> options));
        });
    }

    private MapInput read(Place map, BakeListener hearer) {
        try {
            if (MapList.isTable(map)) {
                return runner.table(map);
            }
            // Executors that write to a remote store may not see this machine's disk.
            boolean reachable = !(map instanceof LocalPlace) || out instanceof LocalPlace;
            if (reachable && map.length() > TextPieces.STRETCH_BYTES && TextGrid.handles(map.asFile())) {
                return new TextPieces(map, map.length(), TextGrid.open(map.asFile(), imports), runner);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + map.asFile().location(), e);
        }
        ImportedMap imported = MapFiles.read(map.asFile(), imports);
        imported.notes().forEach(hearer::say);
        return new MapInput.Whole(imported.map());
    }

    private Site site(@Nullable String name) {
        Function<Place, Place> within = place -> name == null ? place : place.child(name);
        return new Site(within.apply(out).asFolder(), old == null ? null : within.apply(old).asFolder(), Build.ID);
    }

    private static long cells(GridMap map) {
        return (long) map.width() * map.height();
    }

    /** Gathers what is said of one map among several, and passes its progress on under its name. */
    private static final class Notes implements BakeListener {
        private final String name;
        private final BakeListener next;
        private final List<String> said = new ArrayList<>();

        Notes(String name, BakeListener next) {
            this.name = name;
            this.next = next;
        }

        MapResult attempt(Supplier<@Nullable Outcome> bake) {
            try {
                return new MapResult(name, bake.get(), null, said);
            } catch (RuntimeException | OutOfMemoryError e) {
                return new MapResult(name, null, e, said);
            }
        }

        @Override
        public void stageStarted(String stage, int steps) {
            next.stageStarted(name + ": " + stage, steps);
        }

        @Override
        public void stepsDone(int steps) {
            next.stepsDone(steps);
        }

        @Override
        public void stageEnded(long[] stepNanos) {
            next.stageEnded(stepNanos);
        }

        @Override
        public void say(String message) {
            said.add(message);
        }
    }
}
