package dev.waybake.bench.measure;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs a measurement in a new JVM, so that what the compiler learnt from one case cannot colour the next. */
public final class Fork {
    /** A measurement; whatever it captures must be serializable. */
    public interface Task extends Serializable {
        void run(Trial trial) throws IOException, InterruptedException;
    }

    private record Order(Case subject, double scale, Task task) implements Serializable {}

    private Fork() {}

    /** The start of a command that runs a JVM like the one of every measurement. */
    public static List<String> java() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        // A full collection would otherwise leave some dead objects in place, and count them as heap in use.
        return new ArrayList<>(
                List.of(java, "-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-Xms1g", "-XX:MaxRAMPercentage=50"));
    }

    /** Runs the task with these further JVM options. Its failure comes back as a fault. */
    public static Findings run(Case subject, double scale, List<String> options, String classPath, Task task)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("waybake-bench");
        try {
            write(folder.resolve("order"), new Order(subject, scale, task));
            List<String> command = java();
            command.addAll(options);
            command.addAll(List.of("-cp", classPath, Fork.class.getName(), folder.toString()));
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            process.getInputStream().transferTo(System.err);
            if (process.waitFor() == 0) {
                return (Findings) read(folder.resolve("findings"));
            }
            Findings failure = new Findings();
            failure.faults().add(subject.label() + ": the measurement failed; its error is on standard error");
            return failure;
        } finally {
            delete(folder);
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Path.of(args[0]);
        Order order = (Order) read(folder.resolve("order"));
        Findings findings = new Findings();
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        order.task().run(new Trial(order.subject(), new Stopwatch(order.scale()), findings, scratch));
        write(folder.resolve("findings"), findings);
        // A task may have given up on threads that still run.
        System.exit(0);
    }

    /** Deletes a folder that the benchmark made. */
    public static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private static void write(Path file, Serializable value) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(file))) {
            out.writeObject(value);
        }
    }

    private static Object read(Path file) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
            return in.readObject();
        } catch (ClassNotFoundException e) {
            throw new IOException(e);
        }
    }
}
