package dev.waybake.bench.measure;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/** For each query its nanoseconds and its answer, and the mean bytes that one allocated. */
public record Timing(double[] nanos, double[] answers, double allocated) {
    /** Gives each query the median of its times in these passes. */
    public static Timing of(List<long[]> passes, double[] answers, double allocated) {
        double[] medians = new double[answers.length];
        long[] times = new long[passes.size()];
        for (int query = 0; query < medians.length; query++) {
            for (int pass = 0; pass < times.length; pass++) {
                times[pass] = passes.get(pass)[query];
            }
            Arrays.sort(times);
            medians[query] = (times[(times.length - 1) / 2] + times[times.length / 2]) / 2.0;
        }
        return new Timing(medians, answers, allocated);
    }

    public Timing at(int[] queries) {
        return new Timing(
                Arrays.stream(queries).mapToDouble(i -> nanos[i]).toArray(),
                Arrays.stream(queries).mapToDouble(i -> answers[i]).toArray(),
                allocated);
    }

    public Timing whereAnswer(DoublePredicate test) {
        return at(IntStream.range(0, answers.length)
                .filter(i -> test.test(answers[i]))
                .toArray());
    }

    public Figure figure() {
        if (nanos.length == 0) {
            return Figure.MISSING;
        }
        double[] sorted = Arrays.stream(nanos).sorted().toArray();
        double mean = Arrays.stream(sorted).sum() / sorted.length;
        double p99 = sorted[(int) Math.ceil(0.99 * sorted.length) - 1];
        return new Figure(sorted.length, mean / 1000, p99 / 1000, allocated, Double.NaN);
    }
}
