package dev.waybake.jobs.spark;

import dev.waybake.internal.format.Storage;
import dev.waybake.jobs.bake.LocalPlace;
import dev.waybake.jobs.bake.Place;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.map.BadInputException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** A place on any Hadoop file system. */
record HadoopPlace(URI uri, Broadcast<SerializableConfiguration> hadoop) implements Place, InputFile {
    /** A name without a scheme is on Hadoop's default file system. Local files bypass Hadoop and its .crc files. */
    static Place resolve(String name, Configuration conf, Supplier<Broadcast<SerializableConfiguration>> hadoop) {
        if (!LocalPlace.isUrl(name)
                && FileSystem.getDefaultUri(conf).getScheme().equals("file")) {
            return LocalPlace.of(java.nio.file.Path.of(name));
        }
        try {
            Path path = new Path(name);
            URI uri = path.getFileSystem(conf).makeQualified(path).toUri();
            return uri.getScheme().equals("file")
                    ? LocalPlace.of(java.nio.file.Path.of(uri.getPath()))
                    : new HadoopPlace(uri, hadoop.get());
        } catch (IOException | RuntimeException e) {
            throw new BadInputException(
                    "Cannot reach " + name + " (" + SparkFailures.firstLine(e) + "); check the URL, and that the jars"
                            + " and settings of its file system are given, as docs/cluster.md shows",
                    e);
        }
    }

    Path path() {
        return new Path(uri);
    }

    Configuration conf() {
        return hadoop.value().value();
    }

    FileSystem fileSystem() throws IOException {
        return FileSystem.get(uri, conf());
    }

    @Override
    public String name() {
        return path().getName();
    }

    @Override
    public HadoopPlace child(String name) {
        // Built from parts, so that a colon in a name is not taken for the end of a scheme.
        return at(new Path(uri.getScheme(), uri.getAuthority(), uri.getPath() + "/" + name));
    }

    @Override
    public boolean isFolder() throws IOException {
        FileStatus status = status();
        return status != null && status.isDirectory();
    }

    @Override
    public List<Place> children() throws IOException {
        return Arrays.stream(fileSystem().listStatus(path()))
                .<Place>map(status -> at(status.getPath()))
                .toList();
    }

    @Override
    public long length() throws IOException {
        FileStatus status = status();
        return status == null || status.isDirectory() ? -1 : status.getLen();
    }

    @Override
    public InputFile asFile() {
        return this;
    }

    @Override
    public Storage asFolder() {
        return new HadoopStorage(this);
    }

    @Override
    public String location() {
        return path().toString();
    }

    @Override
    public FSDataInputStream open() throws IOException {
        return fileSystem().open(path());
    }

    @Override
    public InputStream open(long offset) throws IOException {
        FSDataInputStream in = open();
        try {
            in.seek(offset);
            return in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    @Override
    public InputFile sibling(String relative) {
        return at(new Path(path().getParent(), relative));
    }

    @Override
    public List<String> namesIn(String folder) {
        try {
            return at(new Path(path().getParent(), folder)).children().stream()
                    .map(Place::name)
                    .toList();
        } catch (IOException | IllegalArgumentException unlisted) {
            // A folder above the map may be closed to this user, or above the store's root.
            return List.of();
        }
    }

    private HadoopPlace at(Path path) {
        return new HadoopPlace(path.toUri(), hadoop);
    }

    private @Nullable FileStatus status() throws IOException {
        try {
            return fileSystem().getFileStatus(path());
        } catch (FileNotFoundException e) {
            return null;
        }
    }
}
