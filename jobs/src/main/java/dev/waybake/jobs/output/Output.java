package dev.waybake.jobs.output;

import dev.waybake.map.BadInputException;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A file that a command may write, since it is new or is that command's own work, unchanged and not an input. */
public final class Output {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path file;
    private final String what;
    private final Author author;

    /** Knows its own work. */
    @FunctionalInterface
    public interface Author {
        /** Whether this regular file is just as the command once wrote it. */
        boolean wrote(Path file) throws IOException;
    }

    private Output(Path file, String what, Author author) {
        this.file = file;
        this.what = what;
        this.author = author;
    }

    /**
     * Refuses a file that must not be replaced, and writes nothing; call it before any work.
     *
     * @param what the author's work in a message, such as "a pack"
     * @param inputs the files that the command was given; those that they name are of kinds that no command writes
     */
    public static Output claim(Path file, String what, Author author, @Nullable Path... inputs) throws IOException {
        for (Path input : inputs) {
            if (input != null && Files.isRegularFile(input) && Files.exists(file) && Files.isSameFile(file, input)) {
                throw new BadInputException(
                        file + " is this command's input and would be overwritten; name another file");
            }
        }
        Output output = new Output(file, what, author);
        output.check();
        return output;
    }

    /** Writes the file whole or not at all, and makes its folder if need be. A symbolic link stays one. */
    public void write(Content content) {
        try {
            replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + file, e);
        }
    }

    private void replace(Path target, Content content) throws IOException {
        Path temporary = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            if (!Files.isDirectory(target.resolveSibling(""))) {
                Files.createDirectories(target.resolveSibling(""));
            }
            // For a command that is interrupted.
            temporary.toFile().deleteOnExit();
            try (FileOutputStream disk = new FileOutputStream(temporary.toFile())) {
                OutputStream out = new BufferedOutputStream(disk, BUFFER_BYTES);
                content.writeTo(out);
                out.flush();
                disk.getFD().sync();
            }
            // The user may have saved something here during the work.
            check();
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            temporary.toFile().delete();
        }
    }

    private void check() throws IOException {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            checkFolder();
        } else if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder; name the file to write");
        } else if (!Files.isRegularFile(file) || !author.wrote(file)) {
            throw new BadInputException(file + " would be overwritten, but is not " + what
                    + ", or has changed since; move it, or write somewhere else");
        } else if (!Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    private void checkFolder() throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        while (folder != null && !Files.exists(folder)) {
            // Once made, new/.. would lead to files that were never checked.
            if (folder.endsWith("..")) {
                throw new BadInputException(file + " goes through a folder that does not exist; check the path");
            }
            folder = folder.getParent();
        }
        if (folder != null && !Files.isDirectory(folder)) {
            throw new NotDirectoryException(folder.toString());
        }
    }
}
