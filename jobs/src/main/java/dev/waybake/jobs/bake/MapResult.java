package dev.waybake.jobs.bake;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one of several maps fared.
 *
 * @param name its folder under the output folder
 * @param outcome its tables, or null if it failed
 * @param failure why it failed, or null
 * @param notes what the bake chose or rounded
 */
public record MapResult(
        String name, @Nullable Outcome outcome, @Nullable Throwable failure, List<String> notes)
        implements Serializable {}
