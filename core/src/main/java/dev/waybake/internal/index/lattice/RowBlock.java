package dev.waybake.internal.index.lattice;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.hub.EdgeCounts;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Octant;
import dev.waybake.internal.hub.PointCodes;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/**
 * The hub labels and upward edges of one region's portals in one direction. It is immutable. A portal's <em>row</em> is
 * its label in the order of the edges that the entries begin with, and those are in the order of their {@link Octant}s.
 * So a query reads only the stretch that leads on. A portal with no label has its edges' distances for a row.
 */
final class RowBlock {
    /** It has no portal. */
    static final RowBlock EMPTY = new RowBlock();

    /** A head holds where each octant's stretch starts and the last ends, then these three. */
    private static final int ID = Octant.COUNT + 1;

    private static final int FIRST_EDGE = ID + 1;
    private static final int CELL = FIRST_EDGE + 1;
    private static final int HEAD = CELL + 1;

    /** An edge holds its far end's name, where its waypoints end, and where its stretch ends above its onward octants. */
    private static final int EDGE = 3;

    private static final int CODES_END = 1;
    private static final int STRETCH_END = 2;

    /** Most portals' edges lie in this many cache lines. */
    private static final int EDGE_LINES = 4;

    private static final int INTS_IN_A_CACHE_LINE = 16;

    /** For each entry, in {@link #width} bits: the distance above the hub. */
    final long[] rows;

    final int width;

    /** A portal with no label has the complement of its id. */
    private final int[] heads;

    /** The first is a blank. */
    private final int[] edges;

    private final byte[] codes;
    private final int hubBits;

    private RowBlock() {
        rows = new long[0];
        width = 0;
        heads = new int[0];
        edges = new int[0];
        codes = new byte[0];
        hubBits = 0;
    }

    RowBlock(int hubBits, Columns portals, LabelTables.Direction tables) {
        this.hubBits = hubBits;
        Layer layer = new Layer(portals, tables);
        width = layer.width();
        heads = new int[HEAD * layer.cells.length];
        edges = new int[EDGE * (layer.targets.length + 1)];
        rows = Bits.room((long) width * layer.words());
        for (int portal = 0; portal < layer.cells.length; portal++) {
            layer.lay(portal);
        }
        codes = Arrays.copyOf(layer.roomForCodes, layer.codeCount);
    }

    /** At least the heap that so many blocks take, whose rows have so many entries of this width. */
    static long mostBytes(long blocks, long portals, EdgeCounts upward, long entries, int width) {
        return 200 * blocks
                + Integer.BYTES * (HEAD * portals + EDGE * upward.edges())
                + upward.codes()
                + entries * width / Byte.SIZE;
    }

    long bytes() {
        return 160
                + (long) Integer.BYTES * (heads.length + edges.length)
                + codes.length
                + (long) Long.BYTES * rows.length;
    }

    int cell(int portal) {
        return heads[HEAD * portal + CELL];
    }

    int id(int portal) {
        int id = heads[HEAD * portal + ID];
        return id ^ id >> 31;
    }

    boolean hasLabel(int portal) {
        return heads[HEAD * portal + ID] >= 0;
    }

    /** Where in the rows an octant's stretch starts; it ends where the next one's starts. */
    int start(int portal, int octant) {
        return heads[HEAD * portal + octant];
    }

    long word(int place) {
        return Bits.get(rows, (long) place * width) & Bits.mask(width);
    }

    /** Reads a word in each cache line of a stretch, so that the processor fetches them all at once. */
    long fetchStretch(int from, int until) {
        return Bits.fetch(rows, (long) from * width, (long) until * width);
    }

    /** The same for the edges of a portal and its stretches in these octants, which must be some. */
    long fetch(int portal, int octants) {
        int first = EDGE * heads[HEAD * portal + FIRST_EDGE];
        long sum = 0;
        for (int line = 0; line < EDGE_LINES; line++) {
            sum += edges[Math.min(first + line * INTS_IN_A_CACHE_LINE, edges.length - 1)];
        }
        int highest = Integer.SIZE - Integer.numberOfLeadingZeros(octants);
        return sum + fetchStretch(start(portal, Integer.numberOfTrailingZeros(octants)), start(portal, highest));
    }

    /** The place of a hub in a portal's row, looking in these octants; -1 if it is not there. */
    int find(int portal, int octants, int hub) {
        long hubMask = Bits.mask(hubBits);
        for (int left = octants; left != 0; left &= left - 1) {
            int octant = Integer.numberOfTrailingZeros(left);
            for (int place = start(portal, octant), end = start(portal, octant + 1); place < end; place++) {
                if ((Bits.get(rows, (long) place * width) & hubMask) == hub) {
                    return place;
                }
            }
        }
        return -1;
    }

    /** The edge that the entry at a place in a portal's row begins with. */
    int edgeAt(int portal, int place) {
        int edge = heads[HEAD * portal + FIRST_EDGE];
        int index = place - start(portal, 0);
        if (!hasLabel(portal)) {
            return edge + index;
        }
        while (edges[EDGE * edge + STRETCH_END] >> Octant.COUNT <= index) {
            edge++;
        }
        return edge;
    }

