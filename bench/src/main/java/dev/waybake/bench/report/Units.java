package dev.waybake.bench.report;

import dev.waybake.bench.measure.Figure;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.NumberFormat;
import java.util.Locale;

/** Numbers to three digits, with a fitting unit. What was not measured is a dash. */
public final class Units {
    private static final String NOTHING = "–";

    private Units() {}

    /** The mean, and in brackets the 99th percentile if there were enough queries to have one. */
    public static String time(Figure figure) {
        double unit = figure.mean() >= 1e6 ? 1e6 : figure.mean() >= 1e3 ? 1e3 : 1;
        String slow = figure.count() >= 100 ? " (" + number(figure.p99() / unit) + ")" : "";
        return with(figure.mean() / unit, slow + (unit == 1e6 ? " s" : unit == 1e3 ? " ms" : " µs"));
    }

    /** Always in microseconds, and without the unit. */
    public static String micros(double micros) {
        return with(micros, "");
    }

    public static String bytes(double bytes) {
        return bytes >= 1e6
                ? with(bytes / 1e6, " MB")
                : bytes >= 1e3 ? with(bytes / 1e3, " kB") : with(Math.rint(bytes), " B");
    }

    public static String times(double ratio) {
        return with(ratio, "×");
    }

    public static String seconds(double seconds) {
        return with(seconds, " s");
    }

    private static String with(double value, String unit) {
        return Double.isFinite(value) ? number(value) + unit : NOTHING;
    }

    private static String number(double value) {
        return NumberFormat.getInstance(Locale.US)
                .format(BigDecimal.valueOf(value).round(new MathContext(3)));
    }
}
