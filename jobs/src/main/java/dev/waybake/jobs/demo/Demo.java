package dev.waybake.jobs.demo;

import dev.waybake.RouteTables;
import dev.waybake.map.BadInputException;
import java.awt.Point;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The sample map, and what the demo shows on its tables. */
public final class Demo {
    private static final String MAP = "keep.map";
    private static final long WARM_UP_NANOS = 250_000_000;
    private static final long TIMED_NANOS = 50_000_000;
    private static final int CALLS_A_READING = 20;

    private Demo() {}

    /** Writes the sample map from {@code data/} into a folder, but never over another file, and returns its path. */
    public static Path copyMapTo(Path folder) throws IOException {
        Path file = folder.resolve(MAP);
        try (InputStream in = Demo.class.getResourceAsStream(MAP)) {
            byte[] sample = in.readAllBytes();
            if (!Files.exists(file)) {
                Files.createDirectories(folder);
                Files.write(file, sample);
            } else if (!Arrays.equals(sample, Files.readAllBytes(file))) {
                throw new BadInputException(file + " is not the demo's map; move it, or give another --out");
            }
        }
        return file;
    }

    /** Plays the scene, and draws it as an animation and as a still. */
    public static void film(RouteTables tables, Path gif, Path png) throws IOException {
        new Film(tables.map(), new Scene(tables).play()).write(gif, png);
    }

    /** Times the scene's queries. */
    public static void printTimes(RouteTables tables, PrintWriter out) {
        Scene open = new Scene(tables);
        Scene shut = new Scene(tables);
        shut.shutDoor();
        out.println("Microseconds for a whole route, after a short warm-up:");
        printTime(out, "route", open, Role.PLAYER, Role.CHASER.start());
        printTime(out, "chase", open, Role.CHASER, Role.CHASER.start());
        printTime(out, "chase, door shut", shut, Role.CHASER, Role.CHASER.start());
        printTime(out, "flank", open, Role.FLANKER, Role.FLANKER.start());
        printTime(out, "flee", open, Role.COWARD, Role.COWARD.start());
        printTime(out, "weave", open, Role.WEAVER, Role.WEAVER.start());
    }

    private static void printTime(PrintWriter out, String name, Scene scene, Role role, Point from) {
        microseconds(scene, role, from, WARM_UP_NANOS);
        out.printf(Locale.ROOT, "  %-18s %8.2f%n", name, microseconds(scene, role, from, TIMED_NANOS));
    }

    private static double microseconds(Scene scene, Role role, Point from, long nanos) {
        long start = System.nanoTime();
        long calls = 0;
        do {
            for (int i = 0; i < CALLS_A_READING; i++) {
                scene.ask(role, from);
            }
            calls += CALLS_A_READING;
        } while (System.nanoTime() - start < nanos);
        return (double) (System.nanoTime() - start) / 1000 / (double) calls;
    }
}
