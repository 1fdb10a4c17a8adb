package dev.waybake.jobs.bake;

import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.format.Manifest;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.format.TableFile;
import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.internal.publish.Publication;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapSource;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One map's bake into a folder, from taking the folder's lock to publishing, wherever its steps run. */
final class FolderBake {
    private final BakeFolders folders;
    private final Pipeline pipeline;
    private final ResumingExecutor executor;
    private final Map<String, String> properties;
    /** Without its properties, which are no part of the digest and so must not make a step differ. */
    private final MapPieces map;

    private final BakeOptions options;

    private FolderBake(BakeFolders folders, Pipeline plain, MapPieces pieces, BakeOptions options) throws IOException {
        this.folders = folders;
        this.options = options;
        executor = new ResumingExecutor(plain.executor(), folders);
        pipeline = new Pipeline(executor, plain.workspace(), plain.listener());
        MapInfo info = pieces.info();
        properties = MapSource.storedIn(folders.out().location(), info.properties());
        map = new MapPieces(
                new MapInfo(
                        info.width(),
                        info.height(),
                        info.originX(),
                        info.originY(),
                        info.terrain(),
                        info.links(),
                        Map.of()),
                pieces.bands());
    }

    /** Bakes and publishes. The map is read once the folder is ours. */
    static Outcome run(
            MapInput input,
            Function<MapInfo, BakeOptions> options,
            BakeFolders folders,
            StepExecutor executor,
            BakeListener listener) {
        Pipeline pipeline = new Pipeline(executor, folders.workspace(), listener);
        try (Publication publication = Publication.begin(folders.out(), listener::say)) {
            MapPieces map = input.putInto(pipeline);
            return new FolderBake(folders, pipeline, map, options.apply(map.info())).publishIn(publication);
        } catch (IOException e) {
            throw Publication.cannotWrite(folders.out().location(), e);
        }
    }

    private Outcome publishIn(Publication publication) throws IOException {
        Bake.Result old = unchangedBake();
        Bake.Result result = old == null ? Bake.run(map, options, pipeline) : old;
        List<TableFile> files =
                result.parts().stream().map(TableFile.class::cast).toList();
        SortedMap<String, Long> tableBytes = new TreeMap<>();
        files.forEach(file -> tableBytes.merge(file.part().replaceFirst("/[^/]*$", ""), file.size(), Long::sum));
        Manifest manifest = Manifest.of(result.description(), properties, files);
        Map<String, Checkpoint> reusable = old == null ? executor.reusable() : stillReusable();
        reusable.put(fingerprintOfWhole(manifest.digest()), new Checkpoint(result.loadedBytes(), List.of(), files));
        publication.commit(manifest, writeIndex(reusable));
        return new Outcome(
                folders.out().location(),
                manifest.digest(),
                old != null,
                executor.skipped(),
                result.loadedBytes(),
                tableBytes);
    }

    /** The old bake, brought into the output folder, if it is whole and of this very map and options. */
    private Bake.@Nullable Result unchangedBake() {
        Storage old = folders.old();
        if (old == null) {
            return null;
        }
        Manifest manifest;
        try {
            manifest = Manifest.readFrom(old);
        } catch (BadInputException e) {
            pipeline.listener().say("Found no whole bake to reuse in " + old.location());
            return null;
        }
        Checkpoint whole = folders.reuse(fingerprintOfWhole(manifest.digest()));
        return whole == null
                ? null
                : new Bake.Result(manifest.description(), List.copyOf(whole.files()), (Long) whole.result());
    }

    /** The steps of an unchanged bake, brought into the output folder for the bake after this one. */
    private Map<String, Checkpoint> stillReusable() {
        Map<String, Checkpoint> steps = new HashMap<>(folders.oldCheckpoints());
        steps.entrySet().removeIf(step -> !step.getValue().files().isEmpty() || folders.reuse(step.getKey()) == null);
        return steps;
    }

    /** Writes the index that a later bake reuses by, and returns the cache files that it needs. */
    private Set<String> writeIndex(Map<String, Checkpoint> reusable) {
        Publication.writeOnce(folders.out(), BakeFolders.INDEX, Checkpoint.encode(reusable));
        Set<String> names = new HashSet<>(Set.of(BakeFolders.INDEX));
        reusable.values().forEach(step -> step.blobs().forEach(handle -> names.add(StoredWorkspace.blobName(handle))));
        return names;
    }

    /** Stands for "this input gave the tables of this digest". */
    private String fingerprintOfWhole(String digest) {
        return folders.fingerprint(List.of(digest, map, options));
    }
}
