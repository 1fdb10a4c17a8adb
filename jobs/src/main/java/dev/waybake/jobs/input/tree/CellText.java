package dev.waybake.jobs.input.tree;

import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import java.util.Arrays;
import java.util.Base64;

/** Turns the CSV or base64 text of a layer into {@link CellData}, in whatever pieces the XML parser hands it over. */
final class CellText {
    /** A multiple of four, so that each batch decodes alone. */
    private static final int BATCH = 2048;

    private final Node node;
    private final CellData cells = new CellData();
    private final boolean base64;
    private final byte[] batch;
    private int batched;
    private long number = -1;

    CellText(Node node, String encoding) {
        this.node = node;
        base64 = encoding.equalsIgnoreCase("base64");
        if (!base64 && !encoding.isEmpty() && !encoding.equalsIgnoreCase("csv")) {
            throw node.refuse("the encoding is " + Words.quote(encoding) + "; save the layer as CSV or base64");
        }
        batch = new byte[base64 ? BATCH : 0];
    }

    CellData cells() {
        return cells;
    }

    void take(char[] text, int from, int length) {
        if (base64) {
            takeBase64(text, from, from + length);
        } else {
            takeNumbers(text, from, from + length);
        }
    }

    CellData finish() {
        if (base64) {
            decodeBatch();
        } else {
            endNumber();
        }
        return cells;
    }

    private void takeBase64(char[] text, int from, int to) {
        for (int at = from; at < to; at++) {
            if (text[at] > ' ') {
                batch[batched++] = (byte) Math.min(text[at], Byte.MAX_VALUE);
                if (batched == BATCH) {
                    decodeBatch();
                }
            }
        }
    }

    private void decodeBatch() {
        try {
            byte[] bytes = Base64.getDecoder().decode(batched == BATCH ? batch : Arrays.copyOf(batch, batched));
            cells.write(bytes, 0, bytes.length);
            batched = 0;
        } catch (IllegalArgumentException e) {
            throw node.refuse("the layer's data is not base64; save it again from the editor");
        }
    }

    private void takeNumbers(char[] text, int from, int to) {
        for (int at = from; at < to; at++) {
            char symbol = text[at];
            if (symbol >= '0' && symbol <= '9') {
                number = 10 * Math.max(number, 0) + (symbol - '0');
                if (number > JsonTree.MAX_CELL) {
                    throw badCell("too large a number");
                }
            } else if (symbol == ',' || symbol == ';' || symbol <= ' ') {
                endNumber();
            } else {
                throw badCell(Words.quote(String.valueOf(symbol)));
            }
        }
    }

    private void endNumber() {
        if (number >= 0) {
            cells.addNumber((int) number);
            number = -1;
        }
    }

    private BadInputException badCell(String found) {
        return node.refuse("cell " + (cells.numberCount() + 1) + " of the layer's data holds " + found
                + "; each must be a whole number from 0 to " + JsonTree.MAX_CELL);
    }
}
