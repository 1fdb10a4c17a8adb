package dev.waybake.internal.format;

import com.grack.nanojson.JsonObject;
import dev.waybake.map.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Tables in files, each read and checked when it is asked for. */
public final class StoredTables implements TableSource {
    /** A later bake into the same folder has removed a file of these tables. */
    public static final class Replaced extends BadInputException {
        private static final long serialVersionUID = 1;

        Replaced(String location, Throwable cause) {
            super("A later bake has replaced the tables in " + location + "; open them again", cause);
        }
    }

    private record Home(TableFile file, StoredPart stretch) {}

    private final Map<String, Home> homes = new TreeMap<>();
    private final Map<String, ParquetReader> readers = new ConcurrentHashMap<>();
    private final FileSource files;
    private final Manifest manifest;
    private final Closeable handle;
    private volatile boolean closed;

    /** Refuses now, without reading them, files that are missing or cut. */
    public StoredTables(FileSource files) {
        this(files, () -> {});
    }

    /** Tables that own a handle to their files, and close it if they are refused. */
    public StoredTables(FileSource files, Closeable handle) {
        this.files = files;
        this.handle = handle;
        try {
            manifest = Manifest.readFrom(files);
            findParts();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void findParts() {
        try {
            for (TableFile file : manifest.files().values()) {
                file.checkSizeIn(files);
                file.parts().forEach(part -> homes.put(part.part(), new Home(file, part)));
            }
        } catch (BadInputException e) {
            throw explained(e);
        }
    }

    @Override
    public int version() {
        return manifest.version();
    }

    @Override
    public JsonObject description() {
        return manifest.description();
    }

    @Override
    public Map<String, String> properties() {
        return manifest.properties();
    }

    @Override
    public String digest() {
        return manifest.digest();
    }

    @Override
    public Set<String> parts() {
        return Collections.unmodifiableSet(homes.keySet());
    }

    @Override
    public Columns read(String part) {
        checkOpen();
        Home home = Objects.requireNonNull(homes.get(part), part);
        try {
            return decode(home.file(), home.stretch());
        } catch (IOException e) {
            throw home.file().refusal(files, "is not a table that Waybake wrote (" + e + ")");
        } catch (BadInputException e) {
            throw explained(e);
        }
    }

    private Columns decode(TableFile file, StoredPart part) throws IOException {
        byte[] bytes = file.read(files, part.offset(), part.size(), part.checksum());
        if (version() == Manifest.FIRST_VERSION) {
            return ParquetReader.readWhole(bytes);
        }
        ParquetReader reader = readers.get(file.name());
        if (reader == null) {
            reader = file.openIn(files);
            readers.put(file.name(), reader);
        }
        return reader.read(bytes, 0, part.rows());
    }

    @Override
    public Manifest copyTo(FileSink sink, Map<String, String> properties) throws IOException {
        for (TableFile file : manifest.files().values()) {
            sink.accept(file.name(), bytesOf(file));
        }
        return new Manifest(version(), description(), properties, digest(), manifest.files());
    }

    @Override
    public void checkFiles() {
        manifest.files().values().forEach(this::bytesOf);
    }

    private byte[] bytesOf(TableFile file) {
        checkOpen();
        try {
            return file.readFrom(files);
        } catch (BadInputException e) {
            throw explained(e);
        }
    }

    @Override
    public void close() {
        closed = true;
        try {
            handle.close();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot close " + files.location(), e);
        }
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The tables of " + files.location()
                    + " were closed, so no more of them can be read; close them after their last query");
        }
    }

    private BadInputException explained(BadInputException fault) {
        return Manifest.readFrom(files).files().equals(manifest.files())
                ? fault
                : new Replaced(files.location(), fault);
    }
}
