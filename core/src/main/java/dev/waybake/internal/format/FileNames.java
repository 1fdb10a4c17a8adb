package dev.waybake.internal.format;

import java.util.UUID;

/**
 * Names for the files of a bake. Each ends in a seal, the checksum of the path before it, so a name alone proves that
 * a bake wrote the file in this very folder: a user's file, even a copy of ours in a subfolder, has no valid seal.
 */
public final class FileNames {
    public static final String MANIFEST = "manifest.json";

    /** Holds all that loading does not need. Spark and Android's packager skip names that start with an underscore. */
    public static final String CACHE = "_cache/";

    /** Holds the part of the cache that only the bake at work needs, so that it can be deleted whole. */
    public static final String WORK = CACHE + "work/";

    private static final int SEAL_LENGTH = 8;

    private FileNames() {}

    public static String sealed(String stem, String extension) {
        return stem + Hashes.checksum(stem + extension) + extension;
    }

    public static boolean isSealed(String name) {
        int dot = name.lastIndexOf('.');
        return dot > SEAL_LENGTH && name.equals(sealed(name.substring(0, dot - SEAL_LENGTH), name.substring(dot)));
    }

    /** A new name to write under before renaming. */
    public static String temporary() {
        return sealed(CACHE + UUID.randomUUID(), ".tmp");
    }
}
