package dev.waybake.jobs.cli;

import dev.waybake.jobs.input.lists.GivenCell;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;

/**
 * A cell in an option, written {@code X,Y} or {@code AREA:X,Y}, before the world is open.
 *
 * @param area empty if none was named
 */
record CellOption(String area, Pair cell) {
    /** Reads one from an option. */
    static final class Converter implements ITypeConverter<CellOption> {
        @Override
        public CellOption convert(String text) {
            int colon = text.lastIndexOf(':');
            return new CellOption(
                    text.substring(0, Math.max(0, colon)), new Pair.Converter().convert(text.substring(colon + 1)));
        }
    }

    /** The cell in the area that it names, or else in that of the cell before it. */
    GivenCell among(Areas areas, @Nullable Area before) {
        return new GivenCell(area.isEmpty() ? before : areas.named(area), cell.x(), cell.y());
    }
}
