package dev.waybake;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** A bake of a {@link World}'s edited map that runs in the background, and changes nothing until {@link #swap}. */
public final class Rebake {
    private final CompletableFuture<Runnable> baked;

    /** The bake yields the code that swaps its tables in. */
    Rebake(CompletableFuture<Runnable> baked) {
        this.baked = baked;
    }

    /** Whether the bake has ended, so that {@link #swap} will not wait. */
    public boolean isReady() {
        return baked.isDone();
    }

    /**
     * Waits for the bake, and makes the world use its tables. The map stays as it is, edits made meanwhile included. If
     * the bake failed, this throws what it threw and the world keeps its tables.
     */
    public void swap() {
        try {
            baked.join().run();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
