package dev.waybake.internal.publish;

import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.bake.Engine;
import dev.waybake.internal.bake.MapPieces;
import dev.waybake.internal.bake.Receipt;
import dev.waybake.internal.format.Manifest;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.format.TableFile;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One map's bake into a folder, from taking the folder's lock to publishing, whichever engine runs the steps. */
public final class FolderBake {
    private final StoredWorkspace workspace;
    private final Engine engine;
    private final MapPieces map;
    private final BakeOptions options;

    private FolderBake(StoredWorkspace workspace, Engine engine, MapPieces map, BakeOptions options) {
        this.workspace = workspace;
        this.engine = engine;
        this.map = map;
        this.options = options;
    }

    /** Bakes and publishes. The reader puts the map into the workspace, and is called once the folder is ours. */
    public static Outcome run(
            StoredWorkspace workspace,
            Engine engine,
            Supplier<MapPieces> reader,
            Function<MapInfo, BakeOptions> options) {
        Storage out = workspace.site().out();
        try (Publication publication = Publication.begin(out, engine::say)) {
            MapPieces map = reader.get();
            return new FolderBake(workspace, engine, map, options.apply(map.info())).publishIn(publication);
        } catch (IOException e) {
            throw Publication.cannotWrite(out.location(), e);
        }
    }

    private Outcome publishIn(Publication publication) throws IOException {
        Bake.Result old = unchangedBake();
        Bake.Result result = old == null ? Bake.run(map, options, engine) : old;
        List<TableFile> files = new ArrayList<>();
        SortedMap<String, Long> tableBytes = new TreeMap<>();
        for (String handle : result.parts()) {
            TableFile file = TableFile.ofHandle(handle);
            files.add(file);
            tableBytes.merge(file.part().replaceFirst("/[^/]*$", ""), file.size(), Long::sum);
        }
        Manifest manifest = Manifest.of(
                result.description(),
                MapSource.storedIn(workspace.site().out().location(), map.info().properties()),
                files);
        publication.commit(manifest, keepForReuse(result, manifest.digest()));
        return new Outcome(
                workspace.site().out().location(),
                manifest.digest(),
                old != null,
                workspace.ledger().recalled(),
                result.loadedBytes(),
                tableBytes);
    }

    /** The old bake, brought into the output folder, if it is whole and of this very map and options. */
    private Bake.@Nullable Result unchangedBake() {
        Storage old = workspace.site().old();
        if (old == null) {
            return null;
        }
        Manifest manifest;
        try {
            manifest = Manifest.readFrom(old);
        } catch (BadInputException e) {
            engine.say("Found no whole bake to reuse in " + old.location());
            return null;
        }
        Receipt whole = workspace.borrow(idOfWhole(manifest.digest()));
        if (whole == null) {
            return null;
        }
        Map<String, Receipt> kept = new HashMap<>(workspace.oldReceipts());
        kept.values().remove(whole);
        kept.keySet().removeIf(id -> workspace.borrow(id) == null);
        workspace.absorb(new StoredWorkspace.Ledger(kept, 0));
        return new Bake.Result(
                manifest.description(), whole.parts(), whole.counts().get(0));
    }

    /** Writes the index that a later bake borrows by, and returns the cache files that it needs. */
    private Set<String> keepForReuse(Bake.Result result, String digest) {
        Set<String> published = new HashSet<>(result.parts());
        Map<String, Receipt> kept = new HashMap<>(workspace.ledger().kept());
        kept.values().removeIf(receipt -> !published.containsAll(receipt.parts()));
        kept.put(idOfWhole(digest), new Receipt(List.of(), result.parts(), List.of(result.loadedBytes())));
        Publication.writeOnce(workspace.site().out(), StoredWorkspace.INDEX, ReceiptFile.encode(kept));
        Set<String> names = new HashSet<>(Set.of(StoredWorkspace.INDEX));
        for (Receipt receipt : kept.values()) {
            receipt.parcels().forEach(handle -> names.add(StoredWorkspace.parcelName(handle)));
        }
        return names;
    }

    /** Stands for "this input gave the tables of this digest". Properties are left out, as they are of the digest. */
    private String idOfWhole(String digest) {
        MapInfo info = map.info();
        List<Integer> bounds = List.of(info.width(), info.height(), info.originX(), info.originY());
        return workspace.idOf(List.of(digest, bounds, info.terrain(), info.links(), map.bands(), options)
                .toString());
    }
}
