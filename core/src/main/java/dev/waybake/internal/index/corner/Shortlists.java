package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Tiling;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * For each of the {@link Districts}: the slots and labels, of one direction's tiles, that can matter to a route whose
 * other end is there. Most hubs serve only the ground near them, and one that no tile of a district has is passed over.
 */
final class Shortlists {
    /** For each region and district: a bit for each word of the region's tiles, and a spare long. */
    private final long[] @Nullable [] lists;

    /** Lists that pass over nothing, for tables that are not all in memory. */
    Shortlists(Tiling regions) {
        lists = new long[regions.count() * (Districts.COUNT + 1)][];
    }

    /** It loads all the tiles of both ends. */
    Shortlists(
            SetFacts set,
            Tiling regions,
            Districts districts,
            RegionCache<TileBlock> tiles,
            RegionCache<TileBlock> otherEnds) {
        this(regions);
        char[] districtsOfHub = new char[set.portals()];
        for (int region : withWords(regions, otherEnds).toArray()) {
            addDistricts(otherEnds.get(region), regions.box(region), set, districts, districtsOfHub);
        }
        withWords(regions, tiles).forEach(region -> list(region, districtsOfWords(tiles.get(region), districtsOfHub)));
    }

    /** The heap that the lists of a region with so many words take. */
    static long bytes(int words) {
        return words == 0 ? 0 : Districts.COUNT * (32L + words / Byte.SIZE);
    }

    /** A region's list for a district, which may be {@link Districts#ANY}; null if nothing is passed over. */
    long @Nullable [] of(int region, int district) {
        return lists[index(region, district)];
    }

    /** A list's bits for up to 64 words from one index on, and none from the end on. */
    static long bits(long[] list, int from, int end) {
        long wanted = -1L >>> Math.max(0, from + Long.SIZE - end);
        return wanted & (list[from >> 6] >>> from | list[(from >> 6) + 1] << 1 << ~from);
    }

    private static int index(int region, int district) {
        return region * (Districts.COUNT + 1) + district - Districts.ANY;
    }

    private static IntStream withWords(Tiling regions, RegionCache<TileBlock> tiles) {
        return IntStream.range(0, regions.count())
                .parallel()
                .filter(region -> tiles.has(region) && tiles.get(region).words().length > 0);
    }

    private static void addDistricts(
            TileBlock block, Box box, SetFacts set, Districts districts, char[] districtsOfHub) {
        for (int y = box.top(); y < box.bottom(); y += set.tileSide()) {
            for (int x = box.left(); x < box.right(); x += set.tileSide()) {
                int tile = block.tileAt(Cell.at(x, y));
                char district = (char) (1 << districts.of(Cell.at(x, y)));
                for (int at = block.firstSlot(tile), end = block.firstSlot(tile + 1); at < end; at++) {
                    districtsOfHub[block.hub(tile, at)] |= district;
                }
            }
        }
    }

    /** A slot's districts take in those of its labels, which need its leg. */
    private static char[] districtsOfWords(TileBlock block, char[] districtsOfHub) {
        int count = block.words().length;
        char[] districts = new char[count + Long.SIZE - 1 & -Long.SIZE];
        for (int tile = 0; block.firstSlot(tile) < count; tile++) {
            for (int at = block.firstSlot(tile), end = block.firstSlot(tile + 1); at < end; at++) {
                districts[at] = districtsOfHub[block.hub(tile, at)];
                districts[block.slot(tile, at)] |= districts[at];
            }
        }
        return districts;
    }

    private void list(int region, char[] districts) {
        int longs = districts.length / Long.SIZE;
        long[][] byDistrict = new long[Districts.COUNT][longs + 1];
        long[] squares = new long[Character.SIZE];
        for (int at = 0; at < longs; at++) {
            Arrays.fill(squares, 0);
            for (int word = 0; word < Long.SIZE; word++) {
                squares[word % Character.SIZE] |= (long) districts[at * Long.SIZE + word] << (word & -Character.SIZE);
            }
            Bitboard.transpose(squares);
            for (int district = 0; district < Districts.COUNT; district++) {
                byDistrict[district][at] = squares[district];
            }
        }
        System.arraycopy(byDistrict, 0, lists, index(region, 0), Districts.COUNT);
    }
}
