package dev.waybake;

import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.edit.EditedMap;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.publish.Publication;
import dev.waybake.internal.util.Futures;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** A bake of a {@link World}'s edited map that runs in the background, and changes nothing until {@link #swap}. */
public final class Rebake {
    private record Baked(TableSource source, RouteTables tables) {}

    private final World world;
    private final Overlay edits;
    private final CompletableFuture<Baked> baked;

    Rebake(World world, EditedMap map, Executor executor) {
        this.world = world;
        edits = map.edits();
        baked = CompletableFuture.supplyAsync(() -> bake(map, world.options()), executor);
    }

    /** Whether the bake has ended, so that {@link #swap} will not wait. */
    public boolean isReady() {
        return baked.isDone();
    }

    /**
     * Waits for the bake, and makes the world use its tables. The map stays as it is, edits made meanwhile included. If
     * the bake had a {@link #refusal}, the world goes on as it was.
     */
    public void swap() {
        if (!refusal().isPresent()) {
            world.swap(Futures.join(baked).tables(), edits);
        }
    }

    /** Waits for the bake, and says why no tables could hold the map, as when they would pass the options' memory. */
    public Optional<String> refusal() {
        try {
            Futures.join(baked);
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    /**
     * Waits for the bake, and writes its tables into a folder for {@link RouteTables#load(Path)}. A world on them starts
     * with the edits that were baked, and takes the same saved games as this one. A {@link #refusal} is thrown.
     */
    public void saveTo(Path folder) {
        Publication.save(Futures.join(baked).source(), new FolderStorage(folder));
    }

    private static Baked bake(EditedMap map, BakeOptions options) {
        TableSource source = Bake.inMemory(map.forBake(), options, BakeListener.SILENT);
        return new Baked(source, RouteTables.whole(source));
    }
}
