package dev.waybake.internal.edit;

import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapSource;
import java.util.Locale;

/**
 * What a saved game knows its map by.
 *
 * @param id a hash of its size, its origin, its grid, its fences and the name of each cell's terrain, which no bake or profile changes
 * @param label the map in words, for messages
 */
public record MapName(String id, String label) {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    public static MapName of(GridMap map) {
        MapInfo info = map.info();
        int[] names = info.terrain().stream()
                .mapToInt(kind -> kind.name().toLowerCase(Locale.ROOT).hashCode())
                .toArray();
        long hash = mix(mix(mix(info.width(), info.height()), info.originX()), info.originY());
        hash = mix(hash, info.grid().ordinal());
        Tiling blocks = new Tiling(info.width(), info.height(), GridMap.BLOCK, 0);
        for (int index = 0; index < blocks.count(); index++) {
            Box block = blocks.box(index);
            boolean even = map.isEvenAround(block.left(), block.top());
            for (int y = block.top(); y < (even ? block.top() + 1 : block.bottom()); y++) {
                for (int x = block.left(); x < (even ? block.left() + 1 : block.right()); x++) {
                    hash = mix(hash, names[map.kindAt(x, y)] + map.fencesAt(x, y));
                }
            }
        }
        String id = String.format("%016x", hash);
        String name = MapSource.of(info).map(source -> source.name() + ", ").orElse("");
        return new MapName(id, "the map " + id + " (" + name + info.width() + " by " + info.height() + " cells)");
    }

    private static long mix(long hash, int value) {
        return Long.rotateLeft(hash * MULTIPLIER, 29) + value;
    }
}
