package dev.waybake.map;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the maps that a world was joined from.
 *
 * @param name what commands and routes call it
 * @param left the world's x of its leftmost column
 * @param top the world's y of its top row
 * @param width the number of its columns
 * @param height the number of its rows
 * @param originX its own x of its leftmost column
 * @param originY its own y of its top row
 * @param tiles those of a staggered map, which leave the corners of the rectangle to other areas; null for any other
 */
public record Area(
        String name,
        int left,
        int top,
        int width,
        int height,
        int originX,
        int originY,
        @Nullable StaggeredTiles tiles) implements Serializable {
    /** The world's x or y of a column or a row that an area lacks. It is off every map, so queries answer "outside". */
    public static final int OUTSIDE = Integer.MIN_VALUE;

    /** Refuses a blank name, and a size past the limits. */
    public Area {
        if (name.trim().isEmpty()) {
            throw new BadInputException("An area has a blank name; give it one, such as 'cellar'");
        }
        MapInfo.checkSize(width, height);
    }

    /** An area that is a whole rectangle. */
    public Area(String name, int left, int top, int width, int height, int originX, int originY) {
        this(name, left, top, width, height, originX, originY, null);
    }

    /** A copy whose top left is this cell of the world. */
    Area at(int worldX, int worldY) {
        return new Area(name, worldX, worldY, width, height, originX, originY, tiles);
    }

    /** Whether a cell of the world lies in it. */
    public boolean contains(int worldX, int worldY) {
        return worldX >= left
                && worldY >= top
                && worldX < left + width
                && worldY < top + height
                && (tiles == null || tiles.has(ownX(worldX), ownY(worldY)));
    }

    /** Whether it has a cell with these coordinates of its own. */
    public boolean has(int ownX, int ownY) {
        return contains(worldX(ownX), worldY(ownY));
    }

    /** Whether its rectangle has a cell with these coordinates of its own. */
    boolean spans(int ownX, int ownY) {
        return worldX(ownX) != OUTSIDE && worldY(ownY) != OUTSIDE;
    }

    /** Whether there are fewer than this many cells between its rectangle and another's. */
    boolean isWithin(int cells, Area other) {
        return left - cells < other.left + other.width
                && other.left - cells < left + width
                && top - cells < other.top + other.height
                && other.top - cells < top + height;
    }

    /** Whether the two have a cell in common. */
    boolean overlaps(Area other) {
        for (int y = Math.max(top, other.top);
                y < Math.min(top + height, other.top + other.height) && isWithin(0, other);
                y++) {
            for (int x = Math.max(left, other.left); x < Math.min(left + width, other.left + other.width); x++) {
                if (contains(x, y) && other.contains(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The rectangle round some areas, with the name of the first and the world's coordinates. */
    static Area around(List<Area> areas) {
        int left = areas.stream().mapToInt(Area::left).min().orElse(0);
        int top = areas.stream().mapToInt(Area::top).min().orElse(0);
        int right =
                areas.stream().mapToInt(area -> area.left + area.width).max().orElse(0);
        int bottom =
                areas.stream().mapToInt(area -> area.top + area.height).max().orElse(0);
        return new Area(areas.get(0).name, left, top, right - left, bottom - top, left, top);
    }

    /** The world's x of one of its columns, or {@link #OUTSIDE}. With {@link #tiles}, ask {@link #has} first. */
    public int worldX(int ownX) {
        return ownX >= originX && ownX < originX + width ? ownX - originX + left : OUTSIDE;
    }

    /** The world's y of one of its rows, or {@link #OUTSIDE}. */
    public int worldY(int ownY) {
        return ownY >= originY && ownY < originY + height ? ownY - originY + top : OUTSIDE;
    }

    /** Its own x of one of the world's columns. */
    public int ownX(int worldX) {
        return worldX - left + originX;
    }

    /** Its own y of one of the world's rows. */
    public int ownY(int worldY) {
        return worldY - top + originY;
    }

    /** One of its cells as commands write it: {@code AREA:X,Y}. */
    public String label(int ownX, int ownY) {
        return name + ":" + ownX + "," + ownY;
    }

    /** Its first and last cells, in words. */
    public String extent() {
        return originX + "," + originY + " to " + (originX + width - 1) + "," + (originY + height - 1)
                + (tiles == null ? "" : ", less the corners");
    }
}
