package dev.waybake.bench.report;

import dev.waybake.bench.measure.Case;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** A bound that a figure should keep to, and whether it does on the cases that were measured. */
public record Target(String text, String needs, String measured, String verdict) {
    private static final String UNMEASURED = "not measured";

    /** A ratio that must reach the bound on each case. */
    public static Target atLeast(String text, double bound, List<Case> cases, ToDoubleFunction<Case> ratio) {
        return onEach(text, -1, bound, Units::times, cases, ratio);
    }

    /** A ratio that must not pass the bound on any case. */
    public static Target atMost(String text, double bound, List<Case> cases, ToDoubleFunction<Case> ratio) {
        return onEach(text, 1, bound, Units::times, cases, ratio);
    }

    /** A time that must not pass the bound on any case. */
    public static Target within(String text, double bound, List<Case> cases, ToDoubleFunction<Case> seconds) {
        return onEach(text, 1, bound, Units::seconds, cases, seconds);
    }

    /** A number of bytes that must not pass the bound on any case. */
    public static Target fits(String text, double bound, List<Case> cases, ToDoubleFunction<Case> bytes) {
        return onEach(text, 1, bound, Units::bytes, cases, bytes);
    }

    /** A ratio whose geometric mean over the cases must reach the bound. */
    public static Target meanAtLeast(String text, double bound, List<Case> cases, ToDoubleFunction<Case> ratio) {
        List<Case> known = known(cases, ratio);
        double mean = geometricMean(known, ratio);
        return new Target(
                text + ", geometric mean",
                "≥ " + Units.times(bound),
                known.isEmpty() ? "" : Units.times(mean) + " on " + known.size() + " of " + cases.size(),
                known.isEmpty() ? UNMEASURED : mean >= bound ? "met" : "**missed**");
    }

    /** Over the cases that were measured. */
    public static double geometricMean(List<Case> cases, ToDoubleFunction<Case> ratio) {
        return Math.exp(known(cases, ratio).stream()
                .mapToDouble(ratio)
                .map(Math::log)
                .average()
                .orElse(Double.NaN));
    }

    /** The sign is that of the way in which a figure gets worse. */
    private static Target onEach(
            String text,
            int sign,
            double bound,
            DoubleFunction<String> unit,
            List<Case> cases,
            ToDoubleFunction<Case> figure) {
        String needs = (sign < 0 ? "≥ " : "≤ ") + unit.apply(bound);
        List<Case> worstFirst = known(cases, figure).stream()
                .sorted(Comparator.comparingDouble(subject -> -sign * figure.applyAsDouble(subject)))
                .toList();
        if (worstFirst.isEmpty()) {
            return new Target(text, needs, "", UNMEASURED);
        }
        long misses = worstFirst.stream()
                .filter(subject -> sign * figure.applyAsDouble(subject) > sign * bound)
                .count();
        Case worst = worstFirst.get(0);
        String measured = unit.apply(figure.applyAsDouble(worst)) + " at worst (" + worst.label() + ")";
        String verdict = (misses == 0 ? "met on " + worstFirst.size() : "**missed** on " + misses) + " of ";
        return new Target(text, needs, measured, verdict + worstFirst.size());
    }

    private static List<Case> known(List<Case> cases, ToDoubleFunction<Case> figure) {
        return cases.stream()
                .filter(subject -> Double.isFinite(figure.applyAsDouble(subject)))
                .toList();
    }
}
