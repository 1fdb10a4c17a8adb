package dev.waybake.jobs.bake;

import dev.waybake.jobs.input.ImportOptions;

/** How a bake reaches what the user names: on this machine's disks, or through Spark. */
public interface Places {
    /** The file or folder that a user means by this path or URL. */
    Place place(String name);

    /** A Parquet table of cells or chunks. */
    MapInput table(Place table, ImportOptions options);
}
