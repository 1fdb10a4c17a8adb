package dev.waybake.jobs.cli;

import dev.waybake.jobs.input.config.Config;
import dev.waybake.map.BadInputException;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Sizes as users write them, such as {@code 512m} or {@code 1.5GB}; each unit is 1024 of the one before. */
final class ByteSize implements ITypeConverter<Long> {
    private static final String UNITS = "KMGT";

    @Override
    public Long convert(String text) {
        try {
            return Config.parseMemory(text);
        } catch (BadInputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    static String format(long bytes) {
        int power = Math.min(UNITS.length(), (63 - Long.numberOfLeadingZeros(bytes | 1)) / 10);
        return power == 0
                ? bytes + " B"
                : String.format(
                        Locale.ROOT, "%.1f %cB", Math.scalb((double) bytes, -10 * power), UNITS.charAt(power - 1));
    }
}
