package dev.waybake.jobs.bake;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.BadInputException;
import java.nio.file.Path;

/** Local files, with no Spark. */
public final class LocalPlaces implements Places {
    @Override
    public Place place(String name) {
        if (name.startsWith("file:/")) {
            return LocalPlace.of(Path.of(name.replaceFirst("^file:(//)?", "")));
        }
        if (LocalPlace.isUrl(name)) {
            throw new BadInputException(
                    name + " needs Spark's file systems; leave out --no-spark, or give a local path");
        }
        return LocalPlace.of(Path.of(name));
    }

    @Override
    public MapInput table(Place table, ImportOptions options) {
        throw new BadInputException(
                table.asFile().location() + " is a Parquet table, which only Spark reads; leave out --no-spark");
    }
}
