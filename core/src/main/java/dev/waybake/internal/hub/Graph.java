package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.util.IntList;

/** Some portals and their edges. Where there are two directions, the second holds each edge turned round. */
final class Graph {
    final int[] cells;
    /** For each portal: its region above its index there, which is how queries find its label. */
    final int[] names;
    /** For each dropped portal: the level that dropped it. */
    final int[] levels;

    final Edges[] edges;

    Graph(Columns columns, int directions) {
        cells = columns.ints("cell");
        names = columns.ints("name");
        levels = columns.ints("level");
        edges = new Edges[directions];
        for (int direction = 0; direction < directions; direction++) {
            edges[direction] = new Edges(columns, direction);
        }
    }

    /** Collects a graph. Each direction's edges come in the order of the portals. */
    static final class Builder {
        final Edges.Builder[] edges;
        private final IntList cells = new IntList();
        private final IntList names = new IntList();
        private final IntList levels = new IntList();

        Builder(int directions) {
            edges = new Edges.Builder[directions];
            for (int direction = 0; direction < directions; direction++) {
                edges[direction] = new Edges.Builder();
            }
        }

        void addPortal(int cell, int name, int level) {
            cells.add(cell);
            names.add(name);
            levels.add(level);
        }

        int size() {
            return cells.size();
        }

        Columns build() {
            Columns columns = new Columns()
                    .with("cell", cells.toArray())
                    .with("name", names.toArray())
                    .with("level", levels.toArray());
            for (int direction = 0; direction < edges.length; direction++) {
                edges[direction].writeTo(columns, direction);
            }
            return columns;
        }
    }
}
