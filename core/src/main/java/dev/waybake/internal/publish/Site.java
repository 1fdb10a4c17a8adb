package dev.waybake.internal.publish;

import dev.waybake.internal.format.Storage;
import java.io.Serializable;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where one map is baked: all that a process needs to open the bake's workspace.
 *
 * @param out gets the tables
 * @param old an earlier bake to borrow from, which may be {@code out}
 * @param build names the code that bakes, since results of other code must not be reused
 * @param id tells this bake from others in the same process
 */
public record Site(Storage out, @Nullable Storage old, String build, String id) implements Serializable {
    public Site(Storage out, @Nullable Storage old, String build) {
        this(out, old, build, UUID.randomUUID().toString());
    }
}
