package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Words;
import dev.waybake.map.CellSide;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The sides of a tile as properties name them. */
final class SideMarks {
    /** Our own property, which lists the sides that have a fence. */
    static final String FENCE = "fence";

    private static final Map<String, String> COMPASS =
            Map.of("up", "north", "top", "north", "down", "south", "bottom", "south", "left", "west", "right", "east");

    private SideMarks() {}

    /** The sides that have one of our own fences. */
    static Set<CellSide> fenced(Traits traits, Projection projection) {
        return traits.find(FENCE).map(value -> sides(value.text(), projection)).orElse(Set.of());
    }

    /** The sides in a list such as {@code north, left} or {@code all}; none if a word is no side of these cells. */
    static Set<CellSide> sides(String list, Projection projection) {
        List<CellSide> valid = projection.geometry().grid().sides();
        Set<CellSide> sides = EnumSet.noneOf(CellSide.class);
        for (String word : list.strip().split("[,;|\\s]+", -1)) {
            String name = COMPASS.getOrDefault(Words.key(word), Words.key(word));
            List<CellSide> named = valid.stream()
                    .filter(side -> name.equals("all") || name.equals(Words.key(side.label())))
                    .toList();
            if (named.isEmpty() && !name.isEmpty()) {
                return Set.of();
            }
            sides.addAll(named);
        }
        return sides;
    }
}
