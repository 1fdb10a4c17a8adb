package dev.waybake.jobs.spark;

import dev.waybake.internal.format.FileNames;
import dev.waybake.internal.format.Storage;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.util.functional.FutureIO;
import org.jspecify.annotations.Nullable;

/** An output folder on a Hadoop file system. */
record HadoopStorage(HadoopPlace root) implements Storage {
    private static final int DELETING_THREADS = 16;

    @Override
    public byte @Nullable [] read(String name) throws IOException {
        try (InputStream in = root.child(name).open()) {
            return in.readAllBytes();
        } catch (FileNotFoundException e) {
            return null;
        }
    }

    @Override
    public byte @Nullable [] read(String name, int offset, int length) throws IOException {
        try (FSDataInputStream in = root.child(name).open()) {
            byte[] bytes = new byte[length];
            in.readFully(offset, bytes);
            return bytes;
        } catch (FileNotFoundException | EOFException e) {
            return null;
        }
    }

    @Override
    public long size(String name) throws IOException {
        return root.child(name).length();
    }

    @Override
    public String location() {
        return root.location();
    }

    @Override
    public void write(String name, byte[] bytes) throws IOException {
        Path target = root.child(name).path();
        FileSystem files = root.fileSystem();
        if (files.hasPathCapability(target, CommonPathCapabilities.ABORTABLE_STREAM)) {
            upload(files, target, bytes);
        } else {
            writeAndRename(files, target, bytes);
        }
    }

    /** On S3 an object appears whole when its stream closes, and a rename would be a copy. */
    private static void upload(FileSystem files, Path target, byte[] bytes) throws IOException {
        try (FSDataOutputStream out = files.create(target, true)) {
            try {
                out.write(bytes);
            } catch (IOException | RuntimeException | Error e) {
                out.abort();
                throw e;
            }
        }
    }

    private void writeAndRename(FileSystem files, Path target, byte[] bytes) throws IOException {
        Path temporary = root.child(FileNames.temporary()).path();
        try (OutputStream out = files.create(temporary, false)) {
            out.write(bytes);
        }
        files.mkdirs(target.getParent());
        // HDFS's plain rename refuses to replace a file.
        if (!files.rename(temporary, target)) {
            FileContext.getFileContext(root.uri(), root.conf()).rename(temporary, target, Options.Rename.OVERWRITE);
        }
    }

    @Override
    public void delete(String name) throws IOException {
        root.fileSystem().delete(root.child(name).path(), false);
    }

    /** Hadoop 3.3 has no request that deletes a list of files. */
    @Override
    public void deleteAll(Collection<String> names) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(DELETING_THREADS);
        try {
            FileSystem files = root.fileSystem();
            List<Future<Boolean>> deletions = names.stream()
                    .map(name -> pool.submit(() -> files.delete(root.child(name).path(), false)))
                    .toList();
            for (Future<Boolean> deletion : deletions) {
                FutureIO.awaitFuture(deletion);
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** One request on HDFS, and on S3 one for each page of the listing. */
    @Override
    public void deleteFolder(String folder, Collection<String> names) throws IOException {
        root.fileSystem().delete(root.child(folder).path(), true);
    }

    @Override
    public Map<String, Long> list() throws IOException {
        Map<String, Long> sizes = new HashMap<>();
        int prefix = root.uri().getPath().replaceFirst("/?$", "/").length();
        RemoteIterator<LocatedFileStatus> files = root.fileSystem().listFiles(root.path(), true);
        while (files.hasNext()) {
            LocatedFileStatus file = files.next();
            sizes.put(file.getPath().toUri().getPath().substring(prefix), file.getLen());
        }
        return sizes;
    }

    @Override
    public Lock lock(Runnable onWait) throws IOException, InterruptedException {
        return Lease.take(root.child(FileNames.CACHE + "leases"), onWait);
    }
}
