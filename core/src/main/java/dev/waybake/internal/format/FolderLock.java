package dev.waybake.internal.format;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The operating system's lock on a file, which ends with the process however that dies. */
record FolderLock(Path file, FileChannel channel) implements Storage.Lock {
    private static final long POLL_MILLIS = 50;

    /** Closing any channel on a file drops the process's lock on it, so threads must take turns before opening one. */
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    static FolderLock take(Path name, Runnable onWait) throws IOException, InterruptedException {
        Path file = name.resolveSibling(".").toRealPath().resolve(name.getFileName());
        FolderLock lock = tryTake(file);
        if (lock == null) {
            onWait.run();
        }
        while (lock == null) {
            Thread.sleep(POLL_MILLIS);
            lock = tryTake(file);
        }
        return lock;
    }

    private static @Nullable FolderLock tryTake(Path file) throws IOException {
        if (!OPEN.add(file)) {
            return null;
        }
        FileChannel channel = null;
        boolean taken = false;
        try {
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            taken = channel.tryLock() != null;
            return taken ? new FolderLock(file, channel) : null;
        } finally {
            if (!taken) {
                release(file, channel);
            }
        }
    }

    private static void release(Path file, @Nullable FileChannel channel) throws IOException {
        try {
            if (channel != null) {
                channel.close();
            }
        } finally {
            OPEN.remove(file);
        }
    }

    @Override
    public void confirm() throws IOException {
        if (!Files.exists(file)) {
            throw new IOException(file + " was deleted during the bake");
        }
    }

    @Override
    public void close() throws IOException {
        release(file, channel);
    }
}
