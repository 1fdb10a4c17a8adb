package dev.waybake.jobs.input.lists;

import dev.waybake.jobs.input.InputFile;
import java.util.List;
import java.util.function.Consumer;

/** Reads a CSV file of links. */
public final class LinksFile {
    private static final HeadedCsv.Columns COLUMNS = new HeadedCsv.Columns(
            "link",
            List.of("x1", "y1", "x2", "y2", "cost"),
            List.of("two_way", "tag", "area1", "area2", "area"),
            false);

    private LinksFile() {}

    /** The links, in the file's order. */
    public static List<PlacedLink> read(InputFile file, Consumer<String> notes) {
        return HeadedCsv.read(
                file,
                COLUMNS,
                notes,
                row -> PlacedLink.of(
                        end(row, 1),
                        end(row, 2),
                        row.number("cost"),
                        row.text("tag"),
                        row.truth("two_way"),
                        row.place(),
                        notes));
    }

    private static WrittenCell end(HeadedCsv.Row row, int number) {
        String area = row.text("area" + number);
        return new WrittenCell(
                area.isEmpty() ? row.text("area") : area, row.whole("x" + number), row.whole("y" + number));
    }
}
