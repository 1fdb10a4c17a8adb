package dev.waybake.jobs.bake;

import dev.waybake.internal.format.Storage;
import dev.waybake.jobs.input.InputFile;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** A file or folder on some file system, in a form that can be sent to an executor. */
public interface Place extends Serializable {
    String name();

    Place child(String name);

    boolean isFolder() throws IOException;

    /** What a folder holds, in any order. */
    List<Place> children() throws IOException;

    /** A file's length, or -1 if there is no such file. */
    long length() throws IOException;

    InputFile asFile();

    Storage asFolder();
}
