package dev.waybake.internal.publish;

import java.lang.ref.SoftReference;

/** How one process divides its heap during a bake: two caches that its steps share, and the rest for the steps. */
public final class StepMemory {
    private static final int PARCEL_SHARE = 8;
    private static final int SHARED_SHARE = 4;

    private static SoftReference<StepMemory> process = new SoftReference<>(null);

    final BoundedCache parcels;
    final BoundedCache shared;

    /** Caches for a process that may use this much heap. */
    StepMemory(long heap) {
        parcels = new BoundedCache(heap / PARCEL_SHARE);
        shared = new BoundedCache(heap / SHARED_SHARE);
    }

    /** The caches that all bakes in this process share. Once none runs, the collector may take them. */
    static synchronized StepMemory ofProcess() {
        StepMemory memory = process.get();
        if (memory == null) {
            memory = new StepMemory(Runtime.getRuntime().maxMemory());
            process = new SoftReference<>(memory);
        }
        return memory;
    }

    /** What each of the steps that run at once can count on. */
    public static long perStep(long heap, int stepsAtOnce) {
        return (heap - heap / PARCEL_SHARE - heap / SHARED_SHARE) / stepsAtOnce;
    }
}
