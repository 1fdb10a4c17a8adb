package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.space.Cell;
import java.util.Arrays;

/** A bit for each cell of a map, with a word for each chunk, so that a cell's neighbours mostly share its word. */
public final class CellBits {
    private static final int PAGE_WORDS = 64;

    private final PageDirectory pages;

    /** Those of page 0 stay empty. */
    private long[] words = new long[PAGE_WORDS];

    public CellBits(int width, int height) {
        pages = new PageDirectory(width, height);
    }

    public boolean has(int cell) {
        return (words[word(cell)] >>> Chunk.bitOf(cell) & 1) != 0;
    }

    public void add(int cell) {
        if (pages.at(cell) == 0 && pages.add(cell) * PAGE_WORDS == words.length) {
            words = Arrays.copyOf(words, (pages.room() + 1) * PAGE_WORDS);
        }
        words[word(cell)] |= 1L << Chunk.bitOf(cell);
    }

    public void remove(int cell) {
        words[word(cell)] &= ~(1L << Chunk.bitOf(cell));
    }

    public void clear() {
        Arrays.fill(words, PAGE_WORDS, (pages.count() + 1) * PAGE_WORDS, 0);
        pages.clear();
    }

    private int word(int cell) {
        return pages.at(cell) * PAGE_WORDS + (Cell.y(cell) & 56 | Cell.x(cell) >> 3 & 7);
    }
}
