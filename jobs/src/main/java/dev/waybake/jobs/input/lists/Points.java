package dev.waybake.jobs.input.lists;

import dev.waybake.Cells;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.Areas;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Named cells, in the order in which they were given. */
public final class Points {
    private final List<Object> ids = new ArrayList<>();
    private final Cells cells = new Cells();
    /** Each point's area, until {@link #inWorld}. */
    private final List<Named> areas = new ArrayList<>();

    private final Map<String, Named> areasByName = new HashMap<>();
    private IdType idType = IdType.TEXT;

    /** The name of an area, which is empty for none, and where it was first given. */
    private record Named(String name, String place) {}

    /** What ids are. */
    public enum IdType {
        TEXT,
        INT,
        LONG
    }

    /** Adds a point, in an area or, if that is empty, in the world. */
    void add(Object id, String area, int x, int y, Supplier<String> place) {
        areas.add(areasByName.computeIfAbsent(area, name -> new Named(name, place.get())));
        add(id, x, y);
    }

    /** Adds a point to a list that is in the world's coordinates. */
    public void add(Object id, int x, int y) {
        ids.add(id);
        cells.add(x, y);
    }

    /** A copy in the world's coordinates, in which a point outside its area is off the map. Unknown areas are refused. */
    public Points inWorld(Areas known) {
        Points placed = new Points();
        placed.idType = idType;
        for (int index = 0; index < size(); index++) {
            Named given = areas.get(index);
            int x = cells.x(index);
            int y = cells.y(index);
            GivenCell cell = Words.at(given.place(), () -> new WrittenCell(given.name(), x, y).among(known, null));
            placed.add(id(index), cell.x(), cell.y());
        }
        return placed;
    }

    public int size() {
        return ids.size();
    }

    public Object id(int index) {
        return ids.get(index);
    }

    public IdType idType() {
        return idType;
    }

    public void setIdType(IdType type) {
        idType = type;
    }

    /** A copy in the order of the ids' text, which does not depend on how the points were given. */
    public Points sortedById() {
        Points sorted = new Points();
        sorted.idType = idType;
        IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.comparing(index -> id(index).toString()))
                .forEach(index -> sorted.add(id(index), cells.x(index), cells.y(index)));
        return sorted;
    }

    /** The x and y of each point of a range, in turn. */
    public int[] coordinates(int from, int to) {
        int[] coordinates = new int[2 * (to - from)];
        for (int index = from; index < to; index++) {
            coordinates[2 * (index - from)] = cells.x(index);
            coordinates[2 * (index - from) + 1] = cells.y(index);
        }
        return coordinates;
    }
}
