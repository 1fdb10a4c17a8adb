package dev.waybake.jobs.cli;

import com.grack.nanojson.JsonWriter;
import dev.waybake.Cells;
import dev.waybake.Route;
import dev.waybake.Status;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** One line of JSON that opens with a status. Reuse it: {@code query} writes millions of cells through it. */
final class Answer {
    private static final String[] LABELS =
            Arrays.stream(Status.values()).map(Status::label).toArray(String[]::new);
    private static final int MILLION = 1_000_000;

    private final StringBuilder json = new StringBuilder();

    /** A cost to six decimals. */
    static String format(double cost) {
        long whole = (long) cost;
        long millionths = Math.round((cost - (double) whole) * MILLION);
        return (whole + millionths / MILLION) + "."
                + Long.toString(MILLION + millionths).substring(1);
    }

    /** Starts a new answer. */
    Answer status(String label) {
        json.setLength(0);
        json.append("{\"status\":\"").append(label).append('"');
        return this;
    }

    Answer status(Status status) {
        return status(LABELS[status.ordinal()]);
    }

    /** Starts a new answer, with the cost and cells of the route if there is one. */
    Answer route(Status status, Route route) {
        status(status);
        return status == Status.FOUND
                ? cost(route.cost()).cells("cells", route.cellCount(), route::cellX, route::cellY)
                : this;
    }

    Answer cost(double cost) {
        key("cost").append(format(cost));
        return this;
    }

    Answer text(String key, String text) {
        key(key).append(JsonWriter.string(text));
        return this;
    }

    Answer cells(String key, Cells cells) {
        return cells(key, cells.size(), cells::x, cells::y);
    }

    Answer cells(String key, int count, IntUnaryOperator x, IntUnaryOperator y) {
        key(key).append('[');
        for (int i = 0; i < count; i++) {
            if (i > 0) {
                json.append(',');
            }
            json.append('[')
                    .append(x.applyAsInt(i))
                    .append(',')
                    .append(y.applyAsInt(i))
                    .append(']');
        }
        json.append(']');
        return this;
    }

    /** Ends the answer, and returns it with its line break. */
    String line() {
        return json.append("}\n").toString();
    }

    private StringBuilder key(String name) {
        return json.append(",\"").append(name).append("\":");
    }
}
