package dev.waybake.map;

import dev.waybake.internal.util.PagedGrid;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable rectangular map in which each cell is one kind of {@link Terrain}, and may have fences on its sides. */
public final class GridMap implements Serializable {
    /** The side of the squares, from the top left, that take next to no memory if they hold one kind and no fence. */
    public static final int BLOCK = PagedGrid.SIDE;

    private static final long serialVersionUID = 1;

    private final MapInfo info;
    private final PagedGrid kinds;
    private final @Nullable PagedGrid fences;
    private transient volatile @Nullable BitSet kindsUsed;
    private transient volatile long @Nullable [] fenceCounts;
    private transient volatile long drawnCells;

    private GridMap(MapInfo info, PagedGrid kinds, @Nullable PagedGrid fences) {
        info.links().forEach(info::checkLink);
        this.info = info;
        this.kinds = kinds;
        this.fences = fences;
    }

    /** A map whose cells have the index into the terrain list that a function gives for each column and row from 0. */
    public static GridMap of(MapInfo info, IntBinaryOperator kindAt) {
        int count = info.terrain().size();
        return new GridMap(
                info,
                PagedGrid.of(info.width(), info.height(), count, (x, y) -> checkKind(kindAt.applyAsInt(x, y), count)),
                null);
    }

    /** Starts a map of this size that is all wall. */
    public static Builder builder(int width, int height) {
        return builder(new MapInfo(width, height, 0, 0, List.of(Terrain.WALL, Terrain.GROUND), List.of(), Map.of()));
    }

    /** Starts a map of which this is true, with every cell of its {@link MapInfo#blankKind}. */
    public static Builder builder(MapInfo info) {
        return new Builder(
                info, new PagedGrid(info.width(), info.height(), info.terrain().size(), info.blankKind()));
    }

    /** A map from rows of text: {@code .} is ground, {@code #} a wall, 1 to 9 ground of that cost. */
    public static GridMap drawn(String drawing) {
        String[] rows = drawing.trim().split("\\s+", -1);
        Builder map = builder(rows[0].length(), rows.length);
        for (int y = 0; y < rows.length; y++) {
            map.drawRow(y, rows[y], "Row " + y);
        }
        return map.build();
    }

    /** The size, terrain, links and source. */
    public MapInfo info() {
        return info;
    }

    /** The number of columns. */
    public int width() {
        return info.width();
    }

    /** The number of rows. */
    public int height() {
        return info.height();
    }

    /** The terrain of a cell, in the coordinates that queries use; off the map it is wall. */
    public Terrain terrainAt(int x, int y) {
        return info.contains(x, y)
                ? info.terrain().get(kinds.get(x - info.originX(), y - info.originY()))
                : Terrain.WALL;
    }

    /** The index into the terrain list of a cell that is on the map, counted from the top left whatever the origin. */
    public int kindAt(int column, int row) {
        return kinds.get(column, row);
    }

    /** Writes, from {@code out[at]} on, what a table holds for the {@link #kindAt} of some cells of a row. */
    public void lookUpKinds(int column, int row, int count, int[] byKind, int[] out, int at) {
        kinds.lookUpRow(column, row, count, byKind, out, at);
    }

    /** Whether any cell has this index into the terrain list, which may also hold kinds for edits to use. */
    public boolean hasKind(int kind) {
        BitSet used = kindsUsed;
        if (used == null) {
            used = kinds.valuesUsed();
            kindsUsed = used;
        }
        return used.get(kind);
    }

    /** The one kind of all the cells in the {@link #BLOCK} that holds this one, or -1 if they differ. */
    public int soleKindAround(int column, int row) {
        return kinds.soleValue(column, row);
    }

    /** The {@link Fence#stopBit}s and {@link Fence#sightBit}s of a cell that is on the map, counted from the top left. */
    public int fencesAt(int column, int row) {
        return fences == null ? 0 : fences.get(column, row);
    }

    /** Whether it has any fence. */
    public boolean hasFences() {
        return fences != null;
    }

    /** Whether any cell in the {@link #BLOCK} that holds this one has a fence. */
    public boolean hasFencesAround(int column, int row) {
        return fences != null && fences.soleValue(column, row) != 0;
    }

