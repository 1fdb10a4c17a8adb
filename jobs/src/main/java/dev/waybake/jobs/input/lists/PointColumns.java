package dev.waybake.jobs.input.lists;

import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import java.io.Serializable;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a table of points has its columns, in any format.
 *
 * @param area -1 if there is no such column
 */
public record PointColumns(int id, int x, int y, int area) implements Serializable {
    /** Finds the columns among a table's names. */
    public static PointColumns among(List<String> names, String place) {
        List<String> keys = names.stream().map(Words::key).toList();
        for (String column : List.of("id", "x", "y", "area")) {
            if (!keys.contains(column) && !column.equals("area")) {
                throw new BadInputException(
                        place + " has no column " + column + ", only " + Words.list(names) + "; give id, x and y");
            }
            if (keys.indexOf(column) != keys.lastIndexOf(column)) {
                throw new BadInputException(place + " has the column " + column + " twice; remove one");
            }
        }
        return at(keys);
    }

    static PointColumns at(List<String> keys) {
        return new PointColumns(keys.indexOf("id"), keys.indexOf("x"), keys.indexOf("y"), keys.indexOf("area"));
    }

    /** The refusal of an id column of this type. */
    public static BadInputException badIds(String place, Object type) {
        return new BadInputException(place + " has ids of type " + type + "; give text or whole numbers");
    }

    /** A coordinate, from a number or its text. */
    public static int coordinate(@Nullable Object value, char decimalMark, String what) {
        if (value instanceof Number number && number.doubleValue() == number.intValue()) {
            return number.intValue();
        }
        return Words.whole(value == null ? "" : value.toString(), decimalMark, what);
    }

    /** Adds a row's point, or refuses it with its place. */
    public void read(IntFunction<@Nullable Object> row, char decimalMark, Supplier<String> place, Points out) {
        try {
            add(row, decimalMark, place, out);
        } catch (BadInputException e) {
            throw new BadInputException(place.get() + ": " + e.getMessage(), e);
        }
    }

    private void add(IntFunction<@Nullable Object> row, char decimalMark, Supplier<String> place, Points out) {
        Object name = row.apply(id);
        if (name == null || name.equals("")) {
            throw new BadInputException("the id is empty; give each point one");
        }
        Object within = area < 0 ? null : row.apply(area);
        out.add(
                name,
                within == null || within.toString().isBlank() ? "" : within.toString(),
                coordinate(row.apply(x), decimalMark, "x"),
                coordinate(row.apply(y), decimalMark, "y"),
                place);
    }
}
