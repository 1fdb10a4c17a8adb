package dev.waybake.bake;

import com.grack.nanojson.JsonObject;
import dev.waybake.map.BakeOptions;
import java.util.List;

/** The order of a bake's stages, whoever runs their steps. */
public final class Bake {
    /**
     * A finished bake, not yet published.
     *
     * @param description what {@code TableSource.description} must return
     * @param parts handles from {@link Workspace#write}; parts that are not listed here are leftovers
     * @param loadedBytes the heap that the loaded tables take
     */
    public record Result(JsonObject description, List<String> parts, long loadedBytes) {}

    private Bake() {}

    /** Bakes a map whose pieces are in the engine's workspace. The caller's thread handles only receipts. */
    public static Result run(MapPieces map, BakeOptions options, Engine engine) {
        throw new UnsupportedOperationException();
    }
}