    /** Whether the {@link #BLOCK} that holds this cell has one kind and no fence. */
    public boolean isEvenAround(int column, int row) {
        return soleKindAround(column, row) >= 0 && !hasFencesAround(column, row);
    }

    /** The number of its cells, less those of each {@link #BLOCK} that is all one kind of wall. */
    public long drawnCells() {
        long count = drawnCells;
        if (count == 0) {
            count = kinds.cellsOutside(kind -> info.terrain().get(kind).isWall());
            drawnCells = count;
        }
        return count;
    }

    /** The number of its one-way fences, or else of its others. */
    public long countFences(boolean oneWay) {
        long[] counts = fenceCounts;
        if (counts == null) {
            counts = new FenceList(this).count();
            fenceCounts = counts;
        }
        return counts[oneWay ? 1 : 0];
    }

    /** Each of its fences once, block by block. */
    public Stream<Fence> fences() {
        return new FenceList(this).stream();
    }

    /** The heap that its cells take. */
    public long bytes() {
        return kinds.bytes() + (fences == null ? 0 : fences.bytes());
    }

    /** The same cells and fences under another description, which has the same size and at least its kinds. */
    public GridMap describedBy(MapInfo other) {
        if (other.width() != width()
                || other.height() != height()
                || other.terrain().size() < info.terrain().size()) {
            throw new BadInputException("The description is not that of this map; keep its size and its kinds");
        }
        return new GridMap(other, kinds, fences);
    }

    /** A builder that starts as a copy of this map. */
    public Builder toBuilder() {
        Builder copy = new Builder(info, kinds.copy(info.terrain().size()));
        copy.fenceBits = fences == null ? null : fences.copy(Fence.BITS_LIMIT);
        return copy;
    }

    private static int checkKind(int kind, int count) {
        if (kind < 0 || kind >= count) {
            throw new BadInputException("No terrain has index " + kind + "; take the index from kind()");
        }
        return kind;
    }

    /** Collects a map. Cells are counted from the top left whatever the origin; links and fences use query coordinates. */
    public static final class Builder {
        private final List<Terrain> terrain = new ArrayList<>();
        private final Map<String, Integer> kindByName = new HashMap<>();
        private final List<Link> links = new ArrayList<>();
        private final Map<String, String> properties = new HashMap<>();
        private final int[] kindByDigit = new int[10];
        private final List<Fence> fences = new ArrayList<>();
        private final List<Area> areas = new ArrayList<>();
        private PagedGrid kinds;
        private @Nullable PagedGrid fenceBits;
        private Grid grid;
        private int originX;
        private int originY;

        private Builder(MapInfo info, PagedGrid kinds) {
            this.kinds = kinds;
            grid = info.grid();
            origin(info.originX(), info.originY());
            info.terrain().forEach(this::kind);
            links.addAll(info.links());
            areas.addAll(info.areas());
            properties.putAll(info.properties());
        }

        /** The index of this kind of terrain, which is added if it is new. Wall is 0 and ground is 1. */
        public int kind(Terrain kind) {
            String key = kind.name().toLowerCase(Locale.ROOT);
            Integer known = kindByName.get(key);
            if (known != null) {
                if (terrain.get(known).cost() != kind.cost()) {
                    throw new BadInputException("Terrain '" + kind.name() + "' has two costs, "
                            + terrain.get(known).cost() + " and " + kind.cost() + "; give each cost its own name");
                }
                return known;
            }
            if (terrain.size() == MapInfo.MAX_KINDS) {
                throw new BadInputException("The map has over " + MapInfo.MAX_KINDS + " kinds of terrain; merge some");
            }
            int index = terrain.size();
            kindByName.put(key, index);
            terrain.add(kind);
            if (!kinds.fits(index)) {
                kinds = kinds.copy(terrain.size());
            }
            return index;
        }

        /** Sets a cell to an index from {@link #kind}; this is the fast way to fill a large map. */
        public Builder set(int x, int y, int kind) {
            checkCell(x, y);
            kinds.set(x, y, checkKind(kind, terrain.size()));
            return this;
        }

        /** Sets a cell. */
        public Builder set(int x, int y, Terrain kind) {
            return set(x, y, kind(kind));
        }

