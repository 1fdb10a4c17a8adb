package dev.waybake.jobs.demo;

import dev.waybake.RouteTables;
import dev.waybake.jobs.output.PictureFile;
import dev.waybake.map.BadInputException;
import dev.waybake.map.MapSource;
import dev.waybake.map.Profile;
import java.awt.Point;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The sample map, and what the demo shows on its tables. */
public final class Demo {
    /** The name of the sample map in {@code data/}. */
    public static final String MAP = "keep.map";

    private static final int GLANCE_BYTES = 1 << 20;
    private static final int TURNS = 25;
    private static final long TURN_NANOS = 10_000_000;
    private static final int CALLS_A_READING = 20;

    private Demo() {}

    /** Writes the sample map, and leaves the stream open. */
    public static void writeMap(OutputStream out) throws IOException {
        try (InputStream in = Demo.class.getResourceAsStream(MAP)) {
            in.transferTo(out);
        }
    }

    /** Whether a folder holds tables of the sample map and of the default profile alone. */
    public static boolean isBakedIn(Path folder) throws IOException {
        try (InputStream in = Demo.class.getResourceAsStream(MAP)) {
            Map<String, String> hashes = Map.of(MAP, MapSource.hash(MAP, in));
            RouteTables tables = RouteTables.open(folder, GLANCE_BYTES);
            return MapSource.of(tables.map().info())
                            .filter(source -> source.hashes().equals(hashes))
                            .isPresent()
                    && tables.options().profiles().equals(List.of(Profile.DEFAULT));
        } catch (BadInputException unreadable) {
            return false;
        }
    }

    /** Plays both scenes, and draws them as an animation, and the first as a still. */
    public static void film(RouteTables tables, PictureFile gif, PictureFile png) throws IOException {
        new Film(tables.map(), new Scene(tables).play(), Crossing.play(tables)).write(gif, png);
    }

    /** Times the scene's queries. They take turns, and each reports its best turn, when the compiler had caught up. */
    public static void printTimes(RouteTables tables, PrintWriter out) {
        Scene open = new Scene(tables);
        Scene shut = new Scene(tables);
        shut.shutDoor();
        List<Query> queries = List.of(
                new Query("route", open, Role.PLAYER, Role.CHASER.start()),
                new Query("chase", open, Role.CHASER, Role.CHASER.start()),
                new Query("chase, door shut", shut, Role.CHASER, Role.CHASER.start()),
                new Query("flank", open, Role.FLANKER, Role.FLANKER.start()),
                new Query("flee", open, Role.COWARD, Role.COWARD.start()),
                new Query("weave", open, Role.WEAVER, Role.WEAVER.start()));
        Map<String, Double> best = new LinkedHashMap<>();
        for (int turn = 0; turn < TURNS; turn++) {
            queries.forEach(query -> best.merge(query.name(), query.microseconds(), Math::min));
        }
        out.println("Microseconds for a whole route, once warm:");
        best.forEach((name, microseconds) -> out.printf(Locale.ROOT, "  %-18s %8.2f%n", name, microseconds));
    }

    private record Query(String name, Scene scene, Role role, Point from) {
        /** The mean over one turn. */
        double microseconds() {
            long start = System.nanoTime();
            double calls = 0;
            do {
                for (int i = 0; i < CALLS_A_READING; i++) {
                    scene.ask(role, from);
                }
                calls += CALLS_A_READING;
            } while (System.nanoTime() - start < TURN_NANOS);
            return (double) (System.nanoTime() - start) / 1000 / calls;
        }
    }
}
