package dev.waybake.jobs.spark;

import dev.waybake.map.BadInputException;
import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of a table of cells ({@code x, y, cost}) or of chunks ({@code x, y, width, costs}).
 *
 * @param chunks whether each row is a rectangle
 * @param place names the table in messages
 */
record CellRows(boolean chunks, String place) implements Serializable {
    /** Gets each cell with its cost in hundredths, which is {@link Costs#WALL} for a wall. */
    interface Visitor {
        void cell(int x, int y, int hundredths, boolean rounded);
    }

    private static final List<DataType> WHOLE_NUMBERS =
            List.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);

    /** Refuses a table that has neither set of columns. */
    static CellRows of(Dataset<Row> table, String place) {
        boolean placed = isWhole(typeOf(table, "x")) && isWhole(typeOf(table, "y"));
        boolean chunks = isWhole(typeOf(table, "width"))
                && typeOf(table, "costs") instanceof ArrayType costs
                && costs.elementType() instanceof NumericType;
        if (!placed || !(chunks || typeOf(table, "cost") instanceof NumericType)) {
            throw new BadInputException(
                    place + " has the columns " + table.schema().simpleString()
                            + "; give whole numbers x and y, and either a number cost, or a whole number width and an array"
                            + " of numbers costs");
        }
        return new CellRows(chunks, place);
    }

    /** The columns in the order that {@link #visit} reads them. */
    Dataset<Row> select(Dataset<Row> table) {
        return chunks ? table.selectExpr("x", "y", "width", "costs") : table.selectExpr("x", "y", "cost");
    }

    void visit(Row row, Visitor visitor) {
        int x = number(row, 0, "x");
        int y = number(row, 1, "y");
        if (!chunks) {
            visit(x, y, (Number) row.get(2), visitor);
            return;
        }
        int width = number(row, 2, "width");
        List<Number> costs = row.isNullAt(3) ? List.of() : row.getList(3);
        if (width < 1 || costs.size() % width != 0) {
            throw new BadInputException(place + ": the chunk at " + x + "," + y + " has " + costs.size()
                    + " costs and width " + width + "; give whole rows of that width");
        }
        int at = 0;
        for (Number cost : costs) {
            visit(x + at % width, y + at / width, cost, visitor);
            at++;
        }
    }

    private void visit(int x, int y, @Nullable Number number, Visitor visitor) {
        if (number == null || number.doubleValue() == Double.POSITIVE_INFINITY) {
            visitor.cell(x, y, Costs.WALL, false);
            return;
        }
        // Widening a float would turn 1.1 into 1.10000002.
        double cost = number instanceof Float ? Double.parseDouble(number.toString()) : number.doubleValue();
        int hundredths;
        try {
            hundredths = Costs.ofGround(cost, "the cell");
        } catch (BadInputException e) {
            throw new BadInputException(place + ", at " + x + "," + y + ": " + e.getMessage() + " with a null", e);
        }
        visitor.cell(x, y, hundredths, Costs.isRounded(cost));
    }

    private int number(Row row, int column, String name) {
        Number value = (Number) row.get(column);
        if (value == null || Math.abs(value.doubleValue()) > MapInfo.MAX_ORIGIN) {
            throw new BadInputException(place + " has a row whose " + name + " is " + value + "; give a number within "
                    + MapInfo.MAX_ORIGIN + " of 0");
        }
        return value.intValue();
    }

    private static @Nullable DataType typeOf(Dataset<Row> table, String name) {
        return Arrays.stream(table.schema().fields())
                .filter(field -> field.name().equalsIgnoreCase(name))
                .map(StructField::dataType)
                .findFirst()
                .orElse(null);
    }

    private static boolean isWhole(@Nullable DataType type) {
        // Spark reads Parquet's unsigned 64-bit numbers as decimals.
        return type instanceof DecimalType decimal
                ? decimal.scale() == 0
                : type != null && WHOLE_NUMBERS.contains(type);
    }
}
