package dev.waybake.map;

import java.io.Serializable;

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
 */
public record Area(String name, int left, int top, int width, int height, int originX, int originY)
        implements Serializable {
    /** The world's x or y of a column or a row that an area lacks. It is off every map, so queries answer "outside". */
    public static final int OUTSIDE = Integer.MIN_VALUE;

    /** Refuses a blank name, and a size past the limits. */
    public Area {
        if (name.trim().isEmpty()) {
            throw new BadInputException("An area has a blank name; give it one, such as 'cellar'");
        }
        MapInfo.checkSize(width, height);
    }

    /** Whether a cell of the world lies in it. */
    public boolean contains(int worldX, int worldY) {
        return worldX >= left && worldY >= top && worldX < left + width && worldY < top + height;
    }

    /** Whether it has a cell with these coordinates of its own. */
    public boolean has(int ownX, int ownY) {
        return worldX(ownX) != OUTSIDE && worldY(ownY) != OUTSIDE;
    }

    /** The world's x of one of its columns, or {@link #OUTSIDE}: never that of a neighbour's. */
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
        return originX + "," + originY + " to " + (originX + width - 1) + "," + (originY + height - 1);
    }
}
