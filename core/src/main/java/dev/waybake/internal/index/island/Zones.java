package dev.waybake.internal.index.island;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.live.Changes;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.internal.util.SparseInts;
import java.util.ArrayList;
import java.util.List;

/**
 * A live map cut into <em>zones</em>: the parts of a square tile that moves inside it join both ways. A cell with a link, a one-way fence or a forbidden move is a zone by itself. Tiles are read when they are first wanted.
 */
final class Zones implements Changes.Cache {
    static final int SIDE = 16;
    /** A zone is its tile above its number there. */
    private static final int NUMBER_BITS = 8;
    /** With more tiles than this, the next query starts afresh. */
    private static final int MOST_TILES = 1 << 15;

    private static final int TILE_BYTES = 700;

    static final class Tile {
        final byte[] numbers = new byte[SIDE * SIDE];
        /** For each zone and each of its {@link ZoneReader#KINDS} of exits, and one more: where those start. */
        final IntList firstExit = new IntList();
        /** The cells of other zones that are one move away; or else, complemented, the zone's one special cell. */
        final IntList exits = new IntList();

        int index;
        boolean isRead;
    }

    /** The tiles that have been read, as a measure of work. */
    long reads;

    private final LiveMap map;
    private final Rules rules;
    private final int across;
    /** For each tile: one more than its place in the pool, or 0. */
    private final SparseInts tiles;

    private final List<Tile> pool = new ArrayList<>();
    private final ZoneReader reader;
    private final IntList exits = new IntList();
    /** The places in the pool of the tiles that were read before the changes that it is catching up with. */
    private final IntIndex edited = new IntIndex();

    private final Bounds changedCells = new Bounds();
    private final LongList before = new LongList();
    private final LongList after = new LongList();
    /** Whether there may be a change that tiles do not show, as the edges of special cells are not kept. */
    private boolean untold;

    private int used;
    private long version;

    Zones(LiveMap map) {
        this.map = map;
        rules = map.rules();
        across = (map.width() + SIDE - 1) / SIDE;
        tiles = new SparseInts(across * ((map.height() + SIDE - 1) / SIDE));
        reader = new ZoneReader(map);
    }

    /**
     * Catches up with the map, and says whether other zones than before may adjoin. Most edits change none, which it can tell
     * by reading up to so many tiles again.
     */
    boolean catchUp(int mostRead) {
        boolean changed = false;
        if (!isUpToDate()) {
            version = map.changes().replay(version, this);
            changed = untold || edited.size() > mostRead || !readEditedAgain();
            for (int i = 0; changed && i < edited.size(); i++) {
                pool.get(edited.key(i)).isRead = false;
            }
            edited.clear();
            untold = false;
        }
        if (used > MOST_TILES) {
            forgetAll();
        }
        return changed;
    }

    long bytes() {
        return (long) TILE_BYTES * pool.size();
    }

    /** Whether it can keep every tile, with room for those that the map's edges cut short. */
    boolean allFit() {
        return map.area() <= MOST_TILES * 3L / 4 * SIDE * SIDE;
    }

    boolean isUpToDate() {
        return version == map.changes().version();
    }

    /** The zone of a cell on which the body can stand. */
    int at(int cell) {
        int index = indexOf(cell);
        return index << NUMBER_BITS | tile(index).numbers[Cell.y(cell) % SIDE * SIDE + Cell.x(cell) % SIDE] & 0xff;
    }

    /** The cell of a zone that is one special cell, or else {@link Cell#NONE}. */
    int specialCell(int zone) {
        Tile tile = tile(zone >> NUMBER_BITS);
        int first = tile.firstExit.get((zone & 0xff) * ZoneReader.KINDS);
        boolean hasExit = first < tile.firstExit.get((zone & 0xff) * ZoneReader.KINDS + 1);
        return hasExit && tile.exits.get(first) < 0 ? ~tile.exits.get(first) : Cell.NONE;
    }

