package dev.waybake.internal.format;

import java.io.EOFException;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A folder on a local or mounted disk. */
public final class FolderStorage implements Storage {
    private static final long serialVersionUID = 1;

    private final File root;

    public FolderStorage(Path folder) {
        root = folder.toAbsolutePath().toFile();
    }

    @Override
    public byte @Nullable [] read(String name) throws IOException {
        try {
            return new File(root, name).isFile() ? Files.readAllBytes(path(name)) : null;
        } catch (NoSuchFileException justDeleted) {
            return null;
        }
    }

    @Override
    public byte @Nullable [] read(String name, int offset, int length) throws IOException {
        File file = new File(root, name);
        try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
            byte[] bytes = new byte[length];
            in.seek(offset);
            in.readFully(bytes);
            return bytes;
        } catch (EOFException cut) {
            return null;
        } catch (FileNotFoundException e) {
            if (file.isFile() && !file.canRead()) {
                throw e;
            }
            return null;
        }
    }

    @Override
    public long size(String name) {
        File file = new File(root, name);
        return file.isFile() ? file.length() : -1;
    }

    @Override
    public String location() {
        return root.getPath();
    }

    @Override
    public void write(String name, byte[] bytes) throws IOException {
        Path temporary = withFolder(FileNames.temporary());
        try {
            try (FileOutputStream out = new FileOutputStream(temporary.toFile())) {
                out.write(bytes);
                // New tables must be on the disk before the old ones go. A cache file is only checked when read.
                if (!name.startsWith(FileNames.CACHE)) {
                    out.getFD().sync();
                }
            }
            Files.move(temporary, withFolder(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(temporary);
            throw e;
        }
    }

    @Override
    public void delete(String name) throws IOException {
        Files.deleteIfExists(path(name));
        // Deleting a folder fails unless this file was the last thing in it.
        File folder = new File(root, name).getParentFile();
        while (!folder.equals(root) && folder.delete()) {
            folder = folder.getParentFile();
        }
    }

    @Override
    public Map<String, Long> list() throws IOException {
        Map<String, Long> sizes = new HashMap<>();
        Path top = root.toPath().toRealPath();
        Files.walkFileTree(top, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                sizes.put(top.relativize(file).toString().replace(File.separatorChar, '/'), attributes.size());
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException notOurs) {
                return FileVisitResult.CONTINUE;
            }
        });
        return sizes;
    }

    @Override
    public Lock lock(Runnable onWait) throws IOException, InterruptedException {
        return FolderLock.take(withFolder(FileNames.CACHE + "lock"), onWait);
    }

    private Path path(String name) {
        return new File(root, name).toPath();
    }

    private Path withFolder(String name) throws IOException {
        File folder = new File(root, name).getParentFile();
        if (!folder.isDirectory()) {
            Files.createDirectories(folder.toPath());
        }
        return path(name);
    }
}
