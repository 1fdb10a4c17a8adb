package dev.waybake.jobs.cli;

import dev.waybake.jobs.input.config.Config;
import dev.waybake.map.BadInputException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Sizes as users write them, such as {@code 512m} or {@code 1.5GB}; each unit is 1024 of the one before. */
final class ByteSize implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
        try {
            return Config.parseMemory(text);
        } catch (BadInputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
