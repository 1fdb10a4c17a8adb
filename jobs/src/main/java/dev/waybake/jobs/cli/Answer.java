package dev.waybake.jobs.cli;

import com.grack.nanojson.JsonWriter;
import dev.waybake.Cells;
import dev.waybake.Leg;
import dev.waybake.NextStep;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.Link;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One line of JSON that opens with a status. Reuse it: {@code query} writes millions of cells through it. */
final class Answer {
    private static final String[] LABELS =
            Arrays.stream(Status.values()).map(Status::label).toArray(String[]::new);
    private static final int MILLION = 1_000_000;

    private final StringBuilder json = new StringBuilder();
    private final Areas areas;
    private final Map<String, String> quotedNames = new HashMap<>();

    /** Its cells are written as {@code [x,y]}, and those in one of these areas as {@code [x,y,"area"]}. */
    Answer(Areas areas) {
        this.areas = areas;
    }

    /** A number to six decimals. */
    static String format(double number) {
        if (number < 0) {
            return "-" + format(-number);
        }
        long whole = (long) number;
        long millionths = Math.round((number - (double) whole) * MILLION);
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

    /** Starts a new answer, with the cost, cells and links of the route if there is one. */
    Answer route(Status status, Route route) {
        status(status);
        if (status != Status.FOUND) {
            return this;
        }
        cost(route.cost()).cells("cells", route.cellCount(), route::cellX, route::cellY);
        IntStream.Builder links = IntStream.builder();
        for (int cell = 1, waypoint = 1; cell < route.cellCount(); cell++) {
            if (route.cellX(cell) == route.waypointX(waypoint) && route.cellY(cell) == route.waypointY(waypoint)) {
                if (route.leg(waypoint++) == Leg.LINK) {
                    links.add(cell);
                }
            }
        }
        return links(links.build()).tags(route.waypointCount(), route::link);
    }

    /** Starts a new answer, with the move if there is one. */
    Answer step(Status status, NextStep step) {
        status(status);
        return status == Status.FOUND
                ? cost(step.cost())
                        .cell("cell", step.x(), step.y())
                        .text("leg", label(step.leg()))
                        .tag(step.link())
                : this;
    }

    /** Starts a new answer, with the cells if they were found. */
    Answer cells(Status status, Cells cells) {
        status(status);
        return status == Status.FOUND ? cells("cells", cells) : this;
    }

    /** Starts a new answer, with the bytes of a saved game. */
    Answer saved(byte[] bytes) {
        return status("ok").text("saved", Base64.getEncoder().encodeToString(bytes));
    }

    static String label(Leg leg) {
        return leg.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Adds an answer for each route. */
    Answer routes(Route[] routes, Status ifEmpty) {
        key("routes")
                .append(Arrays.stream(routes)
                        .map(route -> new Answer(areas)
                                .route(route.waypointCount() == 0 ? ifEmpty : Status.FOUND, route)
                                .line()
                                .strip())
                        .collect(Collectors.joining(",", "[", "]")));
        return this;
    }

    /** Adds the indexes of whatever was reached by a link, if anything was. */
    Answer links(IntStream indexes) {
        int[] links = indexes.toArray();
        return links.length == 0 ? this : json("links", links);
    }

    /** Adds the tags of those of some links that are not null, if any has one. */
    Answer tags(int count, IntFunction<@Nullable Link> links) {
        List<String> tags = IntStream.range(0, count)
                .mapToObj(links)
                .filter(Objects::nonNull)
                .map(Link::tag)
                .toList();
        return tags.stream().allMatch(String::isEmpty) ? this : json("tags", tags);
    }

    /** Adds the tag of a link, if there is a link and it has one. */
    Answer tag(@Nullable Link link) {
        return link == null || link.tag().isEmpty() ? this : text("tag", link.tag());
    }

    Answer cost(double cost) {
        return number("cost", cost);
    }

    Answer number(String key, double number) {
        key(key).append(format(number));
        return this;
    }

    /** Infinity is written as null. */
    Answer numbers(String key, int count, IntToDoubleFunction numbers) {
        key(key).append('[');
        for (int i = 0; i < count; i++) {
            double number = numbers.applyAsDouble(i);
            json.append(i > 0 ? "," : "").append(Double.isFinite(number) ? format(number) : "null");
        }
        json.append(']');
        return this;
    }

    /** Adds a whole number, a boolean, or an array or list. */
    Answer json(String key, Object value) {
        key(key).append(JsonWriter.string(value));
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
        return cells(key, count, i -> true, x, y);
    }

    /** Those that are not there are written as null. */
    Answer cells(String key, int count, IntPredicate isThere, IntUnaryOperator x, IntUnaryOperator y) {
        key(key).append('[');
        for (int i = 0; i < count; i++) {
            if (i > 0) {
                json.append(',');
            }
            if (isThere.test(i)) {
                append(x.applyAsInt(i), y.applyAsInt(i));
            } else {
                json.append("null");
            }
        }
        json.append(']');
        return this;
    }

    Answer cell(String key, int x, int y) {
        key(key);
        append(x, y);
        return this;
    }

    /** Ends the answer, and returns it with its line break. */
    String line() {
        return json.append("}\n").toString();
    }

    private void append(int x, int y) {
        Area area = areas.at(x, y);
        json.append('[');
        if (area == null) {
            json.append(x).append(',').append(y);
        } else {
            json.append(area.ownX(x)).append(',').append(area.ownY(y));
            json.append(',').append(quotedNames.computeIfAbsent(area.name(), JsonWriter::string));
        }
        json.append(']');
    }

    private StringBuilder key(String name) {
        return json.append(",\"").append(name).append("\":");
    }
}
