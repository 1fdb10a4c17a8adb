package dev.waybake.jobs.cli;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Sizes as users write them, such as {@code 512m} or {@code 1.5GB}; each unit is 1024 of the one before. */
final class ByteSize implements ITypeConverter<Long> {
    private static final String UNITS = "KMGT";
    private static final Pattern SIZE =
            Pattern.compile("(\\d+(?:\\.\\d+)?) ?(?:([KMGT])I?)?B?", Pattern.CASE_INSENSITIVE);

    @Override
    public Long convert(String text) {
        Matcher size = SIZE.matcher(text.trim());
        if (size.matches()) {
            int power = size.group(2) == null ? 0 : UNITS.indexOf(size.group(2).toUpperCase(Locale.ROOT)) + 1;
            double bytes = Math.scalb(Double.parseDouble(size.group(1)), 10 * power);
            if (bytes >= 1) {
                return (long) bytes;
            }
        }
        throw new TypeConversionException("'" + text + "' is no size; give one above 0, such as 64m or 2g");
    }

    static String format(long bytes) {
        int power = Math.min(UNITS.length(), (63 - Long.numberOfLeadingZeros(bytes | 1)) / 10);
        return power == 0
                ? bytes + " B"
                : String.format(
                        Locale.ROOT, "%.1f %cB", Math.scalb((double) bytes, -10 * power), UNITS.charAt(power - 1));
    }
}
