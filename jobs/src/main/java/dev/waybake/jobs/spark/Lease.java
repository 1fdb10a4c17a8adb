package dev.waybake.jobs.spark;

import dev.waybake.internal.format.Storage;
import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A lock for file systems that have none. A bake writes a file of its own and then lists the folder; of two that do so
 * at once, at least one sees the other and steps back. The holder rewrites its file every few seconds, and a file that
 * has gone stale, by the file system's own clock, is a dead bake's.
 */
final class Lease implements Storage.Lock {
    /** The Hadoop setting for how long a silent bake keeps the folder. */
    static final String STALE_SETTING = "waybake.lease.timeout";

    private static final long DEFAULT_STALE_MILLIS = 30_000;
    private static final int RENEWALS = 6;
    private static final String EXTENSION = ".lease";

    private final FileSystem files;
    private final Path own;
    private final long staleMillis;
    private final Thread heart = new Thread(this::beat, "waybake-lease");
    private long renewedNanos;
    private boolean held;

    private Lease(HadoopPlace folder) throws IOException {
        files = folder.fileSystem();
        own = folder.child(UUID.randomUUID() + EXTENSION).path();
        staleMillis = folder.conf().getTimeDuration(STALE_SETTING, DEFAULT_STALE_MILLIS, TimeUnit.MILLISECONDS);
    }

    static Lease take(HadoopPlace folder, Runnable onWait) throws IOException, InterruptedException {
        Lease lease = new Lease(folder);
        for (int tries = 0; !lease.tryTake(); tries++) {
            if (tries == 0) {
                onWait.run();
            }
            Thread.sleep(ThreadLocalRandom.current().nextLong(lease.staleMillis / RENEWALS));
        }
        lease.heart.setDaemon(true);
        lease.heart.start();
        return lease;
    }

    private synchronized boolean tryTake() throws IOException {
        held = writeAndFindNoRival();
        if (!held) {
            files.delete(own, false);
        }
        return held;
    }

    private boolean writeAndFindNoRival() throws IOException {
        long start = System.nanoTime();
        files.create(own, true).close();
        long now = files.getFileStatus(own).getModificationTime();
        boolean alone = true;
        for (FileStatus other :
                files.listStatus(own.getParent(), path -> path.getName().endsWith(EXTENSION))) {
            if (now - other.getModificationTime() > staleMillis) {
                files.delete(other.getPath(), false);
            } else if (!other.getPath().getName().equals(own.getName())) {
                alone = false;
            }
        }
        renewedNanos = start;
        return alone;
    }

    @Override
    public synchronized void confirm() throws IOException {
        long last = renewedNanos;
        if (held && millisSince(last) >= staleMillis / RENEWALS) {
            // A rival that is seen in good time is only waiting; after a long silence it may have taken over.
            held = files.exists(own) && (writeAndFindNoRival() || millisSince(last) < staleMillis);
        }
        if (!held) {
            throw new IOException("another bake took the folder over while this one was silent; run this one again");
        }
    }

    private synchronized void beat() {
        while (held) {
            try {
                wait(staleMillis / RENEWALS);
                confirm();
            } catch (IOException e) {
                // The next beat tries again, and publishing confirms for itself.
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    private static long millisSince(long nanos) {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanos);
    }

    @Override
    public synchronized void close() throws IOException {
        held = false;
        notifyAll();
        files.delete(own, false);
    }
}
