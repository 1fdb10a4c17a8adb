package dev.waybake.jobs.bake;

import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.grid.TextGrid;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Bakes map files, or the maps that earlier tables hold, into an output folder. A large map is spread over all the executor's tasks; of several maps, each
 * small one is baked whole inside one task.
 *
 * @param executor runs the steps
 * @param places opens Parquet tables
 * @param imports how to read the maps
 * @param options what to bake from a map of this size and terrain
 * @param out the output folder
 * @param old an earlier output folder to reuse
 * @param listener hears the progress
 */
public record BakeJob(
        StepExecutor executor,
        Places places,
        ImportOptions imports,
        OptionsForMap options,
        Place out,
        @Nullable Place old,
        BakeListener listener) {
    /** How a user of the launcher gets more heap. */
    public static final String HEAP_ADVICE = "give Java more heap, as in WAYBAKE_OPTS=-Xmx8g";

    private static final long SMALL_CELLS = 1 << 20;

    /** The most small maps that the driver holds at once. */
    private static final int SMALL_AT_ONCE = 500;

    /** Whether these go into the output folder itself, rather than each into a folder of its own name. */
    public static boolean isOneMap(List<Place> given) throws IOException {
        return given.size() == 1 && !MapList.isFolderOfMaps(given.get(0));
    }

    public Outcome bakeOne(Place map) {
        return bakeOne(read(map, listener));
    }

    public Outcome bakeOne(MapInput map) {
        return spread(map, folders(null), listener);
    }

    /** Bakes maps and folders of maps as one world. */
    public Outcome bakeJoined(List<Place> given) throws IOException {
        return bakeOne(told(MapFiles.join(MapList.toJoin(given), imports), listener));
    }

    /** Bakes maps and folders of maps. One that fails does not stop the others. */
    public List<MapResult> bakeAll(List<Place> given) throws IOException {
        List<MapResult> results = new ArrayList<>();
        List<SmallMapStep> small = new ArrayList<>();
        Iterator<Map.Entry<String, Place>> maps =
                MapList.byName(given).entrySet().iterator();
        while (maps.hasNext()) {
            Map.Entry<String, Place> map = maps.next();
            String name = map.getKey();
            Notes notes = new Notes(name, listener);
            try {
                MapInput input = read(map.getValue(), notes);
                if (input instanceof MapInput.Held held && cells(held.map()) <= SMALL_CELLS) {
                    small.add(inOneTask(name, held, notes.said()));
                } else {
                    results.add(notes.baked(spread(input, folders(name), notes)));
                }
            } catch (CancellationException e) {
                throw e;
            } catch (RuntimeException | OutOfMemoryError e) {
                results.add(notes.failed(e));
            }
            if (small.size() == SMALL_AT_ONCE || (!small.isEmpty() && !maps.hasNext())) {
                results.addAll(executor.run("maps", small, folders(null).workspace(), listener));
                small.clear();
            }
        }
        results.sort(Comparator.comparing(MapResult::name, String.CASE_INSENSITIVE_ORDER));
        return results;
    }

    private Outcome spread(MapInput map, BakeFolders folders, BakeListener hearer) {
        // Where the map is known, options that do not suit it are refused before the output folder is made.
        BakeOptions known = map instanceof MapInput.Held held ? held.options(options) : null;
        return FolderBake.run(map, known == null ? options : info -> known, folders, executor, hearer);
    }

    private SmallMapStep inOneTask(String name, MapInput.Held held, List<String> said) {
        return new SmallMapStep(
                name, held.map(), held.options(options), folders(name), said, executor.budget(), executor.attempt());
    }

    private MapInput read(Place map, BakeListener hearer) {
        try {
            if (OldTables.areAt(map)) {
                return OldTables.read(map, imports);
            }
            if (MapList.isTable(map)) {
                return new RuledPieces(places.table(map, imports), map.asFile(), imports);
            }
            // Executors that write to a remote store may not see this machine's disk.
            boolean reachable = !(map instanceof LocalPlace) || out instanceof LocalPlace;
            if (reachable && map.length() > TextPieces.STRETCH_BYTES && TextGrid.handles(map.asFile())) {
                return new RuledPieces(
                        new TextPieces(map, map.length(), TextGrid.open(map.asFile(), imports)), map.asFile(), imports);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + map.asFile().location(), e);
        }
        return told(MapFiles.read(map.asFile(), imports), hearer);
    }

    private static MapInput told(ImportedMap imported, BakeListener hearer) {
        imported.notes().forEach(hearer::say);
        return new MapInput.Whole(imported.map());
    }

    private BakeFolders folders(@Nullable String name) {
        Function<Place, Place> within = place -> name == null ? place : place.child(name);
        return new BakeFolders(
                within.apply(out).asFolder(),
                old == null ? null : within.apply(old).asFolder(),
                Build.ID);
    }

    private static long cells(GridMap map) {
        return (long) map.width() * map.height();
    }
}
