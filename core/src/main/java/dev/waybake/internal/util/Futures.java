package dev.waybake.internal.util;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Work on other threads. */
public final class Futures {
    private Futures() {}

    /** Waits for a result, or throws what the work threw. */
    public static <T> T join(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
