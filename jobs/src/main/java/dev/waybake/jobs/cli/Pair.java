package dev.waybake.jobs.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A cell or a direction, written {@code X,Y}. */
record Pair(int x, int y) {
    /** Reads one from an option. */
    static final class Converter implements ITypeConverter<Pair> {
        @Override
        public Pair convert(String text) {
            int comma = text.indexOf(',');
            try {
                return new Pair(
                        Integer.parseInt(text.substring(0, Math.max(0, comma)).trim()),
                        Integer.parseInt(text.substring(comma + 1).trim()));
            } catch (NumberFormatException e) {
                throw new TypeConversionException("'" + text + "' is not two whole numbers; write it as in 12,7");
            }
        }
    }
}
