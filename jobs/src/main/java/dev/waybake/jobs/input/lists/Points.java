package dev.waybake.jobs.input.lists;

import dev.waybake.Cells;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Named cells, in the order in which they were given. */
public final class Points {
    private final List<Object> ids = new ArrayList<>();
    private final Cells cells = new Cells();
    private IdType idType = IdType.TEXT;

    /** What ids are. */
    public enum IdType {
        TEXT,
        INT,
        LONG
    }

    /** Adds a point. */
    public void add(Object id, int x, int y) {
        ids.add(id);
        cells.add(x, y);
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
