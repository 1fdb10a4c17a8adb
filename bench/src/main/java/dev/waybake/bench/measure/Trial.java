package dev.waybake.bench.measure;

import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Where the measurements of one case go. The scratch folder is empty at first, and is deleted afterwards. */
public record Trial(Case subject, Stopwatch watch, Findings findings, Path scratch) {
    /** Waybake's costs are within two parts in a million, and so are those of the graph that the Java peers get. */
    private static final double TOLERANCE = 5e-6;

    /** The same run, for another case. */
    public Trial of(Case other) {
        return new Trial(other, watch, findings, scratch);
    }

    public void add(String name, Figure figure) {
        findings.add(subject, name, figure);
    }

    public Timing add(String name, Timing timing) {
        add(name, timing.figure());
        return timing;
    }

    /** Records a fault if a contestant's costs are not ours. */
    public void check(String name, double[] theirs, double[] ours) {
        check(name, theirs, ours, query -> 0);
    }

    /** As {@link #check(String, double[], double[])}, for costs that were rounded by up to so much. */
    public void check(String name, double[] theirs, double[] ours, IntToDoubleFunction rounding) {
        int[] wrong = IntStream.range(0, ours.length)
                .filter(i -> !agree(theirs[i], ours[i], rounding.applyAsDouble(i)))
                .toArray();
        if (wrong.length > 0) {
            findings.faults()
                    .add("%s: %s and Waybake differ on %d of %d costs, first on query %d: %s against %s"
                            .formatted(
                                    subject.label(),
                                    name,
                                    wrong.length,
                                    ours.length,
                                    wrong[0],
                                    theirs[wrong[0]],
                                    ours[wrong[0]]));
        }
    }

    private static boolean agree(double one, double other, double rounding) {
        return one == other || Math.abs(one - other) <= rounding + TOLERANCE * Math.min(one, other);
    }
}
