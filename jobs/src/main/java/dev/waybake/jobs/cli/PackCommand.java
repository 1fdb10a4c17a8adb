package dev.waybake.jobs.cli;

import dev.waybake.internal.format.Packs;
import dev.waybake.internal.tables.Tables;
import dev.waybake.internal.util.Sizes;
import dev.waybake.jobs.output.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Puts baked tables into one file. */
@Command(name = "pack", description = "Pack tables into one file for a game's assets.")
final class PackCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "TABLES", description = "A folder that bake wrote.")
    Path tables;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The file to write.")
    Path out;

    @Override
    public Integer call() throws IOException {
        Output pack = Output.claim(out, "a pack", Packs::isPack, tables);
        String digest = Tables.read(tables, source -> {
            pack.write(file -> Packs.write(source, file));
            return source.digest();
        });
        spec.commandLine()
                .getOut()
                .println("Wrote " + out + ": " + Sizes.format(Files.size(out)) + ", digest " + digest);
        return Main.OK;
    }
}
