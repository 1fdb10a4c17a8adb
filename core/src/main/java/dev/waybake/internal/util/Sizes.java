package dev.waybake.internal.util;

import java.util.Locale;

/** Sizes as users read them; each unit is 1024 of the one before. */
public final class Sizes {
    private static final String UNITS = "KMGT";

    private Sizes() {}

    /** As {@link #format}, but never less than the size. */
    public static String formatUp(long bytes) {
        return format(bytes + (1L << 10 * power(bytes)) / 20 + 1);
    }

    private static int power(long bytes) {
        return Math.min(UNITS.length(), (63 - Long.numberOfLeadingZeros(Math.max(1, bytes))) / 10);
    }

    public static String format(long bytes) {
        int power = power(bytes);
        return power == 0
                ? bytes + " B"
                : String.format(
                        Locale.ROOT, "%.1f %cB", Math.scalb((double) bytes, -10 * power), UNITS.charAt(power - 1));
    }
}
