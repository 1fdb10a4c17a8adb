package dev.waybake.publish;

/** How one process divides its heap during a bake: two caches that its steps share, and the rest for the steps. */
public final class StepMemory {
    private static final int PARCEL_SHARE = 8;
    private static final int SHARED_SHARE = 4;

    final BoundedCache parcels;
    final BoundedCache shared;

    /** Caches for a process that may use this much heap. */
    public StepMemory(long heap) {
        parcels = new BoundedCache(heap / PARCEL_SHARE);
        shared = new BoundedCache(heap / SHARED_SHARE);
    }

    /** What each of the steps that run at once can count on. */
    public static long perStep(long heap, int stepsAtOnce) {
        return (heap - heap / PARCEL_SHARE - heap / SHARED_SHARE) / stepsAtOnce;
    }
}
