package dev.waybake.jobs.input.tree;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The bulk of a layer, kept in no more bytes than the file spent on it until the layer proves to be needed: either a
 * list of numbers, at seven bits a byte, or the bytes that base64 stood for.
 */
public final class CellData extends OutputStream {
    private static final int LARGEST_BLOCK = 1 << 18;

    private final List<byte[]> fullBlocks = new ArrayList<>();
    private byte[] block = new byte[64];
    private int used;
    private long numberCount;

    /** Gives numbers one at a time. */
    public static final class Numbers {
        private final List<byte[]> blocks;
        private byte[] block = new byte[0];
        private int nextBlock;
        private int at;

        private Numbers(List<byte[]> blocks) {
            this.blocks = blocks;
        }

        /** The next number; call it at most {@link CellData#numberCount} times. */
        public int next() {
            int value = 0;
            for (int shift = 0; ; shift += 7) {
                if (at == block.length) {
                    block = blocks.get(nextBlock++);
                    at = 0;
                }
                byte part = block[at++];
                value |= (part & 0x7F) << shift;
                if (part >= 0) {
                    return value;
                }
            }
        }
    }

    /** Appends 32 bits to a list of numbers. */
    public void addNumber(int value) {
        int rest = value;
        while ((rest & ~0x7F) != 0) {
            write(rest | 0x80);
            rest >>>= 7;
        }
        write(rest);
        numberCount++;
    }

    @Override
    public void write(int value) {
        if (used == block.length) {
            nextBlock();
        }
        block[used++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        int done = 0;
        while (done < length) {
            if (used == block.length) {
                nextBlock();
            }
            int count = Math.min(length - done, block.length - used);
            System.arraycopy(bytes, from + done, block, used, count);
            used += count;
            done += count;
        }
    }

    public long numberCount() {
        return numberCount;
    }

    /** Whether this holds bytes rather than numbers. */
    public boolean isBinary() {
        return numberCount == 0 && used > 0;
    }

    public Numbers numbers() {
        List<byte[]> blocks = new ArrayList<>(fullBlocks);
        blocks.add(block);
        return new Numbers(blocks);
    }

    public InputStream bytes() {
        List<InputStream> parts = new ArrayList<>();
        fullBlocks.forEach(full -> parts.add(new ByteArrayInputStream(full)));
        parts.add(new ByteArrayInputStream(block, 0, used));
        return new SequenceInputStream(Collections.enumeration(parts));
    }

    private void nextBlock() {
        fullBlocks.add(block);
        block = new byte[Math.min(2 * block.length, LARGEST_BLOCK)];
        used = 0;
    }
}
