package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/** The edges of a {@link Graph} in one direction, portal by portal. */
public final class Edges {
    /** For each portal, and one more: its first edge. */
    final int[] first;
    /** For each edge: the cell at its far end, which may belong to another graph. */
    final int[] to;

    final long[] cost;

    /** For each edge: a bit for each {@link Octant} in which a shortest route along it can leave its far end. */
    final int[] onward;
    /** For each edge, and one more: where its points start. They are those between its two ends. */
    final int[] firstPoint;

    final int[] points;

    Edges(Columns columns, int direction) {
        first = columns.ints("first" + direction);
        to = columns.ints("to" + direction);
        cost = columns.longs("cost" + direction);
        onward = columns.ints("onward" + direction);
        firstPoint = columns.ints("firstPoint" + direction);
        points = columns.ints("points" + direction);
    }

    /** The point that follows an edge's start. */
    int nextPoint(int edge) {
        return firstPoint[edge] < firstPoint[edge + 1] ? points[firstPoint[edge]] : to[edge];
    }

    /** Collects edges, portal by portal. */
    public static final class Builder {
        private final IntList first = new IntList();
        private final IntList to = new IntList();
        private final LongList cost = new LongList();
        private final IntList onward = new IntList();
        private final IntList firstPoint = new IntList();
        private final IntList points = new IntList();

        Builder() {
            first.add(0);
            firstPoint.add(0);
        }

        /** Adds the edge along the first {@code length} points, both its ends included. */
        public void add(int[] way, int length, long distance) {
            add(way, length, distance, Octant.ALL);
        }

        void add(int[] way, int length, long distance, int octants) {
            add(way[length - 1], distance, octants, way, 1, length - 1);
        }

        void copy(Edges source, int edge) {
            add(
                    source.to[edge],
                    source.cost[edge],
                    source.onward[edge],
                    source.points,
                    source.firstPoint[edge],
                    source.firstPoint[edge + 1]);
        }

        /** Ends one portal's edges. */
        void endPortal() {
            first.add(to.size());
        }

        void writeTo(Columns columns, int direction) {
            columns.with("first" + direction, first.toArray())
                    .with("to" + direction, to.toArray())
                    .with("cost" + direction, cost.toArray())
                    .with("onward" + direction, onward.toArray())
                    .with("firstPoint" + direction, firstPoint.toArray())
                    .with("points" + direction, points.toArray());
        }

        private void add(int end, long distance, int octants, int[] source, int from, int until) {
            to.add(end);
            cost.add(distance);
            onward.add(octants);
            points.addAll(source, from, until - from);
            firstPoint.add(points.size());
        }
    }
}
