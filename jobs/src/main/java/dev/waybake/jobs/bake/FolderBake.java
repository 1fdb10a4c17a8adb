package dev.waybake.jobs.bake;

import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.format.EncodedPart;
import dev.waybake.internal.format.Manifest;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.format.StoredTables;
import dev.waybake.internal.format.TableSource;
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
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One map's bake into a folder, from taking the folder's lock to publishing, wherever its steps run. */
final class FolderBake {
    /** Tables whose files are all in the output folder. */
    private record Finished(Manifest manifest, ReuseIndex index) {}

    private final BakeFolders folders;
    private final Pipeline plain;
    private final ResumingExecutor executor;
    private final Map<String, String> properties;
    /** Without its properties, which are no part of the digest and so must not make a step differ. */
    private final MapPieces map;

    private final BakeOptions options;

    private FolderBake(BakeFolders folders, Pipeline plain, MapPieces pieces, BakeOptions options) throws IOException {
        this.folders = folders;
        this.options = options;
        executor = new ResumingExecutor(plain.executor(), folders);
        this.plain = plain;
        MapInfo info = pieces.info();
        properties = MapSource.storedIn(folders.out().location(), info.properties());
        for (Storage folder : Arrays.asList(folders.out(), folders.old())) {
            if (folder != null) {
                OldTables.firstDigestIn(folder, info)
                        .ifPresent(digest -> properties.putIfAbsent(Manifest.FIRST_DIGEST, digest));
            }
        }
        map = new MapPieces(info.withProperties(Map.of()), pieces.bands());
    }

    /** Bakes and publishes. The map is read once the folder is ours. */
    static Outcome run(
            MapInput input, OptionsForMap options, BakeFolders folders, StepExecutor executor, BakeListener listener) {
        Pipeline pipeline = new Pipeline(executor, folders.workspace(), listener);
        try (Publication publication = Publication.begin(folders.out(), listener::say)) {
            MapPieces map = input.putInto(pipeline);
            return new FolderBake(folders, pipeline, map, options.of(map.info())).publishIn(publication);
        } catch (IOException e) {
            throw Publication.cannotWrite(folders.out().location(), e);
        }
    }

    private Outcome publishIn(Publication publication) throws IOException {
        Finished old = unchangedBake();
        Finished bake = old == null ? bake() : old;
        Set<String> cache = new HashSet<>(bake.index().stepFiles());
        cache.add(ReuseIndex.NAME);
        publication.commit(bake.manifest(), cache);
        try {
            // Until this ends the round, a bake that is killed can resume.
            bake.index().writeTo(folders.out());
        } catch (UncheckedIOException e) {
            plain.listener().say("The tables are published, but --reuse will not know them as unchanged: " + e);
        }
        SortedMap<String, Long> tableBytes = new TreeMap<>();
        bake.manifest().files().values().forEach(file -> tableBytes.merge(file.table(), file.size(), Long::sum));
        return new Outcome(
                folders.out().location(),
                bake.manifest().digest(),
                old != null,
                executor.skipped(),
                bake.index().loadedBytes(),
                tableBytes);
    }

    private Finished bake() {
        Bake.Result result = Bake.run(map, options, new Pipeline(executor, plain.workspace(), plain.listener()));
        List<FileStep> steps =
                EncodedPart.byFile(result.parts().stream()
                                .map(EncodedPart.class::cast)
                                .toList())
                        .stream()
                        .map(parts -> new FileStep(parts, folders.workspace()))
                        .toList();
        Manifest manifest = Manifest.of(result.description(), properties, plain.run("files", steps));
        return new Finished(
                manifest,
                new ReuseIndex(fingerprintOfWhole(manifest.digest()), result.loadedBytes(), executor.reusable()));
    }

    /** The old bake, brought into the output folder, if it is whole and of this very map and options. */
    private @Nullable Finished unchangedBake() throws IOException {
        Storage old = folders.old();
        if (old == null) {
            return null;
        }
        try (TableSource tables = new StoredTables(old)) {
            ReuseIndex index = ReuseIndex.readFrom(old);
            if (index == null || !index.whole().equals(fingerprintOfWhole(tables.digest()))) {
                return null;
            }
            Manifest manifest = tables.copyTo(this::bringOver, properties);
            if (!folders.reusesInPlace()) {
                index.stepFiles().forEach(folders::reuse);
            }
            return new Finished(manifest, index);
        } catch (BadInputException e) {
            plain.listener().say("Found no whole bake to reuse in " + old.location());
            return null;
        }
    }

    private void bringOver(String name, byte[] bytes) {
        if (!folders.reusesInPlace()) {
            Publication.writeOnce(folders.out(), name, bytes);
        }
    }

    /** Stands for "this input gave the tables of this digest". */
    private String fingerprintOfWhole(String digest) {
        return folders.fingerprint(List.of(digest, map, options));
    }
}
