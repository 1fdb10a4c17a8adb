package dev.waybake.map;

import dev.waybake.internal.util.PackedGrid;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable rectangular map in which each cell is one kind of {@link Terrain}. */
public final class GridMap implements Serializable {
    private static final long serialVersionUID = 1;

    private final MapInfo info;
    private final PackedGrid kinds;
    private transient volatile @Nullable BitSet kindsUsed;

    private GridMap(MapInfo info, PackedGrid kinds) {
        info.links().forEach(info::checkLink);
        this.info = info;
        this.kinds = kinds;
    }

    /** A map whose cells have the index into the terrain list that a function gives for each column and row from 0. */
    public static GridMap of(MapInfo info, IntBinaryOperator kindAt) {
        int count = info.terrain().size();
        PackedGrid kinds = new PackedGrid(info.width(), info.height(), count);
        kinds.fill((x, y) -> checkKind(kindAt.applyAsInt(x, y), count));
        return new GridMap(info, kinds);
    }

    /** Starts a map of this size that is all wall. */
    public static Builder builder(int width, int height) {
        return new Builder(width, height);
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

    /** Whether any cell has this index into the terrain list, which may also hold kinds for edits to use. */
    public boolean hasKind(int kind) {
        BitSet used = kindsUsed;
        if (used == null) {
            used = kinds.valuesUsed();
            kindsUsed = used;
        }
        return used.get(kind);
    }

    /** A builder that starts as a copy of this map. */
    public Builder toBuilder() {
        Builder copy = builder(width(), height()).origin(info.originX(), info.originY());
        info.terrain().forEach(copy::kind);
        info.links().forEach(copy::link);
        info.properties().forEach(copy::property);
        copy.kinds = resized(kinds, info.terrain().size());
        return copy;
    }

    private static int checkKind(int kind, int count) {
        if (kind < 0 || kind >= count) {
            throw new BadInputException("No terrain has index " + kind + "; take the index from kind()");
        }
        return kind;
    }

    private static PackedGrid resized(PackedGrid cells, int kindCount) {
        PackedGrid copy = new PackedGrid(cells.width(), cells.height(), kindCount);
        if (cells.fits(kindCount - 1)) {
            System.arraycopy(cells.words(), 0, copy.words(), 0, cells.words().length);
            return copy;
        }
        copy.fill(cells::get);
        return copy;
    }

    /** Collects a map. Cells are counted from the top left whatever the origin; links use query coordinates. */
    public static final class Builder {
        private final List<Terrain> terrain = new ArrayList<>();
        private final Map<String, Integer> kindByName = new HashMap<>();
        private final List<Link> links = new ArrayList<>();
        private final Map<String, String> properties = new HashMap<>();
        private final int[] kindByDigit = new int[10];
        private PackedGrid kinds;
        private int originX;
        private int originY;

        private Builder(int width, int height) {
            MapInfo.checkSize(width, height);
            kinds = new PackedGrid(width, height, 2);
            kind(Terrain.WALL);
            kind(Terrain.GROUND);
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
                kinds = resized(kinds, terrain.size());
            }
            return index;
        }

        /** Sets a cell to an index from {@link #kind}; this is the fast way to fill a large map. */
        public Builder set(int x, int y, int kind) {
            if (x < 0 || y < 0 || x >= kinds.width() || y >= kinds.height()) {
                throw new BadInputException(
                        "Cell " + x + "," + y + " is off the map, which is " + kinds.width() + " by " + kinds.height());
            }
            kinds.set(x, y, checkKind(kind, terrain.size()));
            return this;
        }

        /** Sets a cell. */
        public Builder set(int x, int y, Terrain kind) {
            return set(x, y, kind(kind));
        }

        /** Sets a rectangle of cells. */
        public Builder fill(int left, int top, int width, int height, Terrain kind) {
            int index = kind(kind);
            for (int y = top; y < top + height; y++) {
                for (int x = left; x < left + width; x++) {
                    set(x, y, index);
                }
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
            return new GridMap(
                    new MapInfo(kinds.width(), kinds.height(), originX, originY, terrain, links, properties),
                    resized(kinds, terrain.size()));
        }
    }
}
