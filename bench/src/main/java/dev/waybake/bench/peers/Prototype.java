package dev.waybake.bench.peers;

import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Fork;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one-file proof of the method, which bakes a map on one thread, routes its scenario and prints its own times. */
public record Prototype(File source) implements Serializable {
    private static final Pattern BAKE = Pattern.compile("levels ([\\d.]+), rows ([\\d.]+), tiles ([\\d.]+);");
    private static final Pattern ROUTE = Pattern.compile(" 0 wrong; us: distance [\\d.]+, route ([\\d.]+),");

    public Figure bake(Path map, Path scenario) throws IOException, InterruptedException {
        MatchResult stages = awaitLine(BAKE, map, scenario);
        double seconds = 0;
        for (int stage = 1; stage <= stages.groupCount(); stage++) {
            seconds += Double.parseDouble(stages.group(stage));
        }
        return Figure.ofSeconds(seconds);
    }

    /** The mean of its fastest pass. */
    public Figure route(Path map, Path scenario) throws IOException, InterruptedException {
        return Figure.ofSeconds(
                Double.parseDouble(awaitLine(ROUTE, map, scenario).group(1)) / 1e6);
    }

    private MatchResult awaitLine(Pattern pattern, Path map, Path scenario) throws IOException, InterruptedException {
        List<String> command = Fork.java();
        command.addAll(List.of(source.toString(), map.toString(), scenario.toString()));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            return lines.lines()
                    .map(pattern::matcher)
                    .filter(Matcher::find)
                    .findFirst()
                    .orElseThrow(() -> new IOException(source + " printed no line like " + pattern));
        } finally {
            process.destroyForcibly().waitFor();
        }
    }
}
