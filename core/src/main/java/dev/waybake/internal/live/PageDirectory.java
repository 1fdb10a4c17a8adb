package dev.waybake.internal.live;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;

/**
 * Numbers the squares of a map from 1 as they are first wanted, so that what is kept for each, its <em>page</em>, can lie in
 * a flat array that follows the area in use. All other squares have page 0.
 */
public final class PageDirectory {
    public static final int SIDE = 64;

    private final int across;
    private final int[] pages;
    private final IntList corners = new IntList();

    public PageDirectory(int width, int height) {
        across = (width + SIDE - 1) / SIDE;
        pages = new int[across * ((height + SIDE - 1) / SIDE)];
    }

    /** The page that holds a cell of the map. */
    public int at(int cell) {
        return pages[square(cell)];
    }

    /** Gives the next page to a cell that has none, and returns it. */
    public int add(int cell) {
        corners.add(cell & ~Cell.at(SIDE - 1, SIDE - 1));
        pages[square(cell)] = corners.size();
        return corners.size();
    }

    /** The top-left cell of a page that is not 0. */
    public int corner(int page) {
        return corners.get(page - 1);
    }

    /** The last page. */
    public int count() {
        return corners.size();
    }

    /** How many pages, beside page 0, to make room for when the last one does not fit. */
    public int room() {
        return Math.min(pages.length, Math.max(1, 2 * (count() - 1)));
    }

    public void clear() {
        while (!corners.isEmpty()) {
            pages[square(corners.pop())] = 0;
        }
    }

    private int square(int cell) {
        return Cell.y(cell) / SIDE * across + Cell.x(cell) / SIDE;
    }
}
