package dev.waybake.jobs.distances;

import dev.waybake.Navigator;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.lists.Points;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.UUID;
import java.util.stream.IntStream;

/** Measures lists of points in rounds. Workers get only coordinates, and rows come in the order of the lists. */
public record DistanceJob(Workers workers, SharedTables tables, String profile) {
    private static final int LISTED_POINTS = 5;

    /** Writes the rows, and returns how many there are. */
    public long write(Points starts, Points goals, boolean nearest, Rows out) throws IOException {
        // One search from the goals serves every start, and a second worker would only make it again.
        int tasks = nearest ? 1 : workers.count();
        int round = Math.max(tasks, Measurer.batchSize(goals.size(), nearest));
        Measuring task = new Measuring(UUID.randomUUID(), tables, profile, goals.coordinates(0, goals.size()), nearest);
        long rows = 0;
        for (int first = 0; first < starts.size(); first += round) {
            int end = Math.min(starts.size(), first + round);
            int share = (end - first - 1) / tasks + 1;
            List<int[]> batches = new ArrayList<>();
            for (int from = first; from < end; from += share) {
                batches.add(starts.coordinates(from, Math.min(end, from + share)));
            }
            int offset = first;
            for (Measurer.Costs costs : workers.map("distances", batches, task)) {
                for (PrimitiveIterator.OfInt pairs = costs.found().iterator(); pairs.hasNext(); rows++) {
                    int pair = pairs.nextInt();
                    out.add(starts.id(offset + costs.start(pair)), goals.id(costs.goal(pair)), costs.cost(pair));
                }
                offset += share;
            }
        }
        return rows;
    }

    /** A line for each reason for which some of the points are skipped, with their count and the first ids. */
    public List<String> skipped(Points points, String noun) {
        Misplaced[] reasons = workers.map(
                        "check the " + noun + "s",
                        List.of(points.coordinates(0, points.size())),
                        checking(tables, profile))
                .get(0);
        List<String> lines = new ArrayList<>();
        for (Misplaced reason : Misplaced.values()) {
            int[] such = IntStream.range(0, reasons.length)
                    .filter(at -> reasons[at] == reason)
                    .toArray();
            List<String> first = IntStream.of(such)
                    .limit(LISTED_POINTS)
                    .mapToObj(at -> Words.quote(points.id(at).toString()))
                    .toList();
            if (such.length > 0) {
                lines.add("Skipped " + Words.count(such.length, noun) + " " + reason.words() + ": "
                        + String.join(", ", first) + (such.length > first.size() ? ", ..." : ""));
            }
        }
        return lines;
    }

    /** Static, so that the task cannot hold on to the workers. */
    private static Workers.Task<int[], Misplaced[]> checking(SharedTables tables, String profile) {
        return cells -> {
            Navigator nav = tables.get().navigator(profile);
            return IntStream.range(0, cells.length / 2)
                    .mapToObj(at -> Misplaced.at(nav, cells[2 * at], cells[2 * at + 1]))
                    .toArray(Misplaced[]::new);
        };
    }
}
