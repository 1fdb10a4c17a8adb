package dev.waybake.internal.bake;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/** The edges of a {@link Graph} in one direction, portal by portal. */
final class Edges {
    /** For each portal, and one more: its first edge. */
    final int[] first;
    /** For each edge: the cell at its far end, which may belong to another graph. */
    final int[] to;

    final long[] cost;
    /** For each edge, and one more: where its points start. They are those between its two ends. */
    final int[] firstPoint;

    final int[] points;

    Edges(Columns parcel, int direction) {
        first = parcel.ints("first" + direction);
        to = parcel.ints("to" + direction);
        cost = parcel.longs("cost" + direction);
        firstPoint = parcel.ints("firstPoint" + direction);
        points = parcel.ints("points" + direction);
    }

    /** Collects edges, portal by portal. */
    static final class Builder {
        private final IntList first = new IntList();
        private final IntList to = new IntList();
        private final LongList cost = new LongList();
        private final IntList firstPoint = new IntList();
        private final IntList points = new IntList();

        Builder() {
            first.add(0);
            firstPoint.add(0);
        }

        /** Adds the edge along a whole way, both ends included. */
        void add(IntList way, long distance) {
            add(way.last(), distance, way.array(), 1, way.size() - 1);
        }

        void copy(Edges source, int edge) {
            add(
                    source.to[edge],
                    source.cost[edge],
                    source.points,
                    source.firstPoint[edge],
                    source.firstPoint[edge + 1]);
        }

        /** Ends one portal's edges. */
        void endPortal() {
            first.add(to.size());
        }

        void writeTo(Columns parcel, int direction) {
            parcel.with("first" + direction, first.toArray())
                    .with("to" + direction, to.toArray())
                    .with("cost" + direction, cost.toArray())
                    .with("firstPoint" + direction, firstPoint.toArray())
                    .with("points" + direction, points.toArray());
        }

        private void add(int end, long distance, int[] source, int from, int until) {
            to.add(end);
            cost.add(distance);
            points.addAll(source, from, until - from);
            firstPoint.add(points.size());
        }
    }
}
