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
    /** Whether a cell of the world lies in it. */
    public boolean contains(int worldX, int worldY) {
        return worldX >= left && worldY >= top && worldX < left + width && worldY < top + height;
    }

    /** The world's x of one of its columns. */
    public int worldX(int ownX) {
        return ownX - originX + left;
    }

    /** The world's y of one of its rows. */
    public int worldY(int ownY) {
        return ownY - originY + top;
    }

    /** Its own x of one of the world's columns. */
    public int ownX(int worldX) {
        return worldX - left + originX;
    }

    /** Its own y of one of the world's rows. */
    public int ownY(int worldY) {
        return worldY - top + originY;
    }
}
