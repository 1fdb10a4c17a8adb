package dev.waybake.jobs.cli;

import dev.waybake.map.BadInputException;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads requests line by line. Answers are flushed before each wait for input, and not for each line. */
final class Requests {
    static final int LONGEST_LINE = 1 << 20;

    private final InputStream in;
    private final Flushable answers;
    private final byte[] buffer = new byte[1 << 16];
    private final byte[] line = new byte[LONGEST_LINE];
    private int at;
    private int end;

    Requests(InputStream in, Flushable answers) {
        this.in = in;
        this.answers = answers;
    }

    /** The next line that is not blank, or null at the end. One that is too long is refused, and the next call reads on after it. */
    @Nullable
    String next() throws IOException {
        while (end >= 0) {
            long length = 0;
            for (int next = read(); next >= 0 && next != '\n' && next != '\r'; next = read()) {
                if (length < LONGEST_LINE) {
                    line[(int) length] = (byte) next;
                }
                length++;
            }
            if (length > LONGEST_LINE) {
                throw new BadInputException("The line has " + length + " bytes; give at most " + LONGEST_LINE);
            }
            String text = new String(line, 0, (int) length, StandardCharsets.UTF_8).replace('\uFEFF', ' ');
            if (!text.isBlank()) {
                return text;
            }
        }
        return null;
    }

    private int read() throws IOException {
        if (at == end) {
            answers.flush();
            at = 0;
            end = in.read(buffer);
        }
        return end < 0 ? -1 : buffer[at++] & 0xff;
    }
}
