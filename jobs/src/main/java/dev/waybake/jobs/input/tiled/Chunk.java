package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.CellData;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapInfo;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdInputStream;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * A rectangle of cells that are still as the file stored them: all of a finite layer, or a piece of an infinite one.
 * No more is ever inflated than its size calls for.
 *
 * @param box its place in cells
 * @param data the node that holds the cells
 * @param compression how they are compressed, if they are bytes
 */
record Chunk(Rectangle box, Node data, String compression) {
    /** Receives a row of cells, flip bits and all, in a reused array. */
    @FunctionalInterface
    interface RowVisitor {
        void visit(int left, int y, int[] cells);
    }

    Chunk {
        Words.checkAt(data.place(), () -> MapInfo.checkSize(box.width, box.height));
        if (Math.max(Math.abs((long) box.x), Math.abs((long) box.y)) > MapInfo.MAX_ORIGIN) {
            throw data.refuse("these tiles are too far out; move them within " + MapInfo.MAX_ORIGIN + " of 0,0");
        }
    }

    void forEachRow(RowVisitor visitor) {
        if (data.cells().isBinary()) {
            decodeBytes(visitor);
            return;
        }
        if (data.cells().numberCount() != (long) box.width * box.height) {
            throw wrongCount(Long.toString(data.cells().numberCount()));
        }
        CellData.Numbers numbers = data.cells().numbers();
        int[] row = new int[box.width];
        for (int y = 0; y < box.height; y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = numbers.next();
            }
            visitor.visit(box.x, box.y + y, row);
        }
    }

    private void decodeBytes(RowVisitor visitor) {
        int[] row = new int[box.width];
        byte[] bytes = new byte[Integer.BYTES * box.width];
        IntBuffer cells = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        try (InputStream in = inflate(data.cells().bytes())) {
            for (int y = 0; y < box.height; y++) {
                int count = in.readNBytes(bytes, 0, bytes.length);
                if (count < bytes.length) {
                    throw wrongCount(Long.toString((long) y * box.width + count / Integer.BYTES));
                }
                cells.get(0, row);
                visitor.visit(box.x, box.y + y, row);
            }
            if (in.read() >= 0) {
                throw wrongCount("too many");
            }
        } catch (IOException | MalformedInputException e) {
            throw data.refuse("the layer's " + compression + " data is damaged (" + e.getMessage()
                    + "); save it again from Tiled");
        }
    }

    private InputStream inflate(InputStream stored) throws IOException {
        return switch (Words.key(compression)) {
            case "" -> stored;
            case "gzip" -> new GZIPInputStream(stored);
            case "zlib" -> new InflaterInputStream(stored);
            case "zstd" -> new ZstdInputStream(stored);
            default ->
                throw data.refuse("the compression is " + Words.quote(compression) + "; use gzip, zlib, zstd or none");
        };
    }

    private BadInputException wrongCount(String count) {
        return data.refuse("the layer's data holds " + count + " cells for " + box.width + " by " + box.height
                + "; save it again from Tiled");
    }
}