        /** Sets a rectangle of cells. */
        public Builder fill(int left, int top, int width, int height, Terrain kind) {
            return fill(left, top, width, height, kind(kind));
        }

        /** Sets a rectangle of cells to an index from {@link #kind}. */
        public Builder fill(int left, int top, int width, int height, int kind) {
            if (width > 0 && height > 0) {
                checkCell(left, top);
                checkCell(left + width - 1, top + height - 1);
                kinds.fill(left, top, left + width, top + height, checkKind(kind, terrain.size()));
            }
            return this;
        }

        /** Sets a row from text as in {@link GridMap#drawn}; {@code place} names the row in an error. */
        public Builder drawRow(int y, String row, String place) {
            if (row.length() != kinds.width()) {
                throw new BadInputException(place + " has " + row.length() + " cells but the first row has "
                        + kinds.width() + "; make all rows the same length");
            }
            for (int x = 0; x < row.length(); x++) {
                char symbol = row.charAt(x);
                if (symbol >= '1' && symbol <= '9') {
                    int digit = symbol - '0';
                    if (kindByDigit[digit] == 0) {
                        kindByDigit[digit] = kind(Terrain.ofCost(digit));
                    }
                    set(x, y, kindByDigit[digit]);
                } else if (symbol == '.' || symbol == '#') {
                    set(x, y, symbol == '.' ? 1 : 0);
                } else {
                    throw new BadInputException(place + " has '" + symbol + "' in column " + (x + 1)
                            + "; draw with '.' for ground, '#' for a wall and 1 to 9 for ground of that cost");
                }
            }
            return this;
        }

        /** Gives the top-left cell these coordinates in queries and links. */
        public Builder origin(int x, int y) {
            originX = x;
            originY = y;
            return this;
        }

        /** Gives the cells this shape. */
        public Builder grid(Grid shape) {
            grid = shape;
            return this;
        }

        /** Adds a fence. Where several meet on one edge, each stops what it would alone. */
        public Builder fence(Fence fence) {
            fences.add(fence);
            return this;
        }

        /** Replaces one cell's {@link GridMap#fencesAt}, and leaves its neighbours' alone; this is how to copy many. */
        public Builder setFences(int x, int y, int bits) {
            checkCell(x, y);
            if (bits != 0 && fenceBits == null) {
                fenceBits = new PagedGrid(kinds.width(), kinds.height(), Fence.BITS_LIMIT, 0);
            }
            if (fenceBits != null) {
                fenceBits.set(x, y, bits & Fence.BITS_LIMIT - 1);
            }
            return this;
        }

        /** Names a part of the map. */
        public Builder area(Area area) {
            areas.add(area);
            return this;
        }

        /** Adds a one-way link for every profile. */
        public Builder link(Link link) {
            links.add(link);
            return this;
        }

        /** Removes the links that were added so far. */
        public Builder clearLinks() {
            links.clear();
            return this;
        }

        /** Notes a fact about the map's source. */
        public Builder property(String key, String value) {
            properties.put(key, value);
            return this;
        }

        /** The map as it now stands. */
        public GridMap build() {
            MapInfo info = new MapInfo(
                    kinds.width(), kinds.height(), originX, originY, grid, terrain, links, areas, properties);
            for (Fence fence : fences) {
                info.checkFence(fence);
                fence.mark(info, (x, y, bits) -> addFences(x - originX, y - originY, bits));
            }
            fences.clear();
            PagedGrid bits = fenceBits == null ? null : fenceBits.copy(Fence.BITS_LIMIT);
            return new GridMap(
                    info,
                    kinds.copy(terrain.size()),
                    bits == null || bits.valuesUsed().length() == 1 ? null : bits);
        }

        void addFences(int x, int y, int bits) {
            setFences(x, y, bits | (fenceBits == null ? 0 : fenceBits.get(x, y)));
        }

        private void checkCell(int x, int y) {
            if (x < 0 || y < 0 || x >= kinds.width() || y >= kinds.height()) {
                throw new BadInputException(
                        "Cell " + x + "," + y + " is off the map, which is " + kinds.width() + " by " + kinds.height());
            }
        }
    }
}
