package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.util.IntList;

/** Some portals and their edges. Where there are two directions, the second holds each edge turned round. */
final class Graph {
    final int[] cells;
    /** For each portal: its region above its index there, which is how queries find its label. */
    final int[] names;
    /** For each dropped portal: its {@link Rank}. */
    final int[] ranks;

    final Edges[] edges;

    Graph(Columns columns, int directions) {
        cells = columns.ints("cell");
        names = columns.ints("name");
        ranks = columns.ints("rank");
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
        private final IntList ranks = new IntList();

        Builder(int directions) {
            edges = new Edges.Builder[directions];
            for (int direction = 0; direction < directions; direction++) {
                edges[direction] = new Edges.Builder();
            }
        }

        void addPortal(int cell, int name, int rank) {
            cells.add(cell);
            names.add(name);
            ranks.add(rank);
        }

        int size() {
            return cells.size();
        }

        Columns build() {
            Columns columns = new Columns()
                    .with("cell", cells.toArray())
                    .with("name", names.toArray())
                    .with("rank", ranks.toArray());
            for (int direction = 0; direction < edges.length; direction++) {
                edges[direction].writeTo(columns, direction);
            }
            return columns;
        }
    }
}
