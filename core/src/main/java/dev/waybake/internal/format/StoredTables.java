package dev.waybake.internal.format;

import com.grack.nanojson.JsonObject;
import dev.waybake.map.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Tables in files, each read and checked when it is asked for. */
public final class StoredTables implements TableSource {
    /** A later bake into the same folder has removed a file of these tables. */
    public static final class Replaced extends BadInputException {
        private static final long serialVersionUID = 1;

        Replaced(String location, Throwable cause) {
            super("A later bake has replaced the tables in " + location + "; open them again", cause);
        }
    }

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
            checkSizes();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void checkSizes() {
        try {
            for (TableFile file : manifest.files().values()) {
                file.checkSizeIn(files);
            }
        } catch (IOException e) {
            throw Manifest.damaged(files.location(), "cannot be read (" + e + ")");
        } catch (BadInputException e) {
            throw explained(e);
        }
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
        return manifest.files().keySet();
    }

    @Override
    public Columns read(String part) {
        try {
            return file(part).decodeFrom(files);
        } catch (BadInputException e) {
            throw explained(e);
        }
    }

    @Override
    public TableFile.Encoded encoded(String part) {
        try {
            return new TableFile.Encoded(file(part), file(part).readFrom(files));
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

    private TableFile file(String part) {
        if (closed) {
            throw new IllegalStateException("The tables of " + files.location()
                    + " were closed, so no more of them can be read; close them after their last query");
        }
        return Objects.requireNonNull(manifest.files().get(part), part);
    }

    private BadInputException explained(BadInputException fault) {
        return Manifest.readFrom(files).files().equals(manifest.files())
                ? fault
                : new Replaced(files.location(), fault);
    }
}
