package dev.waybake.internal.index.island;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.live.Changes;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Costs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A live map cut into <em>zones</em>: the parts of a square tile that moves inside it join. A cell with a link or a
 * forbidden move is a zone by itself, so all other steps go both ways. Tiles are read when they are first wanted.
 */
final class Zones implements Changes.Cache {
    static final int SIDE = 16;
    /** A zone is its tile above its number there. */
    private static final int NUMBER_BITS = 8;
    /** With more tiles than this, the next query starts afresh. */
    private static final int MOST_TILES = 1 << 15;

    private static final class Tile {
        final byte[] numbers = new byte[SIDE * SIDE];
        /** For each zone, and one more: where its exits start. */
        final IntList firstExit = new IntList();
        /** The cells of other zones that one move reaches; or else, complemented, the zone's one special cell. */
        final IntList exits = new IntList();

        int index;
        boolean isRead;
    }

    /** The tiles that have been read, as a measure of work. */
    long reads;

    private final LiveMap map;
    private final Rules rules;
    private final int across;
    private final int stride;
    private final @Nullable Tile[] tiles;
    private final List<Tile> pool = new ArrayList<>();
    private final int[] costs;
    /** For each cell of the window: one more than the zone that holds it or, negated, that last met it as an exit. */
    private final int[] marks;
    /** Whether each cell of the window is outside the tile, or special. */
    private final boolean[] apart;

    private final int[] offsets;
    private final IntList stack = new IntList();
    private int used;
    private long version;

    Zones(LiveMap map) {
        this.map = map;
        rules = map.rules();
        across = (map.width() + SIDE - 1) / SIDE;
        tiles = new Tile[across * ((map.height() + SIDE - 1) / SIDE)];
        stride = SIDE + 2 * rules.reach();
        costs = new int[stride * stride];
        marks = new int[costs.length];
        apart = new boolean[costs.length];
        offsets = new int[rules.count()];
        Arrays.setAll(offsets, move -> rules.dy(move) * stride + rules.dx(move));
    }

    /** Catches up with the map, and says whether zones may have changed. */
    boolean catchUp() {
        long before = version;
        version = map.changes().replay(version, this);
        if (used > MOST_TILES) {
            forgetAll();
        }
        return version != before;
    }

    /** The zone of a cell on which the body can stand. */
    int at(int cell) {
        int index = Cell.y(cell) / SIDE * across + Cell.x(cell) / SIDE;
        return index << NUMBER_BITS | tile(index).numbers[Cell.y(cell) % SIDE * SIDE + Cell.x(cell) % SIDE] & 0xff;
    }

    /** Fills {@code out} with the exits of a zone, and returns its cell if that is special, or {@link Cell#NONE}. */
    int exits(int zone, IntList out) {
        Tile tile = tile(zone >> NUMBER_BITS);
        int first = tile.firstExit.get(zone & 0xff);
        out.clear();
        out.addAll(tile.exits.array(), first, tile.firstExit.get((zone & 0xff) + 1) - first);
        return !out.isEmpty() && out.last() < 0 ? ~out.pop() : Cell.NONE;
    }

    @Override
    public void forget(int key, long cells) {
        int first = Chunk.first(key, cells);
        int last = Chunk.last(key, cells);
        int right = Math.min(map.width() - 1, Cell.x(last) + rules.reach()) / SIDE;
        int bottom = Math.min(map.height() - 1, Cell.y(last) + rules.reach()) / SIDE;
        for (int y = Math.max(0, Cell.y(first) - rules.reach()) / SIDE; y <= bottom; y++) {
            for (int x = Math.max(0, Cell.x(first) - rules.reach()) / SIDE; x <= right; x++) {
                Tile tile = tiles[y * across + x];
                if (tile != null) {
                    tile.isRead = false;
                }
            }
        }
    }

    @Override
    public void forgetAll() {
        while (used > 0) {
            tiles[pool.get(--used).index] = null;
        }
    }

    private Tile tile(int index) {
        Tile tile = tiles[index];
        return tile != null && tile.isRead ? tile : read(tile != null ? tile : claim(index));
    }

    private Tile claim(int index) {
        if (used == pool.size()) {
            pool.add(new Tile());
        }
        Tile tile = pool.get(used++);
        tile.index = index;
        tiles[index] = tile;
        return tile;
    }

    private Tile read(Tile tile) {
        int reach = rules.reach();
        int left = tile.index % across * SIDE;
        int top = tile.index / across * SIDE;
        map.copyCosts(left - reach, top - reach, stride, costs);
        boolean anySpecial = map.hasSpecialSteps(left, top, SIDE, SIDE);
        Arrays.fill(marks, 0);
        Arrays.fill(apart, true);
        for (int i = 0; i < SIDE * SIDE; i++) {
            apart[place(i)] = anySpecial && map.isSpecial(Cell.at(left + i % SIDE, top + i / SIDE));
        }
        tile.firstExit.clear();
        tile.exits.clear();
        for (int i = 0; i < SIDE * SIDE; i++) {
            int at = place(i);
            if (costs[at] != Costs.WALL && marks[at] <= 0) {
                tile.firstExit.add(tile.exits.size());
                marks[at] = tile.firstExit.size();
                if (apart[at]) {
                    tile.exits.add(~Cell.at(left + i % SIDE, top + i / SIDE));
                } else {
                    fill(at, tile, left - reach, top - reach);
                }
            }
            tile.numbers[i] = (byte) (marks[at] - 1);
        }
        tile.firstExit.add(tile.exits.size());
        tile.isRead = true;
        reads++;
        return tile;
    }

    private void fill(int first, Tile tile, int left, int top) {
        int mark = marks[first];
        stack.add(first);
        while (!stack.isEmpty()) {
            int at = stack.pop();
            for (int move = 0; move < offsets.length; move++) {
                int next = at + offsets[move];
                if (Math.abs(marks[next]) != mark && rules.cost(move, costs, at, stride) < Rules.NEVER) {
                    if (apart[next]) {
                        marks[next] = -mark;
                        tile.exits.add(Cell.at(left + next % stride, top + next / stride));
                    } else {
                        marks[next] = mark;
                        stack.add(next);
                    }
                }
            }
        }
    }

    /** Where a cell of the tile, counted in reading order, lies in the window. */
    private int place(int index) {
        return (index / SIDE + rules.reach()) * stride + index % SIDE + rules.reach();
    }
}
