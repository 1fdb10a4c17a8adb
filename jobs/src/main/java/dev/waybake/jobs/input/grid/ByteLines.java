package dev.waybake.jobs.input.grid;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapInfo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The lines of a file that are not blank, as bytes in a reused buffer, without the spaces at their ends. */
final class ByteLines {
    private static final int LONGEST = 128 * MapInfo.MAX_SIDE;
    private static final byte[] UTF8_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final InputFile file;
    private final InputStream in;
    private final boolean counted;
    private byte[] bytes = new byte[1 << 16];
    private long bytesOffset;
    private int filled;
    private int next;
    private int from;
    private int to;
    private long offset;
    private long number;
    private boolean afterReturn;
    private boolean keepTabs;

    /** Reads from a stream that stands at this offset in the file. */
    ByteLines(InputFile file, InputStream in, long offset) throws IOException {
        this.file = file;
        this.in = in;
        bytesOffset = offset;
        counted = offset == 0;
        fill();
        if (counted && Arrays.equals(bytes, 0, UTF8_MARK.length, UTF8_MARK, 0, UTF8_MARK.length)) {
            next = UTF8_MARK.length;
            to = next;
        }
    }

    /** Leaves tabs at the ends of lines, where they separate empty fields. */
    ByteLines keepingTabs() {
        keepTabs = true;
        return this;
    }

    /** Moves to the next line that holds something; false at the end of the file. */
    boolean advance() throws IOException {
        while (next < filled || fill()) {
            int end = findEnd();
            boolean secondHalfOfCrLf = afterReturn && end == next && bytes[end] == '\n';
            afterReturn = end < filled && bytes[end] == '\r';
            number += secondHalfOfCrLf ? 0 : 1;
            offset = bytesOffset + next;
            from = next;
            to = end;
            next = Math.min(end + 1, filled);
            while (from < to && isSpace(bytes[from])) {
                from++;
            }
            while (from < to && isSpace(bytes[to - 1])) {
                to--;
            }
            if (from < to) {
                return true;
            }
        }
        return false;
    }

    byte[] bytes() {
        return bytes;
    }

    int from() {
        return from;
    }

    int to() {
        return to;
    }

    /** Where the line begins in the file. */
    long offset() {
        return offset;
    }

    /** Where its text ends in the file; before the first line, where any byte-order mark does. */
    long endOffset() {
        return bytesOffset + to;
    }

    /** Which line this is, counted from 1 where the reading began. */
    long number() {
        return number;
    }

    String text() {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    /** The file and line, for a message. A reader that began part-way has to count from the top. */
    String place() {
        if (counted) {
            return file.at(number);
        }
        return file.read(whole -> {
            ByteLines lines = new ByteLines(file, whole, 0);
            boolean more = lines.advance();
            while (more && lines.offset < offset) {
                more = lines.advance();
            }
            return lines.place();
        });
    }

    /** Refuses a line with zero bytes, which are the mark of UTF-16 and of files that are not text at all. */
    void requireText() {
        if (text().indexOf('\0') >= 0) {
            throw new BadInputException(file.location() + " is UTF-16 or not text at all; save it as UTF-8");
        }
    }

    private boolean isSpace(byte symbol) {
        return symbol == ' ' || (symbol == '\t' && !keepTabs);
    }

    private int findEnd() throws IOException {
        int length = 0;
        do {
            for (int at = next + length; at < filled; at++) {
                if (bytes[at] == '\n' || bytes[at] == '\r') {
                    return at;
                }
            }
            length = filled - next;
        } while (fill());
        return filled;
    }

    private boolean fill() throws IOException {
        int kept = filled - next;
        if (kept >= LONGEST) {
            throw new BadInputException(file.location() + " has a line of over " + LONGEST + " bytes; a map is at most "
                    + MapInfo.MAX_SIDE + " cells wide, with one row to a line");
        }
        byte[] target = kept > bytes.length / 2 ? new byte[2 * bytes.length] : bytes;
        System.arraycopy(bytes, next, target, 0, kept);
        bytes = target;
        bytesOffset += next;
        next = 0;
        filled = kept + in.readNBytes(bytes, kept, bytes.length - kept);
        return filled > kept;
    }
}