    /** One kind of the exits of any other zone, until the next call. */
    IntList exits(int zone, int kind) {
        Tile tile = tile(zone >> NUMBER_BITS);
        int at = (zone & 0xff) * ZoneReader.KINDS + kind;
        exits.clear();
        exits.addAll(tile.exits.array(), tile.firstExit.get(at), tile.firstExit.get(at + 1) - tile.firstExit.get(at));
        return exits;
    }

    @Override
    public void forget(int key, long cells) {
        int first = Chunk.first(key, cells);
        int last = Chunk.last(key, cells);
        changedCells.set(first, last);
        untold |= (map.specialCells(key) & cells) != 0;
        int right = Math.min(map.width() - 1, Cell.x(last) + rules.reach()) / SIDE;
        int bottom = Math.min(map.height() - 1, Cell.y(last) + rules.reach()) / SIDE;
        for (int y = Math.max(0, Cell.y(first) - rules.reach()) / SIDE; y <= bottom; y++) {
            for (int x = Math.max(0, Cell.x(first) - rules.reach()) / SIDE; x <= right; x++) {
                int entry = tiles.get(y * across + x);
                if (entry > 0 && pool.get(entry - 1).isRead) {
                    edited.add(entry - 1);
                    untold = untold || hasSpecialCellNearChange(pool.get(entry - 1));
                }
            }
        }
    }

    @Override
    public void forgetLinks() {
        untold = true;
    }

    @Override
    public void forgetAll() {
        untold = true;
        edited.clear();

        while (used > 0) {
            tiles.set(pool.get(--used).index, 0);
        }
    }

    private boolean hasSpecialCellNearChange(Tile tile) {
        for (int i = 0; i < tile.exits.size(); i++) {
            if (tile.exits.get(i) < 0 && changedCells.stepsFrom(~tile.exits.get(i)) <= rules.reach()) {
                return true;
            }
        }
        return false;
    }

    /** Says whether their zones adjoin those that they did. */
    private boolean readEditedAgain() {
        listNeighbours(before);
        for (int i = 0; i < edited.size(); i++) {
            read(pool.get(edited.key(i)));
        }
        listNeighbours(after);
        edited.clear();
        return before.hasSameValues(after);
    }

    /** Lists each kind of exit of each zone of the edited tiles, above where it leads. */
    private void listNeighbours(LongList out) {
        out.clear();
        for (int i = 0; i < edited.size(); i++) {
            Tile tile = pool.get(edited.key(i));
            for (int kind = 0; kind + 1 < tile.firstExit.size(); kind++) {
                long source = (long) (i << NUMBER_BITS) * ZoneReader.KINDS + kind << Integer.SIZE;
                for (int exit = tile.firstExit.get(kind); exit < tile.firstExit.get(kind + 1); exit++) {
                    out.add(source + nameOf(tile.exits.get(exit)));
                }
            }
        }
        out.sortDistinct();
    }

    /** An exit's zone or, where that would take reading a tile, its cell complemented. */
    private int nameOf(int exit) {
        if (exit < 0) {
            return exit;
        }
        int entry = tiles.get(indexOf(exit));
        return entry > 0 && pool.get(entry - 1).isRead ? at(exit) : ~exit;
    }

    private int indexOf(int cell) {
        return Cell.y(cell) / SIDE * across + Cell.x(cell) / SIDE;
    }

    private Tile tile(int index) {
        int entry = tiles.get(index);
        Tile tile = entry > 0 ? pool.get(entry - 1) : claim(index);
        return entry > 0 && tile.isRead ? tile : read(tile);
    }

    private Tile claim(int index) {
        if (used == pool.size()) {
            pool.add(new Tile());
        }
        Tile tile = pool.get(used++);
        tile.index = index;
        tiles.set(index, used);
        return tile;
    }

    private Tile read(Tile tile) {
        reader.read(tile.index % across * SIDE, tile.index / across * SIDE, tile);
        tile.isRead = true;
        reads++;
        return tile;
    }
}
