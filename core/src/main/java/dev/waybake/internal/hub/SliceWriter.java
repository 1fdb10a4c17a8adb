package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.util.IntList;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays the finished labels of one graph's portals out as the two blobs of a {@link Slice}. */
final class SliceWriter {
    private final Graph graph;
    private final LabelCache cache;
    private final Columns labels;
    private final Columns trails = new Columns();
    private final Map<Integer, Long> entriesByTier = new HashMap<>();
    private long longest;

    SliceWriter(Graph graph, LabelCache cache) {
        this.graph = graph;
        this.cache = cache;
        labels = new Columns()
                .with("cell", graph.cells)
                .with("name", graph.names)
                .with("rank", graph.ranks);
    }

    /** {@code steps} holds what {@link LabelMerger#merge} returned for each portal, or null if it has no label. */
    void add(int direction, int[] @Nullable [] steps) {
        addLabels(direction, steps);
        addTrails(direction, steps);
    }

    LabelStep.Result put(Box box, int firstId, Workspace workspace) {
        return new LabelStep.Result(
                new Slice(box, firstId, workspace.put(labels), workspace.put(trails)), entriesByTier, longest);
    }

    private void addLabels(int direction, int[] @Nullable [] steps) {
        int[] firstEdge = graph.edges[direction].first;
        int[] first = new int[steps.length + 1];
        for (int portal = 0; portal < steps.length; portal++) {
            first[portal + 1] = first[portal] + (steps[portal] == null ? 0 : steps[portal].length);
        }
        long[] entries = new long[first[steps.length]];
        IntList headings = new IntList();
        for (int portal = 0; portal < steps.length; portal++) {
            if (steps[portal] == null) {
                continue;
            }
            int number = cache.numberAt(graph.cells[portal]);
            long[] label = cache.label(number, direction);
            int at = first[portal];
            for (long entry : label) {
                int hub = (int) entry & cache.hubMask;
                entries[at++] = entry - hub + cache.id(hub);
                longest = Math.max(longest, entry >> cache.hubBits);
            }
            headings.addAll(cache.headings(number, direction), 0, cache.headings(number, direction).length);
            long more = label.length - 1L - (firstEdge[portal + 1] - firstEdge[portal]);
            entriesByTier.merge(Rank.tier(graph.ranks[portal]), Math.max(0, more), Long::sum);
        }
        labels.with("first" + direction, first)
                .with("entries" + direction, entries)
                .with("headings" + direction, headings.toArray());
    }

    /** Of a portal with a label it keeps only the edges that some entry begins with. */
    private void addTrails(int direction, int[] @Nullable [] steps) {
        Edges edges = graph.edges[direction];
        IntList renumbered = new IntList();
        IntList targets = new IntList();
        Edges.Builder used = new Edges.Builder();
        for (int portal = 0; portal < steps.length; portal++) {
            int first = edges.first[portal];
            int[] trail = steps[portal] == null ? new int[0] : steps[portal];
            int[] numbers = new int[edges.first[portal + 1] - first];
            for (int step : trail) {
                if (step >= 0) {
                    numbers[step >> 16] = 1;
                }
            }
            for (int edge = 0, count = 0; edge < numbers.length; edge++) {
                if (numbers[edge] > 0 || trail.length == 0) {
                    numbers[edge] = count++;
                    used.copy(edges, first + edge);
                    targets.add(cache.nameAt(edges.to[first + edge]));
                }
            }
            for (int step : trail) {
                renumbered.add(step < 0 ? step : numbers[step >> 16] << 16 | (step & 0xffff));
            }
            used.endPortal();
        }
        used.writeTo(trails, direction);
        trails.with("trail" + direction, renumbered.toArray()).with("target" + direction, targets.toArray());
    }
}
