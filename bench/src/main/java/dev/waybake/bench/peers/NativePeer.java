package dev.waybake.bench.peers;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.waybake.bench.measure.Execution;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.measure.Trips;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A program with the command line of the Grid-based Path Planning Competition, and the folder that it works in. */
public record NativePeer(String name, boolean returnsCells, File program, File folder, List<String> environment)
        implements Serializable {
    public static final String SYNTAX = "NAME,waypoints|cells,PROGRAM,FOLDER[,VAR=VALUE]";

    /** A line for each map that has been preprocessed: its name, the CPU seconds and the bytes of its index. */
    private static final String LEDGER = "preprocessed.tsv";

    public static NativePeer parse(String text) {
        List<String> parts = List.of(text.split(",", -1));
        if (parts.size() < 4 || !parts.get(1).matches("waypoints|cells")) {
            throw new BadInputException("give " + SYNTAX);
        }
        File program = new File(parts.get(2)).getAbsoluteFile();
        if (!program.canExecute()) {
            throw new BadInputException(program + " is not a program");
        }
        File folder = new File(parts.get(3)).getAbsoluteFile();
        List<String> environment = List.copyOf(parts.subList(4, parts.size()));
        return new NativePeer(parts.get(0), parts.get(1).equals("cells"), program, folder, environment);
    }

    /** The same program at work in another folder, as for a map that is not kept. */
    public NativePeer in(Path other) {
        return new NativePeer(name, returnsCells, program, other.toFile(), environment);
    }

    /**
     * The CPU time and the size of the map's index. One that is there is reused; else it is made, unless that takes over
     * the limit in seconds.
     */
    public Optional<Figure> index(String mapName, Path map, long limit) throws IOException, InterruptedException {
        Path ledger = folder.toPath().resolve(LEDGER);
        for (String line : Files.exists(ledger) ? Files.readAllLines(ledger) : List.<String>of()) {
            String[] fields = line.split("\t", -1);
            long bytes = fields[0].equals(mapName) ? Long.parseLong(fields[2]) : -1;
            if (bytes == indexBytes(mapName)) {
                return Optional.of(
                        Figure.ofSeconds(Double.parseDouble(fields[1])).withMemory(bytes));
            }
        }
        if (!indexFiles(mapName).isEmpty()) {
            return Optional.of(Figure.ofSeconds(Double.NaN).withMemory(indexBytes(mapName)));
        }
        Optional<Execution> made =
                limit > 0 ? Execution.within(limit, command("-pre", map, "none"), folder.toPath()) : Optional.empty();
        if (made.isEmpty()) {
            for (Path unfinished : indexFiles(mapName)) {
                Files.delete(unfinished);
            }
            return Optional.empty();
        }
        long bytes = indexBytes(mapName);
        String line = mapName + "\t" + made.get().cpu() + "\t" + bytes + "\n";
        Files.writeString(ledger, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        return Optional.of(Figure.ofSeconds(made.get().cpu()).withMemory(bytes));
    }

    /**
     * Times the trips on a map whose index is ready, over as many warm passes as we would get, and checks the costs.
     */
    public void race(Trial trial, Path file, GridMap map, Trips trips, double[] ourCosts)
            throws IOException, InterruptedException {
        race(trial, name, file, map, trips, ourCosts, 0);
    }

    /** The same under another name, for a program whose own rules make a cost differ by up to a share of it. */
    public void race(Trial trial, String label, Path file, GridMap map, Trips trips, double[] ourCosts, double slack)
            throws IOException, InterruptedException {
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < trips.count(); i++) {
            List<Object> row = List.of(
                    0,
                    file.getFileName(),
                    map.width(),
                    map.height(),
                    trips.x(i),
                    trips.y(i),
                    trips.goalX(i),
                    trips.goalY(i),
                    ourCosts[i]);
            rows.append(String.join("\t", row.stream().map(Object::toString).toList()))
                    .append('\n');
        }
        Timing timing = run(trial, file, rows.toString(), trips.count(), 1);
        int passes = trial.watch().passesOf(Arrays.stream(timing.nanos()).sum() / 1e9);
        if (passes > 2) {
            timing = run(trial, file, rows.toString(), trips.count(), passes);
        }
        trial.check(
                label, trial.add(label, timing).answers(), ourCosts, trip -> slack == 0 ? 0 : slack * ourCosts[trip]);
    }

    /**
     * Times a scenario of the dynamic track, whose patches the program gets in place of a map. It writes a row for each
     * query, with the edits before it in its time, and a length below 0 if there is no route.
     */
    public Timing replay(Path patches, Path scenario, int queries) throws IOException, InterruptedException {
        return results(patches, scenario, queries, 0, 1);
    }

    /** A first pass, which is not counted, warms the caches. */
    private Timing run(Trial trial, Path map, String rows, int count, int passes)
            throws IOException, InterruptedException {
        Path scenario = trial.scratch().resolve("passes.scen");
        Files.writeString(scenario, "version 1\n" + rows.repeat(1 + passes));
        return results(map, scenario, count, 1, passes);
    }

    /** Runs a scenario whose queries come so many times uncounted, and then so many times counted. */
    private Timing results(Path map, Path scenario, int count, int uncounted, int passes)
            throws IOException, InterruptedException {
        Path results = folder.toPath().resolve("result.csv");
        Files.deleteIfExists(results);
        Execution.of(command("-run", map, scenario.toString()), folder.toPath());
        long[][] nanos = new long[uncounted + passes][count];
        double[] costs = new double[count];
        int read = 0;
        try (CsvReader<NamedCsvRecord> csv = CsvReader.builder().ofNamedCsvRecord(results)) {
            for (NamedCsvRecord row : csv) {
                nanos[read / count][read % count] = Long.parseLong(row.getField("time_cost"));
                double length = Double.parseDouble(row.getField("path_length"));
                costs[read++ % count] = length < 0 ? Double.POSITIVE_INFINITY : length;
            }
        }
        if (read != nanos.length * count) {
            throw new IOException(results + " has " + read + " rows for " + nanos.length * count + " queries");
        }
        return Timing.of(List.of(nanos).subList(uncounted, nanos.length), costs, Double.NaN);
    }

    private List<String> command(String flag, Path map, String scenario) {
        List<String> command = new ArrayList<>(List.of("env"));
        command.addAll(environment);
        command.addAll(List.of(program.toString(), flag, map.toString(), scenario));
        return command;
    }

    private long indexBytes(String mapName) throws IOException {
        return indexFiles(mapName).stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
    }

    /** The competition's programs name them index_data/PROGRAM-MAP, with any extension. */
    private List<Path> indexFiles(String mapName) throws IOException {
        Path indexes = folder.toPath().resolve("index_data");
        if (!Files.isDirectory(indexes)) {
            Files.createDirectories(indexes);
        }
        String pattern = ".*-" + Pattern.quote(mapName) + "(\\..*)?";
        try (Stream<Path> files = Files.list(indexes)) {
            return files.filter(file -> file.getFileName().toString().matches(pattern))
                    .toList();
        }
    }
}