    /** The name of the portal at an edge's far end. */
    int target(int edge) {
        return edges[EDGE * edge];
    }

    /** A bit for each octant in which a shortest route along an edge can leave its far end. */
    int onward(int edge) {
        return edges[EDGE * edge + STRETCH_END] & Octant.ALL;
    }

    /** Appends the waypoints of an edge that starts at the list's last. */
    void follow(int edge, IntList out) {
        PointCodes.read(codes, edges[EDGE * (edge - 1) + CODES_END], edges[EDGE * edge + CODES_END], out);
    }

    /** Fills the block from its tables. */
    private final class Layer {
        final int[] cells;
        final int[] targets;
        final byte[] roomForCodes;
        int codeCount;

        private final int[] ids;
        private final int[] firstEntry;
        private final int[] hubs;
        private final long[] distances;
        private final int[] edgeOf;
        private final int[] firstEdge;
        private final long[] costs;
        private final int[] onward;
        private final int[] firstWaypoint;
        private final int[] waypoints;

        /** For each edge: its entries and then, once it is laid, where the next of them goes. */
        private final int[] cursor;

        private int wordCount;
        private int edgeCount = 1;

        Layer(Columns portals, LabelTables.Direction tables) {
            cells = LabelTables.cells(portals);
            ids = portals.ints("id");
            firstEntry = LabelTables.runs(portals, tables.rows());
            hubs = tables.rows().ints("hub");
            distances = tables.rows().longs("distance");
            edgeOf = tables.rows().ints("edge");
            firstEdge = LabelTables.runs(portals, tables.edges());
            targets = tables.edges().ints("target");
            costs = tables.edges().longs("distance");
            onward = tables.edges().ints("onward");
            waypoints = LabelTables.cells(tables.waypoints());
            int[] lengths = tables.edges().ints("waypoints");
            firstWaypoint = new int[lengths.length + 1];
            for (int edge = 0; edge < lengths.length; edge++) {
                firstWaypoint[edge + 1] = firstWaypoint[edge] + lengths[edge];
            }
            cursor = new int[targets.length];
            roomForCodes = new byte[PointCodes.LONGEST * waypoints.length];
        }

        int width() {
            int entry = hubs.length == 0
                    ? 0
                    : hubBits + Bits.widthOf(Arrays.stream(distances).max().orElse(0));
            return Math.max(entry, Bits.widthOf(Arrays.stream(costs).max().orElse(0)));
        }

        /** A label's own portal takes no word. */
        int words() {
            int words = 0;
            for (int portal = 0; portal < cells.length; portal++) {
                int entries = firstEntry[portal + 1] - firstEntry[portal];
                words += entries > 0 ? entries - 1 : firstEdge[portal + 1] - firstEdge[portal];
            }
            return words;
        }

        void lay(int portal) {
            boolean labelled = firstEntry[portal] < firstEntry[portal + 1];
            int head = HEAD * portal;
            heads[head + ID] = labelled ? ids[portal] : ~ids[portal];
            heads[head + FIRST_EDGE] = edgeCount;
            heads[head + CELL] = cells[portal];
            for (int entry = firstEntry[portal]; entry < firstEntry[portal + 1]; entry++) {
                if (edgeOf[entry] >= 0) {
                    cursor[firstEdge[portal] + edgeOf[entry]]++;
                }
            }
            int[] octants = new int[firstEdge[portal + 1] - firstEdge[portal]];
            Arrays.setAll(
                    octants, edge -> Octant.of(cells[portal], waypoints[firstWaypoint[firstEdge[portal] + edge]]));
            for (int octant = 0; octant < Octant.COUNT; octant++) {
                heads[head + octant] = wordCount;
                for (int edge = 0; edge < octants.length; edge++) {
                    if (octants[edge] == octant) {
                        layEdge(portal, firstEdge[portal] + edge, labelled);
                    }
                }
            }
            heads[head + Octant.COUNT] = wordCount;
            for (int entry = firstEntry[portal]; entry < firstEntry[portal + 1]; entry++) {
                if (edgeOf[entry] >= 0) {
                    long place = cursor[firstEdge[portal] + edgeOf[entry]]++;
                    Bits.put(rows, place * width, distances[entry] << hubBits | hubs[entry]);
                }
            }
        }

        private void layEdge(int portal, int edge, boolean labelled) {
            int start = wordCount;
            wordCount += labelled ? cursor[edge] : 1;
            cursor[edge] = start;
            if (!labelled) {
                Bits.put(rows, (long) start * width, costs[edge]);
            }
            int before = cells[portal];
            for (int i = firstWaypoint[edge]; i < firstWaypoint[edge + 1]; before = waypoints[i++]) {
                codeCount = PointCodes.write(before, waypoints[i], roomForCodes, codeCount);
            }
            int at = EDGE * edgeCount++;
            edges[at] = targets[edge];
            edges[at + CODES_END] = codeCount;
            edges[at + STRETCH_END] = wordCount - start(portal, 0) << Octant.COUNT | onward[edge];
        }
    }
}
