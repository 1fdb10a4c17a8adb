package dev.waybake.jobs.distances;

import dev.waybake.jobs.bake.Tally;
import java.lang.ref.SoftReference;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * The task of one job, for any batch of its starts. A process keeps its measurers between batches, and with them all
 * that they have searched.
 */
@SuppressWarnings("ArrayRecordComponent")
record Measuring(UUID job, SharedTables tables, String profile, int[] goals, boolean nearest)
        implements Workers.Task<int[], Measurer.Costs> {
    private record Idle(UUID job, Queue<Measurer> measurers) {}

    /** Those of the latest job. Soft, since nothing tells an executor that a job is over. */
    private static SoftReference<Idle> latest = new SoftReference<>(null);

    @Override
    public Measurer.Costs run(int[] starts) {
        Queue<Measurer> idle = idleOf(job);
        Measurer measurer = idle.poll();
        if (measurer == null) {
            measurer = new Measurer(tables.get().navigator(profile), goals, nearest);
        }
        Measurer.Costs costs = measurer.from(starts);
        idle.add(measurer);
        Tally.read((long) starts.length * Integer.BYTES, starts.length / 2);
        long rows = costs.found().count();
        Tally.wrote(rows * Double.BYTES, rows);
        return costs;
    }

    private static synchronized Queue<Measurer> idleOf(UUID job) {
        Idle idle = latest.get();
        if (idle == null || !idle.job().equals(job)) {
            idle = new Idle(job, new ConcurrentLinkedQueue<>());
            latest = new SoftReference<>(idle);
        }
        return idle.measurers();
    }
}
