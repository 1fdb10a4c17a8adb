package dev.waybake.jobs.cli;

import dev.waybake.jobs.generate.World;
import dev.waybake.jobs.output.GeneratedFile;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Writes a generated world as a map file. */
@Command(name = "generate", description = "Generate a world of towns, woods, rivers and caves.", sortOptions = false)
final class GenerateCommand implements Callable<Integer> {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?:[xX](\\d{1,9}))?");

    @Spec
    CommandSpec spec;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The .map or .txt file to write.")
    Path out;

    @Option(names = "--size", paramLabel = "N|WxH", description = "Cells a side (default: ${DEFAULT-VALUE}).")
    String size = "1024";

    @Option(names = "--seed", paramLabel = "N", description = "Which world (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--costs", description = "Give the ground terrain costs from 1 to 6; needs a .txt file.")
    boolean costs;

    @Override
    public Integer call() throws IOException {
        Matcher sides = SIZE.matcher(size);
        if (!sides.matches()) {
            throw new BadInputException("--size is '" + size + "'; give a side such as 4096, or two such as 4096x2048");
        }
        int width = Integer.parseInt(sides.group(1));
        int height = sides.group(2) == null ? width : Integer.parseInt(sides.group(2));
        World world = new World(width, height, seed);
        World.Format format = format();
        GeneratedFile.write(out, file -> world.write(format, file));
        spec.commandLine().getOut().println("Wrote " + out + ": " + width + " by " + height + " cells");
        return Main.OK;
    }

    private World.Format format() {
        String name = out.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".txt")) {
            return costs ? World.Format.DRAWN_WITH_COSTS : World.Format.DRAWN;
        }
        if (name.endsWith(".map") && !costs) {
            return World.Format.MOVING_AI;
        }
        throw new BadInputException("--out is " + out + "; name a .txt file"
                + (costs ? ", the only kind that holds terrain costs" : " or a .map file"));
    }
}
