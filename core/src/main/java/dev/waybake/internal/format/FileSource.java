package dev.waybake.internal.format;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Files by relative name, with {@code /} between folders. Any thread may read them. */
public interface FileSource {
    /** A file's bytes, or null if there is no such file. */
    byte @Nullable [] read(String name) throws IOException;

    /** A stretch of a file, or null if there is no such file or it ends sooner. */
    default byte @Nullable [] read(String name, int offset, int length) throws IOException {
        byte[] bytes = read(name);
        return bytes == null || bytes.length - offset < length
                ? null
                : Arrays.copyOfRange(bytes, offset, offset + length);
    }

    /** A file's length, or -1 if there is no such file. */
    default long size(String name) throws IOException {
        byte[] bytes = read(name);
        return bytes == null ? -1 : bytes.length;
    }

    /** Where the files are, for messages. */
    String location();

    /** Where one file is, for messages. */
    default String locate(String name) {
        return location().endsWith("/") ? location() + name : location() + "/" + name;
    }
}
