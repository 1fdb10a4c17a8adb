package dev.waybake.jobs.spark;

import dev.waybake.map.BadInputException;
import dev.waybake.map.Costs;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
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
 * Reads the rows of a table of cells ({@code x, y, cost}) or of chunks ({@code x, y, width, costs}). Either may name an
 * {@code area}, and may give a fence as its {@code side}, {@code one_way} and {@code clear}.
 *
 * @param chunks whether each row is a rectangle
 * @param hasAreas whether each row is in the coordinates of its area
 * @param grid the shape of the cells
 * @param place names the table in messages
 */
record CellRows(boolean chunks, boolean hasAreas, Grid grid, String place) implements Serializable {
    /** Gets what the rows say, in their own coordinates. */
    interface Visitor {
        /** Names the area of all that follows; it is not called for a table with no areas. */
        void area(String name);

        /** The cost is {@link Costs#WALL} for a wall. */
        void cell(int x, int y, int hundredths, boolean rounded);

        void fence(Fence fence);
    }

    private static final int AREA = 2;
    private static final int SIDE = 3;
    private static final int ONE_WAY = 4;
    private static final int CLEAR = 5;
    private static final int COST = 6;
    private static final int WIDTH = 7;

    private static final List<DataType> WHOLE_NUMBERS =
            List.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);

    /** Refuses a table that has neither set of columns. */
    static CellRows of(Dataset<Row> table, Grid grid, String place) {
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
        for (String flag : List.of("one_way", "clear")) {
            DataType type = typeOf(table, flag);
            if (typeOf(table, "side") != null && !isFlag(type)) {
                throw new BadInputException(place + " has a column " + flag
                        + " that is neither boolean nor a whole number; cast it to boolean");
            }
        }
        return new CellRows(chunks, typeOf(table, "area") != null, grid, place);
    }

    /** The columns in the order that {@link #visit} reads them. */
    Dataset<Row> select(Dataset<Row> table) {
        boolean fenced = typeOf(table, "side") != null;
        return table.selectExpr(
                "x",
                "y",
                hasAreas ? "string(area)" : "NULL",
                fenced ? "string(side)" : "NULL",
                fenced && typeOf(table, "one_way") != null ? "boolean(one_way) <=> true" : "false",
                fenced && typeOf(table, "clear") != null ? "boolean(clear) <=> true" : "false",
                chunks ? "costs" : "cost",
                chunks ? "width" : "NULL");
    }

    void visit(Row row, Visitor visitor) {
        int x = number(row, 0, "x");
        int y = number(row, 1, "y");
        if (hasAreas) {
            if (isBlank(row, AREA)) {
                throw new BadInputException(
                        place + " has a row at " + x + "," + y + " with no area; name one in every row");
            }
            visitor.area(row.getString(AREA));
        }
        if (!isBlank(row, SIDE)) {
            visitor.fence(fence(row, x, y));
            if (row.isNullAt(COST)) {
                return;
            }
        }
        if (!chunks) {
            visit(row, x, y, (Number) row.get(COST), visitor);
            return;
        }
        int width = number(row, WIDTH, "width");
        List<Number> costs = row.isNullAt(COST) ? List.of() : row.getList(COST);
        if (width < 1 || costs.size() % width != 0) {
            throw new BadInputException(place + ": the chunk at " + label(row, x, y) + " has " + costs.size()
                    + " costs and width " + width + "; give whole rows of that width");
        }
        int at = 0;
        for (Number cost : costs) {
            visit(row, x + at % width, y + at / width, cost, visitor);
            at++;
        }
    }

    private Fence fence(Row row, int x, int y) {
        try {
            return new Fence(x, y, grid.side(row.getString(SIDE)), row.getBoolean(ONE_WAY), row.getBoolean(CLEAR));
        } catch (BadInputException e) {
            throw new BadInputException(place + ", at " + label(row, x, y) + ": " + e.getMessage(), e);
        }
    }

    private void visit(Row row, int x, int y, @Nullable Number number, Visitor visitor) {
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
            throw new BadInputException(place + ", at " + label(row, x, y) + ": " + e.getMessage() + " with a null", e);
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

    private String label(Row row, int x, int y) {
        return (hasAreas ? row.getString(AREA) + ":" : "") + x + "," + y;
    }

    private static boolean isBlank(Row row, int column) {
        return row.isNullAt(column) || row.getString(column).isBlank();
    }

    private static boolean isFlag(@Nullable DataType type) {
        return type == null || type.equals(DataTypes.BooleanType) || type.equals(DataTypes.NullType) || isWhole(type);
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
