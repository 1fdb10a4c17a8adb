package dev.waybake.bench.suites;

import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.peers.GdxAi;
import dev.waybake.bench.peers.GridGraph;
import dev.waybake.bench.peers.Jgrapht;
import dev.waybake.bench.plain.PlainQueries;
import dev.waybake.bench.report.CaseTable;
import java.util.function.IntToDoubleFunction;

/** The Java searches. They are so slow that they get a sample of the trips, smaller on a larger map. */
enum Rival {
    GDX_AI("gdx-ai", 1.2e7),
    JGRAPHT("JGraphT", 5e5),
    PLAIN("plain A*", 1.2e7);

    private static final int FEWEST_TRIPS = 8;

    private final String label;
    private final double tripsTimesNodes;

    Rival(String label, double tripsTimesNodes) {
        this.label = label;
        this.tripsTimesNodes = tripsTimesNodes;
    }

    String label() {
        return label;
    }

    /** The name of one of our figures when only this rival's sample is counted. */
    String sampled(String ours) {
        return ours + " on the sample of " + label;
    }

    /**
     * Times a sample of the trips, checks its costs against ours and returns it. Our times for the sample are taken out
     * of whole passes, since a few trips on their own would stay in the processor's caches.
     */
    int[] race(Trial trial, GridGraph graph, Trips trips, String name, Timing ours) {
        int[] sample = trips.spread(trial.watch().scaled(tripsTimesNodes / graph.nodeCount(), FEWEST_TRIPS));
        Timing theirs = trial.add(label, trial.watch().slow(sample.length, routes(graph, trips.at(sample))));
        trial.check(
                label,
                theirs.answers(),
                trial.add(sampled(name), ours.at(sample)).answers());
        return sample;
    }

    /** Checks a few of our costs against the plain search, and times nothing. */
    static void checkSome(Trial trial, GridGraph graph, Trips trips, Timing ours) {
        int[] sample = trips.spread(FEWEST_TRIPS / 2);
        Timing theirs = trial.watch().once(sample.length, PLAIN.routes(graph, trips.at(sample)));
        trial.check(PLAIN.label, theirs.answers(), ours.at(sample).answers());
    }

    double lead(Findings found, Case subject, String ours) {
        return found.ratio(subject, label, sampled(ours));
    }

    /** Adds the size of the sample, the rival's time, and our lead on it. */
    CaseTable columns(CaseTable table, String ours) {
        return table.count(label + " rows", label)
                .times(label)
                .ratio("Lead on " + label, subject -> lead(table.findings(), subject, ours));
    }

    private IntToDoubleFunction routes(GridGraph graph, Trips trips) {
        return switch (this) {
            case GDX_AI -> GdxAi.routes(graph, trips);
            case JGRAPHT -> Jgrapht.routes(graph, trips);
            case PLAIN -> new PlainQueries(graph.grid()).routes(trips);
        };
    }
}
