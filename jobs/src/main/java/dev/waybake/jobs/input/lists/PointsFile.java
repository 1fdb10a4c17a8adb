package dev.waybake.jobs.input.lists;

import dev.waybake.jobs.input.InputFile;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a CSV file of points. */
public final class PointsFile {
    private static final HeadedCsv.Columns COLUMNS =
            new HeadedCsv.Columns("point", List.of("id", "x", "y"), List.of("area"), true);

    /** The numbers that a long gives back letter for letter, unlike 007. */
    private static final Pattern PLAIN_NUMBER = Pattern.compile("0|-?[1-9]\\d{0,18}");

    private PointsFile() {}

    /** The points. Their ids count as numbers if all are plain whole numbers. */
    public static Points read(InputFile file) {
        Points points = new Points();
        HeadedCsv.forEach(
                file,
                COLUMNS,
                ignoredColumn -> {},
                row -> PointColumns.at(row.header()).read(row::field, row.decimalMark(), row::place, points));
        if (points.size() > 0 && IntStream.range(0, points.size()).allMatch(at -> isLong("" + points.id(at)))) {
            points.setIdType(Points.IdType.LONG);
        }
        return points;
    }

    private static boolean isLong(String id) {
        return PLAIN_NUMBER.matcher(id).matches() && new BigInteger(id).bitLength() < Long.SIZE;
    }
}
