package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.util.IntList;
import java.util.function.IntPredicate;

/** Small trees of shortest routes from a sector's portals, which sample the routes for a {@link CoverRanking}. */
final class RouteTrees {
    /** Is shown trees one by one. */
    interface Sink {
        /** A tree's portals are in the order in which they were settled, each with its parent's place in that order. */
        void accept(int[] portals, int[] parents, int from, int count);
    }

    private RouteTrees() {}

    /** Grows a tree of at most {@code reach} portals from each root. */
    static void grow(SearchGraph graph, CoverSearch search, int reach, IntPredicate isRoot, Sink sink) {
        int[] places = new int[graph.size()];
        int[] parents = new int[reach];
        for (int root = 0; root < graph.size(); root++) {
            if (isRoot.test(root)) {
                IntList nearest = search.nearest(root, reach);
                for (int i = 0; i < nearest.size(); i++) {
                    places[nearest.get(i)] = i;
                    parents[i] = i == 0 ? -1 : places[graph.from[search.via(nearest.get(i))]];
                }
                sink.accept(nearest.array(), parents, 0, nearest.size());
            }
        }
    }

    /** Shows the trees that a {@link Writer} has put into a blob. */
    static void read(Columns blob, Sink sink) {
        int[] portals = blob.ints("portal");
        int[] parents = blob.ints("parent");
        int from = 0;
        for (int size : blob.ints("size")) {
            sink.accept(portals, parents, from, size);
            from += size;
        }
    }

    /** Collects trees for another step. */
    static final class Writer implements Sink {
        private final IntList sizes = new IntList();
        private final IntList allPortals = new IntList();
        private final IntList allParents = new IntList();

        @Override
        public void accept(int[] portals, int[] parents, int from, int count) {
            sizes.add(count);
            allPortals.addAll(portals, from, count);
            allParents.addAll(parents, from, count);
        }

        Columns toBlob() {
            return new Columns()
                    .with("size", sizes.toArray())
                    .with("portal", allPortals.toArray())
                    .with("parent", allParents.toArray());
        }
    }
}
