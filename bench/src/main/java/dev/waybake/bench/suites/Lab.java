package dev.waybake.bench.suites;

import dev.waybake.RouteTables;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Fork;
import dev.waybake.bench.peers.NativePeer;
import dev.waybake.bench.peers.Prototype;
import dev.waybake.map.BakeOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one run of a suite has to work with, and where its findings gather.
 *
 * @param home the checkout
 * @param work where baked tables are kept between runs of one build
 * @param inputs the maps and scenarios
 * @param peers the native pathfinders
 * @param indexLimit the seconds that a peer may take to preprocess a map
 * @param prototype the proof of the method, if it was given
 * @param spike the proof of live sectors, if it was given
 * @param baseline another checkout to compare with, if it was given
 * @param only the parts of suites that the user picked
 * @param scale the factor on every duration and sample
 * @param findings what has been measured so far
 */
public record Lab(
        Path home,
        Path work,
        Inputs inputs,
        List<NativePeer> peers,
        long indexLimit,
        Optional<Prototype> prototype,
        Optional<File> spike,
        Optional<Path> baseline,
        Only only,
        double scale,
        Findings findings) {
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    /** The maps of these names that are at hand, unless the user chose the maps. */
    List<MapFile> maps(List<String> names) {
        return inputs.chosen() ? inputs.maps() : named(names);
    }

    /** The maps of these names that are at hand. */
    List<MapFile> named(List<String> names) {
        return names.stream()
                .flatMap(name -> inputs.maps().stream().filter(map -> map.name().equals(name)))
                .toList();
    }

    /** The drawn maps of these names that are at hand, unless the user chose the maps. */
    List<MapFile> drawn(List<String> names) {
        return inputs.drawn().stream()
                .filter(map -> inputs.chosen() || names.contains(map.name()))
                .toList();
    }

    /** Both the {@link #maps} and the {@link #drawn} ones. */
    List<MapFile> any(List<String> names) {
        return Stream.concat(maps(names).stream(), drawn(names).stream()).toList();
    }

    /** The peers that take Moving AI maps. */
    List<NativePeer> octilePeers() {
        return peers.stream()
                .filter(peer -> !TerrainSuite.PEERS.contains(peer.name())
                        && !peer.name().equals(TrafficSuite.PIBT))
                .toList();
    }

    /** The peers that go by this name, of which there are several if a program is tried with several settings. */
    List<NativePeer> peers(String name) {
        return peers.stream().filter(peer -> peer.name().equals(name)).toList();
    }

    /** Those of the peers that have an index for the map. Its figure is recorded under {@link #indexOf}. */
    List<NativePeer> indexed(List<NativePeer> some, MapFile map) throws IOException, InterruptedException {
        List<NativePeer> ready = new ArrayList<>();
        for (NativePeer peer : some) {
            Optional<Figure> index = peer.index(map.name(), map.path(), indexLimit);
            if (index.isPresent()) {
                findings.add(map.as(""), indexOf(peer.name()), index.get());
                ready.add(peer);
            } else {
                String why = indexLimit > 0
                        ? "its preprocessing took over " + indexLimit + " s"
                        : "it had no index for the map, and this run made none";
                findings.notes().add("Where " + peer.name() + " has a dash, " + why + ".");
            }
        }
        return ready;
    }

    static String indexOf(String peer) {
        return peer + " index";
    }

    /** The folder of the map's tables. They are baked here, so that the JVM that is timed has only loaded them. */
    File tables(MapFile map, Variant variant) throws IOException {
        int content = Arrays.hashCode(Files.readAllBytes(map.path()));
        Path folder = work.resolve(map.name() + "-" + variant.name() + "-" + Integer.toHexString(content));
        Path done = Path.of(folder + ".done");
        if (!Files.exists(done)) {
            RouteTables.bakeInto(folder, variant.applyTo(map.read()), BakeOptions.of(variant.profile()));
            Files.createFile(done);
        }
        return folder.toFile();
    }

    /** The command line's words for the launcher with these arguments. */
    List<String> waybake(Object... arguments) {
        List<String> command = new ArrayList<>(List.of(home.resolve("waybake").toString()));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        return command;
    }

    void fork(Case subject, Fork.Task task) throws IOException, InterruptedException {
        fork(subject, List.of(), CLASS_PATH, task);
    }

    void forkWithSpark(Case subject, Fork.Task task) throws IOException, InterruptedException {
        Path lib = home.resolve("dist/target/lib");
        fork(
                subject,
                List.of("@" + lib.resolve("spark-jvm.args")),
                CLASS_PATH + File.pathSeparator + lib.resolve("spark/*"),
                task);
    }

    /** The task gets the baseline's classes, so it may call only what both builds have. */
    void forkOnBaseline(Case subject, Fork.Task task) throws IOException, InterruptedException {
        Path jar = baseline.orElseThrow().resolve("dist/target/lib/waybake-jobs.jar");
        fork(subject, List.of(), jar + File.pathSeparator + CLASS_PATH, task);
    }

    private void fork(Case subject, List<String> options, String classPath, Fork.Task task)
            throws IOException, InterruptedException {
        System.err.println("Measuring " + subject.label());
        findings.addAll(Fork.run(subject, scale, options, classPath, task));
    }
}
