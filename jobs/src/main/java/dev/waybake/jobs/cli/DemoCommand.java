package dev.waybake.jobs.cli;

import dev.waybake.RouteTables;
import dev.waybake.internal.format.FileNames;
import dev.waybake.jobs.demo.Demo;
import dev.waybake.jobs.output.Content;
import dev.waybake.jobs.output.Output;
import dev.waybake.jobs.output.PictureFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Shows the whole product on a sample map. */
@Command(name = "demo", description = "Bake a sample map on local Spark, run its NPCs and draw them.")
final class DemoCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--out", paramLabel = "DIR", description = "Where the tables and pictures go (default: out/demo).")
    Path out = Path.of("out", "demo");

    @Override
    public Integer call() throws IOException {
        PrintWriter results = spec.commandLine().getOut();
        Path folder = out.resolve("tables");
        Path map = out.resolve(Demo.MAP);
        Path gif = out.resolve("demo.gif");
        Path png = out.resolve("demo.png");
        Content sample = Demo::writeMap;
        Output copy = Output.claim(map, "the demo's map", sample::isIn);
        PictureFile film = PictureFile.claim(gif, PictureFile.Format.GIF, "demo");
        PictureFile still = PictureFile.claim(png, PictureFile.Format.PNG, "demo");
        // The bake itself would replace any tables.
        Output.claim(folder.resolve(FileNames.MANIFEST), "of the demo's tables", old -> Demo.isBakedIn(folder));
        copy.write(sample);
        int status = new CommandLine(new BakeCommand())
                .setOut(results)
                .setErr(spec.commandLine().getErr())
                .setExecutionExceptionHandler(spec.commandLine().getExecutionExceptionHandler())
                .execute(map.toAbsolutePath().toString(), "--out=" + folder);
        if (status != Main.OK) {
            return status;
        }
        RouteTables tables = RouteTables.load(folder);
        Demo.film(tables, film, still);
        Demo.printTimes(tables, results);
        results.println("Open " + gif + " to watch the scene; " + png + " is a still.");
        results.println("Next, try: waybake route " + folder + " --from 3,4 --to 57,23 --png route.png");
        return Main.OK;
    }
}
