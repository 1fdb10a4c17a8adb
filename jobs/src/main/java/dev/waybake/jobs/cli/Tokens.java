package dev.waybake.jobs.cli;

import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import org.jspecify.annotations.Nullable;

/** The words of a request. An area's name may be several of them, so it is read only where a cell is due. */
final class Tokens {
    /** No file has a longer name. */
    private static final int LONGEST_NAME = 1024;

    private final String line;
    private final Areas areas;
    /** The next word. */
    private int start;

    private int end;
    /** The first colon that has not been passed, or -1. */
    private int colon;

    Tokens(String line, Areas areas) {
        this.line = line;
        this.areas = areas;
        colon = line.indexOf(':');
        moveTo(0);
    }

    boolean hasNext() {
        return start < line.length();
    }

    String next() {
        String word = line.substring(start, end);
        moveTo(end);
        return word;
    }

    /** What the next word has before an equals sign; empty if it has none. */
    String option() {
        for (int at = start; at < end; at++) {
            if (line.charAt(at) == '=') {
                return line.substring(start, at);
            }
        }
        return "";
    }

    /** Reads {@code AREA:} if that comes next, and else gives the other area. An unknown name is refused. */
    @Nullable
    Area area(@Nullable Area otherwise) {
        if (colon >= 0 && colon < start) {
            colon = line.indexOf(':', start);
        }
        for (int at = colon; at >= 0 && at - start <= LONGEST_NAME; at = line.indexOf(':', at + 1)) {
            Area area = areas.find(line.substring(start, at));
            if (area != null) {
                moveTo(at + 1);
                return area;
            }
        }
        // The colon may be that of a later cell.
        return colon < 0 || line.substring(start, end).matches("[-+]?\\d+")
                ? otherwise
                : areas.named(line.substring(start, colon));
    }

    private void moveTo(int from) {
        start = from;
        while (start < line.length() && isSpace(start)) {
            start++;
        }
        end = start;
        while (end < line.length() && !isSpace(end)) {
            end++;
        }
    }

    private boolean isSpace(int at) {
        return " \t\f".indexOf(line.charAt(at)) >= 0;
    }
}
